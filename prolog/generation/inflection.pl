:- module(generation_inflection,
          [sentence_text/2, lexical_variant/3, word_form/5, begins_with_vowel/1]).

/** <module> From the lemmas and features of a derivation to a written sentence
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../lexicon/lexicon').
:- use_module(metagrammar).
:- use_module(vocabulary).

%!  lexical_variant(+Words, -Variant, -Replaced) is multi.
%
%   Variant is Words with any of them replaced by a one-word synonym. Replaced lists the changes,
%   as Lemma-Synonym. Synonyms share a tree, so they cost the chart nothing.

lexical_variant([], [], []).
lexical_variant([w(Category, Lemma, I, F, N)|Words], [w(Category, Chosen, I, F, N)|Rest],
                Replaced) :-
    (   Chosen = Lemma,
        Replaced = Later
    ;   part_of_speech(Category, Part),
        synonym(word, Part, Lemma, Chosen),
        Replaced = [Lemma-Chosen|Later]
    ),
    lexical_variant(Words, Rest, Later).

part_of_speech(noun, noun).
part_of_speech(verb, verb).
part_of_speech(adjective, adj).
part_of_speech(adverb, adv).

%!  sentence_text(+Words, -Text:atom) is semidet.
%
%   Fails if a word has no form for its features.

sentence_text(Words, Text) :-
    maplist(inflect, Words, Forms0),
    exclude(silent, Forms0, Forms),
    phrase(joined(Forms), Pieces),
    atomic_list_concat(Pieces, Lower),
    capitalised(Lower, Text).

silent(form(_, '', _)).

inflect(w(Category, Lemma, _, Form, Number), form(Category, Text, Number)) :-
    atomic_list_concat(Parts, '_', Lemma),
    once(inflect(Category, Parts, Form, Number, Written)),
    atomic_list_concat(Written, ' ', Text).

inflect(Category, Parts, Form, Number, Written) :-
    (   Category == name
    ->  maplist(capitalised, Parts, Written)
    ;   Category == auxiliary
    ->  Parts = [Lemma],
        grammar_fact(inflected(Lemma, Form, Number, Word)),
        Written = [Word]
    ;   Category == verb
    ->  Parts = [Lemma|Rest],
        word_form(verb, Lemma, Form, Number, Word),
        Written = [Word|Rest]
    ;   Category == noun
    ->  append(Front, [Lemma], Parts),
        word_form(noun, Lemma, Form, Number, Word),
        append(Front, [Word], Written)
    ;   Written = Parts
    ).

%!  word_form(+Category, +Lemma, ?Form, +Number, -Word) is semidet.

word_form(Category, Lemma, Form, Number, Word) :-
    (   irregular(Category, Lemma, Form, Number, Listed)
    ->  Word = Listed
    ;   grammar_fact(suffix(Category, Form, Number, Suffix))
    ->  suffixed(Suffix, Lemma, Word)
    ).

irregular(noun, Lemma, _, plural, Word) :-
    entry(plural_form(Lemma, Word)).
irregular(verb, Lemma, past, _, Word) :-
    entry(verb_forms(Lemma, Word, _)).
irregular(verb, Lemma, participle, _, Word) :-
    entry(verb_forms(Lemma, _, Word)).
irregular(verb, Lemma, ing, _, Word) :-
    entry(gerund_form(Lemma, Word)).
irregular(verb, Lemma, Form, Number, Word) :-
    grammar_fact(inflected(Lemma, Form, Number, Word)),
    Form \== future.

suffixed(none, Lemma, Lemma) :-
    !.
suffixed(Suffix, Lemma, Word) :-
    atom_chars(Lemma, Letters),
    reverse([start|Letters], Backwards),
    grammar_fact(spelling(Suffix, Ending, Cut, Added)),
    reverse(Ending, Pattern),
    fits(Pattern, Backwards),
    !,
    sub_atom(Lemma, 0, _, Cut, Stem),
    Backwards = [Last|_],
    (   select(double, Added, Last, Spelt)
    ->  true
    ;   Spelt = Added
    ),
    atomic_list_concat([Stem|Spelt], Word).

fits([], _).
fits([Wanted|Pattern], [Letter|Letters]) :-
    (   grammar_fact(letters(Wanted, Class))
    ->  memberchk(Letter, Class)
    ;   Wanted == Letter
    ),
    fits(Pattern, Letters).

joined([form(Category, Text, _)]) -->
    !,
    (   { Category == punctuation }
    ->  ['.']
    ;   [Text, '.']
    ).
joined([form(Category, Text, Number), form(Following, Next, NextNumber)|Forms]) -->
    (   { Following == punctuation }
    ->  ( { Category == punctuation } -> [] ; [Text] ),
        { Written = Next }
    ;   { Following == possessive }
    ->  [Text],
        { possessive(Next, Text, Number, Written) }
    ;   { grammar_fact(before_vowel(Text, Other)), begins_with_vowel(Next) }
    ->  [Other, ' '],
        { Written = Next }
    ;   [Text, ' '],
        { Written = Next }
    ),
    joined([form(Following, Written, NextNumber)|Forms]).

possessive(Clitic, Host, Number, Written) :-
    (   nonvar(Number),
        grammar_fact(clitic(Clitic, Number, Ending, Short)),
        sub_atom(Host, _, _, 0, Ending)
    ->  Written = Short
    ;   Written = Clitic
    ).

%!  begins_with_vowel(+Word) is semidet.

begins_with_vowel(Word) :-
    (   grammar_fact(beginning(Letters, Sound)),
        sub_atom(Word, 0, _, _, Letters)
    ->  Sound == vowel
    ;   sub_atom(Word, 0, 1, _, First),
        fits([vowel], [First])
    ).

capitalised(Word, Capitalised) :-
    (   sub_atom(Word, 0, 1, Length, First)
    ->  upcase_atom(First, Capital),
        sub_atom(Word, 1, Length, 0, Rest),
        atom_concat(Capital, Rest, Capitalised)
    ;   Capitalised = Word
    ).

:- module(wording_phrases,
          [ dependent/3,                % ?Head, +Relations, ?Dependent
            any_dependent/3,            % ?Head, +Relations, ?Dependent
            phrase_nodes/3,             % +Head, +Cut, -Nodes
            node_word/2,                % +Node, -Word
            node_words/2,               % +Nodes, -Words
            words_text/2,               % +Words, -Text
            sentence_text/2,            % +Words, -Text
            lemma_text/2,               % +Lemma, -Text
            indefinite/2,               % +Text, -Phrase
            inflected/4,                % +Class, +Lemma, +Form, -Word
            filled/3                    % +Template, +Fillers, -Text
          ]).

/** <module> The writer's own words, taken from the graph and put together again

A word is an atom, or `joined(Hyphen)`, which takes no space on either side.
*/

:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [append/3, member/2, reverse/2]).
:- use_module('../../prolog/generation/inflection', [begins_with_vowel/1, word_form/5]).
:- use_module('../../prolog/lexicon/lexicon', [entry/1]).
:- use_module('../../prolog/rewriting/dependencies', [basic_edge/3]).
:- use_module('../../prolog/rewriting/graph', [holds/1, relation_base/2]).

:- encoding(utf8).

%!  dependent(?Head, +Relations, ?Dependent) is nondet.
%!  any_dependent(?Head, +Relations, ?Dependent) is nondet.
%
%   An edge of the basic tree, or any edge, has one of Relations or a subtype of one.

dependent(Head, Relations, Dependent) :-
    basic_edge(Head, Relation, Dependent),
    among(Relation, Relations).

any_dependent(Head, Relations, Dependent) :-
    holds(edge(Head, Relation, Dependent)),
    among(Relation, Relations).

among(Relation, Relations) :-
    (   memberchk(Relation, Relations)
    ->  true
    ;   relation_base(Relation, Base),
        memberchk(Base, Relations)
    ).

%!  phrase_nodes(+Head, +Cut, -Nodes) is det.
%
%   Nodes are the words of Head's phrase in order, less the phrases of those in Cut, and less the
%   punctuation at either end.

phrase_nodes(Head, Cut, Nodes) :-
    below([Head], Cut, [], Found),
    sort(Found, Sorted),
    unpunctuated(Sorted, Later),
    reverse(Later, Backwards),
    unpunctuated(Backwards, Earlier),
    reverse(Earlier, Nodes).

below([], _, Found, Found).
below([Node|Nodes], Cut, Seen, Found) :-
    (   ( memberchk(Node, Seen) ; memberchk(Node, Cut) ; \+ integer(Node) )
    ->  below(Nodes, Cut, Seen, Found)
    ;   findall(Child, basic_edge(Node, _, Child), Waiting, Nodes),
        below(Waiting, Cut, [Node|Seen], Found)
    ).

unpunctuated(Nodes, Rest) :-
    (   Nodes = [Node|Later],
        holds(tag(Node, Tag)),
        memberchk(Tag, ['.', ',', ':'])
    ->  unpunctuated(Later, Rest)
    ;   Rest = Nodes
    ).

%!  node_word(+Node, -Word) is det.
%!  node_words(+Nodes, -Words) is det.
%
%   As it was written, but without the capital that opens a sentence.

node_word(Node, Word) :-
    once(holds(spelling(Node, Spelling))),
    (   holds(tag(Node, hyph))
    ->  Word = joined(Spelling)
    ;   Node == 1,
        \+ holds(pos(Node, propn)),
        Spelling \== 'I',
        sub_atom(Spelling, 1, _, 0, Rest),
        downcase_atom(Rest, Rest)
    ->  downcase_atom(Spelling, Word)
    ;   Word = Spelling
    ).

node_words(Nodes, Words) :-
    maplist(node_word, Nodes, Words).

%!  words_text(+Words, -Text:atom) is det.
%!  sentence_text(+Words, -Text:atom) is det.
%
%   Text has Words with English spacing; a sentence also has a capital and a full stop.

words_text(Words, Text) :-
    spaced(Words, open, outside, Pieces),
    atomic_list_concat(Pieces, Text).

sentence_text(Words, Text) :-
    words_text(Words, Plain),
    (   sub_atom(Plain, 0, 1, _, First)
    ->  upcase_atom(First, Capital),
        sub_atom(Plain, 1, _, 0, Rest),
        ( sub_atom(Plain, _, 1, 0, '.') -> Stop = '' ; Stop = '.' ),
        atomic_list_concat([Capital, Rest, Stop], Text)
    ;   Text = Plain
    ).

% Before is `open` where no space may follow. Quoted tells the two straight quotation marks apart.
spaced([], _, _, []).
spaced([Word|Words], Before, Quoted0, [Space, Written|Pieces]) :-
    sides(Word, Quoted0, Quoted, Written, Left, Right),
    (   ( Before == open ; Left == open ) -> Space = '' ; Space = ' ' ),
    spaced(Words, Right, Quoted, Pieces).

sides(joined(Word), Quoted, Quoted, Word, open, open) :- !.
sides('"', outside, inside, '"', closed, open) :- !.
sides('"', inside, outside, '"', open, closed) :- !.
sides(Word, Quoted, Quoted, Word, Left, Right) :-
    (   (   memberchk(Word, [',', '.', ;, :, !, ?, ')', ']', '%', '”', 'n''t', 'n’t'])
        ;   sub_atom(Word, 0, 1, _, Apostrophe), memberchk(Apostrophe, ['''', '’'])
        )
    ->  Left = open
    ;   Left = closed
    ),
    (   memberchk(Word, ['(', '[', '“', $, '£', '€', '¥', #]) -> Right = open ; Right = closed ).

%!  lemma_text(+Lemma, -Text:atom) is det.
%
%   Text has spaces where Lemma has underscores.

lemma_text(Lemma, Text) :-
    format(atom(Written), '~w', [Lemma]),
    atomic_list_concat(Parts, '_', Written),
    atomic_list_concat(Parts, ' ', Text).

%!  indefinite(+Text, -Phrase:atom) is det.
%
%   Phrase is Text after "a" or "an".

indefinite(Text, Phrase) :-
    downcase_atom(Text, Lower),
    (   begins_with_vowel(Lower) -> Article = 'an ' ; Article = 'a ' ),
    atom_concat(Article, Text, Phrase).

%!  inflected(+Class, +Lemma, +Form, -Word) is semidet.
%
%   Word is the `past`, or the present for the number Form, of a verb; or the `plural` of a noun.
%   Fails if the past is irregular and not listed.

inflected(verb, Lemma, Form, Word) :-
    (   Form == past
    ->  once(word_form(verb, Lemma, past, singular, Made)),
        (   ( entry(verb_forms(Lemma, _, _)) ; entry(regular_past(Lemma))
            ; \+ irregular_past(Lemma, _)
            )
        ->  Word = Made
        ;   irregular_past(Lemma, Word),
            ( entry(past_form(Word, vbd)) ; sub_atom(Word, _, _, 0, ed) )
        ->  true
        )
    ;   once(word_form(verb, Lemma, present, Form, Word))
    ).
inflected(noun, Lemma, plural, Word) :-
    once(word_form(noun, Lemma, _, plural, Word)).

irregular_past(Lemma, Form) :-
    entry(irregular_form(Form, verb, Lemma)),
    \+ ( member(Ending, [ing, s]), sub_atom(Form, _, _, 0, Ending) ).

%!  filled(+Template, +Fillers, -Text:atom) is det.
%
%   Text is Template with the next of Fillers for each `~w`. Nothing else in it is special.

filled(Template, Fillers, Text) :-
    atomic_list_concat(Parts, '~w', Template),
    interleaved(Parts, Fillers, Pieces),
    atomic_list_concat(Pieces, Text).

interleaved([Last], _, Pieces) =>
    Pieces = [Last].
interleaved([Part|Parts], Fillers, Pieces) =>
    once(append([Filler], Later, Fillers) ; Filler-Later = ''-[]),
    Pieces = [Part, Filler|Rest],
    interleaved(Parts, Later, Rest).

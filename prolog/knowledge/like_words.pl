:- module(like_words,
          [ like_word/4                 % +Vocabulary, -From, -To, -Needs
          ]).

/** <module> Words that a writer may put for one another

The sets are those of lexicons/knowledge/like_words.pl.
*/

:- use_module(library(lists)).
:- use_module('../lexicon/lexicon').
:- use_module('../lexicon/memory').
:- use_module(vocabulary).

%!  like_word(+Vocabulary, -From, -To, -Needs) is nondet.
%
%   The problem has the symbols From and To, and the second can be said for the first. Needs is
%   `object` if that holds only of a verb with an object, and else `nothing`.

like_word(Vocabulary, From, To, Needs) :-
    unshared_word(Vocabulary, From),
    ( From = noun(_) ; From = verb(_) ; From = adj(_) ; From = adv(_) ),
    indexed(alternatives, From, Others-Kinds),
    member(To, Others),
    occurs(Vocabulary, To, _),
    (   Kinds == any
    ->  Needs = nothing
    ;   forall(role_filler(Vocabulary, _, From, arg1, noun(Object)), is_of(Kinds, Object)),
        \+ said_of_someone(Vocabulary, From),
        Needs = object
    ).

is_of(Kinds, Noun) :-
    (   entry(word_class(Noun, noun))
    ->  once(( member(Kind, Kinds), entry(noun_kind(Noun, Kind)) ))
    ;   true
    ).

% A pronoun or a name has no noun to tell its kind by.
said_of_someone(Vocabulary, Verb) :-
    said_together(Vocabulary, Verb, filled(_, arg1, Object)),
    predicated_of(Vocabulary, Object, Word),
    ( Word = noun(person) ; Word = mentioned(as(Pronoun)), entry(pronoun_of_person(Pronoun)) ),
    !.

:- public alternatives/2.

alternatives(From, Symbols-Kinds) :-
    (   entry(like_words(Class, Words)), select(Word, Words, Others), Kinds = any
    ;   entry(like_verbs(Kinds, Words)), select(Word, Words, Others), Class = verb
    ;   entry(vaguer_words(Class, Words, Others)), member(Word, Words), Kinds = any
    ),
    From =.. [Class, Word],
    findall(To, ( member(Other, Others), To =.. [Class, Other] ), Symbols).

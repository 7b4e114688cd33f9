:- module(sense_trust,
          [ trusted/4,                  % +Relation, +From, +To, -Strength
            in_other_sense/2,           % +Vocabulary, +Word
            too_general/2               % +Relation, +Word
          ]).

/** <module> Whether the senses that relate two words are ones that a reader would give them

The floors and the lists are in lexicons/knowledge/senses.pl.
*/

:- use_module(library(lists)).
:- use_module(library(pairs)).
:- use_module('../lexicon/lexicon').
:- use_module(senses).
:- use_module(vocabulary).

% Among more senses than this, a light one is too long a shot.
most_senses(10).

% Of all the uses of a word.
least_share(0.25).

%!  trusted(+Relation, +From, +To, -Strength) is semidet.
%
%   From and To are as(Word, Sense, Weight), for the senses that stand in Relation. A sense may be
%   `any`. Strength is the product of the weights.

trusted(Relation, as(From, Start, Weight), as(To, Sense, EndWeight), Strength) :-
    \+ ( To = noun(Noun), entry(not_called(Kind, Noun)), sense_of_kind(Kind, From, Start) ),
    Strength is Weight * EndWeight // 100,
    functor(To, Class, _),
    (   \+ ( entry(sense_floor(Relation, Class, Floor, EndFloor, JointFloor)),
             \+ ( Weight >= Floor, EndWeight >= EndFloor, Strength >= JointFloor )
           ),
        ( Relation == antonym ; Start == any ; prominent(From, Weight) )
    ->  true
    ;   max(Weight, EndWeight) >= 90,
        told_by_kind(From-Weight, To-EndWeight, Sense)
    ).

% Even a word's commonest sense is a poor guess if it has many that are nearly as common. A noun's
% is let pass, since many nouns were never counted and have their senses in a sensible order.
prominent(noun(_), Weight) :-
    Weight >= 90,
    !.
prominent(Word, Weight) :-
    word_senses(Word, Senses),
    pairs_values(Senses, Weights),
    sum_list(Weights, Total),
    least_share(Share),
    Weight >= Share * Total.

told_by_kind(From-Weight, To-EndWeight, Sense) :-
    To = noun(Category),
    \+ entry(tells_no_sense(Category)),
    word_senses(From, Own),
    length(Own, Count),
    most_senses(Most),
    Count =< Most,
    frequent_senses(To, Frequent),
    entry(kind_floor(Kind, Floor, EndFloor)),
    Weight >= Floor,
    EndWeight >= EndFloor,
    sense_of_kind(Kind, To, Sense),
    member(Usual, Frequent),
    of_kind(Kind, Usual),
    !.

sense_of_kind(Kind, Word, any) :-
    !,
    word_senses(Word, [Sense-_|_]),
    of_kind(Kind, Sense).
sense_of_kind(Kind, _, Sense) :-
    of_kind(Kind, Sense).

of_kind(Kind, Sense) :-
    kind_senses(Kind, [Upper]),
    senses_above(Sense, Above),
    memberchk(Upper, [Sense|Above]).

%!  in_other_sense(+Vocabulary, +Word) is semidet.
%
%   The problem gives the verb Word a participant that its usual sense does not take.

in_other_sense(Vocabulary, verb(Lemma)) :-
    entry(other_sense(Lemma, Place)),
    member(Symbol, [role(Place), prep(Place)]),
    said_together(Vocabulary, verb(Lemma), Symbol),
    !.

%!  too_general(+Relation, +Word) is semidet.
%
%   Word is only a heading in WordNet's hierarchy: no word below it stands in Relation to it.

too_general(Relation, Word) :-
    Relation \== synonym,
    Word =.. [Class, Lemma],
    entry(too_general(Class, Lemma)),
    !.

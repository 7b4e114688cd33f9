:- module(senses,
          [ word_senses/2,              % +Word, -Senses
            assumed_senses/2,           % +Word, -Senses
            frequent_senses/2,          % +Word, -Senses
            kind_senses/2,              % +Kind, -Senses
            senses_above/2              % +Sense, -Senses
          ]).

/** <module> The senses of words, and the hierarchy above them

A word is a term Class(Lemma), as in formulas. A sense is a number. Its weight, from 1 to 100, is
its frequency as a percentage of that of the word's commonest sense.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- use_module('../lexicon/lexicon').
:- use_module('../lexicon/memory').

%!  word_senses(+Word, -Senses) is det.
%
%   Senses has Sense-Weight for each sense of Word, the heaviest first.

word_senses(Word, Senses) :-
    remembered(senses(Word), weighed_senses(Word), Senses).

weighed_senses(modifier(Lemma), Senses) :-
    !,
    word_senses(noun(Lemma), Senses).
weighed_senses(noun(Marked), Senses) :-
    atom(Marked),
    atomic_list_concat([Lemma, Rest], '_(', Marked),    % see homonyms.pl
    atom_concat(Field, ')', Rest),
    !,
    word_senses(noun(Lemma), All),
    include(in_field(Field), All, Own),
    (   Own = [Sense-_|_] -> Senses = [Sense-100] ; Senses = [] ).
weighed_senses(Word, Senses) :-
    listed_senses(Word, Listed),
    Word =.. [Class, Lemma],
    findall(Upper-Weight, entry(sense_weight(Class, Lemma, Upper, Weight)), Corrections),
    maplist(corrected(Class, Corrections), Listed, Weighed),
    exclude(weightless, Weighed, Kept),
    sort(2, @>=, Kept, Senses).

weightless(_-0).

in_field(Field, Sense-_) :-
    entry(field_senses(Field, First, Last)),
    between(First, Last, Sense),
    !.

% Parsers and users differ on hyphens, and WordNet follows no one rule.
listed_senses(Word, Senses) :-
    (   Word =.. [Class, Lemma],
        atom(Lemma),
        spelling(Lemma, Spelling),
        entry(senses(Spelling, Class, Listed))
    ->  Senses = Listed
    ;   Senses = []
    ).

spelling(Lemma, Lemma).
spelling(Lemma, Spelling) :-
    member(Written-Listed, ['-'-'_', '_'-'-', '-'-'']),
    atomic_list_concat([First, Second|Parts], Written, Lemma),
    \+ entry(hyphen_matters(Lemma)),
    atomic_list_concat([First, Second|Parts], Listed, Spelling).

corrected(Class, Corrections, Sense-Listed, Sense-Weight) :-
    (   member(Upper-Corrected, Corrections),
        falls_under(Class, Upper, Sense)
    ->  Weight = Corrected
    ;   Weight = Listed
    ).

falls_under(Class, Upper, Sense) :-
    Word =.. [Class, Upper],
    listed_senses(Word, Uppers),
    senses_above(Sense, Above),
    member(Found-_, Uppers),
    memberchk(Found, [Sense|Above]),
    !.

%!  assumed_senses(+Word, -Senses) is det.
%
%   Senses, as Sense-Weight, are those from which something may be inferred about Word.

assumed_senses(Word, Senses) :-
    Word =.. [Class, Lemma],
    (   entry(too_varied(Class, Lemma))
    ->  Senses = []
    ;   word_senses(Word, Senses)
    ).

%!  frequent_senses(+Word, -Senses) is det.
%
%   Senses are those that a reader would think of with no context.

frequent_senses(Word, Senses) :-
    word_senses(Word, Weighed),
    findall(Sense, ( member(Sense-Weight, Weighed), Weight >= 50 ), Senses).

%!  kind_senses(+Kind, -Senses) is det.
%
%   Kind is a noun, taken in its commonest sense, or Noun/Upper, for its commonest sense that falls
%   under the noun Upper.

kind_senses(Kind, Senses) :-
    remembered(kind_senses(Kind), chosen_senses(Kind), Senses).

chosen_senses(Noun/Upper, Senses) :-
    !,
    listed_senses(noun(Noun), Weighed),
    pairs_keys(Weighed, All),
    (   member(Sense, All),
        falls_under(noun, Upper, Sense)
    ->  Senses = [Sense]
    ;   Senses = []
    ).
chosen_senses(Noun, Senses) :-
    (   word_senses(noun(Noun), [Sense-_|_])
    ->  Senses = [Sense]
    ;   Senses = []
    ).

%!  senses_above(+Sense, -Senses) is det.
%
%   Senses is the ordered set of the hypernyms of Sense, at any distance.

senses_above(Sense, Senses) :-
    climb([Sense], [], Senses).

climb([], Found, Senses) :-
    sort(Found, Senses).
climb([Sense|Waiting], Found, Senses) :-
    (   entry(broader(Sense, Parents))
    ->  subtract(Parents, Found, New),
        append(New, Waiting, Next),
        append(New, Found, All),
        climb(Next, All, Senses)
    ;   climb(Waiting, Found, Senses)
    ).

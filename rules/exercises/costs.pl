:- module(phrase_costs,
          [ cheapest/4,                 % +Key, :Reading, -Cost, -Tree
            add_connective_cost/3,      % +Word, +Cost0, -Cost
            connective_cost/2,          % +Form, -Cost
            key_cost/2                  % +Stems, -Cost
          ]).

/** <module> Choosing among the ways to read some words

Of the ways to read some words, the cheapest is taken. It costs to leave a connective inside a
phrase, to go against the tagger, and to make a phrase that no other sentence has.
*/

:- use_module(library(aggregate), [aggregate_all/3]).
:- use_module(library(lists), [append/3, member/2, prefix/2]).
:- use_module('../../prolog/lexicon/memory', [noted/3]).
:- use_module(phrase_words).

:- meta_predicate cheapest(+, 2, -, -).

%!  cheapest(+Key, :Reading, -Cost, -Tree) is semidet.
%
%   Of the answers of call(Reading, Cost, Tree), the first with the least Cost.

cheapest(Key, Reading, Cost, Tree) :-
    noted(Key, least(Reading), Cost-Tree).

:- meta_predicate least(2, -).
least(Reading, Best) :-
    findall(Cost-Tree, call(Reading, Cost, Tree), Found),
    keysort(Found, [Best|_]).

%!  add_connective_cost(+Word, +Cost0, -Cost) is det.

add_connective_cost(Word, Cost0, Cost) :-
    Word = w(Place, Form, _, _),
    (   connective_cost(Form, Own) -> Cost is Cost0 + Own
    ;   Place > 0, tensed(Word) -> Cost is Cost0 + 1
    ;   Cost = Cost0
    ).

%!  connective_cost(+Form, -Cost) is semidet.
%
%   Cost is that of leaving the connective Form inside a phrase.

connective_cost(Form, 4) :- memberchk(Form, [and, or, but, ',', '(', not]).
connective_cost(Form, 9) :- memberchk(Form, [either, neither, nor, both, if, (then), unless]).

%!  key_cost(+Stems, -Cost) is det.
%
%   Cost is less if another sentence of the problem has Stems.

key_cost(Stems, Cost) :-
    b_getval(afazio_exercise, Sentences),
    aggregate_all(count,
                  ( member(Sentence, Sentences),
                    once(( append(_, Rest, Sentence), prefix(Stems, Rest) )) ),
                  Count),
    (   Count > 1 -> Cost = 0 ; Cost = 0.5 ).

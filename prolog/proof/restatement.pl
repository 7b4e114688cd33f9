:- module(restatement,
          [ noting_restatement/4        % +Premises, +Hypothesis, +Task0, -Task
          ]).
:- use_module(library(lists)).

/** <module> Hypotheses that repeat a premise

A claim is often a sentence copied from its source. Its formula then follows
from the source's, but for a long sentence the prover may not find that out
within its limit, so the task says it outright.
*/

%!  noting_restatement(+Premises, +Hypothesis, +Task0, -Task) is det.
%
%   If the meaning Hypothesis is a run of the conjuncts of one of the meanings
%   Premises, then in Task that premise asserts an atom that settles it.

noting_restatement(Premises, Hypothesis, task(Given0, Says, Commits, Postulates, Notes), Task) :-
    conjuncts(Hypothesis, Claimed),
    nth1(Index, Premises, Premise),
    conjuncts(Premise, Stated),
    append(_, Rest, Stated),
    prefix(Claimed, Rest),
    Restated = p(restated, []),
    select(Index-Formula, Given0, Index-and([Restated, Formula]), Given),
    !,
    Task = task(Given, or([Restated, Says]), Commits, Postulates, Notes).
noting_restatement(_, _, Task, Task).

conjuncts(Meaning, Parts) :-
    (   Meaning = and(Parts) -> true ; Parts = [Meaning] ).

:- use_module(library(plunit)).
:- use_module(library(lists), [member/2]).
:- use_module(afazio(runtime/bounded)).

collect_for_ever :-
    findall(X, member(X, [a, b]), _),
    collect_for_ever.

:- begin_tests(bounded).

test(the_first_solution_is_copied, Outcome == found(a)) :-
    within_inferences(100, X, member(X, [a, b]), Outcome).

test(failure_is_failure, fail) :-
    within_inferences(100, _, fail, _).

test(a_findall_around_it_keeps_its_answers_wherever_the_limit_falls,
     [forall(between(1, 80, Limit)), Outcomes == [before, exceeded, after]]) :-
    findall(Outcome,
            (   Outcome = before
            ;   within_inferences(Limit, _, collect_for_ever, Outcome)
            ;   Outcome = after
            ),
            Outcomes).

:- end_tests(bounded).

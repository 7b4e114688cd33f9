% Connectives between facts. "Or" may be heard as exclusive and "unless" as "except if", so a
% problem is kept only if its label is the same both ways.

meaning(and(A, B), and([A, B])).
meaning(or(A, B), readings(or([A, B]), not(iff(A, B)))).
meaning(one_of(A, B), not(iff(A, B))).
meaning(neither(A, B), not(or([A, B]))).
meaning(not_both(A, B), not(and([A, B]))).
meaning(if(A, B), implies(A, B)).
meaning(only_if(A, B), implies(A, B)).
meaning(just_if(A, B), iff(A, B)).
meaning(unless(A, B), readings(or([A, B]), not(iff(A, B)))).

wording(and(fact(One, yes(P)), fact(Other, yes(P))), [Both, One, and, Other, Said]) :-
    !,
    member(Both, [both, []]),
    Said = predicate(yes(P), plural).
wording(and(fact(Who, One), fact(Who, Other)), [Who, joined(One, and, Other)]) :- !.
wording(and(fact(One, yes(P)), fact(Other, no(Q))),
        [fact(One, yes(P)), ',', but, fact(Other, no(Q))]).
wording(and(A, B), [A, ',', and, B]).

wording(or(fact(One, yes(P)), fact(Other, yes(P))), [Either, One, or, Other, Said]) :-
    !,
    member(Either, [either, []]),
    Said = predicate(yes(P), singular).
wording(or(fact(Who, One), fact(Who, Other)), [Who, joined(One, or, Other)]) :-
    memberchk(yes(_), [One, Other]),
    !.
wording(or(A, B), [either, A, or, B]).

wording(one_of(A, B), [or(A, B), ',', 'but not both']).

wording(neither(fact(One, yes(P)), fact(Other, yes(P))),
        [neither, One, nor, Other, predicate(yes(P), singular)]).
wording(neither(fact(Who, yes(P)), fact(Who, yes(Q))), [Who, Parts]) :-
    (   member(Verbal, [P, Q]), memberchk(Verbal, [habit(_), deed(_)])
    ->  Parts = [neither, predicate(yes(P), singular), nor, predicate(yes(Q), singular)]
    ;   Parts = ['is neither', after_be(P, singular), nor, after_be(Q, singular)]
    ).

wording(not_both(fact(One, yes(P)), fact(Other, yes(P))),
        ['it is not true that both', One, and, Other, predicate(yes(P), plural)]).
wording(not_both(fact(Who, yes(P)), fact(Who, yes(Q))), [Who, Parts]) :-
    (   member(Verbal, [P, Q]), memberchk(Verbal, [habit(_), deed(_)])
    ->  fail
    ;   Parts = ['is not both', after_be(P, singular), and, after_be(Q, singular)]
    ).

wording(if(A, fact(Who, B)), [if, inner(A), ',', fact(Who, B)]).
wording(if(A, B), [if, inner(A), ',', then, inner(B)]).
wording(if(fact(One, A), fact(Other, yes(P))), [fact(Other, yes(P)), if, fact(One, A)]).
wording(only_if(A, B), [A, 'only if', B]).
wording(just_if(A, B), [A, 'if and only if', B]).
wording(unless(A, B), [A, unless, B]).
wording(unless(A, B), [unless, B, ',', A]).

% Within a conditional, a comma before "and" would hide where the condition ends.
wording(inner(and(fact(One, P), fact(Other, Q))), [fact(One, P), and, fact(Other, Q)]) :-
    One \== Other,
    P \== Q,
    !.
wording(inner(Statement), [Statement]).

denial(and(A, B), [or(untrue(A), untrue(B))]).
denial(or(A, B), [untrue(A), ',', and, untrue(B)]).
denial(neither(A, B), [or(A, B)]).

:- module(quantifiers,
          [ counting_quantifier/5,      % +Quantifier, +Variable, +Restriction, +Scope, -Meaning
            has_witness/1,              % +Quantifier
            episodic/1                  % +Scope
          ]).
:- use_module(library(lists)).

/** <module> Quantifiers beyond first order, as comparisons of counts

An amount is a number, `share(Fraction)` of the restriction, or `large`: a
threshold that the context fixes.
*/

%!  counting_quantifier(+Quantifier, +Variable, +Restriction, +Scope, -Meaning) is semidet.

counting_quantifier(Quantifier, X, R, S, Meaning) :-
    comparison(Quantifier, Amount, Count, Bound, Meaning),
    !,
    Hits = count(X, quant(restricted, X, R, S)),
    (   Amount = share(Share)
    ->  Rest is 1 - Share,
        Count = times(Rest, Hits),
        Bound = times(Share, count(X, quant(restricted, X, R, not(S))))
    ;   Count = Hits,
        (   Amount == large -> Bound = f(integer, large_count, []) ; Bound = Amount )
    ).

comparison(at_least(Amount),   Amount, Count, Bound, leq(Bound, Count)).
comparison(more_than(Amount),  Amount, Count, Bound, less(Bound, Count)).
comparison(at_most(Amount),    Amount, Count, Bound, leq(Count, Bound)).
comparison(fewer_than(Amount), Amount, Count, Bound, less(Count, Bound)).
comparison(exactly(Amount),    Amount, Count, Bound, and([leq(Bound, Count), leq(Count, Bound)])).
comparison(most, Amount, Count, Bound, Meaning) :-
    comparison(more_than(share(1r2)), Amount, Count, Bound, Meaning).
comparison(many, Amount, Count, Bound, Meaning) :-
    comparison(at_least(large), Amount, Count, Bound, Meaning).
comparison(few, Amount, Count, Bound, Meaning) :-
    comparison(fewer_than(large), Amount, Count, Bound, Meaning).

%!  has_witness(+Quantifier) is semidet.
%
%   Quantifier implies that something satisfies its restriction and scope.

has_witness(most).
has_witness(many).
has_witness(more_than(_)).
has_witness(at_least(Amount)) :- number(Amount), Amount >= 1.
has_witness(exactly(Amount)) :- number(Amount), Amount >= 1.

%!  episodic(+Scope) is semidet.
%
%   Scope reports what happened or is happening, and states no law.

episodic(p(Symbol, _)) :- memberchk(Symbol, [tense(past), aspect(ongoing)]).
episodic(at(past, _)).
episodic(and(Parts)) :- member(Part, Parts), episodic(Part), !.
episodic(or([Part|_])) :- episodic(Part).
episodic(not(Part)) :- episodic(Part).
episodic(presuppose(_, Part)) :- episodic(Part).
episodic(commit(_, Part)) :- episodic(Part).
episodic(convey(_, Part)) :- episodic(Part).
episodic(embedding(_, _, _, Description, _)) :- episodic(Description).
episodic(quant(_, v(Sort, _), Restriction, Scope)) :-
    (   Sort == event, episodic(Restriction) -> true ; episodic(Scope) ).

:- module(quantifiers,
          [ counting_quantifier/5,      % +Quantifier, +Variable, +Restriction, +Scope, -Meaning
            group_quantifier/5,         % +Quantifier, +Variable, +Restriction, +Scope, -Meaning
            group_counts/5,             % +Quantifier, +Variable, +Restriction, +Scope, -Meaning
            witness_size/3,             % +Quantifier, +Variable, -Meaning
            has_witness/1,              % +Quantifier
            episodic/1                  % +Scope
          ]).
:- use_module(library(lists)).
:- use_module('../measures').

/** <module> Quantifiers beyond first order, as comparisons of counts

An amount is a number, `share(Fraction)` of the restriction, or `large`: a
threshold that the context fixes.

`group(Quantifier, Bound, Amount)` counts nothing. It introduces one referent by
Quantifier, and says that its size meets Bound of Amount. Whatever is provable of
that referent is so of each member, or of all together.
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

%!  group_quantifier(+Quantifier, +Variable, +Restriction, +Scope, -Meaning) is semidet.
%
%   A share depends on its whole, so it is counted as well.

group_quantifier(group(Plain, Bound, Amount), X, R, S, Meaning) :-
    size(Bound, Amount, X, Size),
    Group = quant(Plain, X, and([R, Size]), S),
    (   Amount = share(Share)
    ->  share_counts(Bound, Share, X, R, S, Least, Most),
        Meaning = commit(Most, and([Least, Group]))
    ;   Meaning = Group
    ).

size(Bound, Amount, X, Size) :-
    (   Amount = share(Share) -> Dimension = share, Value is 100 * Share
    ;   Dimension-Value = number-Amount
    ),
    bounded_degree(Bound, f(real, amount(Dimension), [X]), Value, Size).

share_counts(fewer_than, Share, X, R, S, quant(fewer_than(share(Share)), X, R, S), true) :- !.
share_counts(Bound, Share, X, R, S, quant(at_least(share(Least)), X, R, S),
             quant(at_most(share(Most)), X, R, S)) :-
    least_value(Bound, Share, Least),
    (   memberchk(Bound, [about(_), just_over(_)])
    ->  widest_slack(Slack),
        Most is min(1, Share * (1 + Slack))
    ;   Most = Share
    ).

%!  group_counts(+Quantifier, +Variable, +Restriction, +Scope, -Meaning) is semidet.
%
%   Meaning is what a group shows of the number of such things.

group_counts(group(_, Bound, Amount), X, R, S, Meaning) :-
    number(Amount),
    least_value(Bound, Amount, Least),
    Least > 0,
    Some = quant(at_least(Least), X, R, S),
    (   Bound = from(_)
    ->  Meaning = and([Some, quant(at_most(Amount), X, R, S)])
    ;   Meaning = Some
    ).

%!  witness_size(+Quantifier, +Variable, -Meaning) is det.
%
%   Meaning gives the size of the group that a counting Quantifier speaks of.

witness_size(Quantifier, X, Meaning) :-
    (   Quantifier =.. [Bound, Amount]
    ->  size(Bound, Amount, X, Size),
        Meaning = convey(Size, true)
    ;   Meaning = true
    ).

%!  has_witness(+Quantifier) is semidet.
%
%   Quantifier implies that something satisfies its restriction and scope.

has_witness(most).
has_witness(many).
has_witness(more_than(_)).
has_witness(at_least(Amount)) :- some(Amount).
has_witness(exactly(Amount)) :- some(Amount).

some(Amount) :-
    (   Amount = share(Share) -> Share > 0 ; number(Amount), Amount >= 1 ).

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

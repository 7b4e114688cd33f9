:- module(tableau_order, [comparison/6, constraint/3, solution/2, satisfied/2]).

/** <module> Comparisons of numbers, as atoms of the tableau

The atom `p(linear(Relation, Terms, Bound), Elements)` compares a sum of Terms, each
`Factor-term(Sort, Name, Arity)`, with a number. Elements are the arguments of all the terms. A
comparison is never denied: its opposite is asserted.

A ground one is a constraint `c(Sum, Bound, Relation, Support)`, whose Sum is an ordered list of
`Unknown-Factor`. Constraints are solved by eliminating one unknown after another.
*/

:- use_module(library(apply), [maplist/3, partition/4]).
:- use_module(library(assoc), [empty_assoc/1, get_assoc/3, put_assoc/4]).
:- use_module(library(lists), [append/3, member/2, sum_list/2]).
:- use_module(library(ordsets), [ord_union/3]).
:- use_module(library(pairs), [group_pairs_by_key/2]).

:- set_prolog_flag(optimise, true).

%!  comparison(+Relation, +Left, +Right, +Truth, -Symbol, -Arguments) is semidet.
%
%   Symbol, said of the terms Arguments, gives `Left Relation Right` the value Truth. Relation is
%   `less` or `leq`. Fails if a side is not linear.

comparison(Relation, Left, Right, false, Symbol, Arguments) :-
    opposite(Relation, Opposite),
    comparison(Opposite, Right, Left, true, Symbol, Arguments).
comparison(Relation0, Left, Right, true, linear(Relation, Terms, Bound), Arguments) :-
    phrase(summands(sum([Left, times(-1, Right)]), 1), Summands),
    findall(Number, member(number(Number), Summands), Numbers),
    sum_list(Numbers, Constant),
    findall(Factor-term(Sort, Name, Arity),
            ( member(Factor-f(Sort, Name, Own), Summands), length(Own, Arity) ),
            Terms),
    findall(Argument, ( member(_-f(_, _, Own), Summands), member(Argument, Own) ), Arguments),
    (   forall(member(Factor-term(Sort, _, _), Terms), ( Sort == integer, integer(Factor) ))
    ->  Relation = leq,
        ( Relation0 == less -> Bound is ceiling(-Constant) - 1 ; Bound is floor(-Constant) )
    ;   Relation = Relation0,
        Bound is -Constant
    ).

opposite(less, leq).
opposite(leq, less).

summands(Number, Factor) -->
    { number(Number), !, Exact is Factor * rationalize(Number) },
    [number(Exact)].
summands(f(Sort, Name, Arguments), Factor) -->
    [Factor-f(Sort, Name, Arguments)].
summands(times(Number, Term), Factor0) -->
    { Factor is Factor0 * rationalize(Number) },
    summands(Term, Factor).
summands(sum([]), _) --> [].
summands(sum([Term|Terms]), Factor) -->
    summands(Term, Factor),
    summands(sum(Terms), Factor).

%!  constraint(+Atom, +Support, -Constraint) is det.

constraint(Atom, Support, c(Sum, Bound, Relation, Support)) :-
    Atom = p(linear(Relation, Terms, Bound), Elements),
    unknowns(Terms, Elements, Pairs),
    collected(Pairs, Sum).

unknowns([], [], []).
unknowns([Factor-term(Sort, Name, Arity)|Terms], Elements, [f(Sort, Name, Own)-Factor|Pairs]) :-
    (   Arity == 1
    ->  Elements = [Only|Rest],
        Own = [Only]
    ;   length(Own, Arity),
        append(Own, Rest, Elements)
    ),
    unknowns(Terms, Rest, Pairs).

collected([Pair], [Pair]) :-
    Pair \= _-0,
    !.
collected([One-Factor, Other-Second], Sum) :-
    One \== Other,
    Factor \== 0,
    Second \== 0,
    !,
    keysort([One-Factor, Other-Second], Sum).
collected(Pairs, Sum) :-
    keysort(Pairs, Sorted),
    group_pairs_by_key(Sorted, Groups),
    findall(Unknown-Total,
            ( member(Unknown-Factors, Groups), sum_list(Factors, Total), Total =\= 0 ),
            Sum).

%!  satisfied(+Constraint, +Values) is semidet.
%
%   An unknown that Values lacks is zero.

satisfied(c(Sum, Bound, Relation, _), Values) :-
    total(Sum, Values, 0, Total),
    ( Relation == less -> Total < Bound ; Total =< Bound ).

total([], _, Total, Total).
total([Unknown-Factor|Sum], Values, Total0, Total) :-
    ( get_assoc(Unknown, Values, Value) -> Total1 is Total0 + Factor * Value ; Total1 = Total0 ),
    total(Sum, Values, Total1, Total).

%!  solution(+Constraints, -Result) is semidet.
%
%   Result is values(Assoc) or conflict(Support). Fails if no whole number was found for an integer,
%   though other choices might have had one.

solution(Constraints, Result) :-
    solution(Constraints, [], Result).

% Waiting is an ordered set of constraints that have unknowns.
solution(New, Waiting, Result) :-
    empty_assoc(None),
    partition(is_constant, New, Constant, Open),
    sort(Open, Ordered),
    (   member(Constraint, Constant),
        \+ satisfied(Constraint, None)
    ->  arg(4, Constraint, Support),
        Result = conflict(Support)
    ;   ord_union(Ordered, Waiting, Sorted),
        Sorted = [c([Unknown-_|_], _, _, _)|_]
    ->  beginning_with(Sorted, Unknown, Own, Others),
        tightest(Own, Limits),
        findall(Combined, combination(Limits, Combined), Rest),
        solution(Rest, Others, Found),
        (   Found = values(Values0)
        ->  chosen_value(Unknown, Limits, Values0, Value),
            put_assoc(Unknown, Values0, Value, Values),
            Result = values(Values)
        ;   Result = Found
        )
    ;   Result = values(None)
    ).

is_constant(c([], _, _, _)).

% The least unknown of all comes first in every sum that has it, and those sums come first.
beginning_with(Constraints, Unknown, Own, Others) :-
    (   Constraints = [First|Later],
        First = c([Unknown-_|_], _, _, _)
    ->  Own = [First|More],
        beginning_with(Later, Unknown, More, Others)
    ;   Own-Others = []-Constraints
    ).

% Among constraints on one sum, sorting has put the lowest bound first, and `leq` before `less`.
tightest([], []).
tightest([First|Constraints], Limits) :-
    (   Constraints = [Second|Rest],
        First = c(Sum, Bound, _, _),
        Second = c(Sum, Next, _, _)
    ->  ( Bound =:= Next -> tightest([Second|Rest], Limits) ; tightest([First|Rest], Limits) )
    ;   Limits = [First|Later],
        tightest(Constraints, Later)
    ).

combination(Limits, c(Sum, Bound, Relation, Support)) :-
    member(c([_-Up|Upper], High, HighRelation, HighSupport), Limits),
    Up > 0,
    member(c([_-Down|Lower], Low, LowRelation, LowSupport), Limits),
    Down < 0,
    Ratio is Up rdiv -Down,
    maplist(scaled(Ratio), Lower, Scaled),
    append(Upper, Scaled, Pairs),
    collected(Pairs, Sum),
    Bound is High + Ratio * Low,
    ( HighRelation-LowRelation == leq-leq -> Relation = leq ; Relation = less ),
    Support is HighSupport \/ LowSupport.

scaled(Ratio, Unknown-Factor, Unknown-Scaled) :-
    Scaled is Ratio * Factor.

% Zero if it will do, so that what nothing constrains stays at rest.
chosen_value(Unknown, Limits, Values, Value) :-
    maplist(limit(Values), Limits, Bounds),
    findall(Edge, member(c(_, _, _, Edge), Bounds), Found),
    sort(Found, Edges),
    once(( candidate(Unknown, Edges, Value),
           forall(member(c(Factor, Room, Relation, _), Bounds),
                  ( Relation == less -> Factor * Value < Room ; Factor * Value =< Room )) )).

limit(Values, c([_-Factor|Rest], Bound, Relation, _), c(Factor, Room, Relation, Edge)) :-
    total(Rest, Values, 0, Total),
    Room is Bound - Total,
    Edge is Room rdiv Factor.

candidate(_, _, 0).
candidate(f(Sort, _, _), Edges, Value) :-
    append(_, [Edge|Later], Edges),
    (   Value is ceiling(Edge)
    ;   Value is floor(Edge) + 1
    ;   Value is ceiling(Edge) - 1
    ;   Sort == real,
        ( Value = Edge ; Later = [Next|_], Value is (Edge + Next) rdiv 2 )
    ).

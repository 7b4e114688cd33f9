:- module(tableau_order, [comparison/6, disorder/2]).

/** <module> Comparisons of numbers, as atoms of the tableau

The atom `p(order(Relation, Left, Right), Elements)` compares two sides, each a
number or `term(Sort, Name, Arity)`. Elements are the arguments of both. A
comparison is never denied: its opposite is asserted.
*/

:- use_module(library(apply), [foldl/4]).
:- use_module(library(lists), [append/3, member/2, nextto/3]).
:- use_module(library(ugraphs), [reachable/3, vertices_edges_to_ugraph/3]).

%!  comparison(+Relation, +Left, +Right, +Truth, -Symbol, -Arguments) is semidet.
%
%   Symbol, said of the terms Arguments, gives `Left Relation Right` the value Truth. Relation is
%   `less` or `leq`. Fails if a side is a sum, or if reasoning about integers would need more than
%   their order.

comparison(Relation, Left, Right, false, Symbol, Arguments) :-
    opposite(Relation, Opposite),
    comparison(Opposite, Right, Left, true, Symbol, Arguments).
comparison(Relation, Left, Right, true, Symbol, Arguments) :-
    side(Left, Low, LowArguments),
    side(Right, High, HighArguments),
    append(LowArguments, HighArguments, Arguments),
    (   ( Low = term(integer, _, _) ; High = term(integer, _, _) )
    ->  whole(Relation, Low, High, Symbol)
    ;   Symbol = order(Relation, Low, High)
    ).

opposite(less, leq).
opposite(leq, less).

side(Number, Exact, []) :-
    number(Number),
    Exact is rationalize(Number).
side(f(Sort, Name, Arguments), term(Sort, Name, Arity), Arguments) :-
    length(Arguments, Arity).

% Between integers that are ordered only by `leq` and by whole bounds, no gap can be too narrow.
whole(Relation, Low, High, order(leq, Least, Most)) :-
    (   number(Low)
    ->  Most = High,
        (   Relation == less -> Least is floor(Low) + 1 ; Least is ceiling(Low) )
    ;   number(High)
    ->  Least = Low,
        (   Relation == less -> Most is ceiling(High) - 1 ; Most is floor(High) )
    ;   Relation-Low-High = leq-term(integer, _, _)-term(integer, _, _),
        Least-Most = Low-High
    ).

%!  disorder(+Comparisons:pairs, -Support) is semidet.
%
%   No numbers satisfy all of Comparisons, which are Atom-Support: something is less than itself.

disorder(Comparisons, Support) :-
    findall(Step, ( member(Atom-_, Comparisons), atom_step(Atom, Step) ), Stated),
    findall(N, ( member(step(_, A, B), Stated), member(N, [A, B]), number(N) ), Found),
    sort(Found, Numbers),
    findall(step(less, Low, High), nextto(Low, High, Numbers), Steps, Stated),
    findall(Low-High, member(step(_, Low, High), Steps), Edges),
    vertices_edges_to_ugraph([], Edges, Graph),
    member(step(less, Low, High), Steps),
    reachable(High, Graph, Above),
    memberchk(Low, Above),
    !,
    foldl(add_support, Comparisons, 0, Support).

atom_step(p(order(Relation, Left, Right), Elements), step(Relation, Low, High)) :-
    vertex(Left, Low, Elements, Rest),
    vertex(Right, High, Rest, []).

vertex(Side, Vertex, Elements, Rest) :-
    (   Side = term(Sort, Name, Arity)
    ->  length(Own, Arity),
        append(Own, Rest, Elements),
        Vertex = f(Sort, Name, Own)
    ;   Vertex-Rest = Side-Elements
    ).

add_support(_-Own, Support0, Support) :-
    Support is Support0 \/ Own.

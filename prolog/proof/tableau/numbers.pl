:- module(tableau_numbers, [comparison_holds/2, revised_values/2]).

/** <module> The values that a branch gives to its numbers

Bucket 2 of a branch's atoms has its comparisons, and the last has values that satisfy them and the
equalities of different elements. Equal things have the same values, which are kept under the
greatest of them.
*/

:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module(order, [constraint/3, satisfied/2, solution/2]).

%!  comparison_holds(+Atom, +Atoms) is semidet.

comparison_holds(p(Symbol, Elements0), Atoms) :-
    values(Atoms, Values, Equalities),
    maplist(representative(Equalities), Elements0, Elements),
    constraint(p(Symbol, Elements), 0, Constraint),
    satisfied(Constraint, Values).

%!  revised_values(+Atoms, -Revision) is semidet.
%
%   Revision is values(Values), conflict(Support) or `undecided`. Fails if the present values
%   will do.

revised_values(Atoms, Revision) :-
    values(Atoms, Values, Equalities),
    arg(2, Atoms, Comparisons),
    findall(Constraint,
            ( member(Atom-Support, Comparisons),
              Atom = p(_, Elements),
              maplist(representative(Equalities), Elements, Elements),
              constraint(Atom, Support, Constraint) ),
            Constraints),
    member(Constraint, Constraints),
    \+ satisfied(Constraint, Values),
    !,
    ( solution(Constraints, Found) -> Revision = Found ; Revision = undecided ).

values(Atoms, Values, Equalities) :-
    functor(Atoms, _, Last),
    arg(Last, Atoms, [values(Values, Equalities)]).

representative(Equalities, Element, Greatest) :-
    greatest(Equalities, Element, Element, Greatest).

greatest([], _, Greatest, Greatest).
greatest([(From = To)-_|Equalities], Element, Best, Greatest) :-
    (   From == Element, To @> Best
    ->  greatest(Equalities, Element, To, Greatest)
    ;   greatest(Equalities, Element, Best, Greatest)
    ).

:- module(scopings,
          [ scopings/1,                 % -Scopings
            rescope/1                   % +Scoping
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- use_module(library(solution_sequences)).
:- use_module('../rewriting/graph').

/** <module> The scope readings of the sentence in the graph

Rules mark the operators that may change places within their host, with
`movable(Host, Rank, Force)`. Neighbours of the same Force commute, unless it
is `other`, so such orders count as one.
*/

most_scopings(24).
most_movable(5).

%!  scopings(-Scopings) is det.
%
%   A scoping lists `moved(Host, OldRank, NewRank)`; the first is surface scope.

scopings(Scopings) :-
    findall(Host-(Place-(Rank-Force)),
            ( holds(movable(Host, Rank, Force)), Place is float(Rank) ), Found),
    sort(Found, Sorted),
    group_pairs_by_key(Sorted, Hosts),
    most_scopings(Most),
    findall(Scoping, limit(Most, ( maplist(reordered, Hosts, Moves), append(Moves, Scoping) )),
            Scopings).

reordered(Host-Placed, Moves) :-
    pairs_values(Placed, Surface),
    length(Surface, Count),
    most_movable(Most),
    (   Count > Most -> Order = Surface ; permutation(Surface, Order) ),
    \+ ( nextto(Later-Force, Earlier-Force, Order), Force \== other, Later > Earlier ),
    maplist(move(Host), Order, Surface, Moves).

move(Host, Old-_, New-_, moved(Host, Old, New)).

%!  rescope(+Scoping) is det.
%
%   Give the operators in the graph their new ranks, until Prolog backtracks.

rescope(Scoping) :-
    findall(operator(Host, Old, Template)-operator(Host, New, Template),
            ( member(moved(Host, Old, New), Scoping), holds(operator(Host, Old, Template)) ),
            Changes),
    pairs_keys_values(Changes, Before, After),
    maplist(delete_fact, Before),
    maplist(add_operator, After).

add_operator(Operator) :-
    ignore(add_fact(Operator, _)).

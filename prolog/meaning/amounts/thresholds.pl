:- module(thresholds,
          [ with_thresholds/2           % +Parts0, -Parts
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(occurs)).
:- use_module('../trees', [map_tree/3]).

/** <module> Counts without arithmetic

Most problems compare counts with fixed numbers only. Then all that matters of
a count is which of those numbers it reaches, and an atom for each does instead
of an integer function. Provers find models far more easily that way.
*/

%!  with_thresholds(+Parts0, -Parts) is det.
%
%   Parts0 is `parts(Premises, Says, Commits, Postulates)`. It is unchanged
%   unless every count in it is compared with fixed numbers only.

with_thresholds(Parts0, Parts) :-
    Parts0 = parts(Premises, Says, Commits, Postulates),
    (   holds_count(Postulates),
        findall(Comparison, comparison_in([Premises, Says, Commits], Comparison), Comparisons),
        maplist(fixed_bound, Comparisons, Stated),
        findall(Bound,
                ( comparison_in(Postulates, Comparison), fixed_bound(Comparison, Bound),
                  Bound \== 0 ),
                Bounds, Stated),
        sort([1, 2|Bounds], Numbers),
        (   memberchk(large, Numbers) -> sort([3|Numbers], Thresholds) ; Thresholds = Numbers ),
        exclude(bounds_large, Postulates, Others),
        map_tree(restated(Thresholds), parts(Premises, Says, Commits, Others), Parts),
        \+ holds_count(Parts)
    ->  true
    ;   Parts = Parts0
    ).

is_count(f(integer, count(_), _)).

holds_count(Tree) :-
    sub_term(Term, Tree),
    is_count(Term),
    !.

bounds_large(_-leq(_, f(integer, large_count, []))).

comparison_in(Tree, Comparison) :-
    sub_term(Comparison, Tree),
    ( Comparison = leq(_, _) ; Comparison = less(_, _) ),
    holds_count(Comparison).

fixed_bound(Comparison, Threshold) :-
    reaches(Comparison, _, Threshold, _),
    !.

% The comparison says that Count reaches Threshold, or that it does not.
reaches(leq(Bound, Count), Count, Threshold, true)   :- is_count(Count), least(Bound, Threshold).
reaches(less(Count, Bound), Count, Threshold, false) :- is_count(Count), least(Bound, Threshold).
reaches(less(Bound, Count), Count, Threshold, true)  :- is_count(Count), above(Bound, Threshold).
reaches(leq(Count, Bound), Count, Threshold, false)  :- is_count(Count), above(Bound, Threshold).

least(f(integer, large_count, []), large).
least(Bound, Threshold) :- number(Bound), Threshold is ceiling(Bound).

above(Bound, Threshold) :- number(Bound), Threshold is floor(Bound) + 1.

restated(Thresholds, leq(0, Count), and(Steps)) :-
    is_count(Count),
    !,
    findall(imp(Higher, Lower),
            ( step_down(Thresholds, From, To),
              atom_for(Count, From, Higher), atom_for(Count, To, Lower) ),
            Steps).
restated(_, Comparison, Formula) :-
    reaches(Comparison, Count, Threshold, Holds),
    !,
    atom_for(Count, Threshold, Atom),
    (   Holds == true -> Formula = Atom ; Formula = not(Atom) ).
restated(Thresholds, leq(Small, Large), and(Steps)) :-
    once(( is_count(Small) ; is_count(Large) )),
    convlist(carried(Small, Large), Thresholds, Steps).

step_down(Thresholds, From, To) :-
    nextto(To, From, Thresholds),
    From \== large.
step_down(Thresholds, large, 3) :-
    memberchk(large, Thresholds).

carried(Small, Large, Threshold, imp(Reached, Passed)) :-
    atom_for(Small, Threshold, Reached),
    atom_for(Large, Threshold, Passed).

atom_for(Term, Threshold, Formula) :-
    (   number(Threshold), Threshold =< 0
    ->  Formula = true
    ;   Term = f(integer, count(Unit), Parameters)
    ->  Formula = p(size(Unit, Threshold), Parameters)
    ;   Term = sum(Tallies),
        number(Threshold),
        length(Tallies, Most),
        maplist(arg(1), Tallies, Members),
        (   Threshold > Most -> Formula = false
        ;   Threshold =:= Most -> Formula = and(Members)
        ;   Threshold =:= 1 -> Formula = or(Members)
        ;   findall(and(Chosen), chosen(Threshold, Members, Chosen), Choices),
            Formula = or(Choices)
        )
    ).

chosen(0, _, []) :- !.
chosen(Count, Members, [First|Others]) :-
    append(_, [First|Later], Members),
    Fewer is Count - 1,
    chosen(Fewer, Later, Others).

:- module(selection,
          [ select_counts/5,            % +Shares, +Pool, +Size, +Tolerance, -Result
            can_select/5,               % +Shares, +Pool, +Size, +Tolerance, -Answer
            largest_size/5,             % +Shares, +Pool, +Size, +Tolerance, -Largest
            part_targets/4              % +Shares, +Pool, +Size, -Targets
          ]).

/** <module> How many problems to take from each cell of a pool

Each constraint partitions the pool and gives its parts shares. A selection meets every share, and
among those that do, minimises the sum over cells of (exp(|ideal - chosen|) - 1) / p.

Arguments are plain data, so that they can cross the bridge:

  - Shares: for each constraint, a list of positive integers in the ratio of its parts' shares
  - Pool: [Parts, Count] for each cell that has problems, Parts being positions from 0
  - Tolerance: `none`, or [Numerator, Denominator], the fraction of its ideal count by which a cell
    may stray
*/

:- use_module(library(apply)).
:- use_module(library(assoc)).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- use_module(selection/cells).
:- use_module(selection/exact).
:- use_module(selection/exchanges).
:- use_module(selection/pivots).

%!  select_counts(+Shares, +Pool, +Size, +Tolerance, -Result) is det.
%
%   Result is [Status, Counts], with a count for each cell of Pool. Status is `optimal`, or `good`
%   if the search for a better selection was cut short. If there is no selection, Counts is empty
%   and Status is `impossible`, or `undecided` if that search was cut short.

select_counts(Shares, Pool, Size, Tolerance, [Status, Chosen]) :-
    layout(Shares, Pool, Size, Tolerance, Targets, Cells, Ideal),
    (   ruled_out(Targets, Pool, Cells)
    ->  Start = impossible
    ;   pivot_search(Cells, Ideal, Pivoted),
        maplist(within_bounds, Cells, Pivoted)
    ->  Start = counts(Pivoted)
    ;   beyond_pivots(Cells, Targets, Start)
    ),
    (   Start = counts(Feasible)
    ->  pivot_search(Cells, Feasible, Smooth),
        best_counts(Cells, Targets, Smooth, Best, Proved),
        (   Proved == true
        ->  Status-Counts = optimal-Best
        ;   Status = good,
            pivot_search(Cells, Best, Counts)
        ),
        same_length(Pool, Chosen),
        append(Chosen, _, Counts)
    ;   Status-Chosen = Start-[]
    ),
    !.

% The exact search is quick on a narrow table; on a wide one, exchanges usually find a table first.
beyond_pivots(Cells, Targets, Result) :-
    (   length(Cells, Width),
        Width > 1000,
        exchange_search(Cells, Targets, Counts)
    ->  Result = counts(Counts)
    ;   feasible_counts(Cells, Targets, Result)
    ).

within_bounds(Cell, Count) :-
    cell_bounds(Cell, Least, Most),
    between(Least, Most, Count).

%!  can_select(+Shares, +Pool, +Size, +Tolerance, -Answer) is det.
%
%   Answer is `yes` if a selection was found, and `no` otherwise.

can_select(Shares, Pool, Size, Tolerance, Answer) :-
    layout(Shares, Pool, Size, Tolerance, Targets, Cells, Ideal),
    (   \+ ruled_out(Targets, Pool, Cells),
        beyond_pivots(Cells, Targets, Result),
        (   Result = counts(_)
        ;   Result == undecided,
            pivot_search(Cells, Ideal, Pivoted),
            maplist(within_bounds, Cells, Pivoted)
        )
    ->  Answer = yes
    ;   Answer = no
    ).

ruled_out(_, _, Cells) :-
    member(Cell, Cells),
    cell_bounds(Cell, Least, Most),
    Least > Most,
    !.
ruled_out(Targets, Pool, _) :-
    nth0(Constraint, Targets, Counts),
    nth0(Part, Counts, Wanted),
    available(Pool, Constraint, Part, Available),
    Available < Wanted,
    !.

%!  largest_size(+Shares, +Pool, +Size, +Tolerance, -Largest) is det.
%
%   Largest is the largest size up to Size that can be selected, or 0.

largest_size(Shares, Pool, Size, Tolerance, Largest) :-
    Possible = possible(Shares, Pool, Tolerance),
    Beyond is Size + 1,
    bisect(Possible, 0, Beyond, Found),
    past_rounding(Possible, Found, Size, Largest).

possible(Shares, Pool, Tolerance, Size) :-
    can_select(Shares, Pool, Size, Tolerance, Answer),
    Answer == yes.

:- meta_predicate bisect(1, +, +, -), past_rounding(1, +, +, -).

bisect(Possible, Low, High, Found) :-
    (   High - Low =< 1
    ->  Found = Low
    ;   Middle is (Low + High) // 2,
        (   call(Possible, Middle)
        ->  bisect(Possible, Middle, High, Found)
        ;   bisect(Possible, Low, Middle, Found)
        )
    ).

% Rounding can rule out one size and allow the next.
past_rounding(Possible, Found, Size, Largest) :-
    First is Found + 2,
    Last is min(Size, Found + 8),
    (   between(First, Last, Larger),
        call(Possible, Larger)
    ->  Next is Larger + 1,
        ( Next =< Size, call(Possible, Next) -> Reached = Next ; Reached = Larger ),
        past_rounding(Possible, Reached, Size, Largest)
    ;   Largest = Found
    ).

%!  part_targets(+Shares, +Pool, +Size, -Targets) is det.
%
%   Targets has each constraint's whole counts, by largest remainders. In a tie, the part with
%   more problems in the pool is rounded up.

part_targets(Shares, Pool, Size, Targets) :-
    findall(Counts,
            ( nth0(Constraint, Shares, Weights),
              findall(Weight-Available,
                      ( nth0(Part, Weights, Weight), available(Pool, Constraint, Part, Available) ),
                      Claims),
              apportion(Size, Claims, Counts)
            ),
            Targets).

available(Pool, Constraint, Part, Available) :-
    foldl(add_available(Constraint, Part), Pool, 0, Available).

add_available(Constraint, Part, [Parts, Count], Sum0, Sum) :-
    ( nth0(Constraint, Parts, Part) -> Sum is Sum0 + Count ; Sum = Sum0 ).

% The pool's cells come first, then the empty ones that the ideal table fills with placeholders.
layout(Weights, Pool, Size, Written, Targets, Cells, Ideal) :-
    part_targets(Weights, Pool, Size, Targets),
    maplist(fractions, Weights, Shares),
    (   Written = [Numerator, Denominator]
    ->  Tolerance is Numerator rdiv Denominator
    ;   Tolerance = none
    ),
    ideal_table(Targets, Table),
    maplist(pool_pair, Pool, Stocked),
    list_to_assoc(Stocked, Stock),
    findall(Parts-0, ( member(Parts-_, Table), \+ get_assoc(Parts, Stock, _) ), Empty),
    append(Stocked, Empty, All),
    pairs_keys_values(All, Coordinates, Available),
    maplist(new_cell(Shares, Size, Tolerance), Coordinates, Available, Cells),
    list_to_assoc(Table, Wanted),
    maplist(ideal_count(Wanted), Coordinates, Ideal).

pool_pair([Parts, Count], Parts-Count).

fractions(Weights, Shares) :-
    sum_list(Weights, Sum),
    findall(Share, ( member(Weight, Weights), Share is Weight rdiv Sum ), Shares).

ideal_count(Wanted, Parts, Count) :-
    ( get_assoc(Parts, Wanted, Found) -> Count = Found ; Count = 0 ).

:- module(selection_exchanges, [exchange_search/3]).

/** <module> A first table, when constraints are many and cells are mostly empty

Under twenty constraints, hardly any two occupied cells differ in one part only, so there are no
pivots. This search lets the shares go instead: it fills the table greedily, then gives back one
problem at a time and takes the one with most of the parts that are still lacking.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(cells).

%!  exchange_search(+Cells, +Targets, -Counts) is semidet.
%
%   Counts is within the cells' bounds and meets Targets. Fails if its steps run out first.

exchange_search(Cells, Targets, Counts) :-
    maplist(slot(Targets), Cells, Slots),
    append(Targets, Wanted),
    Lacking =.. [parts|Wanted],
    maplist(fill_to_least(Lacking), Slots),
    maplist(arg(1), Slots, Least),
    sum_list(Least, Placed),
    Targets = [First|_],
    sum_list(First, Size),
    Free is Size - Placed,
    Free > 0,
    length(Cells, Width),
    Steps is 12 000 000 // Width,
    Free < Steps,
    length(Taken, Free),
    maplist(take_best(Slots, Lacking, none), Taken),
    Chosen =.. [chosen|Taken],
    exchange(Steps, 1, Slots, Lacking, Chosen),
    maplist(arg(1), Slots, Counts).

% A slot is slot(Count, Least, Most, Rows, Mask), where Mask has a bit for each of its Rows.
slot(Targets, Cell, slot(0, Least, Most, Rows, Mask)) :-
    cell_bounds(Cell, Least, Most),
    cell_parts(Cell, Parts),
    part_rows(Targets, Parts, Rows),
    foldl(with_bit, Rows, 0, Mask).

with_bit(Row, Mask0, Mask) :-
    Mask is Mask0 \/ (1 << Row).

fill_to_least(Lacking, Slot) :-
    arg(2, Slot, Least),
    add_to(Slot, Least, Lacking).

add_to(Slot, Step, Lacking) :-
    Slot = slot(Count, _, _, Rows, _),
    New is Count + Step,
    nb_setarg(1, Slot, New),
    forall(( member(Row, Rows), arg(Row, Lacking, Old), Left is Old - Step ),
           nb_setarg(Row, Lacking, Left)).

lacking_mask(Lacking, Mask) :-
    findall(Row, ( arg(Row, Lacking, Left), Left > 0 ), Rows),
    foldl(with_bit, Rows, 0, Mask).

take_best(Slots, Lacking, Barred, Best) :-
    lacking_mask(Lacking, Wanted),
    best_slot(Slots, Wanted, Barred, -1, none, Best),
    Best \== none,
    add_to(Best, 1, Lacking).

best_slot([], _, _, _, Best, Best).
best_slot([Slot|Slots], Wanted, Barred, Score0, Best0, Best) :-
    Slot = slot(Count, _, Most, _, Mask),
    Score is popcount(Mask /\ Wanted),
    (   Score > Score0,
        Count < Most,
        Mask \== Barred
    ->  best_slot(Slots, Wanted, Barred, Score, Slot, Best)
    ;   best_slot(Slots, Wanted, Barred, Score0, Best0, Best)
    ).

% Now and then the problem given back may not return, which shakes the search out of a hollow.
exchange(Steps, Seed0, Slots, Lacking, Chosen) :-
    (   lacking_mask(Lacking, 0)
    ->  true
    ;   Steps > 0,
        Seed is Seed0 * 48271 mod 2147483647,
        functor(Chosen, _, Count),
        Position is Seed mod Count + 1,
        arg(Position, Chosen, Slot),
        add_to(Slot, -1, Lacking),
        ( Steps mod 150 =:= 0 -> arg(5, Slot, Barred) ; Barred = none ),
        take_best(Slots, Lacking, Barred, Best),
        setarg(Position, Chosen, Best),
        Left is Steps - 1,
        exchange(Left, Seed, Slots, Lacking, Chosen)
    ).

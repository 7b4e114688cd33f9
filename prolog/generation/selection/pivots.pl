:- module(selection_pivots, [ideal_table/2, pivot_search/3]).

/** <module> The pivot search

A pivot takes from two cells and adds to the two got by swapping one coordinate between them, so
every constraint keeps its counts. The search first removes placeholders (what a cell is given
beyond its bounds), then smooths: it applies any pivot that lowers the cost.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- use_module(cells).

%!  ideal_table(+Targets, -Table) is det.
%
%   Table has Parts-Count, meets each constraint's Targets, and is near the ideal counts. Cells
%   that get nothing are left out, so it stays small under any number of constraints.

ideal_table(Targets, Table) :-
    Targets = [First|_],
    sum_list(First, Size),
    foldl(split_table, Targets, [[]-Size], Table).

split_table(Targets, Coarse, Fine) :-
    foldl(split_cell, Coarse, Pieces, Targets, _),
    append(Pieces, Fine).

split_cell(Parts-Count, Pieces, Wanted, Left) :-
    pairs_keys_values(Weights, Wanted, Wanted),
    apportion(Count, Weights, Counts),
    maplist(plus, Counts, Left, Wanted),
    findall(Finer-Piece,
            ( nth0(Part, Counts, Piece), Piece > 0, append(Parts, [Part], Finer) ),
            Pieces).

%!  pivot_search(+Cells, +Start, -Counts) is det.
%
%   Counts is where pivots lead from the counts Start. It may still have placeholders.

pivot_search(Cells, Start, Counts) :-
    maplist(slot, Cells, Start, Slots),
    Cells = [Cell|_],
    cell_parts(Cell, Parts),
    length(Parts, Dimensions),
    numlist(1, Dimensions, Coordinates),
    maplist(exchanges(Slots), Coordinates, Nested),
    append(Nested, Exchanges),
    length(Cells, Count),
    Sweeps is max(10, 200 000 // (Count * Dimensions)),
    sweeps(Sweeps, Exchanges),
    maplist(arg(1), Slots, Counts).

% A slot is mutable: the count, what adding one costs, what taking one costs, and the cell.
slot(Cell, Count, Slot) :-
    Slot = slot(Count, _, _, Cell),
    add_to(Slot, 0).

add_to(Slot, Step) :-
    arg(1, Slot, Old),
    Count is Old + Step,
    nb_setarg(1, Slot, Count),
    change(Slot, 1, Up),
    change(Slot, -1, Down),
    nb_setarg(2, Slot, Up),
    nb_setarg(3, Slot, Down).

% Changes are Placeholders-Cost, so that the standard order puts placeholders first.
change(slot(Count, _, _, Cell), Step, Placeholders-Cost) :-
    New is Count + Step,
    cell_bounds(Cell, Least, Most),
    Placeholders is max(0, New - Most) + max(0, Least - New)
                  - max(0, Count - Most) - max(0, Least - Count),
    cell_cost(Cell, New, After),
    cell_cost(Cell, Count, Before),
    Cost is After - Before.

added(P1-C1, P2-C2, P-C) :-
    P is P1 + P2,
    C is C1 + C2.

% For each two parts of one constraint, the pairs of cells that differ in just those parts.
exchanges(Slots, Coordinate, Exchanges) :-
    maplist(in_line(Coordinate), Slots, Keyed),
    keysort(Keyed, Sorted),
    group_pairs_by_key(Sorted, Lines),
    phrase(foldl(line_pairs, Lines), Pairs),
    keysort(Pairs, ByParts),
    group_pairs_by_key(ByParts, Groups),
    pairs_values(Groups, Exchanges).

in_line(Coordinate, Slot, Others-(Part-Slot)) :-
    arg(4, Slot, Cell),
    cell_parts(Cell, Parts),
    nth1(Coordinate, Parts, Part, Others).

line_pairs(_-Line) --> pairs_among(Line).

pairs_among([]) --> [].
pairs_among([First|Rest]) --> foldl(pair(First), Rest), pairs_among(Rest).

pair(Part-Slot, Other-OtherSlot) --> [(Part-Other)-(Slot-OtherSlot)].

sweeps(Left, Exchanges) :-
    foldl(exchange, Exchanges, 0, Applied),
    (   Applied > 0,
        Left > 1
    ->  Next is Left - 1,
        sweeps(Next, Exchanges)
    ;   true
    ).

% The cheapest moves one way are matched with the cheapest moves back.
exchange(Pairs, Applied0, Applied) :-
    maplist(reversed, Pairs, Backwards),
    ranked_moves(Pairs, Out),
    ranked_moves(Backwards, Back),
    match(Out, Back, Applied0, Applied).

reversed(From-To, To-From).

ranked_moves(Pairs, Moves) :-
    convlist(priced_move, Pairs, Priced),
    keysort(Priced, Moves).

priced_move(From-To, Price-(From-To)) :-
    From = slot(Count, _, Down, _),
    Count > 0,
    arg(2, To, Up),
    added(Down, Up, Price).

match(Outs, Backs, Applied0, Applied) :-
    (   Outs = [OutPrice-(A-B)|MoreOuts],
        Backs = [BackPrice-(C-D)|MoreBacks],
        added(OutPrice, BackPrice, Price),
        Price @< 0-0
    ->  (   \+ same_term(A, D),
            pivot(A, B, C, D, 1)
        ->  Applied1 is Applied0 + 1
        ;   Applied1 = Applied0
        ),
        match(MoreOuts, MoreBacks, Applied1, Applied)
    ;   Applied = Applied0
    ).

% While a pivot pays, try it with twice the step: gaps of thousands close in a few tries.
pivot(A, B, C, D, Step) :-
    arg(1, A, First),
    arg(1, C, Second),
    Step =< min(First, Second),
    Less is -Step,
    maplist(change, [A, B, C, D], [Less, Step, Less, Step], Changes),
    foldl(added, Changes, 0-0, Total),
    Total @< 0-0,
    maplist(add_to, [A, B, C, D], [Less, Step, Less, Step]),
    Double is 2 * Step,
    ignore(pivot(A, B, C, D, Double)).

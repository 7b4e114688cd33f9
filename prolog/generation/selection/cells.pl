:- module(selection_cells,
          [ new_cell/6,                 % +Shares, +Size, +Tolerance, +Parts, +Available, -Cell
            cell_parts/2,               % +Cell, -Parts
            part_rows/3,                % +Targets, +Parts, -Rows
            cell_bounds/3,              % +Cell, -Least, -Most
            cell_cost/3,                % +Cell, +Count, -Cost
            apportion/3                 % +Total, +Weights, -Counts
          ]).

/** <module> A cell of the selection table, and what it costs

A cell is one part from each constraint. Its share p is the product of theirs, and its cost is
exp(|ideal - chosen|) / p. That overflows a float at a gap of 710 and hides small cells behind large
ones long before, so costs are unbounded integers, in units of 2^-30.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(pairs)).

%!  new_cell(+Shares, +Size, +Tolerance, +Parts, +Available, -Cell) is det.
%
%   Shares has a list of rationals for each constraint, and Parts a position in each, from 0.
%   Tolerance is `none`, or the fraction of its ideal by which a count may stray, rounding aside.

new_cell(Shares, Size, Tolerance, Parts, Available, cell(Parts, Ideal, Weight, Least, Most)) :-
    foldl(times_share, Shares, Parts, 1, Share),
    Ideal is Size * Share,
    Weight is 30 - log(Share) / log(2),
    (   Tolerance == none
    ->  Least = 0,
        Most is min(Available, Size)
    ;   Least is max(0, floor(Ideal * (1 - Tolerance))),
        Most is min(Available, ceiling(Ideal * (1 + Tolerance)))
    ).

times_share(Shares, Part, Product0, Product) :-
    nth0(Part, Shares, Share),
    Product is Product0 * Share.

%!  cell_parts(+Cell, -Parts) is det.
%!  cell_bounds(+Cell, -Least, -Most) is det.

cell_parts(cell(Parts, _, _, _, _), Parts).
cell_bounds(cell(_, _, _, Least, Most), Least, Most).

%!  part_rows(+Targets, +Parts, -Rows) is det.
%
%   Rows are the places of Parts among the parts of all the constraints, from 1.

part_rows(Targets, Parts, Rows) :-
    foldl(row_of, Targets, Parts, Rows, 1, _).

row_of(Target, Part, Row, First, Next) :-
    Row is First + Part,
    length(Target, Width),
    Next is First + Width.

%!  cell_cost(+Cell, +Count, -Cost:integer) is det.

cell_cost(cell(_, Ideal, Weight, _, _), Count, Cost) :-
    Bits is abs(Ideal - Count) * 1.4426950408889634 + Weight,
    Shift is max(0, floor(Bits) - 50),
    Cost is round(2.0 ** (Bits - Shift)) << Shift.

%!  apportion(+Total, +Weights, -Counts) is det.
%
%   Counts sum to Total, in proportion to Weights, by largest remainders. A weight is
%   Number-Priority, and the higher priority wins a tie.

apportion(Total, Weights, Counts) :-
    pairs_keys(Weights, Numbers),
    sum_list(Numbers, Sum),
    maplist(quota(Total, Sum), Weights, Floors, Claims, Counts),
    sum_list(Floors, Given),
    Left is Total - Given,
    sort(1, @>=, Claims, Ranked),
    foldl(award, Ranked, Left, _).

quota(Total, Sum, Weight-Priority, Floor, (Remainder-Priority)-(Floor-Count), Count) :-
    Quota is Total * Weight rdiv Sum,
    Floor is floor(Quota),
    Remainder is Quota - Floor.

award(_-(Floor-Count), Left, Rest) :-
    Count is Floor + min(1, Left),
    Rest is max(0, Left - 1).

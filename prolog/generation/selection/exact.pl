:- module(selection_exact, [feasible_counts/3, best_counts/5]).

/** <module> Where pivots get stuck: branch and bound

From three constraints on, a better table may be reachable only by changing many cells at once.
The cost is convex and separable and there is only one equation for each part, so the relaxed
problem suits the dual simplex method, in exact arithmetic. Its steps also move units between cells
while keeping every count in view, but any number of cells at a time.

A column is the mutable term column(Count, Least, Most, Rows, Cost): a cell, with the rows of its
parts. The basis has basic(Column, Length, InverseRow): that column's value is Count plus an offset,
which must lie in a stretch of that Length on which its cost is linear. All mutation is undone on
backtracking, which is what returns the search to a branching point.

Work is counted in columns priced, so that the answer does not depend on the machine's load.
*/

:- use_module(library(apply)).
:- use_module(library(heaps)).
:- use_module(library(lists)).
:- use_module(cells).

%!  feasible_counts(+Cells, +Targets, -Result) is det.
%
%   Result is counts(Counts) for some table within the cells' bounds that meets Targets,
%   `impossible`, or `undecided` if the work ran out.

feasible_counts(Cells, Targets, Result) :-
    (   foldl(linear_column, Cells, Columns, 1, _)
    ->  length(Cells, Width),
        length(Targets, Dimensions),
        Work is min(20 000 + 400 * Width, 6 000 000 // Dimensions),
        Search = search(none, none, Work, first),
        explore(Columns, Targets, Search, Finished),
        (   Search = search(_, [Count|Counts], _, _)
        ->  Result = counts([Count|Counts])
        ;   Finished == true
        ->  Result = impossible
        ;   Result = undecided
        )
    ;   Result = impossible
    ).

% Any costs would do; scattered ones keep the method from cycling among ties.
% A column is built last, since setarg/3 would change two arguments that began as one variable.
linear_column(Cell, Column, Slope0, Slope) :-
    cell_bounds(Cell, Least, Most),
    Least =< Most,
    cell_parts(Cell, Parts),
    Slope is Slope0 * 48271 mod 65537,
    Column = column(Least, Least, Most, Parts, linear(Slope)).

%!  best_counts(+Cells, +Targets, +Known, -Counts, -Proved) is det.
%
%   Counts is the best table found, and no worse than the feasible table Known. Proved is `true`
%   if no better one exists.

best_counts(Cells, Targets, Known, Counts, Proved) :-
    maplist(convex_column, Cells, Columns),
    maplist(arg(1), Columns, Cheapest),
    foldl(add_excess, Cells, Known, Cheapest, 0, Cost),
    Search = search(Cost, Known, 600 000, best),
    explore(Columns, Targets, Search, Proved),
    arg(2, Search, Counts).

convex_column(Cell, Column) :-
    Cell = cell(Parts, Ideal, _, Least, Most),
    Count is max(Least, min(Most, round(Ideal))),
    Column = column(Count, Least, Most, Parts, Cell).

add_excess(Cell, Count, Cheapest, Sum0, Sum) :-
    cell_cost(Cell, Count, Cost),
    cell_cost(Cell, Cheapest, Floor),
    Sum is Sum0 + Cost - Floor.

explore(Columns, Targets, Search, Finished) :-
    maplist(number_rows(Targets), Columns),
    append(Targets, Wanted),
    Missing =.. [rows|Wanted],
    maplist(charge(Missing), Columns),
    length(Wanted, Height),
    numlist(1, Height, Rows),
    maplist(slack(Rows), Rows, Basis),
    length(Prices, Height),
    maplist(=(0), Prices),
    exclude(fixed, Columns, Free),
    Problem = problem(Columns, Free, Missing, Search),
    catch(( \+ branch(Problem, Basis, Prices, 0), Finished = true ), stop_search, Finished = false).

number_rows(Targets, Column) :-
    arg(4, Column, Parts),
    part_rows(Targets, Parts, Rows),
    setarg(4, Column, Rows).

fixed(column(_, Bound, Bound, _, _)).

charge(Missing, column(Count, _, _, Rows, _)) :-
    take(Rows, Missing, Count).

take([], _, _).
take([Row|Rows], Missing, Amount) :-
    arg(Row, Missing, Old),
    New is Old - Amount,
    setarg(Row, Missing, New),
    take(Rows, Missing, Amount).

slack(Rows, Row, basic(column(0, 0, 0, [Row], linear(0)), 0, Unit)) :-
    maplist(unit(Row), Rows, Unit).

unit(Row, Other, Value) :-
    ( Row == Other -> Value = 1 ; Value = 0 ).

% Fails when the subtree is exhausted. Spent is the cost of the columns' counts, above the start's.
branch(Problem, Basis, Prices, Spent) :-
    Problem = problem(_, _, Missing, Search),
    Missing =.. [_|Lacking],
    dot(Prices, Lacking, 0, Relaxed),
    Bound is Spent + Relaxed,
    arg(1, Search, Best),
    ( Best == none -> true ; Bound < Best - 1024 ),
    maplist(offset(Lacking), Basis, Offsets),
    foldl(worst, Basis, Offsets, 0-none, Violation-Leaving),
    (   Violation > 0
    ->  dual_step(Problem, Leaving, Violation, Basis-Prices-Spent, Basis1-Prices1-Spent1),
        branch(Problem, Basis1, Prices1, Spent1)
    ;   foldl(costliest_fraction(Prices), Basis, Offsets, none, _-(Basic-Offset))
    ->  narrow(Missing, Basic, Offset, Narrowed, Spent, Spent1),
        replaced(Basic, Narrowed, Basis, Basis1),
        branch(Problem, Basis1, Prices, Spent1)
    ;   record(Problem, Basis, Offsets, Bound),
        fail
    ).

dot([], [], Sum, Sum).
dot([A|As], [B|Bs], Sum0, Sum) :-
    Sum1 is Sum0 + A * B,
    dot(As, Bs, Sum1, Sum).

offset(Lacking, basic(_, _, Inverse), Offset) :-
    dot(Inverse, Lacking, 0, Offset).

worst(Basic, Offset, Violation0-Leaving0, Worst) :-
    arg(2, Basic, Length),
    Violation is max(-Offset, Offset - Length),
    (   Violation > Violation0
    ->  Sign is sign(Offset),
        Worst = Violation-(Sign-Basic)
    ;   Worst = Violation0-Leaving0
    ).

% Deciding the steepest column first moves the bound most. Without a cost to bound, the column with
% least room goes first: a wide one would be narrowed a unit at a time.
costliest_fraction(Prices, Basic, Offset, Chosen0, Chosen) :-
    (   \+ integer(Offset),
        Basic = basic(column(_, _, _, Rows, Cost), Length, _),
        (   Cost = linear(_)
        ->  Steepness is -Length
        ;   weight(Rows, Prices, Slope),
            Steepness is abs(Slope)
        ),
        \+ ( Chosen0 = Earlier-_, Earlier >= Steepness )
    ->  Chosen = Steepness-(Basic-Offset)
    ;   Chosen = Chosen0
    ).

replaced(Old, New, [Basic|Basis], Result) :-
    (   same_term(Basic, Old)
    ->  Result = [New|Basis]
    ;   Result = [Basic|Rest],
        replaced(Old, New, Basis, Rest)
    ).

narrow(Missing, basic(Column, Length, Inverse), Offset, basic(Column, Shorter, Inverse),
       Spent0, Spent) :-
    Below is floor(Offset),
    Above is Below + 1,
    % The nearest whole values come first, on their own: that dives to a table in few steps.
    ( Offset - Below < 1 rdiv 2 -> Near = [Below, Above] ; Near = [Above, Below] ),
    (   member(From, Near),
        To = From
    ;   Below > 0,
        From = 0,
        To is Below - 1
    ;   Above < Length,
        From is Above + 1,
        To = Length
    ),
    Shorter is To - From,
    arg(1, Column, Count),
    ( From > 0 -> Least is Count + From, setarg(2, Column, Least) ; true ),
    ( To < Length -> Most is Count + To, setarg(3, Column, Most) ; true ),
    move(Missing, Column, From, Spent0, Spent).

move(Missing, Column, Step, Spent0, Spent) :-
    Column = column(Count, _, _, Rows, Cost),
    New is Count + Step,
    (   Cost = linear(Slope)
    ->  Spent is Spent0 + Slope * Step
    ;   cell_cost(Cost, New, After),
        cell_cost(Cost, Count, Before),
        Spent is Spent0 + After - Before
    ),
    setarg(1, Column, New),
    take(Rows, Missing, Step).

record(problem(Columns, _, Missing, Search), Basis, Offsets, Cost) :-
    maplist(settle(Missing), Basis, Offsets),
    maplist(arg(1), Columns, Counts),
    nb_setarg(1, Search, Cost),
    nb_setarg(2, Search, Counts),
    ( arg(4, Search, first) -> throw(stop_search) ; true ).

settle(Missing, basic(Column, _, _), Offset) :-
    move(Missing, Column, Offset, 0, _).

% Prices move along the leaving row. Each column whose slope they pass shifts by a stretch, until
% the violation is used up; the column that ends it enters the basis. Fails if none can.
dual_step(Problem, Sign-Leaving, Violation, Basis0-Prices0-Spent0, Basis-Prices-Spent) :-
    Problem = problem(_, Free, Missing, Search),
    Leaving = basic(Column, Length, Inverse),
    ( Sign > 0 -> move(Missing, Column, Length, Spent0, Spent1) ; Spent1 = Spent0 ),
    maplist(times(Sign), Inverse, Direction),
    Along =.. [rows|Direction],
    Vector =.. [rows|Prices0],
    convlist(first_stretch(Along, Vector), Free, Stretches),
    length(Free, Work),
    spend(Search, Work),
    list_to_heap(Stretches, Heap),
    advance(Heap, Problem, Violation, Distance, Entering, Span, Spent1, Spent),
    maplist(add_multiple(Distance), Prices0, Direction, Prices),
    arg(4, Entering, Rows),
    weight(Rows, Inverse, Pivot),
    maplist(times(1 rdiv Pivot), Inverse, Scaled),
    maplist(eliminated(Leaving, basic(Entering, Span, Scaled), Rows), Basis0, Basis).

times(Factor, Value, Product) :-
    Product is Factor * Value.

add_multiple(Factor, Value, Other, Sum) :-
    Sum is Value + Factor * Other.

sum_rows([], _, Sum, Sum).
sum_rows([Row|Rows], Vector, Sum0, Sum) :-
    arg(Row, Vector, Value),
    Sum1 is Sum0 + Value,
    sum_rows(Rows, Vector, Sum1, Sum).

weight(Rows, Inverse, Weight) :-
    Vector =.. [rows|Inverse],
    sum_rows(Rows, Vector, 0, Weight).

eliminated(Leaving, Entered, Rows, Basic, Updated) :-
    (   same_term(Basic, Leaving)
    ->  Updated = Entered
    ;   Basic = basic(Column, Length, Inverse0),
        weight(Rows, Inverse0, Weight),
        arg(3, Entered, Scaled),
        Factor is -Weight,
        maplist(add_multiple(Factor), Inverse0, Scaled, Inverse),
        Updated = basic(Column, Length, Inverse)
    ).

first_stretch(Along, Prices, Column, Stretch) :-
    arg(4, Column, Rows),
    sum_rows(Rows, Along, 0, Rate),
    Rate =\= 0,
    sum_rows(Rows, Prices, 0, Price),
    stretch(Column, Rate, Price, Stretch).

stretch(Column, Rate, Price, Distance-stretch(Column, Rate, Price, Step)) :-
    Column = column(Count, Least, Most, _, Cost),
    ( Rate > 0 -> Room is Most - Count ; Room is Least - Count ),
    Room =\= 0,
    (   Cost = linear(Slope)
    ->  Step = Room
    ;   Step is sign(Room),
        Next is Count + Step,
        cell_cost(Cost, Next, After),
        cell_cost(Cost, Count, Before),
        Slope is (After - Before) * Step
    ),
    Distance is (Slope - Price) rdiv Rate.

advance(Heap0, Problem, Violation, Distance, Entering, Span, Spent0, Spent) :-
    Problem = problem(_, _, Missing, Search),
    get_from_heap(Heap0, Reached, stretch(Column, Rate, Price, Step), Heap1),
    Left is Violation - Rate * Step,
    (   Left > 0
    ->  spend(Search, 2),
        move(Missing, Column, Step, Spent0, Spent1),
        (   stretch(Column, Rate, Price, Further-Stretch)
        ->  add_to_heap(Heap1, Further, Stretch, Heap)
        ;   Heap = Heap1
        ),
        advance(Heap, Problem, Left, Distance, Entering, Span, Spent1, Spent)
    ;   Distance-Entering = Reached-Column,
        Span is abs(Step),
        Back is min(0, Step),
        move(Missing, Column, Back, Spent0, Spent)
    ).

spend(Search, Work) :-
    arg(3, Search, Budget),
    Left is Budget - Work,
    (   Left < 0
    ->  throw(stop_search)
    ;   nb_setarg(3, Search, Left)
    ).

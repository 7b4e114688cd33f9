:- module(time_placing,
          [ placed/5,                   % +Relation, +Bounds, +Start, +End, -Condition
            wholly/5,                   % +Relation, +Bounds, +Start, +End, -Condition
            inside/4,                   % +Bounds, +Start, +End, -Condition
            counted_place/4             % +Survey, +Frame, +Date, -Place
          ]).
:- use_module('../calendar').
:- use_module(lengths, [counts_whole/2]).
:- use_module(lines).

/** <module> How an interval lies to a date or to the present

Bounds are `point(Time)`, or `period(First, Last)` without its end. Dates and tenses are both
defined here: a tense is a relation to the point `now`.
*/

%!  placed(+Relation, +Bounds, +Start, +End, -Condition) is semidet.
%
%   Condition says that the interval from Start to End has Relation to Bounds.

placed(during, point(Time), Start, End, and([leq(Start, Time), leq(Time, End)])).
placed(during, period(First, Last), Start, End,
       and([less(Start, Last), or([less(First, End), leq(First, Start)])])).
placed(before, Bounds, Start, _, less(Start, First)) :- arg(1, Bounds, First).
placed(since, Bounds, Start, _, leq(First, Start)) :- arg(1, Bounds, First).
placed(after, point(Time), _, End, less(Time, End)).
placed(after, period(_, Last), Start, End, or([less(Last, End), leq(Last, Start)])).
placed(by, Bounds, Start, _, Condition) :- not_past(Bounds, Start, Condition).
placed(over_by, Bounds, _, End, Condition) :- not_past(Bounds, End, Condition).
placed(from, Bounds, Start, _, Condition) :- inside(Bounds, Start, Start, Condition).
placed(until, Bounds, _, End, Condition) :- inside(Bounds, End, End, Condition).

not_past(point(Time), Term, leq(Term, Time)).
not_past(period(_, Last), Term, less(Term, Last)).

%!  inside(+Bounds, +Start, +End, -Condition) is det.

inside(Bounds, Start, End, and([leq(First, Start), NotPast])) :-
    arg(1, Bounds, First),
    not_past(Bounds, End, NotPast).

%!  wholly(+Relation, +Bounds, +Start, +End, -Condition) is semidet.
%
%   As placed/5, of every moment of the interval.

wholly(during, Bounds, Start, End, Condition) :- inside(Bounds, Start, End, Condition).
wholly(before, Bounds, _, End, less(End, First)) :- arg(1, Bounds, First).
wholly(after, Bounds, Start, _, not(NotPast)) :- not_past(Bounds, Start, NotPast).
wholly(by, Bounds, _, End, Condition) :- not_past(Bounds, End, Condition).

%!  counted_place(+Survey, +Frame, +Date, -Place) is semidet.
%
%   Place is the point of Date from which time is counted. It is as far into each such date.

counted_place(Survey, Frame, Date, sum([First, Offset])) :-
    date_unit_of(Date, Unit),
    counts_whole(Survey, Unit),
    \+ is_implied_date(Frame, Date),
    located_date(Frame, Date, period(First, _), _),
    time_constant(way_into(Unit), Offset).

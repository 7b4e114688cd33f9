:- module(time_extents,
          [ clock_minutes/2,            % +Time, -Minutes
            unit_seconds/3,             % +Unit, +Scale, -Seconds
            unit_ratio/3,               % +Unit, +Smaller, -Ratio
            date_unit_of/2,             % +Date, -Unit
            date_extent/4,              % +Date, +Scale, -Line, -Extent
            outer_bounds/3,             % +Extent, -Start, -End
            line_cycle/2,               % ?Line, ?Unit
            normal_day/4                % +Year, +Month, +Day, -Date
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).

/** <module> Where a date lies, and how long a unit of time is

A date lies on a line: the `calendar`, or one whose origin is not known, such as a week.
Places are seconds. On the scale `days` they are the real ones; on the scale `months` every
month has 31 days, which makes arithmetic on months and years exact.
*/

%!  clock_minutes(+Time, -Minutes) is semidet.

clock_minutes(clock(Minutes), Minutes).
clock_minutes(hours(Minutes), Minutes).
clock_minutes(midnight, 0).
clock_minutes(dial(Minutes), Minutes).

unit(second, 1, second).    unit(minute, 60, second).       unit(hour, 3600, second).
unit(day, 86400, second).   unit(week, 604800, second).     unit(fortnight, 1209600, second).
unit(month, 1, month).      unit(year, 12, month).
unit(decade, 120, month).   unit(century, 1200, month).

%!  unit_seconds(+Unit, +Scale, -Seconds) is semidet.
%
%   On the scale `days`, a month has its mean length.

unit_seconds(Unit, Scale, Seconds) :-
    unit(Unit, Size, Base),
    (   Base == second -> Seconds = Size
    ;   Scale == months -> Seconds is Size * 31 * 86400
    ;   Seconds is Size * 2629746
    ).

%!  unit_ratio(+Unit, +Smaller, -Ratio) is semidet.
%
%   Fails if the ratio varies.

unit_ratio(Unit, Smaller, Ratio) :-
    unit(Unit, Size, Base),
    unit(Smaller, Each, Base),
    Ratio is Size rdiv Each.

%!  date_unit_of(+Date, -Unit) is semidet.
%
%   Date is one whole Unit.

date_unit_of(Date, Unit) :-
    (   integer(Date) -> Unit = year
    ;   Date = from_today(_) -> Unit = day
    ;   Date = relative(Own, _) -> Unit = Own
    ;   Date =.. [date|Fields],
        (   last(Fields, month(_)) -> Unit = month ; Unit = day )
    ).

%!  line_cycle(?Line, ?Unit) is nondet.
%
%   The dates on Line do not say which Unit they are in.

line_cycle(annual, year).
line_cycle(monthly, month).
line_cycle(weekly, week).
line_cycle(daily, day).
line_cycle(dial, day).

%!  date_extent(+Date, +Scale, -Line, -Extent) is semidet.
%
%   Extent is `point(Place)`, `period(Start, End)` without its end, or `vague(Outer, Inner)`:
%   a period within Outer that includes Inner, which may be `none`.

date_extent(Year, Scale, Line, Extent) :-
    integer(Year),
    !,
    date_extent(months(Year, 1, 12), Scale, Line, Extent).
date_extent(years(First, Last), Scale, calendar, period(Start, End)) :-
    !,
    place(Scale, First, 1, 1, Start),
    place(Scale, Last, 13, 1, End).
date_extent(months(Year, First, Last), Scale, calendar, period(Start, End)) :-
    !,
    place(Scale, Year, First, 1, Start),
    place(Scale, Year, Last + 1, 1, End).
date_extent(figures(_, _, Year), Scale, calendar, vague(Outer, none)) :-
    !,
    date_extent(Year, Scale, _, Outer).
date_extent(Time, _, Line, point(Place)) :-
    clock_minutes(Time, Minutes),
    !,
    (   Time = dial(_)
    ->  Line = dial, Place is ( ( Minutes - 60 ) mod 720 + 60 ) * 60
    ;   Line = daily, Place is Minutes * 60
    ).
date_extent(about(Time), Scale, Line, vague(period(Early, Late), period(Start, End))) :-
    !,
    date_extent(Time, Scale, Line, point(Place)),
    maplist(plus(Place), [-1800, 1800, -300, 301], [Early, Late, Start, End]).
date_extent(at(Day, Time), Scale, Line, Extent) :-
    !,
    date_extent(Day, Scale, Line, period(Start, End)),
    (   Time \== midnight, date_extent(Time, Scale, daily, point(Past))
    ->  Place is Start + Past, Extent = point(Place)
    ;   Extent = vague(period(Start, End), none)
    ).
date_extent(from_today(Days), _, relative(day), Extent) :-
    !,
    nth_period(Days, 86400, Extent).
date_extent(relative(Unit, Shift), Scale, relative(Unit), Extent) :-
    !,
    unit_seconds(Unit, Scale, Size),
    nth_period(Shift, Size, Extent).
date_extent(part(Part, Date), Scale, Line, vague(Outer, Inner)) :-
    !,
    date_extent(Date, Scale, Line, Whole),
    (   part_shares(Part, Widest, Surest)
    ->  share(Whole, Widest, Outer), share(Whole, Surest, Inner)
    ;   Whole = period(_, _), Outer = Whole, Inner = none
    ).
date_extent(range(First, Last), Scale, Line, period(Start, End)) :-
    !,
    date_extent(First, Scale, Line, Opening),
    date_extent(Last, Scale, Line, Closing),
    outer_bounds(Opening, Start, _),
    outer_bounds(Closing, _, End),
    Start < End.
date_extent(Date, Scale, Line, Extent) :-
    Date =.. [date|Fields],
    (   memberchk(month(Month), Fields)
    ->  (   memberchk(year(Year), Fields)
        ->  Line-Origin = calendar-0
        ;   Line-Year = annual-2004, place(Scale, Year, 1, 1, Origin)
        ),
        (   memberchk(day(Day), Fields)
        ->  place(Scale, Year, Month, Day, First), place(Scale, Year, Month, Day + 1, Next)
        ;   place(Scale, Year, Month, 1, First), place(Scale, Year, Month + 1, 1, Next)
        ),
        Start is First - Origin, End is Next - Origin, Extent = period(Start, End)
    ;   once(( memberchk(day(Day), Fields), Line = monthly
             ; Fields = [weekday(Day)], Line = weekly
             )),
        nth_period(Day - 1, 86400, Extent)
    ).

place(days, Year, Month, Day, Place) :-
    stamp(Year, Month, Day, Place).
place(months, Year, Month, Day, Place) :-
    normal_day(Year, Month, Day, date(Y, M, D)),
    Place is ( ( Y * 12 + M - 1 ) * 31 + D - 1 ) * 86400.

nth_period(Index, Size, period(Start, End)) :-
    Start is Index * Size,
    End is Start + Size.

% The shares of the whole that a part may reach, and that it surely covers.
part_shares(early, 0-1r2, 0-1r4).
part_shares(middle, 1r4-3r4, 2r5-3r5).
part_shares(late, 1r2-1, 3r4-1).
part_shares(morning, 0-1r2, 1r6-1r2).
part_shares(afternoon, 1r2-19r24, 1r2-17r24).
part_shares(night, 2r3-1, 5r6-1).
part_shares(evening, 2r3-1, 3r4-11r12).

share(period(Start, End), From-To, period(First, Last)) :-
    First is floor(Start + From * ( End - Start )),
    Last is floor(Start + To * ( End - Start )).

%!  outer_bounds(+Extent, -Start, -End) is det.

outer_bounds(point(Place), Place, End) :- End is Place + 1.
outer_bounds(period(Start, End), Start, End).
outer_bounds(vague(period(Start, End), _), Start, End).

%!  normal_day(+Year, +Month, +Day, -Date) is det.
%
%   Date is `date(Y, M, D)`, where a month or a day past the last has been carried over.

normal_day(Year, Month, Day, Date) :-
    stamp(Year, Month, Day, Stamp),
    stamp_date_time(Stamp, date(Y, M, D, _, _, _, _, _, _), 0),
    Date = date(Y, M, D).

stamp(Year, Month, Day, Stamp) :-
    Full is Year + ( Month - 1 ) // 12,
    Within is ( Month - 1 ) mod 12 + 1,
    date_time_stamp(date(Full, Within, 1, 0, 0, 0, 0, -, -), First),
    Stamp is integer(First) + ( Day - 1 ) * 86400.

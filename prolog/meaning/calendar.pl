:- module(calendar,
          [ fields_day/3,               % +Fields, +Weekday, -Date
            completed_date/3,           % +Partial, +Fuller, -Date
            clock_minutes/2,            % +Time, -Minutes
            unit_seconds/3,             % +Unit, +Scale, -Seconds
            unit_ratio/3,               % +Unit, +Smaller, -Ratio
            date_unit_of/2,             % +Date, -Unit
            date_extent/4,              % +Date, +Scale, -Line, -Extent
            outer_bounds/3,             % +Extent, -Start, -End
            line_cycle/2,               % ?Line, ?Unit
            date_fields/2,              % +Date, -Fields
            date_within/2,              % +Inner, +Outer
            dates_apart/2,              % +Date, +Other
            date_precedes/2,            % +Date, +Other
            forms_a_range/2,            % +First, +Last
            date_from_today/3           % +Date, +Today, -Fixed
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).

/** <module> Dates, and where they lie

A date is one of:

  - a year, `years(First, Last)`, `months(Year, First, Last)`;
  - a term such as `date(year(1994), month(7))`, with some of year, month, day and weekday;
  - `figures(A, B, Year)`, where either figure may be the month;
  - `clock(Minutes)`, `hours(Minutes)` on the 24-hour clock, `dial(Minutes)` in either half
    of the day, `zoned(Zone, Time)`, `about(Time)` and `at(Day, Time)`;
  - `from_today(Days)`, `relative(Unit, Shift)` and `nearest(Shift, Date)`;
  - `part(Part, Date)` and `range(First, Last)`.

It lies on a line: the `calendar`, or one whose origin is not known, such as a week. Places
are seconds. On the scale `days` they are the real ones; on the scale `months` every month
has 31 days, which makes arithmetic on months and years exact.
*/

%!  fields_day(+Fields, +Weekday, -Date) is semidet.
%
%   Date is the day with Fields and with the fields of Weekday, if there is such a day.

fields_day(Fields, Weekday, Date) :-
    memberchk(day(Day), Fields),
    (   memberchk(year(Year), Fields) -> true ; Year = 2004 ),
    (   memberchk(month(Month), Fields) -> between(1, 12, Month) ; Month = 1 ),
    normal_day(Year, Month, Day, date(Year, Month, Day)),
    (   Fields = [year(_)|_], day_of_the_week(date(Year, Month, Day), Own),
        Weekday == [weekday(Own)]
    ->  All = Fields
    ;   append(Fields, Weekday, All)
    ),
    Date =.. [date|All].

normal_day(Year, Month, Day, Date) :-
    stamp(Year, Month, Day, Stamp),
    stamp_date_time(Stamp, date(Y, M, D, _, _, _, _, _, _), 0),
    Date = date(Y, M, D).

stamp(Year, Month, Day, Stamp) :-
    Full is Year + ( Month - 1 ) // 12,
    Within is ( Month - 1 ) mod 12 + 1,
    date_time_stamp(date(Full, Within, 1, 0, 0, 0, 0, -, -), First),
    Stamp is integer(First) + ( Day - 1 ) * 86400.

%!  completed_date(+Partial, +Fuller, -Date) is semidet.
%
%   Date is Partial with the greater fields that only Fuller has.

completed_date(Time, at(Day, _), at(Day, Time)) :-
    clock_minutes(Time, _).
completed_date(Partial, Fuller, Date) :-
    Partial =.. [date, Greatest|Own],
    Fuller =.. [date|Fields],
    functor(Greatest, Name, 1),
    Name \== weekday,
    functor(Same, Name, 1),
    append([Field|Above], [Same|_], Fields),
    append([Field|Above], [Greatest|Own], All),
    Date =.. [date|All].

%!  clock_minutes(+Time, -Minutes) is semidet.

clock_minutes(clock(Minutes), Minutes).
clock_minutes(hours(Minutes), Minutes).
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
    (   date_extent(Time, Scale, daily, point(Past))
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
part_shares(evening, 2r3-1, 3r4-11r12).

share(period(Start, End), From-To, period(First, Last)) :-
    First is floor(Start + From * ( End - Start )),
    Last is floor(Start + To * ( End - Start )).

%!  outer_bounds(+Extent, -Start, -End) is det.

outer_bounds(point(Place), Place, End) :- End is Place + 1.
outer_bounds(period(Start, End), Start, End).
outer_bounds(vague(period(Start, End), _), Start, End).

%!  date_fields(+Date, -Fields) is det.
%
%   Fields are all that is true of each moment of Date, such as its weekday.

date_fields(Date, Fields) :-
    (   fields(Date, Found) -> Fields = Found ; Fields = [] ).

fields(Year, [year(Year)]) :- integer(Year).
fields(months(Year, _, _), [year(Year)]).
fields(figures(A, B, Year), [year(Year), figures(A-B)]).
fields(clock(Minutes), [clock(Minutes), dial(Past)]) :- Past is Minutes mod 720.
fields(hours(Minutes), Fields) :- fields(clock(Minutes), Fields).
fields(dial(Minutes), [dial(Minutes)]).
fields(zoned(Zone, Time), [zone(Zone)|Fields]) :- fields(Time, Fields).
fields(from_today(Days), [from_today(Days)]).
fields(nearest(Shift, Date), [nearest(Shift)|Fields]) :- fields(Date, Fields).
fields(part(Part, Date), [part(Part-Unit)|Fields]) :-
    date_unit_of(Date, Unit),
    fields(Date, Fields).
fields(at(Day, Time), Fields) :-
    fields(Day, Greater),
    fields(Time, Lesser),
    append(Greater, Lesser, Fields).
fields(Date, Fields) :-
    Date =.. [date|Given],
    (   Given = [year(Year), month(Month), day(Day)]
    ->  day_of_the_week(date(Year, Month, Day), Weekday),
        append(Given, [weekday(Weekday)], Fields)
    ;   Fields = Given
    ).

%!  date_within(+Inner, +Outer) is semidet.
%
%   Whatever happens at Inner happens at Outer.

date_within(Inner, Outer) :-
    (   Outer \= months(_, _, _), fields(Outer, Theirs), fields(Inner, Own), subset(Theirs, Own)
    ->  true
    ;   ( Inner = part(_, Whole) ; Inner = at(Whole, _) ; Inner = at(_, Whole) ),
        date_within(Whole, Outer)
    ->  true
    ;   Inner = at(Day, Time), Outer = part(Part, Other)
    ->  date_within(Day, Other), date_unit_of(Other, day),
        within_extent(at(from_today(0), Time), part(Part, from_today(0)))
    ;   within_extent(Inner, Outer)
    ).

within_extent(Inner, Outer) :-
    date_extent(Inner, months, Line, Own),
    date_extent(Outer, months, Line, Theirs),
    (   Theirs = vague(_, Sure) -> Sure \== none ; Sure = Theirs ),
    outer_bounds(Own, Start, End),
    outer_bounds(Sure, First, Last),
    First =< Start,
    End =< Last.

%!  dates_apart(+Date, +Other) is semidet.
%
%   No moment is at both.

dates_apart(Date, Other) :-
    date_fields(Date, Own),
    date_fields(Other, Theirs),
    \+ ( memberchk(zone(Zone), Own), \+ memberchk(zone(Zone), Theirs) ),
    \+ ( memberchk(zone(Zone), Theirs), \+ memberchk(zone(Zone), Own) ),
    once(( member(Field, Own), Field =.. [Name, Value],
           memberchk(Name, [year, month, day, weekday, clock, dial, from_today]),
           Rival =.. [Name, Else], memberchk(Rival, Theirs), Else \== Value
         ; date_precedes(Date, Other)
         ; date_precedes(Other, Date)
         )).

%!  date_precedes(+Date, +Other) is semidet.
%
%   The two are on one line, where Date is over before Other starts.

date_precedes(Date, Other) :-
    date_extent(Date, months, Line, Own),
    date_extent(Other, months, Line, Theirs),
    outer_bounds(Own, _, End),
    outer_bounds(Theirs, Start, _),
    End =< Start.

%!  forms_a_range(+First, +Last) is semidet.
%
%   Something can go on from First to Last.

forms_a_range(First, Last) :-
    First \== Last,
    date_extent(First, months, Line, _),
    date_extent(Last, months, Other, _),
    (   Line == calendar, Other == calendar -> \+ date_precedes(Last, First) ; true ).

%!  date_from_today(+Date, +Today, -Fixed) is semidet.
%
%   Fixed is all that is sure of Date, such as yesterday or next year, given Today.

date_from_today(from_today(Days), Today, Fixed) :-
    Today =.. [date|_],
    fields(Today, Fields),
    findall(Moved, moved_fields(Fields, Days, Moved), [First|Others]),
    foldl(common, Others, First, Sure),
    findall(weekday(Later),
            ( Sure \= [year(_), _, _], memberchk(weekday(Weekday), Fields),
              Later is ( Weekday + Days - 1 ) mod 7 + 1 ),
            Weekdays),
    append(Sure, Weekdays, [Field|All]),
    Fixed =.. [date, Field|All].
date_from_today(relative(year, Shift), Today, Year) :-
    date_fields(Today, Fields),
    memberchk(year(Now), Fields),
    Year is Now + Shift.
date_from_today(relative(month, Shift), Today, Fixed) :-
    date_fields(Today, Fields),
    memberchk(month(Now), Fields),
    Month is ( Now + Shift - 1 ) mod 12 + 1,
    (   memberchk(year(This), Fields)
    ->  Year is This + ( Now + Shift - 1 ) div 12, Fixed = date(year(Year), month(Month))
    ;   Fixed = date(month(Month))
    ).

common(Other, Fields, Common) :- intersection(Fields, Other, Common).

% An unknown year or month is tried at each of its possible lengths.
moved_fields(Fields, Days, Moved) :-
    (   memberchk(day(Day), Fields)
    ->  (   memberchk(year(Year), Fields) -> true ; member(Year, [2003, 2004]) ),
        (   memberchk(month(Month), Fields) -> true ; between(1, 12, Month) ),
        normal_day(Year, Month, Day + Days, date(Y, M, D)),
        Moved = [year(Y), month(M), day(D)]
    ;   Moved = []
    ).

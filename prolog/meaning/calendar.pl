:- module(calendar,
          [ fields_day/3,               % +Fields, +Weekday, -Date
            completed_date/3,           % +Partial, +Fuller, -Date
            date_fields/2,              % +Date, -Fields
            date_within/2,              % +Inner, +Outer
            dates_apart/2,              % +Date, +Other
            date_precedes/2,            % +Date, +Other
            years_apart/3,              % +Date, +Later, -Years
            forms_a_range/2,            % +First, +Last
            nearest_hours/4,            % +Opening, +Closing, -First, -Last
            date_from_today/3           % +Date, +Today, -Fixed
          ]).
:- reexport('time/extents').
:- use_module(library(apply)).
:- use_module(library(lists)).

/** <module> Dates, and how they lie to one another

A date is one of:

  - a year, `years(First, Last)`, `months(Year, First, Last)`;
  - a term such as `date(year(1994), month(7))`, with some of year, month, day and weekday;
  - `figures(A, B, Year)`, where either figure may be the month;
  - `clock(Minutes)`, `hours(Minutes)` on the 24-hour clock, `dial(Minutes)` in either half
    of the day, `midnight`, `zoned(Zone, Time)`, `about(Time)` and `at(Day, Time)`;
  - `from_today(Days)`, `relative(Unit, Shift)` and `nearest(Shift, Date)`;
  - `part(Part, Date)` and `range(First, Last)`.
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
fields(midnight, Fields) :- fields(clock(0), Fields).
fields(dial(Minutes), [dial(Minutes)]).
fields(zoned(Zone, Time), [zone(Zone)|Fields]) :- fields(Time, Fields).
fields(from_today(Days), [from_today(Days)]).
fields(nearest(Shift, Date), [nearest(Shift)|Fields]) :- fields(Date, Fields).
fields(relative(Unit, Shift), [relative(Unit-Shift)]).
fields(part(Part, Date), [Own|Fields]) :-
    date_unit_of(Date, Unit),
    (   Part = month(_) -> Own = Part ; Own = part(Part-Unit) ),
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

%!  years_apart(+Date, +Later, -Years) is semidet.

years_apart(Date, Later, Years) :-
    maplist(date_fields, [Date, Later], [Own, Theirs]),
    memberchk(year(First), Own),
    memberchk(year(Last), Theirs),
    Years is Last - First.

%!  forms_a_range(+First, +Last) is semidet.
%
%   Something can go on from First to Last.

forms_a_range(First, Last) :-
    First \== Last,
    date_extent(First, months, Line, _),
    date_extent(Last, months, Other, _),
    (   Line == calendar, Other == calendar -> \+ date_precedes(Last, First) ; true ).

%!  nearest_hours(+Opening, +Closing, -First, -Last) is semidet.
%
%   One of two times does not say which half of the day it is in. It is the one nearer the other.

nearest_hours(dial(Past), clock(End), clock(Start), clock(End)) :-
    Start is ( End - ( End - Past - 1 ) mod 720 - 1 ) mod 1440.
nearest_hours(clock(Start), dial(Past), clock(Start), clock(End)) :-
    End is ( Start + ( Past - Start - 1 ) mod 720 + 1 ) mod 1440.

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

:- module(calendar,
          [ figures_piece/2,            % +Form, -Piece
            pieces_date/2,              % +Pieces, -Date
            is_date/1,                  % +Date
            date_length/2,              % +Date, -Length
            date_within/2,              % +Inner, +Outer
            date_order/4,               % +Date, +Other, -Own, -Theirs
            shifted_date/3              % +Date, +Days, -Shifted
          ]).
:- use_module(library(apply)).
:- use_module(library(dcg/basics)).
:- use_module(library(lists)).
:- use_module('../lexicon/lexicon').

/** <module> Dates, and how they lie to one another

A date is a year, as an integer; `years(First, Last)`; `clock(Minutes)`;
`dial(Minutes)`, in either half of the day; `from_today(Days)`; or a term such as
`date(year(1994), month(7))`, with some of year, month, day and weekday.
*/

%!  figures_piece(+Form, -Piece) is semidet.
%
%   Piece is `number(N)`, `time(Hour, Minute)`, or either with an ending, as `Ending(Piece)`.

figures_piece(Form, Piece) :-
    atom_codes(Form, Codes),
    once(phrase(figures(Plain), Codes, Rest)),
    (   Rest == []
    ->  Piece = Plain
    ;   atom_codes(Ending, Rest),
        once(entry(figure_ending(Ending, Kind))),
        Piece =.. [Kind, Plain]
    ).

figures(time(Hour, Minute)) --> whole(Hour), ":", whole(Minute).
figures(number(Number)) --> whole(Number).

whole(Number) --> digit(First), digits(More), { number_codes(Number, [First|More]) }.

%!  pieces_date(+Pieces, -Date) is semidet.
%
%   Date is what the words Pieces say together, in the order written.

pieces_date(Pieces, Date) :-
    once(phrase(date(Date), Pieces)).

date(Year) --> year(Year).
date(from_today(Days)) --> [from_today(Days)].
date(years(First, Last)) -->
    [decade(number(First))],
    { year(First), First mod 10 =:= 0, First mod 100 =\= 0, Last is First + 9 }.
% A century is taken widely enough for both ways of counting it.
date(years(First, Last)) -->
    [ordinal(number(Place)), century],
    { between(11, 22, Place), Last is Place * 100, First is Last - 100 }.
date(Time) --> time(Time).
date(Date) -->
    optional(weekday, Weekday), day_and_month(Day, Month), optional(year, Year),
    { Weekday-Month \== []-[],
      ( Year == [] -> true ; Month \== [] ),
      append([Year, Month, Day, Weekday], Fields),
      fields_date(Fields, Date) }.

time(clock(Minutes)) --> [clock(Minutes)].
time(clock(Minutes)) -->
    ( [Written, Half] ; [Ended], { Ended =.. [Half, Written] } ),
    { memberchk(Half-Start, [am-0, pm-720]), on_dial(Written, Past), Minutes is Start + Past }.
time(dial(Minutes)) --> [Written, dial], { on_dial(Written, Minutes) }.
time(Time) -->
    [time(Hour, Minute)],
    { Hour < 24, Minute < 60,
      (   on_dial(time(Hour, Minute), Minutes)
      ->  Time = dial(Minutes)
      ;   Minutes is Hour * 60 + Minute, Time = clock(Minutes)
      ) }.

on_dial(number(Hour), Minutes) :- on_dial(time(Hour, 0), Minutes).
on_dial(time(Hour, Minute), Minutes) :-
    between(1, 12, Hour),
    Minute < 60,
    Minutes is Hour mod 12 * 60 + Minute.

optional(weekday, [weekday(Day)]) --> [weekday(Day)].
optional(year, [year(Year)]) --> year(Year).
optional(_, []) --> [].

day_and_month([Day], [month(Month)]) --> ( day(Day), [month(Month)] ; [month(Month)], day(Day) ).
day_and_month([], [month(Month)]) --> [month(Month)].
day_and_month([day(Day)], []) --> [ordinal(number(Day))], { between(1, 31, Day) }.
day_and_month([], []) --> [].

day(day(Day)) --> ( [number(Day)] ; [ordinal(number(Day))] ), { between(1, 31, Day) }.

year(Year) --> [number(Year)], { year(Year) }.

year(Year) :- integer(Year), between(1000, 2200, Year).

fields_date(Fields, Date) :-
    Date =.. [date|Fields].

%!  is_date(+Date) is semidet.

is_date(Date) :-
    (   compound(Date)
    ->  compound_name_arity(Date, Name, _),
        memberchk(Name, [date, years, clock, dial, from_today])
    ;   year(Date)
    ).

% A full date has its weekday, whether or not that was given.
fields(Date, Fields) :-
    compound(Date),
    Date =.. [date|Given],
    (   Given = [year(Year), month(Month), day(Day)]
    ->  day_of_the_week(date(Year, Month, Day), Weekday),
        append(Given, [weekday(Weekday)], Fields)
    ;   Fields = Given
    ).

%!  date_length(+Date, -Length) is semidet.
%
%   Date is one `day`, `month` or `year`.

date_length(Date, Length) :-
    (   integer(Date)
    ->  Length = year
    ;   fields(Date, Fields),
        (   memberchk(day(_), Fields) -> Length = day
            ; memberchk(month(_), Fields) -> Length = month )
    ).

%!  date_within(+Inner, +Outer) is semidet.
%
%   Whatever happens at Inner happens at Outer.

date_within(Inner, Outer) :-
    (   fields(Inner, Own), fields(Outer, Theirs), subset(Theirs, Own)
    ->  true
    ;   Inner = clock(Minutes), Outer = dial(Past)
    ->  Past =:= Minutes mod 720
    ;   extent(Inner, calendar, Start-End),
        extent(Outer, calendar, First-Last),
        First =< Start,
        End =< Last
    ).

%!  date_order(+Date, +Other, -Own, -Theirs) is semidet.
%
%   Own and Theirs are the pairs Start-End of two dates on one line. Dates with no
%   year are taken to be in one year, and times of day on one day.

date_order(Date, Other, Own, Theirs) :-
    extent(Date, Line, Own),
    extent(Other, Line, Theirs).

extent(Date, Line, Extent) :-
    (   integer(Date) -> extent(years(Date, Date), Line, Extent)
    ;   Date = years(First, Last)
    ->  Line = calendar, Start is First * 10000 + 101, End is Last * 10000 + 1231,
        Extent = Start-End
    ;   ( Date = clock(Point) ; Date = from_today(Point) )
    ->  functor(Date, Line, _), Extent = Point-Point
    ;   fields(Date, Fields),
        memberchk(month(Month), Fields),
        (   memberchk(year(Year), Fields) -> Line = calendar ; Line-Year = annual-0 ),
        (   memberchk(day(Day), Fields) -> Days = Day-Day ; Days = 1-31 ),
        Days = FirstDay-LastDay,
        Start is Year * 10000 + Month * 100 + FirstDay,
        End is Year * 10000 + Month * 100 + LastDay,
        Extent = Start-End
    ).

%!  shifted_date(+Date, +Days, -Shifted) is semidet.
%
%   Shifted is all that is sure of the day so many Days after Date.

shifted_date(Date, 0, Date) :- !.
shifted_date(Date, Days, Shifted) :-
    fields(Date, Fields),
    findall(Moved, moved_fields(Fields, Days, Moved), [First|Others]),
    foldl(intersection, Others, First, Unordered),
    include(member_of(Unordered), First, Sure),
    findall(weekday(Later),
            ( memberchk(weekday(Weekday), Fields), Later is (Weekday + Days - 1) mod 7 + 1 ),
            Weekdays),
    append(Sure, Weekdays, All),
    All \== [],
    fields_date(All, Shifted).

member_of(List, Element) :- memberchk(Element, List).

% An unknown year or month is tried at each of its possible lengths.
moved_fields(Fields, Days, Moved) :-
    (   memberchk(day(Day), Fields)
    ->  (   memberchk(year(Year), Fields) -> true ; member(Year, [2003, 2004]) ),
        (   memberchk(month(Month), Fields) -> true ; between(1, 12, Month) ),
        Later is Day + Days,
        date_time_stamp(date(Year, Month, Later, 12, 0, 0, 0, -, -), Stamp),
        stamp_date_time(Stamp, date(NewYear, NewMonth, NewDay, _, _, _, _, _, _), 0),
        Moved = [year(NewYear), month(NewMonth), day(NewDay)]
    ;   Moved = []
    ).

:- module(time_lines,
          [ time_frame/2,               % +Survey, -Frame
            located_date/4,             % +Frame, +Date, -Bounds, -Source
            is_implied_date/2,          % +Frame, +Date
            frame_postulate/2,          % +Frame, -Postulate
            time_constant/2             % +Name, -Term
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../calendar').
:- use_module(atoms).

/** <module> Where the dates of one problem lie on the line of time

A date with no year, week or day lies at a known distance from an unknown origin. That
the dates of a problem share that origin is an assumption, and is not made where the text
seems to go round, as from Friday to Monday, unless a range says that it does.
*/

%!  time_frame(+Survey, -Frame) is det.
%
%   Frame is a dict with the `scale`, the `dates`, and `lines`, which pairs each line that
%   is in use with `line(Origin, Turn)`. What lies before Turn is in the next round.

time_frame(Survey, frame{scale: Scale, dates: Dates, lines: Lines, hours: Hours}) :-
    survey{datings: Datings, lengths: Lengths, degrees: Degrees, todays: Todays} :< Survey,
    findall(Date, ( member(dating(_, _, Whole), Datings), end_of(Whole, Date)
                  ; member(Date, Todays)
                  ), Found),
    sort(Found, Dates),
    (   (   member(Symbol-_, Lengths), length_symbol(Symbol, _, _, _, Unit),
            unit_ratio(Unit, second, _)
        ;   memberchk(duration-_, Degrees)
        )
    ->  Scale = days
    ;   Scale = months
    ),
    (   memberchk(hours(_), Dates) -> Hours = true ; Hours = false ),
    Partial = frame{scale: Scale, dates: Dates, hours: Hours},
    findall(Line, ( member(Date, Dates), extent(Partial, Date, Line, _) ), Used),
    sort(Used, Names),
    convlist(line(Survey, Partial), Names, Lines).

end_of(Date, End) :-
    (   Date = range(First, Last) -> member(End, [First, Last]) ; End = Date ).

% Beside "14:00", "11:00" is in the morning. Beside "4 am" it is no sooner than that.
extent(Frame, Date, Line, Extent) :-
    frame{scale: Scale, hours: Hours, dates: Dates} :< Frame,
    (   Hours == true, Date = dial(Past), ( Past >= 600 ; Past < 60 )
    ->  Minutes is ( Past - 60 ) mod 720 + 60,
        date_extent(hours(Minutes), Scale, Line, Extent)
    ;   Date = dial(Past), memberchk(clock(_), Dates)
    ->  Early is Past * 60, Late is Early + 43201,
        Line = daily, Extent = vague(period(Early, Late), none)
    ;   date_extent(Date, Scale, Line, Extent)
    ).

place(Frame, Line, Date, Place) :-
    extent(Frame, Date, Line, Extent),
    outer_bounds(Extent, Place, _).

line(_, _, calendar, calendar-line(0, none)) :- !.
line(_, _, relative(Unit), relative(Unit)-line(Origin, none)) :-
    !,
    time_constant(start_of_this(Unit), Origin).
line(Survey, Frame, Line, Line-line(Origin, Turn)) :-
    survey{datings: Datings, told: Told} :< Survey,
    findall(Opening-Closing,
            ( member(dating(_, throughout, range(First, Last)), Datings),
              place(Frame, Line, First, Opening), place(Frame, Line, Last, Closing) ),
            Ranges0),
    sort(Ranges0, Ranges),
    findall(Place,
            ( member(p(when(_), Terms), Told), last(Terms, Term), date_constant(Whole, Term),
              end_of(Whole, Date), place(Frame, Line, Date, Place) ),
            Mentioned),
    (   member(Opening-Closing, Ranges), Closing < Opening
    ->  Line \== monthly,
        \+ ( member(Earlier-Later, Ranges), Earlier =< Closing, Later > Closing ),
        Turn is Closing + 1
    ;   Ranges \== []
    ->  Turn = none
    ;   \+ goes_round(Survey, Frame, Line, Mentioned),
        first_day(Frame, Line, Turn)
    ),
    (   Mentioned == [], anchor(Frame, Line, Anchor)
    ->  Origin = Anchor
    ;   time_constant(origin(Line), Origin)
    ).

% "arrived on Friday and left on Monday", where it matters which came first.
goes_round(Survey, Frame, Line, Mentioned) :-
    survey{degrees: Degrees, lengths: Lengths} :< Survey,
    Degrees-Lengths \== []-[],
    cycle(Frame, Line, Cycle),
    nextto(First, Second, Mentioned),
    First - Second >= Cycle / 4.
goes_round(_, Frame, dial, _) :-
    get_dict(dates, Frame, Dates),
    convlist(place(Frame, dial), Dates, Places),
    max_list(Places, Latest),
    min_list(Places, Earliest),
    Latest - Earliest > 8 * 3600.

% Midnight ends the day of an evening and begins that of a morning; Sunday is alike.
first_day(Frame, daily, Turn) :-
    get_dict(dates, Frame, All),
    selectchk(midnight, All, Dates),
    !,
    convlist(place(Frame, daily), Dates, Places),
    (   forall(member(Place, Places), Place >= 43200)
    ->  Turn = 1
    ;   forall(member(Place, Places), Place < 28800),
        Turn = none
    ).
first_day(Frame, Line, Turn) :-
    get_dict(dates, Frame, Dates),
    convlist(place(Frame, Line), Dates, Places),
    partition(=<(518400), Places, Sundays, Others),
    (   ( Line \== weekly ; Sundays == [] ; forall(member(Place, Others), Place >= 259200) )
    ->  Turn = none
    ;   forall(member(Place, Others), Place < 259200),
        Turn = 518400
    ).

cycle(Frame, Line, Seconds) :-
    get_dict(scale, Frame, Scale),
    line_cycle(Line, Unit),
    (   Line == dial -> Seconds = 43200
    ;   Unit-Scale == year-days -> Seconds is 366 * 86400
    ;   unit_seconds(Unit, Scale, Seconds)
    ).

% "before noon" is asked of the only day that the premises give a time to.
anchor(Frame, Line, Origin) :-
    frame{dates: Dates, scale: Scale} :< Frame,
    findall(Round, ( member(Date, Dates), round_of(Line, Date, Round) ), Found),
    sort(Found, [Only]),
    date_extent(Only, Scale, Own, period(Start, _)),
    (   Own == calendar -> Origin = Start
    ;   Own = relative(Unit)
    ->  time_constant(start_of_this(Unit), Base), Origin = sum([Base, Start])
    ;   time_constant(origin(Own), Base), Origin = sum([Base, Start])
    ).

round_of(daily, at(Day, _), Day).
round_of(annual, Date, Year) :-
    date_fields(Date, Fields),
    memberchk(month(_), Fields),
    memberchk(year(Year), Fields).

%!  time_constant(+Name, -Term) is det.

time_constant(Name, f(real, time(Name), [])).

%!  located_date(+Frame, +Date, -Bounds, -Source) is semidet.
%
%   Bounds is `point(Term)` or `period(Start, End)`. Source is `strict`, or the assumption
%   on which the date lies there.

located_date(Frame, range(First, Last), period(Start, End), Source) :-
    !,
    extent(Frame, First, Line, _),
    extent(Frame, Last, Line, _),
    (   Line == calendar -> true ; date_precedes(First, Last) ),
    located_date(Frame, First, Opening, Source),
    located_date(Frame, Last, Closing, _),
    arg(1, Opening, Start),
    (   Closing = point(Point) -> End = sum([Point, 1]) ; Closing = period(_, End) ).
located_date(Frame, Date, Bounds, Source) :-
    extent(Frame, Date, Line, Extent),
    (   Extent = vague(_, _)
    ->  placed_extent(Frame, Line, Extent, period(0, 0), _),
        time_constant(start_of(Date), Start),
        time_constant(end_of(Date), End),
        Bounds = period(Start, End)
    ;   placed_extent(Frame, Line, Extent, Extent, Bounds)
    ),
    (   Date = dial(_), Line == daily, Extent = point(_) -> Source = assumed(round_the_clock, [])
    ;   line_cycle(Line, Unit) -> Source = assumed(same_cycle, [Unit])
    ;   Source = strict
    ).

% Part is placed in the round that Extent is in.
placed_extent(Frame, Line, Extent, Part, Bounds) :-
    get_dict(lines, Frame, Lines),
    memberchk(Line-line(Origin, Turn), Lines),
    outer_bounds(Extent, Start, _),
    (   Turn \== none, Start < Turn -> cycle(Frame, Line, Shift) ; Shift = 0 ),
    Part =.. [Shape|Places],
    maplist(placed(Frame, Line, Origin, Shift), Places, Terms),
    Bounds =.. [Shape|Terms].

% A year that is not named may lack the 29th of February.
placed(Frame, Line, Origin, Shift, Place, Term) :-
    Distance is Place + Shift,
    (   Line == annual, get_dict(scale, Frame, days)
    ->  findall(times(-1, Lack),
                ( member(Round, [0, 1]), Distance >= ( 60 + Round * 366 ) * 86400,
                  time_constant(no_leap_day(Round), Lack) ),
                Lacks)
    ;   Lacks = []
    ),
    (   number(Origin), Lacks == []
    ->  Term is Origin + Distance
    ;   Term = sum([Origin, Distance|Lacks])
    ).

%!  is_implied_date(+Frame, +Date) is semidet.
%
%   Date may hold only because a fuller one does, as "June" of "June 2001". It then says
%   nothing of the round that the problem's other partial dates are in.

is_implied_date(Frame, Date) :-
    frame{dates: Dates} :< Frame,
    end_of(Date, End),
    extent(Frame, End, Line, _),
    Line \== calendar,
    member(Fuller, Dates),
    \+ extent(Frame, Fuller, Line, _),
    date_within(Fuller, End),
    !.

%!  frame_postulate(+Frame, -Postulate) is nondet.

frame_postulate(Frame, 'a vague date has limits'-and(Limits)) :-
    get_dict(dates, Frame, Dates),
    member(Date, Dates),
    extent(Frame, Date, Line, Extent),
    Extent = vague(Outer, Inner),
    located_date(Frame, Date, period(Start, End), _),
    placed_extent(Frame, Line, Extent, Outer, period(Earliest, Latest)),
    Limits = [leq(Earliest, Start), less(Start, End), leq(End, Latest)|Sure],
    (   Inner == none
    ->  Sure = []
    ;   placed_extent(Frame, Line, Extent, Inner, period(First, Last)),
        Sure = [leq(Start, First), leq(Last, End)]
    ).
frame_postulate(Frame, 'a year may have a leap day'-or([eq(Lack, 0), eq(Lack, 86400)])) :-
    frame{scale: days, lines: Lines} :< Frame,
    memberchk(annual-_, Lines),
    member(Round, [0, 1]),
    time_constant(no_leap_day(Round), Lack).

:- module(time_forms,
          [ time_spans/2                % +Words, -Spans
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../calendar').
:- use_module(pieces).

/** <module> The forms of dates, times of day and lengths of time

They are found in the string of words, since parsers give them every kind of tree.
Dates are those of library(calendar). A length is `length(Bound, Count, Unit)`.
*/

longest_span(20).

%!  time_spans(+Words, -Spans) is det.
%
%   Words are pairs Position-Form, in order. Spans has `span(First, Last, Value)` for
%   the longest date or length at each place. A word that is left out ends any span.

time_spans(Words, Spans) :-
    maplist(cut_word, Words, Cut),
    spans(Cut, Spans).

cut_word(Position-Form, Position-Pieces) :-
    (   form_pieces(Form, Found) -> Pieces = Found ; Pieces = [[]] ).

spans([], []).
spans([Position-Own|Words], Spans) :-
    longest_span(Most),
    (   Own \== [[]],
        run([Position-Own|Words], Most, Pieces),
        findall(Last-span(First, Last, Value), span(Position, Pieces, First, Last, Value), Found),
        sort(1, @>=, Found, [End-Span|_])
    ->  Spans = [Span|Later],
        exclude(up_to(End), Words, Rest),
        spans(Rest, Later)
    ;   spans(Words, Spans)
    ).

up_to(End, Position-_) :- Position =< End.

% Each piece is paired with its word's position.
run([], _, []).
run([Position-Own|Words], Most, Pieces) :-
    findall(Position-Piece, member(Piece, Own), Pieces, Later),
    (   Most > 1, Words = [Next-[[_|_]|_]|_], Next =:= Position + 1
    ->  Left is Most - 1, run(Words, Left, Later)
    ;   Later = []
    ).

span(Position, Pieces, First, Last, Value) :-
    phrase(value(Skipped, Value), Pieces, Rest),
    once(append(_, [Last-_|Rest], Pieces)),
    Rest \= [Last-_|_],
    First is Position + Skipped.

has(Reading) --> [_-Readings], { member(Reading, Readings) }.

maybe(Reading) --> ( has(Reading) ; [] ).

% The preposition that opens a range is no part of it.
value(0, Length) --> length_of_time(Length).
value(0, date(Date)) --> date(Date).
value(0, date(Range)) --> range(unmarked, Range).
value(1, date(Range)) --> has(from), range(from, Range).
value(1, date(Range)) --> has(between), range(between, Range).

range(Marker, range(First, Last)) -->
    range_end(Opening), range_joint(Marker), range_end(Closing),
    { once(range_ends(Opening, Closing, First, Last)) }.

range_joint(between) --> has(and).
range_joint(from) --> ( has(to) ; has(until) ; has(dash) ).
range_joint(unmarked) --> ( has(to) ; has(dash) ).

range_end(Date) --> date(Date).
range_end(figure(Number)) --> whole(Number), { Number < 100 }.

date(Date) --> day_or_longer(Date).
date(Time) --> time(Time).
date(at(Day, Time)) --> time(Time), ( has(on) ; has(comma) ; [] ), day(Day).
date(at(Day, Time)) -->
    day(Day), ( maybe(comma), maybe(at) ; has(time_mark) ), time(Time).
date(about(Time)) --> has(bound(about)), time(Time).

day_or_longer(Date) --> ( day(Date) ; longer(Date) ).
day_or_longer(part(Part, Day)) --> day(Day), has(part_of_day(Part)).
day_or_longer(part(Part, Day)) --> has(the), has(part_of_day(Part)), has(of), day(Day).
day_or_longer(part(Part, from_today(0))) --> has(shift(0)), has(part_of_day(Part)).
day_or_longer(part(night, from_today(-1))) --> has(shift(-1)), has(part_of_day(night)).
day_or_longer(part(night, from_today(0))) --> has(tonight).
day_or_longer(part(Part, Date)) --> has(side(Part)), this_period(Date).
day_or_longer(part(month(Month), Year)) -->
    has(month(Month)), maybe(of), longer(Year), { Year = relative(year, _) }.
day_or_longer(part(Part, Day)) --> has(phase(Part)), maybe(on), day(Day).
day_or_longer(part(Part, Date)) -->
    maybe(the), ( has(part(Part)), has(of) ; has(phase(Part)), maybe(dash) ), longer(Date).
day_or_longer(part(Season, Year)) --> maybe(the), has(season(Season)), maybe(of), year(Year).

this_period(Date) --> longer(Date), { Date = relative(_, 0) }.
this_period(from_today(0)) --> has(from_today(0)).

day(from_today(Days)) --> has(from_today(Days)).
day(date(weekday(Day))) --> has(weekday(Day)).
day(nearest(Shift, date(weekday(Day)))) --> has(shift(Shift)), has(weekday(Day)).
day(Date) -->
    ( ( has(weekday(Day)) ; has(short_weekday(Day)) ), maybe(comma), { Weekday = [weekday(Day)] }
    ; { Weekday = [] } ),
    day_fields(Fields),
    { fields_day(Fields, Weekday, Date) }.
day(figures(A, B, Year)) -->
    figure(A), separator(Mark), figure(B), separator(Mark), year(Year),
    { between(1, 12, A), between(1, 12, B), A =\= B }.

day_fields([day(Day)]) --> maybe(the), figure(Day), has(ordinal).
day_fields(Fields) -->
    (   maybe(the), day_number(Day), ( has(of) ; has(dash) ; [] ), has(month(Month))
    ;   has(month(Month)), maybe(the), day_number(Day)
    ),
    (   ( has(comma) ; has(dash) ; has(of) ; [] ), year(Year),
        { Fields = [year(Year), month(Month), day(Day)] }
    ;   { Fields = [month(Month), day(Day)] }
    ).
day_fields([year(Year), month(Month), day(Day)]) -->
    (   year(Year), separator(Mark), figure(Month), separator(Mark), figure(Day)
    ;   figure(A), separator(Mark), figure(B), separator(Mark), year(Year),
        { A > 12 -> Day-Month = A-B ; ( B > 12 ; A =:= B ) -> Day-Month = B-A }
    ).

separator(Mark) --> has(Mark), { memberchk(Mark, [dash, slash, point]) }.

day_number(Day) --> ( figure(Day) ; place(Day) ).

longer(Year) --> year(Year).
longer(date(month(Month))) --> has(month(Month)).
longer(nearest(Shift, date(month(Month)))) --> has(shift(Shift)), has(month(Month)).
longer(date(year(Year), month(Month))) -->
    has(month(Month)), ( has(comma) ; has(of) ; [] ), year(Year).
longer(relative(Unit, Shift)) -->
    has(shift(Shift)), has(unit(Unit)), { memberchk(Unit, [week, month, year]) }.
longer(years(First, Last)) -->
    maybe(the), year(First), has(decade),
    { First mod 10 =:= 0, First mod 100 =\= 0, Last is First + 9 }.
% A century is taken widely enough for both ways of counting it.
longer(years(First, Last)) -->
    maybe(the), place(Place), has(century),
    (   has(era(-1)), { First is -100 * Place }
    ;   maybe(era(1)), { between(2, 22, Place), First is 100 * Place - 100 }
    ),
    { Last is First + 100 }.
longer(months(Year, First, Last)) -->
    (   has(q), figure(Place), { Length = 3 }
    ;   has(the), ( has(shift(-1)) ; has(final) ), has(quarter), { Place-Length = 4-3 }
    ;   maybe(the), place(Place), ( has(quarter), { Length = 3 } ; has(half), { Length = 6 } )
    ),
    maybe(of), year(Year),
    { Last is Place * Length, between(3, 12, Last), First is Last - Length + 1 }.

year(Year) --> has(n(Year, 4)), { between(1000, 2200, Year) }.
year(Year) -->
    ( has(n(Number, _)), has(era(Sign)) ; has(era(1)), has(n(Number, _)), { Sign = 1 } ),
    { between(1, 9999, Number), Year is Sign * Number + ( 1 - Sign ) // 2 }.

time(Time) --> local_time(Time).
time(zoned(Zone, Time)) --> local_time(Time), has(zone(Zone)).

local_time(midnight) --> has(midnight).
local_time(clock(Minutes)) --> ( figure(12) ; [] ), has(clock(Minutes)).
local_time(clock(Minutes)) -->
    on_dial(Past, _), maybe(dial), half_of_day(Start), { Minutes is Start + Past }.
local_time(dial(Minutes)) --> on_dial(Minutes, _), has(dial).
local_time(dial(Minutes)) --> on_dial(Minutes, complete).
local_time(hours(Minutes)) -->
    has(n(Hour, Digits)), has(colon), has(n(Minute, 2)), ( has(colon), has(n(0, 2)) ; [] ),
    { Hour < 24, Minute < 60, once(( Hour > 12 ; Hour =:= 0 ; Hour < 10, Digits =:= 2 )),
      Minutes is Hour * 60 + Minute }.

half_of_day(0) --> ( has(am) ; has(in), has(the), has(part_of_day(morning)) ).
half_of_day(720) -->
    ( has(pm) ; has(in), has(the), has(part_of_day(Part)),
      { memberchk(Part, [afternoon, evening]) } ).

% A form that is `complete` is a time even with no word after it.
on_dial(Minutes, Form) -->
    (   hour(Hour), { Minute = 0, Form = partial }
    ;   has(n(Hour, Digits)), ( has(colon), { Mark = colon } ; has(point) ), has(n(Minute, 2)),
        { between(1, 12, Hour), Minute < 60,
          ( Mark == colon, ( Hour >= 10 ; Digits =:= 1 ) -> Form = complete ; Form = partial ) }
    ;   ( has(half), { Minute = 30 } ; minutes(Minute) ), has(past), hour(Hour), { Form = complete }
    ;   maybe(one), has(quarter), has(to), hour(Hour), { Minute = -15, Form = complete }
    ),
    { Minutes is ( Hour * 60 + Minute ) mod 720 }.

minutes(15) --> maybe(one), has(quarter).
minutes(Minutes) --> whole(Minutes), maybe(unit(minute)), { between(1, 29, Minutes) }.

hour(Hour) --> whole(Hour), { between(1, 12, Hour) }.

figure(Number) --> has(n(Number, Digits)), { Digits =< 2 }.

place(Place) --> figure(Place), has(ordinal).
place(Place) --> has(place(Place)).
place(Place) --> tens(Tens), maybe(dash), has(place(Unit)), { Unit < 10, Place is Tens + Unit }.

tens(Tens) --> has(spelt(Tens)), { integer(Tens), between(20, 90, Tens) }.

whole(Number) --> has(n(Number, _)).
whole(Number) --> has(spelt(Number)), { integer(Number), Number < 100 }.
whole(Number) --> tens(Tens), maybe(dash), has(spelt(Unit)), { Unit < 10, Number is Tens + Unit }.

count(Count) --> whole(Count).
count(Count) --> has(n(High, _)), has(thousands), has(n(Low, 3)), { Count is High * 1000 + Low }.
count(Count) -->
    has(n(Whole, _)), has(point), has(n(Part, Digits)), { Count is Whole + Part rdiv 10^Digits }.
count(Count) --> whole(Whole), and_a_half, { Count is Whole + 1r2 }.

and_a_half --> has(and), has(one), has(half).

length_of_time(length(Bound, Count, Unit)) -->
    ( bound(Bound) ; { Bound = plain } ), amounts(Count, Unit).
length_of_time(length(up_from(Least), Count, Unit)) -->
    ( has(between), count(Least), has(and) ; count(Least), ( has(to) ; has(dash) ) ),
    count(Count), has(unit(Unit)), { Least < Count }.

bound(Bound) --> has(bound(Bound)), maybe(rest), maybe(rest).

% Several amounts add up, in the last one's unit.
amounts(Count, Unit) --> amount(Count, Unit).
amounts(Count, Unit) -->
    amount(Many, Larger), maybe(comma), maybe(and), amounts(More, Unit),
    { unit_ratio(Larger, Unit, Ratio), Ratio > 1, Count is Many * Ratio + More }.

amount(Count, Unit) -->
    ( count(Count) ; has(one), { Count = 1 } ), maybe(unbroken), has(unit(Unit)).
amount(Count, Unit) -->
    ( whole(Whole) ; has(one), { Whole = 1 } ), has(unit(Unit)), and_a_half,
    { Count is Whole + 1r2 }.
amount(1r2, Unit) --> ( has(half), has(one) ; has(one), has(half) ), has(unit(Unit)).
amount(1r4, Unit) --> has(one), has(quarter), has(of), has(one), has(unit(Unit)).

% Each end of a range takes from the other what it leaves out.
range_ends(figure(Hour), Closing, First, Closing) :-
    clock_minutes(Closing, _),
    between(1, 12, Hour),
    Past is Hour mod 12 * 60,
    range_ends(dial(Past), Closing, First, _).
range_ends(Opening, Closing, First, Last) :-
    nearest_hours(Opening, Closing, First, Last).
range_ends(figure(Day), Closing, First, Closing) :-
    Closing =.. [date|Fields],
    memberchk(day(Last), Fields),
    between(1, Last, Day),
    completed_date(date(day(Day)), Closing, First).
range_ends(Opening, figure(Number), Opening, Last) :-
    (   integer(Opening)
    ->  Last is Opening // 100 * 100 + Number, Last > Opening
    ;   Opening =.. [date|Fields],
        memberchk(day(Day), Fields),
        between(Day, 31, Number),
        completed_date(date(day(Number)), Opening, Last)
    ).
range_ends(Opening, Closing, First, Last) :-
    Opening \= figure(_),
    Closing \= figure(_),
    (   completed_date(Opening, Closing, First), \+ date_precedes(Closing, First)
    ->  Last = Closing
    ;   completed_date(Closing, Opening, Last), \+ date_precedes(Last, Opening)
    ->  First = Opening
    ;   First-Last = Opening-Closing
    ),
    forms_a_range(First, Last).

:- module(generation_times, [time_draft/3, time_form/1]).

/** <module> The order, dates and lengths of events

Each event is a definite noun, so it happens once. Every date has its year and every hour its half
of the day, so nothing wraps round.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(random)).
:- use_module(choices).

%!  time_form(?Form) is nondet.

time_form(Form) :-
    member(Form, [sequence, date, year, clock, duration]).

%!  time_draft(+Form, +Recipe, -Draft:dict) is semidet.

time_draft(sequence, Recipe, Draft) :-
    random_between(3, 5, Size),
    length(Events, Size),
    drawn_words(Recipe, occasions, Events),
    findall(A-B, nextto(A, B, Events), Pairs),
    ( maybe(0.35) -> random_member(Turned, Pairs) ; Turned = none ),
    maplist(adjacent_link(Turned), Pairs, Links),
    Events = [First, _|Further],
    once(append(Between, [Last], Further)),
    random_permutation([First, Last], [One, Other]),
    preceding(One, Other, Hypothesis),
    findall(ordered(First, before, Middle), member(Middle, Between), Lemmas),
    findall(ordered(A, before, B),
            ( append(_, [A|Later], Events), member(B, Later), A-B \== First-Last ),
            Gaps),
    timed(Events, Links, Hypothesis, Lemmas, Gaps, Draft).
time_draft(date, Recipe, Draft) :-
    random_between(1960, 2022, Year),
    random_between(2, 11, Month),
    length(Days, 3),
    maplist(day_near(Year, Month), Days),
    dating(Recipe, Days, Draft).
time_draft(year, Recipe, Draft) :-
    random_between(1900, 2015, Middle),
    findall(year(Year), ( between(1, 3, _), number_near(Middle, 6, Year) ), Years),
    dating(Recipe, Years, Draft).
time_draft(clock, Recipe, Draft) :-
    drawn_words(Recipe, sittings, [Event]),
    random_between(96, 200, Slot),
    random_between(5, 40, Slots),
    Start is 5 * Slot,
    Length is 5 * Slots,
    End is Start + Length,
    % Readers differ on which half of the day has twelve o'clock.
    \+ ( member(Time, [Start, End]), Time // 60 =:= 12 ),
    random_member(Way, [at, at, at, before, after]),
    length_bound(Length, Relation, Span),
    timed([Event], [clocked(Event, start, at, Start), clocked(Event, end, Way, End)],
          lasted(Event, Relation, Span), [], [], Shuffled),
    ( Way == at -> Lemmas = [lasted(Event, exactly, span(Length, minute))] ; Lemmas = [] ),
    findall(clocked(Event, end, at, Time), ( member(Step, [5, -5]), Time is End + Step ), Gaps),
    Draft = Shuffled.put(_{ premises: [clocked(Event, start, at, Start),
                                       clocked(Event, end, Way, End)],
                            lemmas: Lemmas, gaps: Gaps }).
time_draft(duration, Recipe, Draft) :-
    random_member(List-Large-Small-Ratio,
                  [sittings-hour-minute-60, spells-week-day-7, spells-day-hour-24]),
    drawn_words(Recipe, List, [One, Other]),
    random_between(2, 5, Number),
    Converted is Number * Ratio,
    number_near(Converted, Ratio, Near),
    ( Small == minute -> Rounded is Near - Near mod 5 ; Rounded = Near ),
    Rounded =\= Converted,
    random_member(Relation, [bare, bare, more_than, fewer_than]),
    random_permutation([One, Other], [A, B]),
    random_member(Way, [>, <]),
    findall(lasted(One, exactly, span(Size, Large)),
            ( member(Step, [1, -1]), Size is Number + Step, Size > 1 ),
            Gaps),
    timed([One, Other], [ lasted(One, Relation, span(Number, Large)),
                          lasted(Other, bare, span(Rounded, Small)) ],
          outlasted(A, Way, B), [], Gaps, Draft).

timed(Events, Stated, Hypothesis, Lemmas, Gaps, Draft) :-
    random_permutation(Stated, Premises),
    findall(takes_time(Event), member(Event, Events), Background),
    Draft = _{ premises: Premises, hypothesis: Hypothesis, lemmas: Lemmas, gaps: Gaps,
               background: Background }.

adjacent_link(Turned, A-B, Link) :-
    ( Turned == A-B -> preceding(B, A, Link) ; preceding(A, B, Link) ).

preceding(A, B, Statement) :-
    random_member(Statement, [ordered(A, before, B), ordered(B, after, A)]).

day_near(Year, Month, day(Year, Near, Day)) :-
    random_between(-1, 1, Step),
    Near is Month + Step,
    random_between(1, 28, Day).

% One event has its date. The other is placed against a date, or against the first.
dating(Recipe, [First, Second, Third], Draft) :-
    is_set([First, Second, Third]),
    drawn_words(Recipe, occasions, [One, Other]),
    random_member(Way, [before, after]),
    (   maybe
    ->  random_member(Placed, [within, within, before, after]),
        Link = dated(Other, Placed, Second),
        random_permutation([One, Other], [A, B]),
        Hypothesis = ordered(A, Way, B)
    ;   random_member(Side, [before, after]),
        Link = ordered(Other, Side, One),
        Hypothesis = dated(Other, Way, Third)
    ),
    findall(dated(Other, within, Date),
            ( member(Known, [Second, Third, First]), next_to(Known, Date) ),
            Gaps),
    timed([One, Other], [dated(One, within, First), Link], Hypothesis, [], Gaps, Draft).

next_to(year(Year), year(Near)) :-
    member(Step, [1, -1]),
    Near is Year + Step.
next_to(day(Year, Month, Day), day(Year, Month, Near)) :-
    member(Step, [1, -1]),
    Near is Day + Step,
    between(1, 28, Near).

length_bound(Minutes, Relation, Span) :-
    random_member(Relation, [more_than, fewer_than]),
    (   maybe
    ->  random_between(0, 1, Up),
        Hours is max(1, Minutes // 60 + Up),
        Span = span(Hours, hour)
    ;   random_member(Step, [-20, -15, -10, -5, 5, 10, 15, 20]),
        Near is Minutes + Step,
        Span = span(Near, minute)
    ).

% Events as intervals, in minutes. Only the order of dates matters here, so every month has 31 days.

meaning(takes_time(Event), degree(start-Event) < degree(end-Event)).
meaning(ordered(A, before, B), degree(end-A) =< degree(start-B)).
meaning(ordered(A, after, B), ordered(B, before, A)).
meaning(dated(Event, Way, Date), Formula) :-
    (   Date = year(Year)
    ->  First is Year * 372,
        Days = 372
    ;   Date = day(Year, Month, Day),
        First is Year * 372 + (Month - 1) * 31 + Day - 1,
        Days = 1
    ),
    From is First * 1440,
    To is (First + Days) * 1440,
    memberchk(Way-Formula,
              [ within-and([degree(start-Event) >= From, degree(end-Event) =< To]),
                before-(degree(end-Event) =< From),
                after-(degree(start-Event) >= To) ]).
meaning(clocked(Event, Edge, at, Time), degree(Edge-Event) =:= Time).
meaning(clocked(Event, Edge, before, Time), degree(Edge-Event) < Time).
meaning(clocked(Event, Edge, after, Time), degree(Edge-Event) > Time).
meaning(lasted(Event, Relation, span(Number, Unit)),
        within(length(Event), about(Exact, Number * Minutes))) :-
    ( Relation == bare -> Exact = exactly ; Exact = Relation ),
    memberchk(Unit-Minutes, [minute-1, hour-60, day-1440, week-10080]).
meaning(outlasted(A, >, B), length(A) > length(B)).
meaning(outlasted(A, <, B), length(A) < length(B)).
meaning(length(Event), degree(end-Event) - degree(start-Event)).

wording(ordered(A, Way, B), [the(A), happened(_), Way, the(B)]).
wording(dated(Event, within, year(Year)), [the(Event), happened(_), in, Year]) :- !.
wording(dated(Event, within, Day), [the(Event), happened(_), on, Day]) :- !.
wording(dated(Event, Way, Date), [the(Event), happened(_), Way, Date]).
wording(clocked(Event, start, Way, Time), [the(Event), Began, Way, clock(Time)]) :-
    member(Began, [began, started]).
wording(clocked(Event, end, Way, Time), [the(Event), Ended, Way, clock(Time)]) :-
    member(Ended, [ended, finished]).
wording(lasted(Event, Relation, Span), [the(Event), lasted, bounding(Relation, mass), Span]).
wording(outlasted(A, >, B), [the(A), 'lasted longer than', the(B)]).
wording(outlasted(A, <, B), [the(A), 'did not last as long as', the(B)]).

wording(happened(_), ['took place']).
wording(happened(_), ['was held']).

wording(span(1, Unit), [a, noun(Unit, singular)]) :- !.
wording(span(Number, Unit), [numeral(Number), noun(Unit, plural)]).
wording(year(Year), [Year]).
wording(day(Year, Month, Day), [Day, name(Name), Year]) :-
    nth1(Month, [ january, february, march, april, may, june, july, august, september, october,
                  november, december ], Name).
wording(clock(Time), [Figures, Half]) :-
    Hour is (Time // 60 - 1) mod 12 + 1,
    Minute is Time mod 60,
    format(atom(Figures), '~d:~|~`0t~d~2+', [Hour, Minute]),
    ( Time < 720 -> Half = am ; Half = pm ).

denial(ordered(A, Way, B), [the(A), 'did not take place', Way, the(B)]).
denial(dated(Event, Way, Date), [the(Event), 'did not take place', Way, Date]) :-
    Way \== within.
denial(outlasted(A, >, B), [the(A), 'did not last longer than', the(B)]).
denial(outlasted(A, <, B), [the(A), 'lasted at least as long as', the(B)]).

:- module(time_lengths,
          [ interval/3,                 % ?Bearer, -Start, -End
            length_postulate/3,         % +Survey, +Frame, -Postulate
            counts_whole/2              % +Survey, +Unit
          ]).
:- use_module(library(lists)).
:- use_module('../../knowledge/schemas').
:- use_module('../calendar').
:- use_module(atoms).
:- use_module(lines).

/** <module> Lengths of time, as distances between starts and ends

A plain length is exact in a premise. As a hypothesis it may be rounded: it follows from
what is very near, and is refuted only by what is far.
*/

%!  interval(?Bearer, -Start, -End) is det.
%
%   Start and End are the terms for the two ends of Bearer's interval.

interval(Bearer, f(real, degree(time), Bearer), f(real, degree(ending), Bearer)).

%!  counts_whole(+Survey, +Unit) is semidet.
%
%   The problem measures time, but never in less than Unit. An age needs the very day.

counts_whole(Survey, Unit) :-
    survey{lengths: Lengths} :< Survey,
    Lengths \== [],
    unit_seconds(Unit, days, Size),
    forall(( member(Symbol-_, Lengths), length_symbol(Symbol, Kind, _, Count, Own) ),
           ( precision(Count, Own, days, Step), Step >= Size, ( Kind \== aged ; Unit == day ) )).

precision(Count, Unit, Scale, Step) :-
    unit_seconds(Unit, Scale, Size),
    rational(Count, _, Parts),
    Step is Size rdiv Parts.

%!  length_postulate(+Survey, +Frame, -Postulate) is nondet.

length_postulate(Survey, Frame, 'a length of time is a distance'-Formula) :-
    survey{lengths: Lengths} :< Survey,
    member(Symbol-Sorts, Lengths),
    length_symbol(Symbol, Kind, Bound, Count, Unit),
    schema(Sorts, Terms, and([imp(Atom, Needed), imp(Enough, Atom)]), Formula),
    Atom = p(Symbol, Terms),
    distance(Kind, Terms, Distance),
    get_dict(scale, Frame, Scale),
    unit_seconds(Unit, Scale, Size),
    Length is Count * Size,
    (   Scale == days, unit_ratio(Unit, month, _) -> Play is 3 * 86400 ; Play = 0 ),
    precision(Count, Unit, Scale, Step),
    Measure = measure(Length, Step, Size),
    once(limits(Survey, Frame, Symbol, Kind, Bound, Measure, Widest, Surest)),
    between_limits(Widest, Play, Distance, Needed),
    between_limits(Surest, -Play, Distance, Enough).
length_postulate(Survey, _, 'a limit is the same in any unit'-Formula) :-
    survey{lengths: Lengths} :< Survey,
    select(Symbol-Sorts, Lengths, Others),
    length_symbol(Symbol, Kind, limit, Count, Unit),
    member(Other-Sorts, Others),
    length_symbol(Other, Kind, limit, Many, Smaller),
    unit_ratio(Unit, Smaller, Ratio),
    Ratio > 1,
    Many =:= Count * Ratio,
    schema(Sorts, Terms, iff(p(Symbol, Terms), p(Other, Terms)), Formula).
length_postulate(Survey, _, 'a duration is the length of an interval'-Formula) :-
    survey{degrees: Degrees} :< Survey,
    member(duration-Sorts, Degrees),
    schema(Sorts, Terms, eq(f(real, degree(duration), Terms), Distance), Formula),
    distance(lasts, Terms, Distance).
length_postulate(Survey, Frame, assumed(counted_alike, [])-eq(Start, Place)) :-
    survey{told: Told, asked: Asked} :< Survey,
    ( member(Atom, Told) ; member(Atom, Asked) ),
    Atom = p(gap(_, _, _), [First, Second]),
    member(Term, [First, Second]),
    date_constant(Date, Term),
    interval([Term], Start, _),
    located_date(Frame, Date, Bounds, _),
    (   Bounds = point(Place)
    ->  true
    ;   date_unit_of(Date, Unit),
        counts_whole(Survey, Unit),
        time_constant(way_into(Unit), Offset),
        Bounds = period(Opening, _),
        Place = sum([Opening, Offset])
    ).

distance(Kind, Terms, Distance) :-
    (   Kind == lasts
    ->  interval(Terms, From, To)
    ;   Kind == ago
    ->  interval(Terms, From, _), time_constant(now, To)
    ;   memberchk(Kind, [gap, aged])
    ->  once(append(Context, [First, Second], Terms)),
        append(Context, [First], Earlier), interval(Earlier, From, _),
        append(Context, [Second], Later), interval(Later, To, _)
    ),
    !,
    Distance = sum([To, times(-1, From)]).
distance(Kind, Terms, f(real, time(Kind), Terms)).

% Limits are Low-High, each `open`, `in(Value)` or `out(Value)`. What is measured must lie
% within the Widest, and it is enough that it lies within the Surest.
limits(_, _, _, aged, plain, measure(Age, Step, _), Limits, Limits) :-
    Limits = in(Age)-out(Age + Step).
limits(_, _, _, aged, more_than, measure(Age, Step, _), in(Age)-open, in(Age + Step)-open).
limits(_, _, _, aged, at_most, measure(Age, Step, _), Limits, Limits) :-
    Limits = open-out(Age + Step).
limits(Survey, Frame, Symbol, _, plain, measure(Length, Step, _), Limits, Limits) :-
    survey{told: Told} :< Survey,
    memberchk(p(Symbol, _), Told),
    \+ finer_date(Frame, Step),
    Limits = in(Length)-in(Length).
limits(_, Frame, Symbol, _, plain, measure(Length, Step, Size),
       in(Length - Short)-out(Length + Step * 3 rdiv 4), in(Length - Near)-in(Length + Near)) :-
    Near is min(Step rdiv 4, Length rdiv 25),
    (   counted_inclusively(Frame, Symbol) -> Short = Size ; Short is Step rdiv 4 ).
limits(_, _, _, _, Bound, measure(Length, _, Size), Limits, Limits) :-
    bound_limits(Bound, Length, Size, Limits).
limits(_, _, _, _, about, measure(Length, _, _),
       in(Length * 3 rdiv 4)-in(Length * 5 rdiv 4), in(Length * 9 rdiv 10)-in(Length * 11 rdiv 10)).
limits(_, _, _, _, nearly, measure(Length, _, _),
       in(Length * 3 rdiv 4)-in(Length), in(Length * 9 rdiv 10)-out(Length)).
limits(_, _, _, _, limit, measure(Length, _, _), open-in(Length), none).

bound_limits(exactly, Length, _, in(Length)-in(Length)).
bound_limits(at_least, Length, _, in(Length)-open).
bound_limits(more_than, Length, _, out(Length)-open).
bound_limits(at_most, Length, _, open-in(Length)).
bound_limits(fewer_than, Length, _, open-out(Length)).
bound_limits(up_from(Least), Length, Size, in(Least * Size)-in(Length)).

% "Two years ago" does not give the day.
finer_date(Frame, Step) :-
    get_dict(dates, Frame, Dates),
    unit_seconds(month, days, Month),
    member(Date, Dates),
    (   date_unit_of(Date, Unit)
    ->  unit_seconds(Unit, days, Size), Step >= Month, Step > Size * 11 / 10
    ;   Step >= 86400, date_extent(Date, days, _, point(_))
    ).

% From Monday to Wednesday may be called three days.
counted_inclusively(Frame, lasts(_, Count, Unit)) :-
    Count =< 31,
    get_dict(dates, Frame, Dates),
    member(Date, Dates),
    date_unit_of(Date, Unit).

between_limits(none, _, _, false).
between_limits(Low-High, Play, Distance, and(Conditions)) :-
    findall(Condition,
            (   Low =.. [Edge, Least], Value is Least - Play,
                compared(Edge, Value, Distance, Condition)
            ;   High =.. [Edge, Most], Value is Most + Play,
                compared(Edge, Distance, Value, Condition)
            ),
            Conditions).

compared(in, Less, More, leq(Less, More)).
compared(out, Less, More, less(Less, More)).

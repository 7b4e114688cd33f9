:- module(time_inclusion,
          [ with_fixed_dates/3,         % +Survey0, -Survey, -Postulates
            inclusion/2,                % +Survey, -Postulate
            whole_events_fit/2          % +Survey, +Sorts
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- use_module('../../knowledge/schemas').
:- use_module('../../lexicon/lexicon').
:- use_module('../calendar').
:- use_module(atoms).

/** <module> What follows from one date lying within another, or apart from it

These postulates need no arithmetic, and are all that most dated problems need.
*/

%!  with_fixed_dates(+Survey0, -Survey, -Postulates) is det.
%
%   Once today is known, "yesterday" has a date of its own, which joins the survey.

with_fixed_dates(Survey0, Survey, Postulates) :-
    survey{todays: Todays, datings: Datings0, asked_datings: Asked0} :< Survey0,
    findall(Fixed-('the calendar counts from today'-imp(p(when(today), [Term]), Formula)),
            (   member(Today, Todays),
                member(Dating, Datings0),
                Dating = dating(Sorts, Relation, Written),
                date_from_today(Written, Today, Date),
                Fixed = dating(Sorts, Relation, Date),
                date_constant(Today, Term),
                % Another day may fit a partial date as well as yesterday does.
                (   date_extent(Date, months, calendar, _) -> Body = iff(Own, Theirs)
                ;   Body = imp(Own, Theirs)
                ),
                schema(Sorts, Bearer, Body, Formula),
                dating_atom(Dating, Bearer, Own),
                dating_atom(Fixed, Bearer, Theirs)
            ),
            Pairs),
    pairs_keys_values(Pairs, Added, Postulates),
    union(Added, Datings0, Datings),
    union(Added, Asked0, Asked),
    put_dict(_{datings: Datings, asked_datings: Asked}, Survey0, Survey).

%!  inclusion(+Survey, -Postulate) is nondet.

inclusion(Survey, Postulate) :-
    survey{datings: Datings, told: Told, asked: Asked} :< Survey,
    append(Told, Asked, Atoms),
    member(Other, Datings),
    (   member(Dating, Datings),
        (   part_of_date(Other, Dating, Atoms, Postulate)
        ;   Dating \== Other,
            arg(1, Dating, Sorts),
            arg(1, Other, Sorts),
            (   implication(Dating, Other, Postulate)
            ;   exclusion(Survey, Dating, Other, Postulate)
            )
        )
    ;   single_event(Datings, Other, Atoms, Postulate)
    ).

implication(From, To, 'the calendar relates two dates'-Formula) :-
    From = dating(Sorts, Relation, Date),
    To = dating(_, Implied, Other),
    once(implies(Relation, Date, Implied, Other)),
    schema(Sorts, Bearer, imp(Antecedent, Consequent), Formula),
    dating_atom(From, Bearer, Antecedent),
    dating_atom(To, Bearer, Consequent).

implies(Relation, Date, Relation, Other) :-
    memberchk(Relation, [during, from, until]),
    date_within(Date, Other).
implies(Relation, Date, Relation, Other) :-
    date_within(Date, Other),
    date_within(Other, Date).
implies(from, Date, Implied, Other) :-
    ( Implied == during, date_within(Date, Other) ; Implied-Other == since-Date ).
implies(throughout, range(First, Last), Implied, Other) :-
    (   implies(from, First, Implied, Other)
    ;   Implied == until, date_within(Last, Other)
    ;   Implied == throughout, Other = range(Opening, Closing),
        date_within(First, Opening), date_within(Last, Closing)
    ).

%!  whole_events_fit(+Survey, +Sorts) is semidet.
%
%   A storm that "raged on Monday" may have raged for days. So an event is taken to lie
%   within its date only while the hypothesis does not ask how long it lasted.

whole_events_fit(Survey, Sorts) :-
    survey{told: Told, asked: Asked} :< Survey,
    once(( member(p(aspect(whole), Terms), Told), maplist(arg(1), Terms, Sorts) )),
    \+ ( Sorts == [entity], memberchk(p(lasts(_, _, _), _), Asked) ),
    \+ ( member(p(lasts(_, _, _), Event), Asked),
         member(p(verb(Verb), Event), Asked),
         member(p(aspect(whole), Other), Told),
         memberchk(p(verb(Verb), Other), Told) ).

exclusion(Survey, Dating, Other, 'one event is not at two dates'-Formula) :-
    Dating = dating([Sort], during, Date),
    Other = dating(_, during, Else),
    \+ ( only_told(Survey, Dating), only_told(Survey, Other),
         get_dict(datings, Survey, [_, _, _, _|_]) ),
    whole_events_fit(Survey, [Sort]),
    dates_apart(Date, Else),
    msort([Dating, Other], [First, Second]),
    schema([Sort], Event, imp(and([p(aspect(whole), Event), Own]), not(Theirs)), Formula),
    dating_atom(First, Event, Own),
    dating_atom(Second, Event, Theirs).

single_event(Datings, Dating, Atoms, 'what happens once has one date'-Formula) :-
    Dating = dating([event], Relation, _),
    ( Relation == from -> true ; \+ memberchk(p(aspect(ongoing), _), Atoms) ),
    member(p(verb(Lemma), [Event]), Atoms),
    once(entry(happens_once(Lemma, Role))),
    dating_atom(Dating, [Event], Stated),
    memberchk(Stated, Atoms),
    Datings = [_, _|_],
    schema([entity, event, event], [X, First, Second],
           imp(and([p(verb(Lemma), [First]), p(role(Role), [First, X]), Own,
                    p(verb(Lemma), [Second]), p(role(Role), [Second, X])]), Theirs),
           Formula),
    dating_atom(Dating, [First], Own),
    dating_atom(Dating, [Second], Theirs).

% A date is itself a day, a month or a year, for "every day in June" to range over.
part_of_date(dating(_, during, Part), Dating, Atoms,
             'the calendar divides a date into parts'-and([p(noun(Noun), [Term]), Within])) :-
    Dating = dating([entity], during, Whole),
    date_unit_of(Part, Length),
    entry(date_unit(Length, Noun)),
    memberchk(p(noun(Noun), [_]), Atoms),
    date_within(Part, Whole),
    date_constant(Part, Term),
    dating_atom(Dating, [Term], Within).

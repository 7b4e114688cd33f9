:- module(timeline,
          [ with_times/3                % +Features, +Parts0, -Parts
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(occurs)).
:- use_module('../knowledge/schemas').
:- use_module('../lexicon/lexicon').
:- use_module(calendar).
:- use_module(trees, [map_tree/3]).

/** <module> What the dates and aspects of one problem imply

A dated event is an atom `when(Relation)` on the event and a date. The calendar
is consulted here, for each pair of the problem's dates, so provers need no
arithmetic. An event is `during` a date if some part of it is.
*/

% With more dated atoms than this, only those of the hypothesis are related to the others.
most_dates_all_related(12).

%!  with_times(+Features, +Parts0, -Parts) is det.
%
%   Parts0 is `parts(Premises, Says, Commits, Postulates)`. Features, from the
%   survey of the problem, tell whether it needs anything more.

with_times(Features, Parts0, Parts) :-
    (   memberchk(aspect(ongoing), Features), memberchk(tense(past), Features)
    ->  with_completion(Parts0, Parts1)
    ;   Parts1 = Parts0
    ),
    (   memberchk(when(_), Features)
    ->  with_dates(Parts1, Parts)
    ;   Parts = Parts1
    ).

% Beside an unfinished event, the plain past of a verb with an end says that the end was reached.
with_completion(Parts0, Parts) :-
    Parts0 = parts(Premises0, Says0, Commits0, Postulates),
    Texts = [Premises0, Says0, Commits0],
    atoms(Texts, Atoms),
    (   member(p(aspect(ongoing), Event), Atoms),
        \+ ord_memberchk(p(aspect(complete), Event), Atoms),
        member(p(verb(Lemma), Event), Atoms),
        past_with_an_end(Lemma, Event, Atoms)
    ->  map_tree(completed(Atoms), Texts, [Premises, Says, Commits]),
        Parts = parts(Premises, Says, Commits, Postulates)
    ;   Parts = Parts0
    ).

completed(Atoms, Verb, and([Verb, p(aspect(complete), Event)])) :-
    Verb = p(verb(Lemma), Event),
    past_with_an_end(Lemma, Event, Atoms),
    \+ ord_memberchk(p(aspect(ongoing), Event), Atoms),
    \+ ord_memberchk(p(aspect(habitual), Event), Atoms).

past_with_an_end(Lemma, Event, Atoms) :-
    ord_memberchk(p(tense(past), Event), Atoms),
    once(entry(aspect_class(Lemma, Class))),
    (   Class == accomplishment
    ->  append(Event, [_], Both),
        memberchk(p(role(arg1), Both), Atoms)
    ;   Class == achievement
    ).

atoms(Tree, Atoms) :-
    findall(Atom, ( sub_term(Atom, Tree), Atom = p(_, _) ), Found),
    sort(Found, Atoms).

with_dates(parts(Premises, Says, Commits, Stated), parts(Premises, Says, Commits, Postulates)) :-
    atoms([Premises, Says, Commits], Atoms),
    datings(Atoms, Datings),
    length(Datings, Count),
    most_dates_all_related(Most),
    (   Count =< Most -> Asked = Datings ; atoms(Commits, Claimed), datings(Claimed, Asked) ),
    findall(Today, member(p(when(today), [f(_, constant(Today), _)]), Atoms), Todays),
    (   sub_term(f(real, degree(time), _), [Premises, Says, Commits]) -> Ordered = true
        ; Ordered = false ),
    findall(Postulate,
            (   member(Whole, Datings),
                member(Part, Asked),
                part_of_date(Part, Whole, Atoms, Postulate)
            ;   member(Dating, Datings),
                member(Other, Asked),
                Dating \== Other,
                arg(1, Dating, Sorts),
                arg(1, Other, Sorts),
                (   implication(Dating, Other, Todays, Postulate)
                ;   span(Dating, Other, Datings, Todays, Postulate)
                ;   single_occasion(Dating, Other, Atoms, Postulate)
                ;   Ordered == true, succession(Dating, Other, Postulate)
                )
            ),
            Found),
    sort(Found, Added),
    append(Stated, Added, Postulates).

datings(Atoms, Datings) :-
    findall(dating(Sorts, Relation, Date),
            (   member(p(when(Relation), Terms), Atoms),
                append(Bearer, [f(entity, constant(Date), [])], Terms),
                Bearer \== [],
                is_date(Date),
                maplist(arg(1), Bearer, Sorts)
            ),
            Found),
    sort(Found, Datings).

dated(dating(_, Relation, Date), Bearer, p(when(Relation), Terms)) :-
    append(Bearer, [f(entity, constant(Date), [])], Terms).

today_is(Today, p(when(today), [f(entity, constant(Today), [])])).

% Date is Written, or the day that it stands for if Conditions, on today's date, hold.
resolved(Date, _, Date, []).
resolved(from_today(Days), Todays, Date, [Condition]) :-
    member(Today, Todays),
    shifted_date(Today, Days, Date),
    today_is(Today, Condition).

implication(From, To, Todays, 'the calendar relates two dates'-Formula) :-
    From = dating(Sorts, Relation, Written),
    To = dating(_, Implied, OtherWritten),
    once(( resolved(Written, Todays, Date, Conditions),
           resolved(OtherWritten, Todays, Other, More),
           % Another day may fit a partial date as well as yesterday does.
           ( More == [] -> true ; date_order(Other, Other, Day-Day, _) ),
           implies(Relation, Date, Implied, Other) )),
    schema(Sorts, Bearer, imp(and(All), Consequent), Formula),
    dated(From, Bearer, Antecedent),
    dated(To, Bearer, Consequent),
    append([[Antecedent], Conditions, More], All).

implies(Relation, Date, Relation, Other) :-
    memberchk(Relation, [during, until, since, throughout_since]),
    date_within(Date, Other).
implies(throughout_since, Date, since, Date).
implies(Relation, Date, Implied, Other) :-
    date_order(Date, Other, Own, Theirs),
    placed(Relation, Own, Implied, Theirs).

placed(during, _-End, before, Start-_) :- End < Start.
placed(during, Start-_, after, _-End) :- End < Start.
placed(during, _-End, by, _-Last) :- End =< Last.
placed(before, Start-_, before, First-_) :- Start =< First.
placed(before, Start-_, by, _-Last) :- Start =< Last.
placed(by, _-End, by, _-Last) :- End =< Last.
placed(by, _-End, before, First-_) :- End < First.
placed(until, Start-_, before, First-_) :- Start =< First.
placed(after, _-End, after, _-Last) :- Last =< End.
placed(since, Start-_, after, _-Last) :- Last < Start.
placed(throughout_since, Start-_, after, _-Last) :- Last < Start.

% A date is itself a day, a month or a year, for "every day in June" to range over.
part_of_date(dating(_, during, Part), dating([entity], during, Whole), Atoms,
             'the calendar divides a date into parts'-and([p(noun(Noun), [Term]), Within])) :-
    date_length(Part, Length),
    entry(date_unit(Length, Noun)),
    memberchk(p(noun(Noun), [_]), Atoms),
    date_within(Part, Whole),
    Term = f(entity, constant(Part), []),
    dated(dating(_, during, Whole), [Term], Within).

% What lasts from one date until another, or until now, goes on at the dates between them.
span(From, Within, Datings, Todays, 'what lasts goes on at each date in between'-Formula) :-
    From = dating(Sorts, throughout_since, Opening),
    Within = dating(_, during, Date),
    date_order(Opening, Date, _-End, Start-_),
    End < Start,
    schema(Sorts, Bearer, imp(and([Begun|Lasted]), During), Formula),
    dated(From, Bearer, Begun),
    dated(Within, Bearer, During),
    (   Until = dating(Sorts, until, Closing),
        member(Until, Datings),
        dated(Until, Bearer, Ended),
        Lasted = [Ended]
    ;   member(Closing, Todays),
        today_is(Closing, Now),
        Lasted = [Now, p(tense(present), Bearer)]
    ),
    date_order(Date, Closing, _-Last, First-_),
    Last < First.

% No event is wholly as the first dating says and also as the second does.
apart(dating(_, Relation, Date), dating(_, OtherRelation, Other)) :-
    (   date_order(Date, Other, Start-End, First-Last)
    ->  (   memberchk(Relation, [during, by]) -> Latest = End
        ;   Relation == before -> Latest is Start - 1
        ),
        (   OtherRelation == during -> Earliest = First
        ;   OtherRelation == after -> Earliest is Last + 1
        ),
        Latest < Earliest
    ).

single_occasion(Dating, Other, Atoms, 'what happens once has one date'-Formula) :-
    Dating = dating([event], _, _),
    apart(Dating, Other),
    member(p(verb(Lemma), [_]), Atoms),
    once(entry(happens_once(Lemma, Role))),
    \+ memberchk(p(aspect(ongoing), _), Atoms),
    schema([entity, event, event], [X, First, Second],
           not(and([p(verb(Lemma), [First]), p(role(Role), [First, X]), Early,
                    p(verb(Lemma), [Second]), p(role(Role), [Second, X]), Late])),
           Formula),
    dated(Dating, [First], Early),
    dated(Other, [Second], Late).

succession(Dating, Other, 'what has the earlier date comes first'-Formula) :-
    Dating = dating([event], _, _),
    apart(Dating, Other),
    schema([event, event], [First, Second],
           imp(and([Early, Late]),
               less(f(real, degree(time), [First]), f(real, degree(time), [Second]))),
           Formula),
    dated(Dating, [First], Early),
    dated(Other, [Second], Late).

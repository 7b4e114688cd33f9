:- module(time_intervals,
          [ needs_arithmetic/1,         % +Survey
            interval_postulate/2        % +Survey, -Postulate
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../../knowledge/schemas').
:- use_module('../../lexicon/lexicon').
:- use_module('../calendar').
:- use_module(atoms).
:- use_module(inclusion, [whole_events_fit/2]).
:- use_module(lengths).
:- use_module(lines).
:- use_module(placing).
:- use_module(tenses).

/** <module> The atoms of time, defined by the starts and ends of intervals
*/

%!  needs_arithmetic(+Survey) is semidet.
%
%   Some time is in question, and there is another that may bear on it otherwise than by
%   lying within it.

needs_arithmetic(Survey) :-
    survey{datings: Datings, asked_datings: AskedDatings, lengths: Lengths, degrees: Degrees,
           asked: Asked, told: Told, conditional: Conditional} :< Survey,
    once(( AskedDatings \== [] ; Conditional == true
         ; member(Atom, Asked), ( Atom = degree(_, _) ; Atom = p(Symbol, _), time_symbol(Symbol) )
         ; asked_of_thing(Survey, _)
         ; asked_of_today(Survey)
         )),
    append([Datings, Lengths, Degrees], Times),
    once(( Times = [_, _|_] ; Degrees \== [] ; asked_of_today(Survey) )),
    once(( Lengths-Degrees \== []-[]
         ; member(dating(_, Relation, _), Datings), Relation \== during
         ; beyond_a_life(Told, AskedDatings)
         ; memberchk(degree(age, _), Asked), memberchk(p(boundary(start, life), _), Told)
         ; memberchk(p(boundary(_, _), _), Asked)
         ; asked_of_thing(Survey, _)
         ; asked_of_today(Survey)
         )).

beyond_a_life(Told, AskedDatings) :-
    member(p(boundary(Edge, life), [Event, _]), Told),
    member(p(when(_), [Event, Term]), Told),
    date_constant(Limit, Term),
    member(dating(_, _, Date), AskedDatings),
    (   Edge == start -> date_precedes(Date, Limit) ; date_precedes(Limit, Date) ).

% "after the war", where the war has a time.
asked_of_thing(Survey, Preposition) :-
    survey{told: Told, asked: Asked} :< Survey,
    memberchk(p(goes_on(_), [_]), Told),
    member(p(prep(Preposition), [_, _]), Asked),
    entry(time_preposition(Preposition, Preposition)).

%!  interval_postulate(+Survey, -Postulate) is nondet.

interval_postulate(Survey, Postulate) :-
    time_frame(Survey, Frame),
    survey{datings: Datings} :< Survey,
    (   frame_postulate(Frame, Postulate)
    ;   member(Dating, Datings),
        dating_postulate(Survey, Frame, Dating, Postulate)
    ;   length_postulate(Survey, Frame, Postulate)
    ;   forwards(Survey, Postulate)
    ;   tense_postulate(Survey, Frame, Postulate)
    ;   boundary_postulate(Survey, Postulate)
    ;   has_ends(Survey, Postulate)
    ;   sequence(Survey, Postulate)
    ;   relation_to_thing(Survey, Postulate)
    ;   seniority(Survey, Postulate)
    ).

relation_to_thing(Survey, 'a thing that goes on dates other events'-Formula) :-
    survey{told: Told} :< Survey,
    asked_of_thing(Survey, Preposition),
    member(p(goes_on(Kind), [_]), Told),
    interval([E], Start, End),
    interval([X], First, Last),
    memberchk(Preposition-Condition,
              [before-less(Start, First), after-less(Last, End),
               during-and([leq(First, Start), leq(End, Last)])]),
    schema([event, entity], [E, X],
           imp(and([p(goes_on(Kind), [X]), Condition]), p(prep(Preposition), [E, X])),
           Formula).

seniority(Survey, 'who was born earlier is older'-Formula) :-
    survey{asked: Asked, told: Told} :< Survey,
    memberchk(degree(age, [_]), Asked),
    memberchk(p(boundary(start, life), _), Told),
    interval([X], First, _),
    interval([Y], Second, _),
    schema([entity, entity], [X, Y],
           imp(and([p(goes_on(life), [X]), p(goes_on(life), [Y]), less(First, Second)]),
               less(f(real, degree(age), [Y]), f(real, degree(age), [X]))),
           Formula).

forwards(Survey, 'nothing ends before it starts'-Formula) :-
    survey{datings: Datings, lengths: Lengths} :< Survey,
    ( member(dating(Sorts, _, _), Datings) ; member(lasts(_, _, _)-Sorts, Lengths) ),
    schema(Sorts, Bearer, leq(Start, End), Formula),
    interval(Bearer, Start, End).

dating_postulate(Survey, Frame, Dating, Source-Formula) :-
    Dating = dating(Sorts, Relation, Date),
    schema(Sorts, Bearer, Body, Formula),
    dating_atom(Dating, Bearer, Atom),
    interval(Bearer, Start, End),
    (   placing(Frame, Relation, Date, Start, End, Condition, Ground),
        (   is_implied_date(Frame, Date), Relation \== before, Relation \== after
        ->  Body = imp(Condition, Atom)
        ;   % What goes on up to now need not end now, and a date that is only told needs no proof.
            (   memberchk(Relation, [until, throughout]), up_to_now(Survey, _)
            ;   only_told(Survey, Dating)
            )
        ->  Body = imp(Atom, Condition)
        ;   only_asked_of(Survey, Dating, Verb)
        ->  Body = and([imp(Atom, Condition), imp(and([p(verb(Verb), Bearer), Condition]), Atom)])
        ;   Body = iff(Atom, Condition)
        ),
        named(Ground, 'a date places an interval', Source)
    ;   whole_events_fit(Survey, Sorts),
        \+ ( Relation == during, is_implied_date(Frame, Date) ),
        located_date(Frame, Date, Bounds, Ground),
        wholly(Relation, Bounds, Start, End, Condition),
        Body = imp(and([p(aspect(whole), Bearer), Atom]), Condition),
        named(Ground, 'an event that is told whole lies within its date', Source)
    ;   counted_edge(Survey, Frame, Dating, Bearer, Condition, Guards),
        Body = imp(and([Atom|Guards]), Condition),
        Source = assumed(counted_alike, [])
    ).

% No other event need be shown to have the date, which spares a long text a case for each.
only_asked_of(Survey, Dating, Verb) :-
    survey{conditional: false, asked: Asked, datings: [_, _, _, _|_]} :< Survey,
    Dating = dating([event], _, _),
    dating_atom(Dating, [Event], Atom),
    findall(Event, member(Atom, Asked), Events),
    Events = [First|_],
    memberchk(p(verb(Verb), [First]), Asked),
    forall(member(Other, Events), memberchk(p(verb(Verb), [Other]), Asked)).

named(Ground, Text, Source) :-
    (   Ground == strict -> Source = Text ; Source = Ground ).

placing(Frame, throughout, range(First, Last), Start, End, and([From, Until]), Ground) :-
    !,
    placing(Frame, from, First, Start, End, From, Opening),
    placing(Frame, until, Last, Start, End, Until, Closing),
    (   Opening == strict -> Ground = Closing ; Ground = Opening ).
placing(Frame, Relation, Date, Start, End, Condition, Ground) :-
    located_date(Frame, Date, Bounds, Ground),
    placed(Relation, Bounds, Start, End, Condition).

% From May to July is two months, whichever days are meant.
counted_edge(Survey, Frame, dating(Sorts, Relation, Date), Bearer, Condition, Guards) :-
    interval(Bearer, Start, End),
    (   Relation == throughout
    ->  Date = range(First, Last), member(Edge-Own, [Start-First, End-Last]), Guards = []
    ;   Relation == during
    ->  whole_events_fit(Survey, Sorts),
        Edge-Own = Start-Date, Guards = [p(aspect(whole), Bearer)]
    ;   memberchk(Relation-Edge, [from-Start, until-End]), Own = Date, Guards = []
    ),
    counted_place(Survey, Frame, Own, Place),
    Condition = eq(Edge, Place).

boundary_postulate(Survey, Postulate) :-
    survey{told: Told, asked: Asked} :< Survey,
    append(Told, Asked, Atoms),
    member(p(boundary(Edge, Kind), [Event, _]), Atoms),
    Boundary = p(boundary(Edge, Kind), [E, X]),
    interval([E], Start, End),
    interval([X], First, Last),
    (   memberchk(Edge-Place, [start-First, end-Last]),
        schema([event, entity], [E, X],
               imp(Boundary, and([eq(Start, Place), eq(End, Place), leq(First, Last)])), Formula),
        Postulate = assumed(one_course, [])-Formula
    ;   Kind == life,
        acting(Atoms, Event, Edge, Verb),
        interval([Deed], Begun, Done),
        memberchk(Edge-Order, [start-leq(Start, Begun), end-leq(Done, End)]),
        schema([event, entity, event], [E, X, Deed],
               imp(and([Boundary, p(verb(Verb), [Deed]), p(role(arg0), [Deed, X])]), Order),
               Formula),
        Postulate = assumed(lifetime, [])-Formula
    ).

% What lasted from May to June also began and ended.
has_ends(Survey, 'what goes on for a time starts and ends'-imp(and(Given), ex(E, and(Ends)))) :-
    survey{told: Told, asked: Asked} :< Survey,
    member(p(boundary(Edge, course), [E, X]), Asked),
    X = f(entity, _, []),
    \+ memberchk(p(boundary(Edge, course), [_, X]), Told),
    once(( member(Bounded, Told), Bounded = p(Symbol, [X|_]),
           ( memberchk(Symbol, [lasts(_, _, _), when(throughout)])
           ; memberchk(Edge-Symbol, [start-when(from), end-when(until)])
           ) )),
    member(p(verb(Verb), [E]), Asked),
    entry(plain_boundary(Verb)),
    memberchk(p(tense(Tense), [E]), Asked),
    Given = [Bounded, p(tense(Tense), [X])],
    findall(Role, ( member(Role, Asked), ( Role = p(role(_), [E, X]) ; Role = p(role(_), [E]) ) ),
            Roles),
    Ends = [p(verb(Verb), [E]), p(tense(Tense), [E]), p(boundary(Edge, course), [E, X])|Roles].

acting(Atoms, Event, Edge, Verb) :-
    member(p(verb(Verb), [Deed]), Atoms),
    Deed \== Event,
    once(( member(p(Symbol, [Deed|_]), Atoms), time_symbol(Symbol) )),
    \+ ( Edge == end, entry(posthumous_verb(Verb)) ).

% "Then", "later" and "two years later" count from the event last told of.
sequence(Survey, assumed(in_sequence, [])-Formula) :-
    survey{told: Told} :< Survey,
    findall(Rank-Event, told_event(Told, Rank, Event), All),
    sort(All, Events),
    nextto(_-Earlier, _-Later, Events),
    member(Atom, Told),
    Atom = p(Symbol, [Later]),
    interval([Earlier], First, _),
    interval([Later], Second, _),
    (   Symbol = adv(Adverb), entry(sequence_adverb(Adverb))
    ->  Order = less(First, Second)
    ;   member(Name-Gap, [later-sum([Second, times(-1, First)]),
                          earlier-sum([First, times(-1, Second)])]),
        length_symbol(Symbol, Name, _, _, _),
        Order = eq(f(real, time(Name), [Later]), Gap)
    ),
    findall(Event, ( member(Event, [Earlier, Later]), Event = v(_, _) ), Variables),
    findall(Said, ( member(Event, Variables), member(Said, Told), singles_out(Said, Event) ),
            Described),
    for_all(Variables, imp(and([Atom|Described]), Order), Formula).

% An event with a complement, as in "became king", has no name of its own.
told_event(Told, Rank, Event) :-
    member(p(tense(past), [Event]), Told),
    (   Event = f(event, referent(Rank), [])
    ->  true
    ;   Event = v(event, Rank),
        memberchk(p(complement(bare), [Event]), Told)
    ).

singles_out(p(Symbol, [Event|Terms]), Event) :-
    memberchk(Symbol, [complement(_), when(_), role(_)]),
    \+ memberchk(v(_, _), Terms).

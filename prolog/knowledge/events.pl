:- module(events,
          [ event_axiom/4,              % +Vocabulary, +Words, +Links, -Axiom
            subject_axiom/6             % +Vocabulary, +From, +To, +Signature, +Fact, -Axiom
          ]).

/** <module> Verbs that imply another event, with its participants in other roles

The implied event is a function of the first. It has the same time and circumstances, and a map
says which participant takes which place. A place is a role, a preposition, or `subject`. In a map,
given(Place, Kind) limits the fact to events that have a participant of that kind there, and
without(Place) to problems in which the verb has none.
*/

:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module('../lexicon/lexicon').
:- use_module('../lexicon/memory').
:- use_module(schemas).
:- use_module(sense_trust).
:- use_module(senses).
:- use_module(vocabulary).

%!  event_axiom(+Vocabulary, +Words, +Links, -Axiom) is nondet.
%
%   Axiom says that one verb among Words entails or causes another, or is its converse.

event_axiom(Vocabulary, Words, Links, axiom(Fact, inclusion, Formula)) :-
    member(verb(First), Words),
    remembered(implied_events(First), implied_events(First), Implied),
    Implied \== [],
    member(verb(Second), Words),
    implying(Implied, Second, implied(Target, Fact, Map)),
    (   Target = senses(_)
    ->  First \== Second,
        \+ memberchk(link(verb(First), verb(Second), _, _), Links),
        arg(2, Fact, Second),
        \+ removed(Fact)
    ;   true
    ),
    \+ ( Fact = alternation(_), \+ has_other_frame(Vocabulary, First, Map) ),
    \+ in_other_sense(Vocabulary, verb(First)),
    word_texts(Vocabulary, verb(First), FirstTexts),
    word_texts(Vocabulary, verb(Second), SecondTexts),
    \+ ( FirstTexts = [Only], SecondTexts = [Only] ),
    word_signatures(Vocabulary, verb(First), Signatures),
    member(Signature, Signatures),
    context_of(Signature, Context, [event]),
    (   event_formula(Vocabulary, Context, verb(First), verb(Second), Fact, Map, Formula)
    ;   Fact = means(_, subject, _, _),
        subject_axiom(Vocabulary, verb(First), verb(Second), Signature, Fact, axiom(_, _, Formula))
    ).

has_other_frame(Vocabulary, Verb, Map) :-
    forall(( member(From-To, Map), From \== To ),
           ( member(From-Some, Map), place_symbol(Vocabulary, verb(Verb), Some, _) )).

% The facts that name Second, up to the first that holds of any participants.
implying([One|Others], Second, Implied) :-
    One = implied(Target, _, Map),
    (   \+ names_target(Target, Second)
    ->  implying(Others, Second, Implied)
    ;   memberchk(given(_, _), Map)
    ->  ( Implied = One ; implying(Others, Second, Implied) )
    ;   Implied = One
    ).

implied_events(Verb, Implied) :-
    findall(One, implied_event(Verb, One), Implied).

implied_event(Verb, implied(verb(Second), Fact, Map)) :-
    findall(Stated, ( verb_key(Verb, Key), indexed(event_of_key, Key, Stated) ), Found),
    sort(Found, InOrder),
    member(_-event(Second, Fact, Map), InOrder).
implied_event(Verb, implied(word(Second), Fact, [given(Place, Kind)])) :-
    Fact = means(Verb, Place, Kind, Seconds),
    entry(Fact),
    member(Second, Seconds).
implied_event(Verb, implied(word(Verb), alternation(Verb), Map)) :-
    entry(alternation(Verb, Map)).
implied_event(Verb, implied(word(Second), transfer(Verb, Second, Map), Map)) :-
    entry(transfer(Verb, Second, Map)).
implied_event(Verb, implied(word(Second), Fact, [])) :-
    ( Fact = opposed(Verb, Second) ; Fact = opposed(Second, Verb) ),
    entry(Fact).
implied_event(Verb, implied(senses([Target|Above]), Fact, Map)) :-
    assumed_senses(verb(Verb), Senses),
    member(Sense-100, Senses),
    (   entry(sense_link(Sense, entails, Target)),
        Fact = entails(Verb, _),
        Map = [subject-subject]
    ;   senses_above(Sense, Uppers),
        member(Upper, [Sense|Uppers]),
        entry(sense_link(Upper, causes, Target)),
        Fact = causes(Verb, _),
        Map = [arg1-subject]
    ),
    (   Upper == Sense
    ->  senses_above(Target, Above)
    ;   Above = []
    ).

% A stated event is filed under its first verb, and under that verb's commonest sense.
event_of_key(Key, Number-Event) :-
    findall(First-event(Second, Fact, Map), stated_event(First, Second, Fact, Map), Events),
    nth1(Number, Events, First-Event),
    upper_key(First, Key).

stated_event(First, Second, Fact, Map) :-
    (   Fact = entails(First, Second, Map)
    ;   Fact = entails(First, Second),
        Map = [subject-subject]
    ;   Fact = causes(First, Second),
        Map = [arg1-subject]
    ;   Fact = converse(First, Second, Map)
    ;   Fact = symmetric(First, Place),
        Second = First,
        Map = [arg0-Place, Place-arg0]
    ),
    entry(Fact).
stated_event(First, Second, Fact, Map) :-
    Fact = converse(Second, First, Mirrored),
    entry(Fact),
    maplist(mirrored, Mirrored, Map).

mirrored(From-To, To-From).

% A verb falls under another if one of its keys is an upper key of the other.
verb_key(Verb, Verb).
verb_key(Verb, Key) :-
    assumed_senses(verb(Verb), [Sense-_|_]),
    senses_above(Sense, Above),
    member(Key, [Sense|Above]).

upper_key(Verb, Verb).
upper_key(Verb, Sense) :-
    \+ too_general(hypernym, verb(Verb)),
    assumed_senses(verb(Verb), [Sense-_|_]).

names_target(word(Verb), Verb).
names_target(verb(Target), Verb) :-
    verb_key(Target, Key),
    upper_key(Verb, Key).
names_target(senses(Targets), Verb) :-
    frequent_senses(verb(Verb), Senses),
    member(Sense, Senses),
    memberchk(Sense, Targets),
    \+ too_general(hypernym, verb(Verb)).

event_formula(Vocabulary, Context, First, Second, means(_, _, _, _), Map, Formula) :-
    !,
    append(Context, [v(event, lexical(1))], Terms),
    event_condition(Vocabulary, First, Map, Terms, Condition),
    for_all(Terms, imp(Condition, p(Second, Terms)), Formula).
event_formula(_, Context, First, Second, opposed(_, _), _, Formula) :-
    !,
    Context == [],
    Terms = [One, Other, Subject, Object],
    Terms = [v(event, lexical(1)), v(event, lexical(2)),
             v(entity, lexical(3)), v(entity, lexical(4))],
    maplist(present_attitude(Subject, Object), [First, Second], [One, Other], [Held, Denied]),
    for_all(Terms, imp(Held, not(Denied)), Formula).
event_formula(Vocabulary, Context, First, Second, Fact, Map, Formula) :-
    Event = v(event, lexical(1)),
    append(Context, [Event], Old),
    event_condition(Vocabulary, First, Map, Old, Condition),
    Function = implied(Fact),
    Other = f(event, Function, Old),
    append(Context, [Other], New),
    findall(Carried, carried(Vocabulary, First, Second, Map, Old, New, Carried), Shared),
    (   memberchk(Fact, [converse(_, _, _), symmetric(_, _), alternation(_)])
    ->  Closed = [eq(f(event, Function, New), Event)]       % keeps models finite
    ;   Closed = []
    ),
    append([[p(Second, New)], Closed, Shared], Parts),
    for_all(Old, imp(Condition, and(Parts)), Formula).

present_attitude(Subject, Object, Verb, Event,
                 and([ p(Verb, [Event]), p(tense(present), [Event]),
                       p(role(arg0), [Event, Subject]), p(role(arg1), [Event, Object]) ])).

% Fails if nothing in the problem could meet the map's conditions.
event_condition(Vocabulary, Verb, Map, Terms, Condition) :-
    \+ ( member(without(Absent), Map), place_symbol(Vocabulary, Verb, Absent, _) ),
    findall(Place-Kind, member(given(Place, Kind), Map), Limits),
    maplist(participant(Vocabulary, Verb, Terms), Limits, Tests),
    (   Tests == []
    ->  Condition = p(Verb, Terms)
    ;   Condition = and([p(Verb, Terms)|Tests])
    ).

participant(Vocabulary, Verb, Terms, Place-Kind, or(Cases)) :-
    once(append(Context, [_], Terms)),
    findall(Case,
            ( place_symbol(Vocabulary, Verb, Place, Symbol),
              append(Terms, [Thing], Filled),
              filler(Vocabulary, Kind, Context, p(Symbol, Filled), Thing, Case)
            ),
            Cases),
    Cases \== [].

filler(_, anything, _, Filled, Thing, ex(Thing, Filled)) :-
    !,
    Thing = v(entity, lexical(2)).
filler(Vocabulary, Kind, Context, Filled, Thing, ex(Thing, and([p(noun(Noun), Terms), Filled]))) :-
    Thing = v(entity, lexical(2)),
    append(Context, [Thing], Terms),
    occurs(Vocabulary, noun(Noun), _),
    entry(noun_kind(Noun, Kind)).
filler(Vocabulary, Kind, _, Filled, f(entity, name(Name), []), Filled) :-
    entry(name_may_be(Kind, Which)),
    vocabulary_names(Vocabulary, Names),
    member(Name, Names),
    (   entry(given_name(Name, _)), \+ entry(place_name(Name))
    ->  Which \== impersonal
    ;   Which \== personal
    ).

carried(Vocabulary, First, Second, Map, Old, New, all(Thing, imp(p(From, Was), p(To, Is)))) :-
    Thing = v(entity, lexical(2)),
    append(Old, [Thing], Was),
    append(New, [Thing], Is),
    (   member(FromPlace-ToPlace, Map),
        place_symbol(Vocabulary, First, FromPlace, From),
        place_symbol(Vocabulary, Second, ToPlace, To)
    ;   shared_symbol(Vocabulary, First, Second, From),
        From = prep(Preposition),
        entry(circumstance(Preposition)),
        \+ memberchk(Preposition-_, Map),
        \+ memberchk(_-Preposition, Map),
        To = From
    ;   shared_symbol(Vocabulary, First, Second, when(Relation)),
        From-To = when(Relation)-when(Relation)
    ).
carried(Vocabulary, _, Second, Map, _, New, p(role(intransitive), New)) :-
    ( memberchk(_-subject, Map) -> true ; \+ memberchk(_-arg1, Map) ),
    once(said_together(Vocabulary, Second, role(intransitive))).
% What is bought has a seller, even where none is named.
carried(Vocabulary, _, Second, Map, _, New, ex(Thing, p(role(arg0), Is))) :-
    memberchk(_-arg0, Map),
    \+ memberchk(arg0-arg0, Map),
    once(said_together(Vocabulary, Second, role(arg0))),
    Thing = v(entity, lexical(2)),
    append(New, [Thing], Is).
carried(Vocabulary, First, Second, _, Old, New, imp(p(Symbol, Old), p(Symbol, New))) :-
    shared_symbol(Vocabulary, First, Second, Symbol),
    \+ memberchk(Symbol, [verb(_), role(_), prep(_)]),
    ( Symbol = adv(Adverb) -> entry(circumstance(Adverb)) ; true ),
    word_signatures(Vocabulary, Symbol, Signatures),
    once(( member(Signature, Signatures), context_of(Signature, _, [event]) )).

shared_symbol(Vocabulary, First, Second, Symbol) :-
    distinct_solutions(Symbol, said_together(Vocabulary, Second, Symbol)),
    once(said_together(Vocabulary, First, Symbol)).

:- meta_predicate distinct_solutions(?, 0).

distinct_solutions(Value, Goal) :-
    findall(Value, Goal, Found),
    sort(Found, Values),
    member(Value, Values).

place_symbol(Vocabulary, Verb, subject, Symbol) :-
    !,
    (   sole_role(Vocabulary, Verb, Role)
    ->  Symbol = role(Role)
    ;   Symbol = role(arg0)
    ).
place_symbol(Vocabulary, Verb, Place, Symbol) :-
    member(Symbol, [role(Place), prep(Place)]),
    once(said_together(Vocabulary, Verb, Symbol)).

sole_role(Vocabulary, Verb, Role) :-
    findall(Found, said_together(Vocabulary, Verb, role(Found)), Roles),
    sort(Roles, Distinct),
    delete(Distinct, intransitive, [Role]).

%!  subject_axiom(+Vocabulary, +From, +To, +Signature, +Fact, -Axiom) is nondet.
%
%   The verb From implies the verb To, and is used with a subject alone. Axiom says that To then
%   needs no object, or carries the subject over to another role: one who strolls acts, and one who
%   moves undergoes.

subject_axiom(Vocabulary, From, To, Signature, Fact, axiom(Fact, inclusion, Formula)) :-
    From = verb(_),
    sole_role(Vocabulary, From, _),
    once(said_together(Vocabulary, To, role(intransitive))),
    schema(Signature, Terms, imp(p(From, Terms), p(role(intransitive), Terms)), Formula).
subject_axiom(Vocabulary, From, To, Signature, Fact, axiom(Fact, inclusion, Formula)) :-
    From = verb(_),
    sole_role(Vocabulary, From, FromRole),
    sole_role(Vocabulary, To, ToRole),
    FromRole \== ToRole,
    append(Signature, [entity], Sorts),
    schema(Sorts, Terms,
           imp(and([p(From, Event), p(role(FromRole), Terms)]), p(role(ToRole), Terms)), Formula),
    once(append(Event, [_], Terms)).

:- module(rule_times, [at_all_times/3]).

/** <module> A rule in the present tense holds at all times

Its condition is met by a single event of the past or the future too, though not by a state or a
habit, which may have ended. A rule whose condition was met in the past also gave its result then.
Both are assumed, and only for verbs that the premises use in that tense.
*/

:- use_module(library(apply), [maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module('../../lexicon/lexicon', [entry/1]).
:- use_module('../trees', [map_tree/3]).
:- use_module(rule_trees).

%!  at_all_times(+Premises0, +Hypothesis, -Premises) is det.

at_all_times(Premises0, Hypothesis, Premises) :-
    findall(Verb-Tense,
            ( part(Premises0, Event), event(Event, Verb, Tense), Tense \== present ),
            Found),
    sort(Found, Told),
    (   Told == []
    ->  Premises = Premises0
    ;   ( in_tense(Hypothesis, past) -> Asked = past ; Asked = present ),
        maplist(asserted_map(timeless(Told, Asked)), Premises0, Premises)
    ).

event(quant(a, E, Conditions, _), Verb, Tense) :-
    E = v(event, _),
    conjunct(Conditions, p(tense(Tense), [E])),
    conjunct(Conditions, p(verb(Verb), [E])).

in_tense(Meaning, Tense) :-
    part(Meaning, Part),
    ( Part = p(tense(Tense), _) ; Part = at(Tense, _) ),
    !.

timeless(Told, Asked, Rule0, Meaning) :-
    conditions(Rule0, Conditions0, Result, Rule, Conditions),
    \+ in_tense(Result, past),
    ( in_tense(Result, future) -> Tenses = [past, future] ; Tenses = [past] ),
    map_tree(widened(Told, Tenses), Conditions0, Conditions),
    (   Asked == past,
        once(( part(Conditions0, Event), event(Event, Verb, present), memberchk(Verb-past, Told) ))
    ->  rewritten(backshifted, Rule0, Earlier),
        standing(Standing),
        Meaning = and([Rule, if(Standing, Earlier)])
    ;   Meaning = Rule
    ).

conditions(if(Condition0, Result), [Condition0], Result, if(Condition, Result), [Condition]).
conditions(quant(Quantifier, X, Restriction0, Scope0), [Restriction0|Conditions0], Result,
           quant(Quantifier, X, Restriction, Scope), [Restriction|Conditions]) :-
    memberchk(Quantifier, [every, kind, no]),
    (   Quantifier \== no,
        Scope0 = if(_, _)
    ->  conditions(Scope0, Conditions0, Result, Scope, Conditions)
    ;   Conditions0-Conditions = []-[],
        Result-Scope = Scope0-Scope0
    ).

standing(p(assumed(standing_rule, []), [])).

% What a condition denies is left alone: it would be harder to meet.
widened(_, _, not(Denied), not(Denied)).
widened(Told, Tenses, Event0, quant(a, E, Conditions, Scope)) :-
    Event0 = quant(a, E, Conditions0, Scope),
    event(Event0, Verb, present),
    single_event(Verb, E, Conditions0),
    findall(p(tense(Tense), [E]), ( member(Tense, Tenses), memberchk(Verb-Tense, Told) ), Others),
    Others \== [],
    standing(Standing),
    Now = p(tense(present), [E]),
    replaced(Now, or([Now, and([Standing, or(Others)])]), Conditions0, Conditions).

single_event(Verb, E, Conditions) :-
    \+ entry(aspect_class(Verb, state)),
    \+ entry(lasting_verb(Verb)),
    (   entry(aspect_class(Verb, activity))
    ->  conjunct(Conditions, p(role(arg1), [E, _]))
    ;   true
    ),
    !.

backshifted(p(tense(_), Terms), p(tense(past), Terms)).
backshifted(at(_, State), at(past, State)).

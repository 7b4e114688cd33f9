:- module(met_conditions, [in_any_wording/2, with_conditions_reworded/2]).

/** <module> A rule's description, as the facts of a case would put it

A rule speaks of "patients with diabetes" or "non-members", and the case says that Ann has diabetes,
or is no member. Either wording meets the rule.
*/

:- use_module(library(apply), [maplist/3]).
:- use_module('../../lexicon/lexicon', [entry/1]).
:- use_module('../trees', [map_tree/3]).
:- use_module(rule_trees).

%!  with_conditions_reworded(+Premises0, -Premises) is det.
%
%   The rules of Premises0 are universals by now. They apply to more, if the facts have the words.

with_conditions_reworded(Premises0, Premises) :-
    maplist(asserted_map(reworded_rule(Premises0)), Premises0, Premises).

%!  in_any_wording(+Meaning0, -Meaning) is det.
%
%   As with_conditions_reworded/2 for one sentence, whatever the facts may be.

in_any_wording(Meaning0, Meaning) :-
    rewritten(reworded_rule(any), Meaning0, Meaning).

has_part(Premises, Part) :-
    (   Premises == any -> true ; once(part(Premises, Part)) ).

reworded_rule(Premises, quant(Quantifier, X, Restriction0, Scope),
              quant(Quantifier, X, Restriction, Scope)) :-
    memberchk(Quantifier, [every, no]),
    map_tree(reworded(Premises, X), Restriction0, Restriction).

reworded(Premises, X, Denial, Either) :-
    Denial = not(Having),
    (   had(Premises, X, Having, Had) -> Either = or([Denial, not(Had)]) ; Either = Denial ).
reworded(Premises, X, Having, or([Having, Had])) :-
    had(Premises, X, Having, Had).
reworded(Premises, X, p(noun(Noun), [X]), or([p(noun(Noun), [X]), not(p(noun(Plain), [X]))])) :-
    atom(Noun),
    entry(denying_prefix(Prefix)),
    atom_concat(Prefix, Plain, Noun),
    has_part(Premises, not(at(_, p(noun(Plain), _)))).
reworded(Premises, X, p(noun(Noun), [X]), or([p(noun(Noun), [X]), Member])) :-
    entry(body_of_people(Noun, Part)),
    has_part(Premises, p(noun(Part), _)),
    entry(possessive_preposition(Of)),
    Body = v(entity, body),
    Member = quant(a, Body, p(noun(Noun), [Body]),
                   and([p(noun(Part), [X]), p(prep(Of), [X, Body])])).

reworded(Premises, X, p(noun(Noun), [X]), or([p(noun(Noun), [X]), Aged])) :-
    entry(age_group(Noun, Bound, Months)),
    has_part(Premises, f(real, degree(age), _)),
    Age = f(real, degree(age), [X]),
    entry(named_kind(person, Person)),
    (   Bound == from -> Within = leq(Months, Age) ; Within = less(Age, Months) ),
    Aged = and([p(noun(Person), [X]), Within]).
reworded(Premises, X, p(noun(Noun), [X]), or([p(noun(Noun), [X]), Habit])) :-
    entry(doer(Noun, Verb)),
    entry(habitual_doer(Noun)),
    has_part(Premises, p(verb(Verb), _)),
    \+ part(Premises, p(aspect(ongoing), _)),
    E = v(event, habit),
    Habit = quant(a, E, and([p(verb(Verb), [E]), p(tense(present), [E]), p(role(arg0), [E, X])]),
                  true).

had(Premises, X, quant(a, Y, Thing, p(prep(Preposition), [X, Y])), quant(a, Y, Thing, Holds)) :-
    entry(preposition_of_having(Preposition, Verb)),
    has_part(Premises, p(verb(Verb), _)),
    E = v(event, having),
    Holds = quant(a, E, and([p(verb(Verb), [E]), p(tense(present), [E]), p(role(arg0), [E, X]),
                             p(role(arg1), [E, Y])]), true).

:- module(rule_triggers,
          [ trigger_clauses/4,          % +Schema, +Patterns, +Rules, -Clauses
            graph_triggers/3,           % +Grammar, +Graph, -Triggers
            add_triggers/5,             % +Grammar, +Rule, +Facts, +Triggers0, -Triggers
            next_triggered/3            % +Triggers, +From, -Position
          ]).
:- use_module(library(apply)).
:- use_module(library(assoc)).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- use_module('../graph').
:- use_module('../../lexicon/lexicon', [changed_predicate/1]).
:- use_module(conditions).
:- use_module(needs).
:- use_module(schema).

:- set_prolog_flag(optimise, true).

/** <module> Skipping the rules that can't match

A rule can match only if the graph holds certain keys: a lemma, a relation, a
kind of fact. Each rule has three slots for such needs, and each slot is a bit
of one large integer. Every key of the sentence sets the bits that it
satisfies, so the rules to try are found without looking at the others.
*/

%!  trigger_clauses(+Schema, +Patterns, +Rules, -Clauses) is det.
%
%   Rules are in running order; the first has position 0.

trigger_clauses(Schema, Patterns, Rules, Clauses) :-
    length([_|Rules], Count),
    findall(Key-Bit,
            ( (   nth0(Position, Rules, Rule),
                  rule_needs(Schema, Patterns, Rule, Needs)
              ;   length(Rules, Position),      % the bit after the last rule's ends every search
                  Needs = []
              ),
              append(Needs, [[slot-free], [slot-free], [slot-free]], [A, B, C|_]),
              nth0(Slot, [A, B, C], Keys),
              member(Key, Keys),
              Bit is Slot * Count + Position
            ),
            Pairs),
    sort(Pairs, Sorted),
    group_pairs_by_key(Sorted, Groups),
    maplist(key_bits, Groups, Masks),
    findall(trigger(Value, Kind, Mask), member(Kind-Value-Mask, Masks), Triggers),
    ord_list_to_assoc(Masks, ByKey),
    sort(1, @<, Rules, Distinct),
    maplist(raising(ByKey), Distinct, Raisings),
    append([[rule_count(Count)], Triggers, Raisings], Clauses).

key_bits(Key-Bits, Key-Mask) :-
    foldl(set_bit, Bits, 0, Mask).

set_bit(Bit, Mask0, Mask) :-
    Mask is Mask0 \/ (1 << Bit).

% The kinds of fact that a rule adds are known now; its relations and features only when it runs.
raising(ByKey, rule(Name, _, _, _, _, Additions, _), raises(Name, Mask, Open)) :-
    partition(changes_words, Additions, Changes, Facts),
    (   Changes == [] -> Open = false ; Open = true ),
    findall(Part,
            ( member(Fact, Facts), functor(Fact, Kind, _), get_assoc(fact-Kind, ByKey, Part) ),
            Parts),
    foldl(union_of, Parts, 0, Mask).

changes_words(Addition) :-
    (   arrow(Addition, _, _, _) -> true ; feature(Addition) ).

union_of(Mask, Slots0, Slots) :-
    Slots is Slots0 \/ Mask.

%!  graph_triggers(+Grammar, +Graph, -Triggers) is det.
%
%   Triggers stands for the keys of the Graph just loaded.

graph_triggers(Grammar, Graph, Triggers) :-
    findall(Key, given_key(Graph, Key), Keys),
    key_slots([slot-free|Keys], Grammar, 0, Given),
    foldl(feature_slots(Grammar, Graph), [form, lemma, pos, tag, relation], Given, Slots),
    once(Grammar:rule_count(Count)),
    triggers(Count, Slots, Triggers).

given_key(_, lexicon-Predicate) :-
    changed_predicate(Predicate).
given_key(Graph, fact-sealed) :-
    once(held(Graph, sealed(_))).
given_key(Graph, fact-attached_in) :-
    once(held(Graph, attached_in(_, _, _, _, _))).

feature_slots(Grammar, Graph, Feature, Slots0, Slots) :-
    feature_values(Graph, Feature, Values),
    value_slots(Values, Feature, Grammar, Slots0, Slots).

triggers(Count, Slots, triggers(Count, Slots, Live)) :-
    Live is Slots /\ (Slots >> Count) /\ (Slots >> (2 * Count)).

%!  add_triggers(+Grammar, +Rule, +Facts, +Triggers0, -Triggers) is det.
%
%   Rule has added Facts.

add_triggers(Grammar, Rule, Facts, Triggers0, Triggers) :-
    Triggers0 = triggers(Count, Slots0, _),
    Grammar:raises(Rule, Mask, Open),
    !,
    (   Mask == 0 -> Slots1 = Slots0 ; Slots1 is Slots0 \/ Mask ),
    (   Open == true
    ->  fact_keys(Facts, Keys),
        key_slots(Keys, Grammar, Slots1, Slots)
    ;   Slots = Slots1
    ),
    (   Slots == Slots0 -> Triggers = Triggers0 ; triggers(Count, Slots, Triggers) ).

fact_keys([], []).
fact_keys([Fact|Facts], Keys) :-
    (   Fact = edge(_, Relation, _)
    ->  Keys = [relation-Relation|Later]
    ;   feature(Fact)
    ->  Fact =.. [Feature, _, Value],
        Keys = [Feature-Value|Later]
    ;   Keys = Later
    ),
    fact_keys(Facts, Later).

key_slots([], _, Slots, Slots).
key_slots([Kind-Value|Keys], Grammar, Slots0, Slots) :-
    value_slots([Value], Kind, Grammar, Slots0, Slots1),
    key_slots(Keys, Grammar, Slots1, Slots).

value_slots([], _, _, Slots, Slots).
value_slots([Value|Values], Kind, Grammar, Slots0, Slots) :-
    (   Grammar:trigger(Value, Kind, Mask) -> Slots1 is Slots0 \/ Mask ; Slots1 = Slots0 ),
    (   Kind == relation,
        supertype(Value, Type)
    ->  value_slots([Type|Values], Kind, Grammar, Slots1, Slots)
    ;   value_slots(Values, Kind, Grammar, Slots1, Slots)
    ).

supertype(Relation, Type) :-
    sub_atom_icasechk(Relation, _, :),
    atomic_list_concat(Parts, :, Relation),
    once(append(General, [_], Parts)),
    atomic_list_concat(General, :, Type).

%!  next_triggered(+Triggers, +From, -Position) is det.
%
%   Position is the first from From on whose rule may match, or is past the last.

next_triggered(triggers(_, _, Live), From, Position) :-
    Position is From + lsb(Live >> From).

:- module(rule_triggers,
          [ trigger_clauses/3,          % +Schema, +Rules, -Clauses
            graph_triggers/2,           % +Grammar, -Triggers
            add_triggers/4,             % +Grammar, +Facts, +Triggers0, -Triggers
            next_triggered/3            % +Triggers, +From, -Position
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- use_module('../graph').
:- use_module(conditions).
:- use_module(schema).

:- set_prolog_flag(optimise, true).

/** <module> Skipping the rules that can't match

A rule can match only if the graph holds certain keys: a lemma, a relation, a
kind of fact. Each rule has three slots for such needs, and each slot is a bit
of one large integer. Every key of the sentence sets the bits that it
satisfies, so the rules to try are found without looking at the others.
*/

%!  trigger_clauses(+Schema, +Rules, -Clauses) is det.
%
%   Rules are in running order; the first has position 0.

trigger_clauses(Schema, Rules, [rule_count(Count)|Clauses]) :-
    length(Rules, Count),
    findall(Key-Bit,
            ( nth0(Position, Rules, Rule),
              rule_needs(Schema, Rule, Needs),
              nth0(Slot, Needs, Keys),
              member(Key, Keys),
              Bit is Slot * Count + Position
            ),
            Pairs),
    sort(Pairs, Sorted),
    group_pairs_by_key(Sorted, Groups),
    maplist(trigger_clause, Groups, Clauses).

trigger_clause((Kind-Value)-Bits, trigger(Value, Kind, Mask)) :-
    foldl(set_bit, Bits, 0, Mask).

set_bit(Bit, Mask0, Mask) :-
    Mask is Mask0 \/ (1 << Bit).

rule_needs(Schema, rule(_, _, Conditions, _, _, _, _), [A, B, C]) :-
    convlist(need(Schema), Conditions, Ranked),
    sort(Ranked, Sorted),
    pairs_values(Sorted, Needs),
    append(Needs, [[slot-free], [slot-free], [slot-free]], [A, B, C|_]).

% The rank puts the rarer kinds of key first.
need(_, Condition, Rank-Keys) :-
    arrow(Condition, _, Written, _),
    !,
    ground(Written),
    as_list(Written, List),
    maplist(relation_key, List, Keys),
    (   Keys = [relation-Relation], relation_base(Relation, Relation) -> Rank = 3 ; Rank = 2 ).
need(Schema, _ is Classes, 6-Keys) :-
    !,
    as_list(Classes, List),
    findall(pos-Pos, ( member(Class, List), class_members(Schema, Class, All), member(Pos, All) ), Keys).
need(_, Condition, Rank-Keys) :-
    Condition =.. [Feature, _, Written],
    memberchk(Feature-Rank, [lemma-1, form-1, tag-4]),
    !,
    ground(Written),
    as_list(Written, Values),
    findall(Feature-Value, member(Value, Values), Keys).
need(Schema, Condition, 5-[fact-Name]) :-
    functor(Condition, Name, Arity),
    Name \== scheme,
    declaration(Schema, fact-(Name/Arity), _).

relation_key(Written, relation-Relation) :-
    (   Written = exactly(Inner) -> true ; Inner = Written ),
    relation_name(Inner, Relation).

%!  graph_triggers(+Grammar, -Triggers) is det.
%
%   Triggers stands for the keys of the graph just loaded.

graph_triggers(Grammar, Triggers) :-
    findall(Key, loaded_key(Key), Keys),
    with_keys([slot-free|Keys], Grammar, triggers([], 0, 0), Triggers).

loaded_key(Key) :-
    graph:word(_, Form, Lemma, Pos, Tag, _, _, _),
    (   Key = form-Form ; Key = lemma-Lemma ; Key = pos-Pos ; Key = tag-Tag ).
loaded_key(relation-Relation) :-
    graph:arc(_, _, _, Relation).

%!  add_triggers(+Grammar, +Facts, +Triggers0, -Triggers) is det.

add_triggers(Grammar, Facts, Triggers0, Triggers) :-
    fact_keys(Facts, Keys),
    with_keys(Keys, Grammar, Triggers0, Triggers).

fact_keys([], []).
fact_keys([Fact|Facts], [Key|Keys]) :-
    functor(Fact, Name, _),
    (   Name == edge -> arg(2, Fact, Relation), Key = relation-Relation
    ;   feature(Fact) -> arg(2, Fact, Value), Key = Name-Value
    ;   Key = fact-Name
    ),
    fact_keys(Facts, Keys).

% Seen holds the keys so far, which spares most steps any arithmetic.
with_keys(Keys, Grammar, Triggers0, Triggers) :-
    Triggers0 = triggers(Seen0, Slots0, _),
    sort(Keys, Distinct),
    new_slots(Distinct, Grammar, Seen0, Seen, Slots0, Slots),
    (   Seen == Seen0
    ->  Triggers = Triggers0
    ;   Grammar:rule_count(Count),
        Live is Slots /\ (Slots >> Count) /\ (Slots >> (2 * Count)),
        Triggers = triggers(Seen, Slots, Live)
    ).

new_slots([], _, Seen, Seen, Slots, Slots).
new_slots([Key|Keys], Grammar, Seen0, Seen, Slots0, Slots) :-
    (   \+ memberchk(Key, Seen0),
        key_mask(Key, Grammar, Mask)
    ->  Slots1 is Slots0 \/ Mask,
        new_slots(Keys, Grammar, [Key|Seen0], Seen, Slots1, Slots)
    ;   new_slots(Keys, Grammar, Seen0, Seen, Slots0, Slots)
    ).

key_mask(Kind-Value, Grammar, Mask) :-
    (   Kind == relation,
        sub_atom(Value, _, _, _, :)
    ->  findall(Part, ( supertype(Value, Type), Grammar:trigger(Type, relation, Part) ), Parts),
        foldl(union_of, Parts, 0, Mask)
    ;   Grammar:trigger(Value, Kind, Mask)
    ).

supertype(Relation, Relation).
supertype(Relation, Type) :-
    sub_atom(Relation, Length, _, _, :),
    sub_atom(Relation, 0, Length, _, Type).

union_of(Mask, Slots0, Slots) :-
    Slots is Slots0 \/ Mask.

%!  next_triggered(+Triggers, +From, -Position) is semidet.
%
%   Position is the first from From on whose rule may match.

next_triggered(triggers(_, _, Live), From, Position) :-
    Later is Live >> From,
    Later =\= 0,
    Position is From + lsb(Later).

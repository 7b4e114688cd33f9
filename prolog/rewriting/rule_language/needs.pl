:- module(rule_needs,
          [ rule_needs/4                % +Schema, +Patterns, +Rule, -Needs
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(occurs), [contains_var/2]).
:- use_module(library(pairs)).
:- use_module('../graph', [relation_base/2]).
:- use_module('../../lexicon/lexicon', [declared/1, listed_entries/3]).
:- use_module(conditions).
:- use_module(reader, [conjuncts/2]).
:- use_module(schema).

/** <module> What a graph must hold for a rule to match

A need is a set of keys, such as `[lemma-be, lemma-have]`, of which the graph
must have one. Its rank puts the rarer kinds of key first.
*/

%!  rule_needs(+Schema, +Patterns, +Rule, -Needs) is det.
%
%   Needs are those of Rule, the likeliest to be unmet first.

rule_needs(Schema, Patterns, Rule, Needs) :-
    arg(3, Rule, Conditions),
    ranked_needs(Conditions, known(Schema, Patterns, []), Ranked),
    pairs_values(Ranked, Needs).

ranked_needs(Conditions, Known, Ranked) :-
    findall(Need,
            (   member(Condition, Conditions),
                (   reads(Condition, Kind, Written)
                ->  values(Written, Conditions, Known, Values, Others),
                    value_need(Kind, Values, Others, Need)
                ;   need(Condition, Known, Need)
                )
            ),
            Found),
    sort(Found, Ranked).

reads(Condition, Kind, Written) :-
    (   arrow(Condition, _, Written, _)
    ->  Kind = relation
    ;   Condition =.. [Kind, _, Written],
        memberchk(Kind, [lemma, form, tag])
    ).

% A variable's values may be limited by a list, or by a short lexicon unless a user has changed it.
values(Written, _, _, Values, []) :-
    ground(Written),
    !,
    as_list(Written, Values).
values(Variable, Conditions, known(Schema, _, _), Values, Others) :-
    var(Variable),
    member(Condition, Conditions),
    contains_var(Variable, Condition),
    (   Condition = in(Element, Choices)
    ->  is_list(Choices),
        Others = []
    ;   functor(Condition, Name, Arity),
        \+ declaration(Schema, fact-(Name/Arity), _),
        declared(Name/Arity),
        longest_lexicon(Most),
        listed_entries(Condition, Most, Choices),
        Element-Others = Condition-[lexicon-(Name/Arity)]
    ),
    findall(Variable, member(Element, Choices), Values),
    maplist(atomic, Values).

longest_lexicon(400).

value_need(Kind, Values, Others, Rank-Keys) :-
    maplist(value_key(Kind), Values, Found),
    append(Others, Found, All),
    sort(All, Keys),
    (   Kind == tag -> Rank = 4
    ;   Kind \== relation -> ( Others == [] -> Rank = 0 ; Rank = 1 )
    ;   Keys = [relation-Relation], \+ relation_base(Relation, Relation) -> Rank = 2
    ;   Rank = 3
    ).

value_key(Kind, Written, Kind-Value) :-
    (   Kind \== relation -> Value = Written
    ;   Written = exactly(Inner) -> relation_name(Inner, Value)
    ;   relation_name(Written, Value)
    ).

need(_ is Classes, known(Schema, _, _), 6-Keys) :-
    !,
    as_list(Classes, List),
    findall(pos-Pos,
            ( member(Class, List), class_members(Schema, Class, All), member(Pos, All) ),
            Keys).
need(first(Inner), Known, Need) :-
    !,
    conjuncts(Inner, Conditions),
    shared_need([Conditions], Known, Need).
need((A ; B), Known, Need) :-
    !,
    maplist(conjuncts, [A, B], Branches),
    shared_need(Branches, Known, Need).
need(else(then(If, Then), Else), Known, Need) :-
    !,
    maplist(conjuncts, [If, Then, Else], [Test, Yes, No]),
    append(Test, Yes, Both),
    shared_need([Both, No], Known, Need).
need(Condition, known(Schema, Patterns, Open), Need) :-
    functor(Condition, Name, Arity),
    (   declaration(Schema, fact-(Name/Arity), _)
    ->  Name \== scheme,
        Need = 5-[fact-Name]
    ;   declaration(Schema, pattern-(Name/Arity), _),
        \+ memberchk(Name/Arity, Open),
        findall(Body, member(pattern(Condition, Body, _, _), Patterns), Bodies),
        shared_need(Bodies, known(Schema, Patterns, [Name/Arity|Open]), Need)
    ).

% Of alternatives, one's need must be met: the rarest of each, or any that they all have.
shared_need(Branches, Known, Need) :-
    maplist(branch_needs(Known), Branches, [First|Others]),
    (   member(Need, First),
        maplist(memberchk(Need), Others)
    ;   maplist(rarest, [First|Others], Ranks, KeySets),
        max_list(Ranks, Rank),
        append(KeySets, Keys),
        sort(Keys, Distinct),
        Need = Rank-Distinct
    ).

branch_needs(Known, Conditions, Ranked) :-
    ranked_needs(Conditions, Known, Ranked).

rarest([Rank-Keys|_], Rank, Keys).

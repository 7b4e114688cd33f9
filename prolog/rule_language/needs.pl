:- module(rule_needs,
          [ rule_needs/4                % +Schema, +Patterns, +Rule, -Needs
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- use_module('../graph', [relation_base/2]).
:- use_module('../lexicon', [declared/1, listed_entries/3]).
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
                (   need(Condition, Known, Need)
                ;   lexical_need(Condition, Conditions, Known, Need)
                )
            ),
            Found),
    sort(Found, Ranked).

% A word that is looked up in a short lexicon must be one of its words, unless a user changed it.
lexical_need(Condition, Conditions, known(Schema, _, _), 1.5-[lexicon-(Name/Arity)|Keys]) :-
    functor(Condition, Name, Arity),
    \+ declaration(Schema, fact-(Name/Arity), _),
    declared(Name/Arity),
    member(Reading, Conditions),
    Reading =.. [Feature, _, Value],
    memberchk(Feature, [lemma, form]),
    var(Value),
    once(( arg(_, Condition, Argument), Argument == Value )),
    longest_lexicon(Most),
    listed_entries(Condition, Most, Entries),
    findall(Feature-Value, member(Condition, Entries), Found),
    ground(Found),
    sort(Found, Keys).

longest_lexicon(400).

need(Condition, _, Rank-Keys) :-
    arrow(Condition, _, Written, _),
    !,
    ground(Written),
    as_list(Written, List),
    maplist(relation_key, List, Keys),
    (   Keys = [relation-Relation], \+ relation_base(Relation, Relation) -> Rank = 2 ; Rank = 3 ).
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
need(Condition, _, Rank-Keys) :-
    Condition =.. [Feature, _, Written],
    memberchk(Feature-Rank, [lemma-1, form-1, tag-4]),
    !,
    ground(Written),
    as_list(Written, Values),
    findall(Feature-Value, member(Value, Values), Keys).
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

relation_key(Written, relation-Relation) :-
    (   Written = exactly(Inner) -> true ; Inner = Written ),
    relation_name(Inner, Relation).

:- module(rule_compiler,
          [ rule_clauses/3,             % +Schema, +Rule, -Clauses
            rule_guards/2,              % +Rule, -Guards
            pattern_clause/3            % +Schema, +Pattern, -Clause
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(occurs)).
:- use_module(library(pairs)).
:- use_module('../graph').
:- use_module(conditions).
:- use_module(reader).
:- use_module(schema).
:- use_module(templates).

/** <module> From rules and patterns to clauses */

%!  rule_clauses(+Schema, +Rule, -Clauses) is det.
%
%   Clauses define `match(Name, Graph, Bindings, Matched)`, `effects(Name,
%   Bindings, Deletions, Additions)` and `source(Name, Rule)`. An addition is
%   `Kind-Fact`, as add_fact/4 takes them.

rule_clauses(Schema, Rule, [ (match(Name, Graph, Bindings, Facts) :- Goal, Guard, Facts = Matched),
                             effects(Name, Bindings, Deletions, Additions),
                             source(Name, Source)
                           ]) :-
    copy_term(Rule, Source),
    Rule = rule(Name, _, Conditions, _, Delete, Add, Where),
    Context = context(Schema, Where, Graph-[]),
    term_variables(Conditions, Variables),
    must_be_matched(Add, Variables, Where),
    Bindings =.. [bindings|Variables],
    rule_guards(Rule, Guards),
    compile_conditions(Conditions, Context, Goal, Matched),
    compile_conditions(Guards, Context, Guard, _),
    maplist(effect(delete, Context), Delete, NestedDeletions),
    append(NestedDeletions, Deletions),
    maplist(effect(add, Context), Add, NestedAdditions),
    append(NestedAdditions, Added),
    maplist(must_be_templates(Schema, Where), Added),
    map_list_to_pairs(fact_kind(Schema), Added, Additions).

fact_kind(Schema, Fact, Kind) :-
    functor(Fact, Name, Arity),
    (   Fact = edge(_, _, _)
    ->  Kind = edge
    ;   feature(Fact)
    ->  Kind = feature
    ;   declaration(Schema, place-(Name/Arity), Kind)
    ).

%!  rule_guards(+Rule, -Guards) is det.
%
%   Guards are the conditions that follow Rule's match: its nodes differ, and no exception holds.

rule_guards(rule(_, _, Conditions, Negatives, _, _, _), Guards) :-
    distinct_nodes(Conditions, Distinct),
    exceptions(Negatives, Exceptions),
    append(Distinct, Exceptions, Guards).

must_be_matched(Additions, Matched, Where) :-
    (   member(Addition, Additions),
        term_variables(Addition, Variables),
        member(Variable, Variables),
        free_of_var(Variable, Matched)
    ->  copy_term(Variable-Addition, '$VAR'('???')-Shown),
        numbervars(Shown, 0, _),
        rule_error(Where, "~p has a variable that nothing matches", [Shown])
    ;   true
    ).

exceptions(Negatives, Exceptions) :-
    maplist(exception, Negatives, Exceptions).

exception(Conditions, not(Conjunction)) :-
    reverse(Conditions, [Last|Earlier]),
    foldl(conjoin, Earlier, Last, Conjunction).

conjoin(Condition, Rest, (Condition, Rest)).

distinct_nodes(Conditions, Tests) :-
    convlist(arrow_ends, Conditions, Arrows),
    term_variables(Arrows, Nodes),
    distinct_pairs(Nodes, Arrows, Tests).

arrow_ends(Condition, Head-Dependent) :-
    arrow(Condition, Head, _, Dependent).

distinct_pairs([], _, []).
distinct_pairs([Node|Nodes], Arrows, Tests) :-
    convlist(distinct_test(Node, Arrows), Nodes, First),
    distinct_pairs(Nodes, Arrows, Later),
    append(First, Later, Tests).

distinct_test(A, Arrows, B, {A \== B}) :-
    \+ ( member(Arrow, Arrows), ( Arrow == A-B ; Arrow == B-A ) ).

effect(_, context(_, Where, _), Term, _) :-
    \+ callable(Term),
    !,
    rule_error(Where, "~p is not a fact", [Term]).
effect(Action, context(Schema, Where, _), Term, Edges) :-
    arrow(Term, Head, Written, Dependent),
    !,
    as_list(Written, List),
    maplist(changed_relations(Action, Schema, Where), List, Nested),
    append(Nested, Relations),
    maplist(edge_between(Head, Dependent), Relations, Edges).
effect(delete, context(_, Where, _), Fact, _) :-
    feature(Fact),
    !,
    rule_error(Where, "a feature can't be deleted; add its new value", []).
effect(_, context(_, Where, _), morph(_, _, _), _) :-
    !,
    rule_error(Where, "morph/3 can be matched, but not added or deleted", []).
effect(_, Context, Fact, [Fact]) :-
    checked_fact(Fact, Context).

% Deleting a relation deletes its subtypes, as matching it matches them.
changed_relations(_, _, _, Written, [Written]) :-
    var(Written),
    !.
changed_relations(Action, Schema, Where, Written, Relations) :-
    (   Written = exactly(Inner) -> true ; Inner = Written ),
    relation_name(Inner, Relation),
    must_be_declared(Schema, relation, Relation, Where),
    (   Action == delete,
        Written \= exactly(_)
    ->  subrelations(Schema, Relation, Relations)
    ;   Relations = [Relation]
    ).

edge_between(Head, Dependent, Relation, edge(Head, Relation, Dependent)).

%!  pattern_clause(+Schema, +Pattern, -Clause) is det.
%
%   A recursive pattern never repeats a call that is under way, so that it
%   ends on graphs with cycles.

pattern_clause(Schema, pattern(Head, Conditions, Negatives, Where), (Compiled :- Body)) :-
    pattern_goal(Head, Graph-Callers, Facts, Compiled),
    exceptions(Negatives, Exceptions),
    append(Conditions, Exceptions, All),
    compile_conditions(All, context(Schema, Where, Graph-Inner), Goal, Matched),
    (   recursive(Head, All)
    ->  Body = ( rule_compiler:fresh_call(Head, Callers, Inner), Goal, Facts = Matched )
    ;   Inner = Callers,
        Body = ( Goal, Facts = Matched )
    ).

recursive(Head, Conditions) :-
    functor(Head, Name, Arity),
    sub_term(Call, Conditions),
    compound(Call),
    compound_name_arity(Call, Name, Arity),
    !.

:- public fresh_call/3.
fresh_call(Call, Callers, [Copy|Callers]) :-
    \+ ( member(Caller, Callers), Caller =@= Call ),
    copy_term(Call, Copy).

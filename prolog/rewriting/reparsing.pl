:- module(reparsing,
          [ reparse/4                   % +GrammarFile, +Readings, +Slack, -Changes
          ]).
:- use_module(library(aggregate)).
:- use_module(library(apply)).
:- use_module(library(heaps)).
:- use_module(library(lists)).
:- use_module('../runtime/bounded').
:- use_module(graph).
:- use_module('../lexicon/lexicon', []).
:- use_module(rule_sets, []).
:- use_module(rule_language/reader).

:- set_prolog_flag(optimise, true).

/** <module> The grammatical tree nearest to a parser's ill-formed one

A weighted chart parser. Its grammar is a rule file of statements such as

    clause(Gap) --> noun_phrase(Number):nsubj, verb_phrase(Number, Gap), {cost(1)}.

in which the daughter with no relation is the head. A tree costs what its
rules and readings cost, plus a charge for each edge that the current graph
lacks. The chart is filled from the last word to the first, cheapest item
first, so a phrase is complete before anything is built on it.
*/

:- multifile rule_sets:extension_statement/1.
rule_sets:extension_statement((_ --> _)).

:- dynamic production/5.                % FirstCategory, File, Mother, Daughters, Cost
:- thread_local item/6.                 % From, Category, To, Head, Cost, Changes

% make/0 promises to read every rule file again.
:- multifile lexicon:on_reload/0.
lexicon:on_reload :-
    retractall(reparsing:production(_, _, _, _, _)).

% Costs are in hundredths, which leaves room for the lengths of edges to break ties.
unit(100).
other_head_cost(100).
other_relation_cost(50).
most_inferences(1 000 000).

%!  reparse(+GrammarFile, +Readings, +Slack, -Changes) is semidet.
%
%   Changes describes the cheapest tree of category `top` over all the words,
%   provided that it costs at most Slack. GrammarFile is relative to the rules
%   folder. A reading is `reading(From, To, Category, Cost, Changes)`, headed by
%   its last word. Changes holds those of the readings used, and
%   `edge(Head, Relation, Dependent)` for each other edge.

reparse(GrammarFile, Readings, Slack, [edge(0, root, Head)|Changes]) :-
    aggregate_all(max(Word), holds(form(Word, _)), Length),
    numlist(1, Length, Words),
    maplist(has_reading(Readings), Words),
    with_mutex(afazio_reparsing, load_productions(GrammarFile)),
    retractall(item(_, _, _, _, _, _)),
    unit(Unit),
    Limit is Slack * Unit,
    reverse(Words, Backwards),
    most_inferences(Effort),
    within_inferences(Effort, filled, maplist(fill(GrammarFile-Limit, Readings), Backwards),
                      found(filled)),
    once(item(1, top, Length, Head, _, Nested)),
    flatten(Nested, Changes).

has_reading(Readings, Word) :-
    member(reading(From, To, _, _, _), Readings),
    between(From, To, Word),
    !.

load_productions(File) :-
    production(_, File, _, _, _),
    !.
load_productions(File) :-
    absolute_file_name(afazio_rules(File), Path, [access(read)]),
    read_rule_file(Path, Statements),
    % An interrupt or a limit must not leave half a grammar, which would pass for the whole.
    transaction(forall(member(statement((Mother --> Body), _), Statements),
                       add_production(File, Mother, Body))).

add_production(File, Mother, Body) :-
    conjuncts(Body, Parts),
    (   selectchk({cost(Units)}, Parts, Written) -> true ; Units = 0, Written = Parts ),
    unit(Unit),
    Cost is Units * Unit,
    maplist(daughter, Written, [First-Relation|Daughters]),
    assertz(production(First, File, Mother, [Relation|Daughters], Cost)).

daughter(Written, Daughter) :-
    (   Written = Category:Relation -> Daughter = Category-Relation ; Daughter = Written-head ).

fill(Setting, Readings, From) :-
    unit(Unit),
    findall(To/Cost-phrase(Category, To, Changes),
            ( member(reading(From, To, Category, Units, Changes), Readings), Cost is Units * Unit ),
            Pairs),
    list_to_heap(Pairs, Agenda),
    setup_call_cleanup(trie_new(Seen), exhaust(Agenda, Seen, Setting, From), trie_destroy(Seen)).

exhaust(Agenda0, Seen, Setting, From) :-
    (   get_from_heap(Agenda0, To/Cost, phrase(Category, Head, Changes), Agenda1)
    ->  (   trie_insert(Seen, seen(To, Head, Category))
        ->  assertz(item(From, Category, To, Head, Cost, Changes)),
            findall(Larger, larger(Setting, Category, To, Head, Cost, Changes, Larger), Found),
            foldl(schedule, Found, Agenda1, Agenda)
        ;   Agenda = Agenda1
        ),
        exhaust(Agenda, Seen, Setting, From)
    ;   true
    ).

schedule(Priority-Phrase, Agenda0, Agenda) :-
    add_to_heap(Agenda0, Priority, Phrase, Agenda).

% A phrase that begins with the one just found.
larger(File-Limit, First, End, FirstHead, FirstCost, FirstChanges,
       To/Cost-phrase(Mother, Head, [FirstChanges, Edges|Changes])) :-
    production(First, File, Mother, [Relation|Daughters], RuleCost),
    Cost0 is FirstCost + RuleCost,
    complete(Daughters, End, To, Heads, Cost0, Cost1, Changes),
    Cost1 =< Limit,
    selectchk(head-Head, [Relation-FirstHead|Heads], Dependents),
    foldl(attach(Head), Dependents, Edges, Cost1, Cost),
    Cost =< Limit.

complete([], To, To, [], Cost, Cost, []).
complete([Category-Relation|Daughters], End, To, [Relation-Head|Heads], Cost0, Cost,
         [Own|Changes]) :-
    From is End + 1,
    item(From, Category, Next, Head, OwnCost, Own),
    Cost1 is Cost0 + OwnCost,
    complete(Daughters, Next, To, Heads, Cost1, Cost, Changes).

attach(Head, Relation-Dependent, edge(Head, Relation, Dependent), Cost0, Cost) :-
    (   Relation == punct
    ->  Charge = 0
    ;   holds(edge(Head, Parsed, Dependent))
    ->  ( Parsed == Relation -> Charge = 0 ; other_relation_cost(Charge) )
    ;   other_head_cost(Base),
        Charge is Base + abs(Head - Dependent)
    ),
    Cost is Cost0 + Charge.

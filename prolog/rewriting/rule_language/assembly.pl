:- module(rule_assembly,
          [ grammar_clauses/2           % +Files, -Clauses
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(pairs)).
:- use_module('../graph', [layout_clauses/2]).
:- use_module('../../lexicon/lexicon', []).
:- use_module('../../runtime/paths', []).
:- use_module('../rule_sets').
:- use_module(compiler).
:- use_module(plan).
:- use_module(reader).
:- use_module(schema).
:- use_module(triggers).

/** <module> From rule files to the clauses of a grammar */

%!  grammar_clauses(+Files, -Clauses) is det.
%
%   Clauses, which may include directives, define the grammar of Files.
%
%   @throws afazio_error(Message), with file and line, at the first fault.

grammar_clauses(Files, Clauses) :-
    maplist(read_rule_file, Files, Nested),
    append(Nested, Statements),
    convlist(import_directive, Statements, Imports),
    foldl(classify, Statements, Definitions, []),
    partition(is_rule, Definitions, Written, Patterns),
    must_be_defined_once(Patterns),
    findall(Rule, ( derived_rules(Statements, Some), member(Rule, Some) ), Derived),
    append(Written, Derived, Candidates),
    effective_rules(Candidates, Rules),
    build_schema([statement(fact(scheme(one_of([spacy, ud]))), none:0)|Statements], Schema),
    maplist(must_not_shadow(Schema), Patterns),
    maplist(pattern_clause(Schema), Patterns, PatternClauses),
    maplist(rule_clauses(Schema), Rules, RuleClauses),
    plan_stages(Statements, Rules, Stages, Running),
    must_all_run(Rules, Running),
    trigger_clauses(Schema, Patterns, Running, Triggers),
    schema_tables(Schema, Tables),
    layout_clauses(Tables, Layout),
    findall(stage(Name, Plan), member(Name-Plan, Stages), StageClauses),
    findall(plan_through(Name, Plan), plan_through(Stages, Name, Plan), Through),
    reverse(Through, LongestFirst),
    findall(position(At, Name), ( nth0(At, Running, Rule), arg(1, Rule, Name) ), Positions),
    maplist(arg(1), Running, Names),
    Order =.. [order|Names],
    append([ Imports, [schema(Schema), order(Order)], Layout, PatternClauses, Triggers,
             StageClauses, LongestFirst, Positions
           | RuleClauses
           ],
           Clauses).

plan_through(Stages, Name, Plan) :-
    append(Earlier, [Name-Own|_], Stages),
    pairs_values(Earlier, Plans),
    append(Plans, Before),
    append(Before, Own, Plan).

import_directive(statement((:- use_module(Module)), Where), (:- use_module(Module))) :-
    catch(load_files(user:Module, [if(not_loaded), imports([])]),
          error(existence_error(_, _), _),
          rule_error(Where, "no module ~q", [Module])).

classify(statement(Term, Where), Definitions, Rest) :-
    (   rule_statement(Term, Where, Definition)
    ->  Definitions = [Definition|Rest]
    ;   (   schema_statement(Term)
        ;   strategy_statement(Term)
        ;   memberchk(Term, [(:- use_module(_)), must(_, _), must_not(_, _)])
        ;   extension_statement(Term)
        )
    ->  Definitions = Rest
    ;   rule_error(Where, "expected a rule, a pattern, a declaration or a strategy", [])
    ).

is_rule(Definition) :-
    functor(Definition, rule, 7).

% A pattern may have several definitions, but in two files they would meet by accident.
must_be_defined_once(Patterns) :-
    findall(Name/Arity-Where,
            ( member(pattern(Head, _, _, Where), Patterns), functor(Head, Name, Arity) ),
            Pairs),
    keysort(Pairs, Sorted),
    forall(( nextto(Pattern-(File:Line), Pattern-(Other:OtherLine), Sorted), File \== Other ),
           rule_error(Other:OtherLine, "the pattern ~q is already defined at ~w:~w",
                      [Pattern, File, Line])).

must_not_shadow(Schema, pattern(Head, _, _, Where)) :-
    functor(Head, Name, Arity),
    (   ( declaration(Schema, fact-(Name/Arity), _) ; lexicon:declared(Name/Arity) )
    ->  rule_error(Where, "~q is already a fact or a lexicon predicate", [Name/Arity])
    ;   true
    ).

% A replacement keeps the file of the rule it replaces, and so its place in the strategy.
effective_rules(Candidates, Rules) :-
    findall(Name-(Index-Rule), ( nth1(Index, Candidates, Rule), arg(1, Rule, Name) ), Pairs),
    keysort(Pairs, Sorted),
    group_pairs_by_key(Sorted, Groups),
    maplist(effective_rule, Groups, Indexed),
    keysort(Indexed, Ordered),
    pairs_values(Ordered, Rules).

effective_rule(_-[Only], Only) :- !.
effective_rule(Name-[Index-First|Later], Index-Rule) :-
    last(Later, _-rule(_, Example, Match, Unless, Delete, Add, Where)),
    arg(7, First, FirstWhere),
    (   shipped(FirstWhere),
        \+ shipped(Where)
    ->  Rule = rule(Name, Example, Match, Unless, Delete, Add, replacing(FirstWhere, Where))
    ;   rule_error(Where, "the rule ~q is already defined at ~w", [Name, FirstWhere])
    ).

shipped(File:_) :-
    absolute_file_name(afazio_rules(.), Folder, [file_type(directory)]),
    sub_atom(File, 0, _, _, Folder).

must_all_run(Rules, Running) :-
    maplist(arg(1), Running, Names),
    sort(Names, Used),
    forall(( member(rule(Name, _, _, _, _, _, Where), Rules), \+ memberchk(Name, Used) ),
           rule_error(Where, "no stage runs the rule ~q; add for instance \c
                              `stage semantics begins [~q].`", [Name, Name])).

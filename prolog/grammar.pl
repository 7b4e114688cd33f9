:- module(grammar,
          [ load_grammar/2,             % +UserFiles, -Grammar
            compile_grammar/2,          % +Files, -Grammar
            grammar_rule/2,             % +Grammar, ?Rule
            grammar_schema/2            % +Grammar, -Schema
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(filesex)).
:- use_module(library(pairs)).
:- use_module(library(readutil)).
:- use_module(graph, [layout_clauses/2]).
:- use_module(paths, []).
:- use_module(lexicon, []).
:- use_module(rule_sets).
:- use_module(rule_language/compiler).
:- use_module(rule_language/plan).
:- use_module(rule_language/reader).
:- use_module(rule_language/schema).
:- use_module(rule_language/triggers).

/** <module> Loading a grammar

A grammar is a module of clauses compiled from rule files. Its name comes from
the content of those files and of the lexicons, and so does that of its copy in
the user's cache.
*/

:- dynamic loaded/1.

%!  load_grammar(+UserFiles, -Grammar) is det.
%
%   Grammar holds the shipped rules and those of UserFiles. A user's rule
%   replaces the shipped one of the same name.

load_grammar(UserFiles, Grammar) :-
    absolute_file_name(afazio_rules(.), Folder, [file_type(directory)]),
    source_files(Folder, All),
    directory_file_path(Folder, 'metagrammar/', Metagrammar),
    exclude(starts_with(Metagrammar), All, Shipped),
    maplist(absolute_file_name, UserFiles, Own),
    append(Shipped, Own, Files),
    compile_grammar(Files, Grammar).

source_files(Folder, Files) :-
    findall(File, directory_member(Folder, File, [recursive(true), extensions([pl])]), Found),
    sort(Found, Files).

starts_with(Prefix, Atom) :-
    sub_atom(Atom, 0, _, _, Prefix).

%!  compile_grammar(+Files, -Grammar) is det.
%
%   Grammar holds the rules of Files alone.

compile_grammar(Files, Grammar) :-
    content_key(Files, Key),
    atom_concat(grammar_, Key, Grammar),
    with_mutex(afazio_grammar, ensure_loaded_grammar(Files, Grammar)).

content_key(Files, Key) :-
    module_property(grammar, file(This)),
    file_directory_name(This, Engines),
    source_files(Engines, EngineFiles),
    append(Files, EngineFiles, All),
    maplist(file_content, All, Contents),
    findall(Predicate, lexicon:declared(Predicate), Predicates),
    current_prolog_flag(version, Version),
    lexicon:lexicons_version(shipped, Words),
    variant_sha1(key(Version, Files, Contents, Predicates, Words), Key).

file_content(File, Content) :-
    (   exists_file(File)
    ->  read_file_to_string(File, Content, [encoding(octet)])
    ;   rule_error(File, "no such rule file", [])
    ).

ensure_loaded_grammar(_, Grammar) :-
    loaded(Grammar),
    !.
ensure_loaded_grammar(Files, Grammar) :-
    absolute_file_name(afazio_cache(Grammar), Cached, [access(none)]),
    (   exists_file(Cached)
    ->  setup_call_cleanup(open(Cached, read, In, [type(binary)]), fast_read(In, Clauses), close(In))
    ;   grammar_clauses(Files, Clauses),
        catch(save_clauses(Cached, Clauses), error(_, _), true)   % a read-only cache only costs time
    ),
    dynamic([ Grammar:match/4, Grammar:effects/4, Grammar:source/2, Grammar:trigger/3,
              Grammar:position/2, Grammar:stage/2, Grammar:place/2, Grammar:raises/3
            ]),
    maplist(install(Grammar), Clauses),
    assertz(loaded(Grammar)).

save_clauses(File, Clauses) :-
    file_directory_name(File, Folder),
    make_directory_path(Folder),
    current_prolog_flag(pid, Pid),
    atomic_list_concat([File, Pid], '.', Partial),
    setup_call_cleanup(open(Partial, write, Out, [type(binary)]), fast_write(Out, Clauses), close(Out)),
    rename_file(Partial, File),
    forget_old_grammars(Folder).

% Every edit of a rule makes a new grammar, so only the latest few are kept.
forget_old_grammars(Folder) :-
    directory_file_path(Folder, 'grammar_*', Pattern),
    expand_file_name(Pattern, Files),
    map_list_to_pairs(time_file, Files, Dated),
    sort(1, @>=, Dated, Latest),
    forall(( nth1(Age, Latest, _-Old), Age > 50 ), delete_file(Old)).

install(Grammar, (:- Directive)) :-
    !,
    call(Grammar:Directive).
install(Grammar, Clause) :-
    assertz(Grammar:Clause).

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
        ;   Term = (:- use_module(_))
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
           rule_error(Other:OtherLine, "the pattern ~q is already defined at ~w:~w", [Pattern, File, Line])).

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
    starts_with(Folder, File).

must_all_run(Rules, Running) :-
    maplist(arg(1), Running, Names),
    sort(Names, Used),
    forall(( member(rule(Name, _, _, _, _, _, Where), Rules), \+ memberchk(Name, Used) ),
           rule_error(Where, "no stage runs the rule ~q; add for instance \c
                              `stage semantics begins [~q].`", [Name, Name])).

%!  grammar_rule(+Grammar, ?Rule) is nondet.
%
%   Rule is `rule(Name, Example, Conditions, Negatives, Deletions, Additions, Where)`.

grammar_rule(Grammar, Rule) :-
    Rule = rule(Name, _, _, _, _, _, _),
    Grammar:source(Name, Rule).

%!  grammar_schema(+Grammar, -Schema) is det.

grammar_schema(Grammar, Schema) :-
    Grammar:schema(Schema).

:- module(grammar,
          [ load_grammar/2,             % +UserFiles, -Grammar
            latest_grammar/1,           % -Grammar
            compile_grammar/2,          % +Files, -Grammar
            grammar_rule/2,             % +Grammar, ?Rule
            grammar_schema/2            % +Grammar, -Schema
          ]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(filesex)).
:- use_module(library(pairs)).
:- use_module('../knowledge/word_facts', []).
:- use_module('../runtime/binary_files').
:- use_module('../lexicon/lexicon', []).
:- use_module('../runtime/paths', []).
:- use_module(rule_language/assembly).
:- use_module(rule_language/reader, [rule_error/3]).

/** <module> Loading a grammar

A grammar is a module of clauses compiled from rule files. Its name comes from
the content of those files and of the lexicons, and so does that of its copy in
the user's cache.
*/

:- dynamic loaded/1, latest/1.

%!  load_grammar(+UserFiles, -Grammar) is det.
%
%   Grammar holds the shipped rules and those of UserFiles. A user's rule
%   replaces the shipped one of the same name.

load_grammar(UserFiles, Grammar) :-
    absolute_file_name(afazio_rules(.), Folder, [file_type(directory)]),
    source_files(Folder, All),
    exclude(holds_modules(Folder), All, Shipped),
    maplist(absolute_file_name, UserFiles, Own),
    append(Shipped, Own, Files),
    compile_grammar(Files, Grammar),
    transaction(( retractall(latest(_)), assertz(latest(Grammar)) )).

%!  latest_grammar(-Grammar) is det.
%
%   Grammar has the shipped patterns, which no user's file can replace.

latest_grammar(Grammar) :-
    (   latest(Known) -> Grammar = Known ; load_grammar([], Grammar) ).

source_files(Folder, Files) :-
    findall(File, directory_member(Folder, File, [recursive(true), extensions([pl])]), Found),
    sort(Found, Files).

% These folders hold no rewriting rules.
holds_modules(Folder, File) :-
    member(Name, ['exercises/', 'metagrammar/', 'wording/']),
    directory_file_path(Folder, Name, Prefix),
    sub_atom(File, 0, _, _, Prefix),
    !.

%!  compile_grammar(+Files, -Grammar) is det.
%
%   Grammar holds the rules of Files alone.

compile_grammar(Files, Grammar) :-
    content_key(Files, Key),
    atom_concat(grammar_, Key, Grammar),
    with_mutex(afazio_grammar, ensure_loaded_grammar(Files, Grammar)).

content_key(Files, Key) :-
    absolute_file_name(afazio(.), Engines, [file_type(directory)]),
    source_files(Engines, EngineFiles),
    append(Files, EngineFiles, All),
    maplist(file_content, All, Contents),
    findall(Predicate, lexicon:declared(Predicate), Predicates),
    current_prolog_flag(version, Version),
    lexicon:lexicons_version(shipped, Words),
    variant_sha1(key(Version, Files, Contents, Predicates, Words), Key).

file_content(File, Content) :-
    (   exists_file(File)
    ->  file_bytes(File, Content)
    ;   rule_error(File, "no such rule file", [])
    ).

ensure_loaded_grammar(_, Grammar) :-
    loaded(Grammar),
    !.
ensure_loaded_grammar(Files, Grammar) :-
    absolute_file_name(afazio_cache(Grammar), Cached, [access(none)]),
    (   catch(reading_file(Cached, In, fast_read(In, Clauses)), error(_, _), fail),
        is_list(Clauses)
    ->  true
    ;   grammar_clauses(Files, Clauses),
        catch(save_clauses(Cached, Clauses), error(_, _), true)
    ),
    dynamic([ Grammar:match/4, Grammar:effects/4, Grammar:source/2, Grammar:trigger/3,
              Grammar:position/2, Grammar:stage/2, Grammar:place/2, Grammar:raises/3
            ]),
    with_inline_arithmetic(maplist(install(Grammar), Clauses)),
    assertz(loaded(Grammar)).

% A cache that can't be written, or is cut short, only costs time.
save_clauses(File, Clauses) :-
    replacing_file(File, Out, fast_write(Out, Clauses)),
    file_directory_name(File, Folder),
    forget_old_grammars(Folder).

% Every edit of a rule makes a new grammar, so only the latest few are kept.
forget_old_grammars(Folder) :-
    directory_file_path(Folder, 'grammar_*', Pattern),
    expand_file_name(Pattern, Files),
    map_list_to_pairs(time_file, Files, Dated),
    sort(1, @>=, Dated, Latest),
    forall(( nth1(Age, Latest, _-Old), Age > 50 ), delete_file(Old)).

:- meta_predicate with_inline_arithmetic(0).

with_inline_arithmetic(Goal) :-
    current_prolog_flag(optimise, Before),
    setup_call_cleanup(set_prolog_flag(optimise, true), Goal, set_prolog_flag(optimise, Before)).

install(Grammar, (:- Directive)) :-
    !,
    call(Grammar:Directive).
install(Grammar, Clause) :-
    assertz(Grammar:Clause).

%!  grammar_rule(+Grammar, ?Rule) is nondet.
%
%   Rule is `rule(Name, Example, Conditions, Negatives, Deletions, Additions, Where)`.

grammar_rule(Grammar, Rule) :-
    Rule = rule(Name, _, _, _, _, _, _),
    Grammar:source(Name, Rule).

%!  grammar_schema(+Grammar, -Schema) is det.

grammar_schema(Grammar, Schema) :-
    Grammar:schema(Schema).

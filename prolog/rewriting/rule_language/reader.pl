:- module(rule_reader,
          [ read_rule_file/2,           % +File, -Statements
            rule_statement/3,           % +Term, +Where, -Rule
            rule_parts/2,               % +Term, -Parts
            conjuncts/2,                % +Conjunction, -List
            rule_error/3                % +Where, +Format, +Arguments
          ]).
:- use_module(library(lists)).
:- use_module(library(apply)).
:- use_module('../../runtime/messages', [syntax_reason/2, user_error/2]).
:- use_module('../../runtime/text_files').

/** <module> Reading rule files

A rule file is read as terms, under the operators of the rule language, which
live in the module `rule_syntax` and nowhere else.
*/

:- op(1180, fx, rule_syntax:[rule, pattern, class, relation, fact, feature, stage, strategy]).
:- op(1150, xfy, rule_syntax:[example, match, unless, delete, add]).
:- op(1150, xfx, rule_syntax:[covers, runs, begins, ends]).
:- op(1100, xfy, rule_syntax:else).
:- op(1050, xfy, rule_syntax:then).
:- op(700, xfx, rule_syntax:[->, before, next, in]).
:- op(200, xfy, rule_syntax:(:)).        % so that a subtype binds tighter than its arrow

%!  read_rule_file(+File, -Statements) is det.
%
%   Statements holds `statement(Term, File:Line)` for each term of File. A
%   directive `:- op(...)` extends the language as the file is read.

read_rule_file(File, Statements) :-
    (   exists_file(File)
    ->  setup_call_cleanup(open_text(File, In),
                           read_statements(In, File, Statements),
                           close(In))
    ;   rule_error(File, "no such rule file", [])
    ).

read_statements(In, File, Statements) :-
    catch(read_term(In, Term, [module(rule_syntax), term_position(Position)]),
          error(syntax_error(What), Context),
          syntax_error_at(File, What, Context)),
    (   Term == end_of_file
    ->  Statements = []
    ;   stream_position_data(line_count, Position, Line),
        (   var(Term)
        ->  rule_error(File:Line, "a variable is not a statement", [])
        ;   Term = (:- op(Priority, Type, Names))
        ->  op(Priority, Type, rule_syntax:Names),
            Statements = Rest
        ;   Statements = [statement(Term, File:Line)|Rest]
        ),
        read_statements(In, File, Rest)
    ).

syntax_error_at(File, What, Context) :-
    arg(2, Context, Line),
    syntax_reason(What, Reason),
    rule_error(File:Line, "syntax error: ~w", [Reason]).

%!  rule_statement(+Term, +Where, -Rule) is semidet.
%
%   Term is a rule or a pattern. Rule is `rule(Name, Example, Conditions,
%   Negatives, Deletions, Additions, Where)` or `pattern(Head, Conditions,
%   Negatives, Where)`.

rule_statement(rule(Term), Where, rule(Name, Example, Match, Unless, Delete, Add, Where)) :-
    rule_parts(Term, [name-Name|Parts]),
    (   atom(Name),
        selectchk(example-Example, Parts, Rest),
        string(Example),
        sections(Rest, Match, Unless, Delete, Add),
        Match \== [],
        Delete-Add \== []-[]
    ->  true
    ;   rule_error(Where, "a rule needs a name, an example in double quotes, \c
                           a match, and something to add or delete", [])
    ).
rule_statement(pattern(Term), Where, pattern(Head, Match, Unless, Where)) :-
    rule_parts(Term, [name-Head|Parts]),
    (   callable(Head),
        sections(Parts, Match, Unless, [], [])
    ->  true
    ;   rule_error(Where, "a pattern has a head, a match and perhaps exceptions", [])
    ).

%!  rule_parts(+Term, -Parts) is det.
%
%   Parts pairs each keyword of a rule's text with what follows it.

rule_parts(Term, Parts) :-
    rule_parts(Term, name, Parts).

rule_parts(Term, Key, [Key-Value|Parts]) :-
    (   compound(Term),
        compound_name_arguments(Term, Next, [Value, Rest]),
        current_op(1150, xfy, rule_syntax:Next)
    ->  rule_parts(Rest, Next, Parts)
    ;   Value = Term,
        Parts = []
    ).

sections([], [], [], [], []).
sections([Key-Value|Parts], Match, Unless, Delete, Add) :-
    conjuncts(Value, List),
    sections(Parts, M, U, D, A),
    (   Key == match  -> append(List, M, Match), Unless-Delete-Add = U-D-A
    ;   Key == unless -> Unless = [List|U], Match-Delete-Add = M-D-A
    ;   Key == delete -> append(List, D, Delete), Match-Unless-Add = M-U-A
    ;   Key == add    -> append(List, A, Add), Match-Unless-Delete = M-U-D
    ).

%!  conjuncts(+Conjunction, -List) is det.

conjuncts(Term, List) :-
    (   nonvar(Term),
        Term = (Left, Right)
    ->  conjuncts(Left, Front),
        conjuncts(Right, Back),
        append(Front, Back, List)
    ;   List = [Term]
    ).

%!  rule_error(+Where, +Format, +Arguments)
%
%   Throw `afazio_error(Message)`, naming the file and line Where.

rule_error(replacing(_, Where), Format, Arguments) :-
    !,
    rule_error(Where, Format, Arguments).
rule_error(Where, Format, Arguments) :-
    format(string(Text), Format, Arguments),
    (   Where = File:Line
    ->  user_error("~w:~w: ~s", [File, Line, Text])
    ;   user_error("~w: ~s", [Where, Text])
    ).

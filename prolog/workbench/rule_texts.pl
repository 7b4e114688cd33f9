:- module(rule_texts,
          [ named_rule/4,               % +Grammar, +Name, -Rule, -Names
            condition_text/3,           % +Condition, +Names, -Text
            rule_place/2,               % +Rule, -Place
            rule_name/1,                % ?Name
            show_rule/1                 % ?Name
          ]).

/** <module> Rules as their authors wrote them */

:- use_module(library(apply), [foldl/5, maplist/2]).
:- use_module(library(error), [must_be/2]).
:- use_module(library(lists), [member/2]).
:- use_module('../rewriting/grammar', [grammar_rule/2]).
:- use_module('../rewriting/rule_language/conditions', [arrow/4]).
:- use_module('../rewriting/rule_language/reader', [conjuncts/2, rule_statement/3]).
:- use_module('../rewriting/rule_language/schema', [must_be_one_of/4]).
:- use_module(session, [in_session/2]).
:- use_module('../runtime/text_files').

%!  named_rule(+Grammar, +Name, -Rule, -Names) is det.
%
%   Names are the `Name=Variable` of Rule: those of its file, or letters if it is derived.

named_rule(Grammar, Name, Rule, Names) :-
    must_be(atom, Name),
    findall(Known, grammar_rule(Grammar, rule(Known, _, _, _, _, _, _)), All),
    must_be_one_of(Name, All, rule, grammar),
    Rule = rule(Name, _, _, _, _, _, _),
    once(grammar_rule(Grammar, Rule)),
    (   written_names(Rule, Written)
    ->  Names = Written
    ;   term_variables(Rule, Variables),
        foldl(lettered, Variables, Names, 0, _)
    ).

lettered(Variable, Name=Variable, Number, Next) :-
    format(atom(Name), "~W", ['$VAR'(Number), [numbervars(true)]]),
    Next is Number + 1.

written_names(Rule, Names) :-
    source(Rule, File:Line),
    catch(setup_call_cleanup(open_text(File, In),
                             term_at(In, Line, Term, Names),
                             close(In)),
          error(_, _), fail),
    arg(7, Rule, Where),
    rule_statement(Term, Where, Written),
    Written =@= Rule,
    Written = Rule.

term_at(In, Line, Term, Names) :-
    read_term(In, Next, [module(rule_syntax), term_position(Position), variable_names(Found)]),
    Next \== end_of_file,
    (   stream_position_data(line_count, Position, Line)
    ->  Term-Names = Next-Found
    ;   term_at(In, Line, Term, Names)
    ).

source(Rule, Source) :-
    arg(7, Rule, Where),
    (   Where = replacing(_, Own) -> Source = Own ; Source = Where ).

%!  rule_place(+Rule, -Place:atom) is det.
%
%   The file and line of Rule, from the working directory if it is inside that.

rule_place(Rule, Place) :-
    source(Rule, File:Line),
    working_directory(Here, Here),
    (   atom_concat(Here, Short, File) -> true ; Short = File ),
    format(atom(Place), "~w:~w", [Short, Line]).

%!  condition_text(+Condition, +Names, -Text) is det.

condition_text(Condition, Names, Text) :-
    copy_term(Condition-Names, Copy-Pairs),
    maplist(bind_name, Pairs),
    term_variables(Copy, Anonymous),
    maplist(=(named('_')), Anonymous),
    with_output_to(atom(Text), write_condition(Copy)).

bind_name(Name=Variable) :-
    ignore(Variable = named(Name)).

write_condition(Condition) :-
    write_term(Condition, [ module(rule_syntax), quoted(true), spacing(next_argument),
                            priority(999), portray_goal(portray_part)
                          ]).

:- public portray_part/2.

portray_part(named(Name), _) :-
    write(Name).
portray_part(Term, _) :-
    arrow(Term, Head, Relation, Dependent),
    format("~@ -~@-> ~@",
           [write_condition(Head), write_condition(Relation), write_condition(Dependent)]).
portray_part((Left ; Right), _) :-
    format("(~@ ; ~@)", [write_group(Left), write_group(Right)]).
portray_part(Term, _) :-
    Term =.. [Operator, Left, Right],
    memberchk(Operator, [is, in, before, next, =, \=]),
    format("~@ ~w ~@", [write_condition(Left), Operator, write_condition(Right)]).

write_group(Group) :-
    conjuncts(Group, [First|Others]),
    write_condition(First),
    forall(member(Other, Others), ( write(', '), write_condition(Other) )).

%!  rule_name(?Name) is nondet.
%
%   If Name is unbound, it is each of the session's rules in turn.

rule_name(Name) :-
    (   var(Name)
    ->  in_session(Grammar,
                   findall(Known, grammar_rule(Grammar, rule(Known, _, _, _, _, _, _)), All)),
        member(Name, All)
    ;   true
    ).

%!  show_rule(?Name) is nondet.
%
%   Print a rule, be it written or derived.

show_rule(Name) :-
    rule_name(Name),
    in_session(Grammar, named_rule(Grammar, Name, Rule, Names)),
    Rule = rule(_, Example, Match, Unless, Delete, Add, _),
    rule_place(Rule, Place),
    format("% ~w~nrule ~q~n    example ~q", [Place, Name, Example]),
    print_part(match, Match, Names),
    forall(member(Exception, Unless), print_part(unless, Exception, Names)),
    print_part(delete, Delete, Names),
    print_part(add, Add, Names),
    format(".~n").

print_part(Keyword, Conditions, Names) :-
    findall(Text, ( member(Condition, Conditions), condition_text(Condition, Names, Text) ), Texts),
    (   Texts == []
    ->  true
    ;   atomic_list_concat(Texts, ',\n            ', Body),
        format("~n    ~w~t~12|~w", [Keyword, Body])
    ).

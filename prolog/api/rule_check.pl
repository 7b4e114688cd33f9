:- module(rule_check,
          [ file_tests/2,               % +File, -Tests
            fired_rules/3,              % +Settings, +Texts, -Rules
            catalogue/1                 % -Entries
          ]).

/** <module> What `afazio rules` asks: a file's examples and inferences, and the names to use */

:- use_module(library(apply), [foldl/5, maplist/3]).
:- use_module(library(lists), [member/2]).
:- use_module(library(option), [option/2]).
:- use_module('../meaning/sentences', [best_meaning/5]).
:- use_module('../rewriting/graph', [step/4]).
:- use_module('../rewriting/rule_language/reader',
              [conjuncts/2, read_rule_file/2, rule_error/3, rule_statement/3]).
:- use_module('../runtime/messages', [term_text/2]).
:- use_module(setups, [with_setup/3]).

%!  file_tests(+File, -Tests) is det.
%
%   A test is `[example, Line, Rule, Text]` or `[Expectation, Line, Label, Texts]`, where
%   Expectation is `must` or `must_not` and the last of Texts is the hypothesis.

file_tests(File, Tests) :-
    read_rule_file(File, Statements),
    findall(Test, ( member(statement(Term, Where), Statements), test(Term, Where, Test) ), Tests).

test(Term, File:Line, [example, Line, Name, Text]) :-
    rule_statement(Term, File:Line, rule(Name, Example, _, _, _, _, _)),
    atom_string(Text, Example).
test(Term, File:Line, [Expectation, Line, Label, Texts]) :-
    Term =.. [Expectation, Label, Strings],
    memberchk(Expectation, [must, must_not]),
    (   atom(Label),
        memberchk(Label, [entailment, contradiction, neutral]),
        is_list(Strings),
        Strings = [_, _|_],
        maplist(string, Strings)
    ->  maplist(atom_string, Texts, Strings)
    ;   rule_error(File:Line, "write ~w(entailment, [\"Premise.\", \"Hypothesis.\"])",
                   [Expectation])
    ).

%!  fired_rules(+Settings, +Texts, -Rules) is det.
%
%   Rules has, for each parsed text, the names of the rules that fire on it.

fired_rules(Settings, Texts, Rules) :-
    with_setup(Settings, Options,
               ( option(grammar(Grammar), Options), maplist(fired(Grammar), Texts, Rules) )).

fired(Grammar, Sentences, Rules) :-
    foldl(fired_on(Grammar), Sentences, Nested, none, _),
    findall(Rule, ( member(Some, Nested), member(Rule, Some) ), Found),
    sort(Found, Rules).

fired_on(Grammar, Analyses, Rules, Previous, Read) :-
    best_meaning(Grammar, Analyses, Previous, _, Notes),
    (   memberchk(read(Read, _), Notes) -> true ; Read = none ),
    findall(Rule, step(Rule, _, _, _), Rules).

%!  catalogue(-Entries) is det.
%
%   Entries are `[facts, File, Line, Shapes]` for each declaration of the stages' schemas,
%   `[template, Shape, Text]` and `[rank, Host, Rank, Text]`.

catalogue(Entries) :-
    findall(Entry,
            ( member(Name, [syntax/schema, verbs/schema, nouns/schema, semantics/schema,
                            semantics/templates]),
              absolute_file_name(afazio_rules(Name), File, [extensions([pl]), access(read)]),
              read_rule_file(File, Statements),
              member(statement(Term, Where), Statements),
              entry(Term, Where, Entry)
            ),
            Entries).

entry(fact(Written), File:Line, [facts, File, Line, Shapes]) :-
    conjuncts(Written, Facts),
    maplist(term_text, Facts, Shapes).
entry(template(Shape, Text), _, [template, Written, Text]) :-
    term_text(Shape, Written).
entry(rank(Host, Rank, Text), _, [rank, Host, Rank, Text]).

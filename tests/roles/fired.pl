:- module(fired, [role_examples/1, firing/2, misordered/1]).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(afazio(rewriting/derivation)).
:- use_module(afazio(rewriting/grammar)).
:- use_module(afazio(rewriting/graph)).
:- use_module(afazio(rewriting/rewriting)).
:- use_module(afazio(rewriting/specificity)).

role_examples(Examples) :-
    load_grammar([], Grammar),
    findall([Name, Text],
            ( grammar_rule(Grammar, rule(Name, Example, _, _, _, _, File:_)),
              once(( member(Folder, ['/rules/verbs/', '/rules/nouns/']),
                     sub_atom(File, _, _, _, Folder) )),
              atom_string(Text, Example)
            ),
            Examples).

% Of Trials, each [Rule, Analyses], the rules that fire on one of their analyses.
firing(Trials, Rules) :-
    load_grammar([], Grammar),
    findall(Rule,
            ( member([Rule, Analyses], Trials),
              once(( member(Analysis, Analyses), rewrite(Grammar, Analysis, nouns),
                     step(Rule, _, _, _) ))
            ),
            Rules).

% The rules that run before a rule directly below them in the lattice.
misordered(Pairs) :-
    load_grammar([], Grammar),
    grammar_schema(Grammar, Schema),
    findall(Rule, ( grammar_rule(Grammar, Rule), family_rule(Rule, _, _) ), Rules),
    specificity_lattice(Schema, Rules, _, Covers),
    findall([General, Specific],
            ( member(General-Specific, Covers),
              Grammar:position(Late, General),
              Grammar:position(Early, Specific),
              Late < Early
            ),
            Pairs).

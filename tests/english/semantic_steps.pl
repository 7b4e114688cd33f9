:- module(semantic_steps, [semantic_examples/1, fired_rules/2]).
:- use_module(afazio(grammar)).
:- use_module(afazio(graph)).
:- use_module(afazio(rewriting)).

semantic_examples(Examples) :-
    load_grammar([], Grammar),
    findall([Name, Text],
            ( grammar_rule(Grammar, rule(Name, Example, _, _, _, _, File:_)),
              sub_atom(File, _, _, _, '/rules/semantics/'),
              atom_string(Text, Example) ),
            Examples).

fired_rules(Analyses, Rules) :-
    load_grammar([], Grammar),
    maplist(fired(Grammar), Analyses, Rules).

fired(Grammar, Analyses, Rules) :-
    findall(Rule,
            ( member(Analysis, Analyses), rewrite(Grammar, Analysis, semantics), step(Rule, _, _, _) ),
            Rules).

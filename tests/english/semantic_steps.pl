:- module(semantic_steps, [semantic_examples/1, fired_rules/2, missed_by_triggers/2]).
:- use_module(afazio(rewriting/grammar)).
:- use_module(afazio(rewriting/graph)).
:- use_module(afazio(meaning/sentences), []).
:- use_module(afazio(rewriting/rewriting)).

semantic_examples(Examples) :-
    load_grammar([], Grammar),
    findall([Name, Text],
            ( grammar_rule(Grammar, rule(Name, Example, _, _, _, _, File:_)),
              sub_atom(File, _, _, _, '/rules/semantics/'),
              atom_string(Text, Example) ),
            Examples).

% The positions of the analyses that are rewritten differently when every rule is tried.
missed_by_triggers(Analyses, Missed) :-
    load_grammar([], Grammar),
    maplist(steps(Grammar), Analyses, Quick),
    setup_call_cleanup(wrap_predicate(rule_triggers:next_triggered(_, From, Position), test, _,
                                      Position = From),
                       maplist(steps(Grammar), Analyses, Slow),
                       unwrap_predicate(rule_triggers:next_triggered/3, test)),
    findall(Index, ( nth0(Index, Quick, Steps), \+ nth0(Index, Slow, Steps) ), Missed).

steps(Grammar, Analysis, Steps) :-
    rewrite(Grammar, Analysis, semantics),
    findall(Rule-Added, step(Rule, _, Added, _), Steps).

fired_rules(Analyses, Rules) :-
    load_grammar([], Grammar),
    maplist(fired(Grammar), Analyses, Rules).

fired(Grammar, Analyses, Rules) :-
    findall(Rule,
            ( in_context(Analyses, Analysis),
              rewrite(Grammar, Analysis, semantics), step(Rule, _, _, _) ),
            Rules).

% An example of two sentences is also read as the second is, after the words of the first.
in_context(Analyses, Analysis) :-
    member(Analysis, Analyses).
in_context([First|Others], Analysis) :-
    last(Others, Last),
    sentences:joined(First, Last, Analysis, _).

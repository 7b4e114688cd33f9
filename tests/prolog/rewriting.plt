:- use_module(library(plunit)).
:- use_module(afazio(rewriting/grammar)).
:- use_module(afazio(rewriting/graph)).
:- use_module(afazio(rewriting/rewriting)).

schema("class [det, noun, verb, aux]. class verbal covers [verb, aux].
        relation [root, det, nsubj, nsubj:pass, aux]. feature tag in [dt, nn, vbd, vbn].
        fact [seen(node), pair(node, node), number(term)].\n").

sentence([ud, [ [1, 'The', the, 'DET', 'DT', [], 2, det, ''],
                [2, door, door, 'NOUN', 'NN', ['Number=Sing'], 4, 'nsubj:pass', ''],
                [3, was, be, 'AUX', 'VBD', [], 4, aux, ''],
                [4, shut, shut, 'VERB', 'VBN', [], 0, root, ''] ]]).

rewritten(Rules) :-
    schema(Schema),
    tmp_file_stream(text, File, Out),
    format(Out, "~s~s~n", [Schema, Rules]),
    close(Out),
    call_cleanup(compile_grammar([File], Grammar), delete_file(File)),
    sentence(Sentence),
    rewrite(Grammar, Sentence, main).

% The words that a rule with these conditions sees.
seen(Conditions, Words) :-
    format(string(Rules),
           "rule r example \"\" match ~s add seen(W). stage main runs [r].", [Conditions]),
    rewritten(Rules),
    findall(Word, holds(seen(Word)), Words).

refused(Rules, Parts) :-
    catch(( rewritten(Rules), fail ), afazio_error(Message), true),
    forall(member(Part, Parts), sub_atom(Message, _, _, _, Part)).

:- begin_tests(rewriting).

test(a_class_matches_its_subclasses, Words == [3, 4]) :- seen("W is verbal", Words).
test(a_relation_matches_its_subtypes, Words == [2]) :- seen("_ -nsubj-> W", Words).
test(an_exact_relation_does_not, Words == []) :- seen("_ -exactly(nsubj)-> W", Words).
test(alternatives, Words == [1, 3]) :- seen("(lemma(W, the) ; tag(W, vbd))", Words).
test(negative_patterns, Words == [3]) :- seen("W is verbal unless W -nsubj-> _", Words).
test(distinct_names_are_distinct_nodes, Words == []) :-
    seen("V -nsubj-> W, V -nsubj-> _Other", Words).

test(patterns_recurse_and_end_on_cycles, Words == [1, 2, 3, 4]) :-
    rewritten("pattern above(A, B) match (A -_-> B ; A -_-> C, above(C, B)).
               rule loop example \"\" match V -nsubj-> N add N -aux-> V.
               rule r example \"\" match V is verb, above(V, W) add seen(W).
               stage main runs [loop, r]."),
    findall(Word, holds(seen(Word)), Words).

test(a_fact_records_its_rule_and_matches, Rule-Matched == r-[edge(2, det, 1), lemma(1, the)]) :-
    seen("W -det-> D, lemma(D, the)", _),
    once(step(Rule, Matched, [seen(2)], _)).

test(a_step_spoils_the_matches_found_with_it, Words == [3]) :-
    seen("W is verbal unless seen(_)", Words).

test(later_rules_see_deletions_and_new_features, Words == [2]) :-
    rewritten("rule a example \"\" match N -det-> D delete N -det-> D add lemma(N, gate).
               rule b example \"\" match lemma(W, gate) unless W -det-> _ add seen(W).
               stage main runs [a, b]."),
    findall(Word, holds(seen(Word)), Words).

test(strategies, [ forall(member(Strategy-Expected,
                                 [ "once(verbs)"-[3], "first([none, nouns, verbs])"-[2],
                                   "all_or_nothing([nouns, none])"-[],
                                   "all_or_nothing([nouns, verbs])"-[2, 3, 4],
                                   "when(scheme(spacy), verbs)"-[] ])),
                   Words == Expected ]) :-
    format(string(Rules),
           "rule verbs example \"\" match W is verbal add seen(W).
            rule nouns example \"\" match W is noun add seen(W).
            rule none example \"\" match lemma(W, gate) add seen(W).
            stage main runs [~s]. stage unused runs [verbs, nouns, none].", [Strategy]),
    rewritten(Rules),
    findall(Word, holds(seen(Word)), Words).

test(nothing_leaks_to_the_next_sentence, Words == []) :-
    seen("W is noun", [2]),
    seen("lemma(W, gate)", Words).

test(misspellings_are_errors_with_their_line,
     forall(member(Condition-Fix, [ "_ -nsubjj-> W"-nsubj, "W is verbl"-verb,
                                    "tag(W, vbnn)"-vbn, "lema(W, be)"-'lemma/2' ]))) :-
    format(string(Rules),
           "rule r example \"\" match ~s add seen(W). stage main runs [r].", [Condition]),
    refused(Rules, [':4: unknown', Fix]).

test(an_unmatched_variable_is_an_error) :-
    refused("rule r example \"\" match W is noun add pair(W, X). stage main runs [r].",
            ['nothing matches']).

test(a_pattern_cannot_hide_a_fact) :-
    refused("pattern seen(W) match W is noun.", ['seen/1 is already a fact']).

test(an_endless_rule_is_stopped_and_named) :-
    refused("rule zero example \"\" match _ is noun add number(0).
             rule count example \"\" match number(N) delete number(N) add number(s(N)).
             stage main runs [zero, repeat(count)].", ['count does not terminate']).

test(an_endless_condition_is_stopped_and_named) :-
    refused("rule spin example \"\" match W is noun, {repeat, fail} add seen(W). stage main runs [spin].",
            ['spin does not terminate']).

:- end_tests(rewriting).

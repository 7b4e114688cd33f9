"""The tutorial's test covers the plain uses; these are the edges."""

import re

NOWISE = """
rule nowise
    example "Ann nowise sang"
    match   Verb -advmod-> Adverb, lemma(Adverb, {lemma})
    unless  Verb -obj-> _
    add     operator(clause(Verb), Adverb, not(scope)), used(Adverb).

stage semantics begins [nowise].
"""


def test_a_query_before_any_sentence_says_what_to_do(shell):
    assert shell.ask("word(W, L, C).").startswith("ERROR: there is no sentence yet; try analyse(")


def test_the_help_names_only_what_exists_and_its_examples_run(shell):
    for indicator in re.findall(r"\w+/\d", shell.greeting):
        assert shell.ask(f"once(current_predicate(afazio:{indicator})).") == "true."
    examples = re.findall(r"((?:judge|analyse|why|why_not)\(.*?)\.(?=\s)", shell.greeting)
    assert len(examples) == 4
    for query in examples:
        answer = shell.ask(f"{query}.")
        assert "ERROR" not in answer and not answer.endswith("false.")


def test_each_sentence_comes_in_turn(shell):
    query = 'findall(V, (analyse("Ann sang. Bill left."), proposition(_, V, _)), Vs).'
    assert shell.ask(query) == "Vs = [sing, leave]."


def test_judging_leaves_the_current_sentence_alone(shell):
    shell.ask('analyse("A cat purred."), judge("Ann sang.", "Bill sang.", _).')
    assert shell.ask("findall(L, word(_, L, noun), Ls).") == "Ls = [cat]."


def test_why_explains_what_is_composed(shell):
    shell.ask('analyse("No cat purred.").')
    assert "by quantified_phrase" in shell.ask("why(formula(_)).")
    assert "by scope_of_subject" in shell.ask("why(polarity(purred-3, false)).")
    assert "by common_noun" in shell.ask("why(flat(_, cat(_))).")


def test_rules_are_enumerated(shell):
    shell.ask('analyse("No cat purred.").')
    assert shell.ask("once((why_not(R, fired(_)), R == common_noun)).") == "R = common_noun."
    assert shell.ask("once(show_rule(R)).").count("example") == 1


def test_make_takes_up_an_edited_rule_and_why_not_follows_it(shell):
    rules = shell.folder / "nowise.pl"
    rules.write_text(NOWISE.format(lemma="noways"))
    shell.ask("use_rules('nowise.pl').")
    shell.ask('analyse("Ann sang loudly.").')
    assert shell.ask("why_not(nowise, failed(N, C, _)).") == "N = 2,\nC = 'lemma(Adverb, noways)'."

    rules.write_text(NOWISE.format(lemma="loudly"))
    assert shell.ask("make.") == "true."
    assert shell.ask("why_not(nowise, fired(_)), once(polarity(sang-_, P)).") == "P = false."
    assert shell.ask('judge("Ann sang loudly.", "Ann sang.", L).') == "L = contradiction."

    shell.ask('analyse("Ann sang a song loudly.").')
    assert "but its exception holds: Verb -obj-> _" in shell.ask("why_not(nowise).")

    rules.write_text("rule broken(.")
    assert "nowise.pl:1: syntax error" in shell.ask("make.")
    rules.write_text("")
    assert shell.ask('make, judge("Ann sang loudly.", "Ann sang.", L).') == "L = entailment."


def test_a_rule_is_tried_on_the_graph_of_its_own_turn(shell):
    rules = shell.folder / "early.pl"
    rules.write_text(
        'rule early example "Ann sang" match proposition(V, _) add used(V).\n'
        "stage syntax ends [early].\n"
    )
    shell.ask("use_rules('early.pl'), analyse(\"Ann sang.\").")
    assert shell.ask("once(fact(proposition(_, _))), why_not(early, failed(N, _, _)).") == "N = 1."


def test_faults_are_named_and_change_nothing(shell):
    (shell.folder / "bad.pl").write_text("hypernim(noun, a, b).")
    assert "bad.pl:1" in shell.ask("use_lexicon('bad.pl').")
    assert "did you mean negated_phrase" in shell.ask("why_not(negated_frase).")
    assert shell.ask('analyse("").') == "ERROR: the text is empty"
    assert shell.ask('judge("Ann sang.", "Ann sang.", L).') == "L = entailment."


def test_history_interrupt_and_end_of_input(shell):
    shell.ask("X is 6 * 7.")
    assert shell.ask("\x1b[A") == "X = 42."
    replies = [("looping\r", "\x03"), ("Action", "a")]
    assert "Aborted" in shell.ask("writeln(looping), repeat, fail.", replies)
    shell.terminal.sendeof()
    shell.terminal.read()
    shell.terminal.close()
    assert shell.terminal.exitstatus == 0

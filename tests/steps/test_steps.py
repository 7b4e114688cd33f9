"""Proofs as steps in English."""

import gc
import json
import re
import shutil
from dataclasses import replace

import pytest

from afazio import Judge, Problem, verify
from afazio.cli import main
from afazio.judging.steps import with_vouched_steps
from afazio.judging.steps.engine import proposals
from afazio.provers.z3_prover import Z3Session
from afazio.verdict import Vouched

BAR = ["No child is allowed in the bar.", "Tom is a boy.", "Tom is not allowed in the bar."]


@pytest.fixture(scope="module")
def teller():
    return Judge(steps=True)


def told(judge, *texts):
    verdict = judge.judge(texts[:-1], texts[-1])
    assert verify(verdict.to_dict()) == []
    return [(step.text, step.grounds()) for step in verdict.steps]


def test_a_rule_is_applied_through_a_lexical_fact(teller):
    assert told(teller, *BAR) == [
        ("Tom is a boy.", "premise 2"),
        ("Tom is a child.", "1; every boy is a child"),
        ("Tom is not allowed in the bar.", "2, premise 1"),
    ]


@pytest.mark.parametrize(
    ("texts", "between"),
    [
        (
            "Every cat purrs.|Everything that purrs is happy.|Rex is not happy.|Rex is a cat.",
            ["Rex does not purr.", "Rex is not a cat."],
        ),
        (
            "Ann is a cook or a pilot.|Ann is not a cook.|Every pilot flies.|Ann flies.",
            ["Ann is a pilot.", "Ann flies."],
        ),
        (
            "All poets are dreamers. All dreamers are singers. No singers are bankers."
            "|No poets are bankers.",
            ["All poets are singers.", "No poets are bankers."],
        ),
        (
            "If Ann sings, Bo dances.|If Bo dances, Cy smiles.|If Ann does not sing, Di leaves."
            "|If Di leaves, Cy smiles.|Cy smiles.",
            [
                "If Cy does not smile, then Ann does not sing.",
                "If Cy does not smile, then Ann sings.",
                "Cy smiles.",
            ],
        ),
        (
            "Florps are wugs. Wugs are blickets. Every blicket is red. Rex is a florp.|Rex is red.",
            ["Rex is a wug.", "Rex is a blicket.", "Rex is red."],
        ),
        (
            "Ann is taller than Bo. Bo is taller than Cy. Cy is taller than Di."
            "|Ann is taller than Di.",
            ["Ann is taller than Cy.", "Ann is taller than Di."],
        ),
        (
            "Ann forgot to pay the bill.|If Ann did not pay the bill, Bo is angry.|Bo is angry.",
            ["Ann did not pay the bill.", "Bo is angry."],
        ),
    ],
)
def test_what_lies_between_is_said_in_the_users_phrases(teller, texts, between):
    *premises, hypothesis = texts.split("|")
    verdict = teller.judge(premises, hypothesis)
    assert [step.text for step in verdict.steps if step.kind == "inference"] == between
    assert verify(verdict.to_dict()) == []


@pytest.mark.parametrize(
    ("premise", "hypothesis", "sum"),
    [
        ("Bo works 38 hours.", "Bo works at least 35 hours.", "38 hours is at least 35 hours."),
        ("Nine dogs barked.", "More than five dogs barked.", "Nine is more than five."),
        ("The bag weighs 2 kg.", "The bag weighs 2000 grams.", "2 kg is 2000 grams."),
        ("Bo left in May 1990.", "Bo left before 1995.", "May 1990 is before 1995."),
        ("Rents rose from $80 to $100.", "Rents rose by 25%.", "$100 is 25% more than $80."),
        ("Rents rose to $100 from $80.", "Rents rose by 20%.", "$100 is 25% more than $80."),
        (
            "The call began at 8:05 and ended at 8:25.",
            "The call lasted an hour.",
            "From 8:05 to 8:25 is 20 minutes.",
        ),
    ],
)
def test_arithmetic_is_a_step(teller, premise, hypothesis, sum):
    assert (sum, "arithmetic") in told(teller, premise, hypothesis)


@pytest.mark.parametrize(
    ("premise", "hypothesis", "last"),
    [
        (
            "Ann forgot to feed the cat.",
            "Ann fed the cat.",
            ("Ann did not feed the cat.", "1; to forget to do something is not to do it"),
        ),
        (
            "No student managed to leave.",
            "A student left.",
            ("No student left.", "1; not to manage to do something is not to do it"),
        ),
        ("A tall man sang.", "A man sang.", ("A man sang.", "1; leaving out “tall”")),
        ("Bo left on time.", "Bo left.", ("Bo left.", "1; leaving out “on time”")),
        ("Bo was seen by Ann.", "Ann did not see Bo.", ("Ann saw Bo.", "1; in other words")),
        (
            "The score was minus 7 points.",
            "The score was 7 points.",
            ("The score was not 7 points.", "1, 2; assuming that"),
        ),
        ("Some cat did not purr.", "Every cat purred.", ("Not every cat purred.", "1")),
        # "Ann did not sing and dance" could be read as denying both.
        (
            "Ann did not sing.",
            "Ann sang and danced.",
            ("It is not true that Ann sang and danced.", "1"),
        ),
    ],
)
def test_the_last_step_and_its_reason(teller, premise, hypothesis, last):
    text, grounds = told(teller, premise, hypothesis)[-1]
    assert (text, re.sub("(assuming that).*", r"\1", grounds)) == last


def test_what_is_said_of_many_agrees_with_one(teller):
    [[rule, claim]] = teller.parse([["All tenors are singers who teach.", "Bo is busy."]])
    said = {each.text: each.denial for each in proposals(teller, rule, claim, "steps")}
    assert said["Bo is a singer who teaches."].endswith("a singer who teaches.")
    assert said["Bo teaches."] == "Bo does not teach."


def test_a_long_premise_is_cited_by_sentence(teller):
    text = "Ann sang. Bill danced. A poodle barked. Carl left. Dora slept. Emma ran. Fred swam."
    verdict = teller.judge(["Gina smiled.", text], "A dog barked.")
    assert verdict.steps[0].to_dict()["sentences"] == [[2, 3]]
    [source] = verdict.proof.sources
    assert text[source.start : source.end] == verdict.steps[0].text == "A poodle barked."
    assert {text[s.start : s.end] for s in verdict.spans if s.text} == {"poodle", "barked"}
    assert verdict.proof.renumbered({2: 9}).steps[0].premises == (9,)


@pytest.mark.parametrize(
    ("premise", "hypothesis", "word"),
    [
        ("No dog barked.", "A poodle barked.", "No"),
        ("All dogs barked.", "All poodles barked.", "All"),
        ("Ann forgot to leave.", "Ann left.", "forgot"),
        ("Ann is taller than Bo.", "Bo is taller than Ann.", "taller"),
    ],
)
def test_the_words_that_decide_are_highlighted(teller, premise, hypothesis, word):
    spans = teller.judge(premise, hypothesis).spans
    assert word in [premise[span.start : span.end] for span in spans if span.text == 1]


def test_assumptions_and_the_users_facts_are_marked(tmp_path):
    lexicon = tmp_path / "mine.pl"
    lexicon.write_text("hypernym(noun, cavapoo, dog).", encoding="utf-8")
    verdict = Judge(lexicons=lexicon, steps=True).judge(
        ["Dogs are loyal.", "Rex is a cavapoo."], "Rex is loyal."
    )
    reasons = {reason.kind: str(reason) for step in verdict.steps for reason in step.reasons}
    assert reasons["user"] == "your fact: every cavapoo is a dog"
    assert reasons["assumption"] == "assuming that the rule holds in this case"
    assert "dogs are loyal" in verdict.assumptions[0].lower()


@pytest.mark.parametrize("prover", ["cvc5", "eprover"])
def test_the_steps_do_not_depend_on_the_prover(teller, prover):
    if prover == "eprover" and not shutil.which(prover):
        pytest.skip("E is not installed")
    assert told(Judge(prover=prover, steps=True), *BAR) == told(teller, *BAR)


def test_json_has_steps_only_when_asked(tmp_path, capsys):
    for options, has_steps in (([], False), (["--steps"], True)):
        assert main(["judge", "--json", *options, *BAR]) == 0
        verdict = json.loads(capsys.readouterr().out)
        assert ("steps" in verdict) == has_steps
    assert [(step["premises"], step["steps"]) for step in verdict["steps"]] == [
        ([2], []),
        ([], [1]),
        ([1], [2]),
    ]
    assert Judge().judge(BAR[:2], BAR[2]).proof is None


@pytest.mark.parametrize(
    ("label", "hypothesis", "reached", "last"),
    [
        ("entailment", "A dog resigned.", "A dog quit.", "A dog resigned."),
        ("contradiction", "No dog resigned.", "No dog quit.", "Some dog resigned."),
    ],
)
def test_a_models_step_is_marked_and_the_rest_verified(teller, label, hypothesis, reached, last):
    problem = Problem(("A poodle quit.",), hypothesis)
    [proved] = teller.prove([Problem(problem.premises, reached)])
    vouched = replace(proved, basis="vouched", vouched=(Vouched("It quit.", "It resigned.", 0.9),))
    verdict = with_vouched_steps(teller, problem, vouched)
    assert (verdict.label, verdict.steps[-1].text) == (label, last)
    assert verdict.steps[-1].grounds().startswith('2; a model vouches that "It quit" implies')
    assert verify(verdict.to_dict()) == []


def test_no_solver_waits_for_the_garbage_collector(teller):
    """Each holds megabytes that the collector can't see, so a long batch would fill memory."""
    gc.collect()
    gc.disable()
    try:
        teller.judge(BAR[:2], BAR[2])
        assert not [each for each in gc.get_objects() if type(each) is Z3Session]
    finally:
        gc.enable()

"""Properties that hold of a construction whatever words fill it."""

import random

from afazio import Judge
from afazio.problem import Problem

SUBJECTS = ["Ann", "The clerk", "A pilot", "The old baker"]
DEEDS = [("signed", "sign"), ("opened", "open"), ("copied", "copy"), ("burned", "burn")]
OBJECTS = ["the letter", "the parcel", "the report"]
REASONS = ["the office was cold", "the train was late", "the phone rang"]


def clauses(count):
    chance = random.Random(0)
    for _ in range(count):
        yield tuple(chance.choice(words) for words in (SUBJECTS, DEEDS, OBJECTS, REASONS))


def labels(judge, pairs):
    return [verdict.label for verdict in judge.judge_many(Problem((t,), h) for t, h in pairs)]


def lowered(subject):
    return subject if subject == "Ann" else subject.lower()


def test_a_reason_means_the_same_before_and_after_its_clause(judge):
    pairs = []
    for subject, (did, _), thing, reason in clauses(8):
        after = f"{subject} {did} {thing} because {reason}."
        before = f"Because {reason}, {lowered(subject)} {did} {thing}."
        pairs += [(after, before), (before, after)]
    assert set(labels(judge, pairs)) == {"entailment"}


def test_a_concession_never_comes_under_the_negation(judge):
    pairs = [
        (f"{subject} did not {do} {thing}, although {reason}.", f"{subject} did not {do} {thing}.")
        for subject, (_, do), thing, reason in clauses(10)
    ]
    assert set(labels(judge, pairs)) == {"entailment"}


def test_an_aside_is_never_proved_from_the_sentence_without_it(judge):
    pairs = [
        (f"{subject} {verb} {thing}.", f"{subject} {verb} {thing}, la la la.")
        for subject, (did, do), thing, _ in clauses(5)
        for verb in (did, f"did not {do}")
    ]
    assert "entailment" not in labels(judge, pairs)


def test_a_near_synonym_is_an_assumption(judge):
    pair = "The rule had a bad impact.", "The rule had a bad effect."
    verdict = judge.judge(*pair)
    assert verdict.label == "entailment"
    assert any("impact" in assumption for assumption in verdict.assumptions)
    assert Judge(strict=True).judge(*pair).label == "neutral"

"""An assumption is listed in English, yields to the premises, and is not used under `strict`."""

import pytest

from afazio import Judge

ASSUMED = [
    ("Everyone clapped.", "Ann clapped.", "Ann is a person"),
    ("Ann sang. She danced.", "Ann danced.", "'she' is Ann"),
    ("A goat escaped. It ate a hat.", "A goat ate a hat.", "'it' is the goat"),
    ("Every tenant paid.", "A tenant paid.", "there is at least one of what 'every' or 'all'"),
]


@pytest.fixture(scope="module")
def strict():
    return Judge(strict=True)


@pytest.mark.parametrize(("premise", "hypothesis", "assumption"), ASSUMED)
def test_assumption_is_listed_and_strict_does_without(
    premise, hypothesis, assumption, judge, strict
):
    verdict = judge.judge(premise, hypothesis)
    assert verdict.label == "entailment"
    assert any(text.startswith(assumption) for text in verdict.to_dict()["assumptions"])
    assert strict.judge(premise, hypothesis).label == "neutral"


@pytest.mark.parametrize(
    ("premise", "hypothesis"),
    [
        ("A poodle barked.", "An animal barked."),
        ("Ann sang. She danced.", "Ann sang."),
        ("Ann quickly washed her car.", "Ann washed her car."),
        ("Every farmer who owns a goat feeds it daily.", "Every farmer who owns a goat feeds it."),
    ],
)
def test_strict_keeps_what_needs_no_assumption(premise, hypothesis, strict):
    verdict = strict.judge(premise, hypothesis)
    assert (verdict.label, verdict.assumptions) == ("entailment", ())


def test_premises_outrank_assumptions_and_lexicons(label):
    assert label("Max is a dog.", "Every person pays.", "Max pays.") == "neutral"
    assert label("No dog is an animal.", "Rex is a dog.", "Rex is an animal.") == "contradiction"

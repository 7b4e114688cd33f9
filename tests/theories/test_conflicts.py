"""Sentences that cannot hold together."""

import pytest

from afazio import Theory
from afazio.theories import store


@pytest.fixture(params=["whole", "selected"])
def load(judge, request, monkeypatch):
    def loaded(text):
        theory = Theory(text, judge)
        if request.param == "selected":
            monkeypatch.setattr(store, "SMALL", 0)
        return theory

    return loaded


GUILD = """Every smith owns a hammer. No apprentice owns a hammer. Every baker sings.
Ann is a smith. Ann is a baker. Ann is an apprentice. Bob is a smith. Cy is a baker.
Cy does not sing."""


def test_each_minimal_conflict_is_listed(load):
    assert [each.numbers for each in load(GUILD).conflicts()] == [(1, 2, 4, 6), (3, 8, 9)]


def test_a_conflict_spoils_only_the_questions_that_touch_it(load):
    theory = load(GUILD)
    assert theory.ask("Does Bob own a hammer?").label == "entailment"
    assert theory.ask("Does Ann sing?").label == "entailment"
    assert theory.ask("Does Ann dance?").label == "neutral"
    spoiled = theory.ask("Does Ann own a hammer?").verdict
    assert (spoiled.basis, spoiled.premises) == ("inconsistent", (1, 2, 4, 6))


@pytest.mark.parametrize(
    ("text", "conflicts"),
    [
        ("Members may vote. However, junior members may not vote. Al is a junior member.", []),
        ("Members may vote. Members may not vote. Al is a member.", [(1, 2, 3)]),
        ("Birds fly. Pip is a bird. Pip does not fly.", []),
        ("Every bird flies. Pip is a bird. Pip does not fly.", [(1, 2, 3)]),
        ("Anyone who sings is happy. Ann sings. Ann is not happy.", [(1, 2, 3)]),
        ("Rex is a poodle. Rex is not a dog.", [(1, 2)]),
        ("Ann is 30 years old. Bob is 40 years old. Ann is older than Bob.", [(1, 2, 3)]),
    ],
)
def test_an_exception_is_no_conflict(load, text, conflicts):
    assert [each.numbers for each in load(text).conflicts()] == conflicts

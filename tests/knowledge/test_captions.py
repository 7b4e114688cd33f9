"""What `same_scene` adds: each of these is neutral without it."""

import pytest

from afazio import Judge

E, C, N = "entailment", "contradiction", "neutral"

ONLY_IN_A_SCENE = [
    (E, "A fox is sleeping in a barn.", "A fox is in a barn."),
    (E, "A nurse in a yellow coat is waving.", "A nurse is wearing a coat."),
    (E, "A nurse wearing a coat is waving.", "A nurse in a coat is waving."),
    (E, "A goat is walking through the mud.", "A goat is walking in the mud."),
    (E, "A sailor is whistling on a beach.", "A sailor is whistling outdoors."),
    (E, "A sailor is lifting a steel crate.", "A sailor is lifting a crate made of steel."),
    (E, "A fox is climbing a slope covered by snow.", "A fox is climbing a snowy slope."),
    (E, "The sailors are rowing.", "A group of sailors is rowing."),
    (E, "A nurse is holding a slice of melon.", "A nurse is holding melon."),
    (C, "A nurse is not waving.", "A nurse is waving."),
]

NOT_EVEN_THERE = [
    ("A cat is on a table and a dog is under a chair.", "A dog is on a table."),
    ("A nurse in a coat is greeting a sailor.", "A sailor is wearing a coat."),
    ("A goat is walking behind a barn.", "A goat is walking in a barn."),
    ("A sailor is whistling in a kitchen.", "A sailor is whistling outdoors."),
    ("A sailor is rowing.", "A group of sailors is rowing."),
    ("A fox is chasing a hen.", "A hen is chasing a fox."),
]


@pytest.fixture(scope="module")
def scene():
    return Judge(same_scene=True)


@pytest.mark.parametrize(("expected", "premise", "hypothesis"), ONLY_IN_A_SCENE)
def test_captions_speak_loosely(scene, label, expected, premise, hypothesis):
    assert scene.judge(premise, hypothesis).label == expected
    assert label(premise, hypothesis) == N


@pytest.mark.parametrize(("premise", "hypothesis"), NOT_EVEN_THERE)
def test_but_not_that_loosely(scene, premise, hypothesis):
    assert scene.judge(premise, hypothesis).label == N


def test_a_proof_names_its_convention(scene):
    verdict = scene.judge("A nurse in a coat is waving.", "A nurse is wearing a coat.")
    assert "to be in clothes is to wear them" in verdict.assumptions

"""The conventions of `--formal`, and seeded puzzles whose answers are worked out by brute force."""

import itertools
import random
from pathlib import Path

import pytest

from afazio import Judge
from afazio.problem import Problem

LABELS = {"E": "entailment", "C": "contradiction", "N": "neutral"}
LINES = [
    line
    for file in sorted(Path(__file__).parent.glob("*.formal"))
    for line in file.read_text("utf-8").splitlines()
]
QUALITIES = ["tall", "rich", "calm", "brave"]
RUNNERS = ["Ann", "Bob", "Carl", "Dora"]
PLACES = ["first", "second", "third", "last"]


@pytest.fixture(scope="module")
def formal():
    return Judge(formal=True)


@pytest.mark.parametrize("line", LINES)
def test_exercise(formal, line):
    *premises, hypothesis = (text.strip() for text in line[2:].split("|"))
    assert formal.judge(premises, hypothesis).label == LABELS[line[0]]


def test_a_generic_applies_only_by_a_listed_assumption(judge):
    problem = "Wolves are dangerous. Rex is a wolf.", "Rex is dangerous."
    assert any("wolves are dangerous" in text for text in judge.judge(*problem).assumptions)
    assert Judge(strict=True).judge(*problem).label == "neutral"


ONLY_BY_PHRASES = (
    ["Boris being tall is equivalent to Olga being shy.", "Boris is tall."],
    "Olga is shy.",
)


def test_a_phrasal_proof_lists_its_assumption_and_has_steps():
    verdict = Judge(formal=True, steps=True).judge(*ONLY_BY_PHRASES)
    assert verdict.assumptions == ("phrases with the same words say the same",)
    assert verdict.premises == (1, 2)
    assert verdict.steps


@pytest.mark.parametrize("options", [{}, {"formal": True, "strict": True}])
def test_only_an_exercise_with_assumptions_is_read_by_phrases(options):
    verdict = Judge(**options).judge(*ONLY_BY_PHRASES)
    assert "phrases with the same words say the same" not in verdict.assumptions


def test_an_exercise_keeps_the_users_own_dictionary(tmp_path):
    lexicon = tmp_path / "words.pl"
    lexicon.write_text("hypernym(noun, blorp, zimp).\n")
    judge = Judge(formal=True, lexicons=[lexicon])
    assert judge.judge("Tom is a blorp.", "Tom is a zimp.").label == "entailment"
    assert judge.judge("Tom is a poodle.", "Tom is a dog.").label == "neutral"


def expected(worlds, clues, claim):
    truths = {claim(world) for world in worlds if all(clue(world) for clue in clues)}
    labels = {(True,): "entailment", (False,): "contradiction", (False, True): "neutral"}
    return labels.get(tuple(sorted(truths)))


def check(judge, worlds, opening, draw, draw_claim):
    puzzles = []
    for seed in range(25):
        rng = random.Random(seed)
        texts, clues = zip(*(draw(rng) for _ in range(3)), strict=True)
        hypothesis, claim = draw_claim(rng)
        if label := expected(worlds, clues, claim):
            puzzles.append((Problem((*opening, *texts), hypothesis), label))
    assert {label for _, label in puzzles} == set(LABELS.values())
    verdicts = judge.judge_many(problem for problem, _ in puzzles)
    for (problem, label), verdict in zip(puzzles, verdicts, strict=True):
        assert verdict.label == label, problem


def quality(rng):
    a = rng.choice(QUALITIES)
    return f"Ann is {a}.", lambda world: a in world


def connected(rng):
    a, b, c = rng.sample(QUALITIES, 3)
    return rng.choice(
        [
            quality(rng),
            (f"Ann is either {a} or {b}, but not both.", lambda w: (a in w) != (b in w)),
            (f"Ann is neither {a} nor {b}.", lambda w: a not in w and b not in w),
            (f"Ann is {a} only if she is {b}.", lambda w: a not in w or b in w),
            (f"Ann is {a} unless she is {b}.", lambda w: a in w or b in w),
            (
                f"Ann is either {a} and {b}, or neither {a} nor {c}.",
                lambda w: {a, b} <= w or not {a, c} & w,
            ),
        ]
    )


def test_connectives_follow_their_truth_tables(formal):
    worlds = [set(some) for n in range(5) for some in itertools.combinations(QUALITIES, n)]
    check(formal, worlds, (), connected, quality)


def placed(rng):
    runner, place = rng.choice(RUNNERS), rng.randrange(4)
    return f"{runner} finished {PLACES[place]}.", lambda order: order[place] == runner


def ranked(rng):
    a, b = rng.sample(RUNNERS, 2)
    ahead = f"{a} finished ahead of {b}.", lambda order: order.index(a) < order.index(b)
    return rng.choice([ahead, ahead, placed(rng)])


def test_places_follow_from_the_possible_orders(judge):
    opening = ("There were four runners: Ann, Bob, Carl and Dora.",)
    check(judge, list(itertools.permutations(RUNNERS)), opening, ranked, placed)

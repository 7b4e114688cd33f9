"""Selecting the sentences that bear on a question must lose no proof and add none."""

import random
from itertools import pairwise

import pytest

from afazio import Judge, Theory
from afazio.theories import store

NAMES = ["Ann", "Bob", "Carl"]
QUALITIES = ["wise", "brave", "famous", "polite", "hungry", "jealous"]


@pytest.fixture
def selected(judge, monkeypatch):
    def load(sentences):
        theory = Theory("\n".join(sentences) + "\n", judge)
        monkeypatch.setattr(store, "SMALL", 0)
        return theory

    return load


def random_sentence(draw):
    name, (a, b, c) = draw.choice(NAMES), draw.sample(QUALITIES, 3)
    return draw.choice(
        [
            f"{name} is {a}.",
            f"{name} is not {a}.",
            f"{name} is {a} or {b}.",
            f"Every cook who is {a} is {b}.",
            f"Every cook who is {a} and {b} is {c}.",
            f"No cook who is {a} is {b}.",
        ]
    )


@pytest.mark.parametrize("seed", range(4))
def test_selection_agrees_with_judging_everything(judge, selected, seed):
    draw = random.Random(seed)
    sentences = [f"{name} is a cook." for name in NAMES]
    while len(sentences) < 12:
        more = [*sentences, random_sentence(draw)]
        if judge.judge(more, "Ann is a cook.").basis != "inconsistent":
            sentences = more
    theory = selected(sentences)
    for claim in (f"{name} is {quality}." for name in NAMES for quality in QUALITIES):
        assert theory.ask(claim).label == judge.judge(sentences, claim).label, (sentences, claim)


@pytest.mark.parametrize(
    ("sentences", "claim", "label"),
    [
        (["Everyone who trains a lawyer is rich.", "Ann trains Bob.", "Bob is a lawyer."],
         "Ann is rich.", "entailment"),
        (["If anyone is late, Ann is angry.", "Bob is late."], "Ann is angry.", "entailment"),
        (["Ann is taller than Bob.", "Bob is taller than Carl.", "Carl is taller than Dan."],
         "Ann is taller than Dan.", "entailment"),
        (["Every animal sleeps.", "Rex is a poodle."], "Rex sleeps.", "entailment"),
        (['A "veteran" is a member who has won a race.', "Ann is a member.", "Ann has won a race."],
         "Ann is a veteran.", "entailment"),
        (["Rex is dead."], "Rex is alive.", "contradiction"),
        (["Ann sang.", "Bob did too."], "Bob sang.", "entailment"),
        (["Ann bought a car.", "The car is red."], "Ann bought a red car.", "entailment"),
        (["Ann Berg sings.", "Bob Lund dances."], "Berg sings.", "entailment"),
        (["Ann Berg sings.", "Bob Berg dances."], "Berg sings.", "neutral"),
        (["Birds fly.", "Penguins do not fly.", "Penguins are birds.", "Pip is a penguin."],
         "Pip flies.", "contradiction"),
    ],
)  # fmt: skip
def test_ties_that_words_alone_do_not_show(selected, sentences, claim, label):
    assert selected(sentences).ask(claim).label == label


def test_judge_finds_the_few_premises_that_matter_among_many(judge):
    jobs = ["baker", "pilot", "nurse", "miner", "judge", "poet", "clerk", "tailor", "chemist"]
    things = ["boat", "lamp", "piano", "ladder", "kettle", "violin", "tent", "clock", "drum"]
    premises = [f"A {job} from Leeds sold an old {thing}." for job in jobs for thing in things]
    premises[7:7] = ["Ann is a diver.", "Every diver who owns a dog swims."]
    premises.append("Ann owns a poodle.")
    verdict = judge.judge(premises, "Ann swims.")
    assert (verdict.label, verdict.premises) == ("entailment", (8, 9, 84))
    assert judge.judge(premises, "Ann sold a boat.").label == "neutral"


def test_many_rules_of_a_lexicon_are_selected_in_the_same_way(tmp_path):
    jobs = ["baker", "pilot", "nurse", "miner", "poet", "clerk", "tailor", "chemist"]
    rules = [f"Every {job} who is {a} is {b}." for job in jobs for a, b in pairwise(QUALITIES)]
    (tmp_path / "rules.pl").write_text("".join(f'rule("{rule}").\n' for rule in rules))
    judge = Judge(lexicons=[tmp_path / "rules.pl"])
    assert len(judge.judge("Ann is a pilot. Ann is wise.", "Ann is polite.").axioms) == 3
    assert judge.judge("Ann is a pilot. Ann is polite.", "Ann is wise.").label == "neutral"

"""Shared words are analysed alike, unless their surroundings give them another structure."""

import random

import pytest

from afazio.parsing.agreement import carry, share_lemmas
from afazio.parsing.analysis import Token, is_tree
from afazio.parsing.inspection import faults, is_risky

UPOS = {"NNP": "PROPN", "NN": "NOUN", "VB": "VERB", "JJ": "ADJ", "DT": "DET", "IN": "ADP"}


def tree(text):
    """Words are written form/tag/head/relation."""
    tokens = []
    for number, word in enumerate(text.split(), 1):
        form, tag, head, relation = word.split("/")
        upos = UPOS.get(tag) or UPOS.get(tag[:2], "X")
        tokens.append(
            Token(number, form, form.lower(), upos, tag, (), int(head), relation, "", 0, 0)
        )
    return tuple(tokens)


EATS = "Ann/NNP/2/nsubj ate/VBD/0/root"


@pytest.mark.parametrize(
    ("donor", "receiver", "result"),
    [
        (
            f"{EATS} figs/NNS/2/dobj in/IN/2/prep Rome/NNP/4/pobj",
            f"{EATS} ripe/JJ/4/amod fruit/NN/2/dobj in/IN/4/prep Rome/NNP/5/pobj",
            f"{EATS} ripe/JJ/4/amod fruit/NN/2/dobj in/IN/2/prep Rome/NNP/5/pobj",
        ),
        (
            f"{EATS} iced/JJ/4/amod buns/NNS/2/dobj",
            f"{EATS} iced/NN/4/compound cakes/NNS/2/dobj",
            f"{EATS} iced/JJ/4/amod cakes/NNS/2/dobj",
        ),
        (
            "The/DT/3/det old/JJ/3/amod tap/NN/4/nsubj leaks/VBZ/0/root",
            "The/DT/3/det tap/NN/3/compound leaks/NNS/0/root",
            "The/DT/2/det tap/NN/3/nsubj leaks/VBZ/0/root",
        ),
    ],
)
def test_an_analysis_is_carried_over_the_same_surroundings(donor, receiver, result):
    assert carry(tree(donor), tree(receiver)) == tree(result)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (
            "Ships/NNS/5/nsubj docked/VBN/1/acl in/IN/2/prep Oslo/NNP/3/pobj sank/VBD/0/root",
            "Ships/NNS/2/nsubj docked/VBD/0/root in/IN/2/prep Oslo/NNP/3/pobj",
        ),
        (
            "Ann/NNP/2/nsubj knew/VBD/0/root Bob/NNP/4/nsubj lied/VBD/2/ccomp",
            "Ann/NNP/2/nsubj knew/VBD/0/root Bob/NNP/2/dobj",
        ),
        (
            "Ann/NNP/3/nsubjpass was/VBD/3/auxpass paid/VBN/0/root",
            "Ann/NNP/2/nsubj paid/VBD/0/root",
        ),
        (
            "Ann/NNP/2/nsubj wanted/VBD/0/root Bob/NNP/5/nsubj to/TO/5/aux go/VB/2/ccomp",
            "Ann/NNP/2/nsubj forced/VBD/0/root Bob/NNP/2/dobj to/TO/5/aux go/VB/2/xcomp",
        ),
        (
            "Ann/NNP/2/nsubj knew/VBD/0/root that/IN/5/mark Bob/NNP/5/nsubj did/VBD/2/ccomp",
            "Ann/NNP/2/nsubj knew/VBD/0/root before/IN/5/mark Bob/NNP/5/nsubj did/VBD/2/advcl",
        ),
        (f"{EATS} rice/NN/4/compound cakes/NNS/2/dobj", f"{EATS} rice/NN/2/dobj"),
    ],
)
def test_the_same_words_keep_another_structure(one, other):
    assert carry(tree(one), tree(other)) == tree(other)
    assert carry(tree(other), tree(one)) == tree(one)


def test_only_the_capital_that_opens_a_sentence_is_discounted():
    common = tree(f"{EATS} turkey/NN/2/dobj")
    assert share_lemmas(common, tree("Turkey/NNP/2/nsubj sells/VBZ/0/root"))[0].upos == "NOUN"
    visit = tree("Ann/NNP/2/nsubj saw/VBD/0/root Turkey/NNP/2/dobj")
    assert share_lemmas(common, visit) == visit


@pytest.mark.parametrize(
    "written",
    [
        "The/DT/3/det tap/NN/3/compound leaks/NNS/0/root",
        f"{EATS} Bob/NNP/2/nsubj",
        f"{EATS} slept/VBD/2/dep",
        f"{EATS} sings/VBZ/2/dobj",
        "Ann/NNP/2/nsubj forgot/VBP/0/root",
    ],
)
def test_the_rules_tell_a_faulty_tree_from_a_sound_one(written):
    assert faults(tree(written))
    assert not faults(tree(EATS))


def test_a_clause_with_nothing_to_mark_it_is_risky():
    said = "Ann/NNP/2/nsubj said/VBD/0/root"
    assert is_risky(tree(f"{said} Bob/NNP/4/nsubj left/VBD/2/ccomp"))
    assert not is_risky(tree(f"{said} that/IN/5/mark Bob/NNP/5/nsubj left/VBD/2/ccomp"))


def test_carrying_always_leaves_a_tree_of_the_same_words_with_no_more_faults():
    chance = random.Random(3)

    def any_tree():
        order = chance.sample(range(1, 6), 5)
        heads = {n: chance.choice(order[:i]) if i else 0 for i, n in enumerate(order)}
        labels = ["prep", "amod", "nsubj", "dobj"]
        return tree(
            " ".join(
                f"{chance.choice(['x', *[f'w{n}'] * 5])}/{chance.choice(['NN', 'NN', 'VBD'])}"
                f"/{heads[n]}/{chance.choice(labels) if heads[n] else 'root'}"
                for n in range(1, 6)
            )
        )

    changed = 0
    for _ in range(400):
        donor, receiver = any_tree(), any_tree()
        result = carry(donor, receiver)
        changed += result != receiver
        assert is_tree(result)
        assert [t.form for t in result] == [t.form for t in receiver]
        assert faults(result) <= faults(receiver)
    assert changed > 40

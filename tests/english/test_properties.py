"""Seeded properties of the whole pipeline, on sentences drawn from a small grammar."""

import random
import re

import pytest

from afazio.problem import Problem

VARIABLE = r"X\d+"
NOUNS = ("pilot", "baker", "nurse")
NAMES = ("Alice", "Robert")
OTHER_WORDS = dict(zip(NOUNS + NAMES, ("lawyer", "sailor", "poet", "Susan", "Peter"), strict=True))


def noun_phrase(chance, depth):
    if chance.random() < 0.25:
        return chance.choice(NAMES)
    determiner = chance.choice(["a", "every", "no", "the", "some"])
    adjective = chance.choice(["", "", "tall "])
    relative = f" who {verb_phrase(chance, 0)}" if depth and chance.random() < 0.3 else ""
    return f"{determiner} {adjective}{chance.choice(NOUNS)}{relative}"


def verb_phrase(chance, depth):
    base, past = chance.choice([("laugh", "laughed"), ("admire", "admired"), ("help", "helped")])
    rest = "" if base == "laugh" else f" {noun_phrase(chance, depth)}"
    lead = chance.choice(["", "", "did not ", "managed to ", "did not fail to ", "wanted to "])
    return f"{lead}{base}{rest}" if lead else f"{past}{rest}"


def sentence(chance, depth=1):
    text = f"{noun_phrase(chance, depth)} {verb_phrase(chance, depth)}."
    return text[0].upper() + text[1:]


def renamed(text):
    return re.sub(r"\w+", lambda word: OTHER_WORDS.get(word[0], word[0]), text)


@pytest.fixture(scope="module")
def sentences():
    chance = random.Random(1)
    return [sentence(chance) for _ in range(80)]


# A bare repetition is recognised without a search, so the adverb makes the prover do the work.
@pytest.mark.parametrize("opening", ["", "Fortunately, "])
def test_a_consistent_sentence_entails_itself(judge, sentences, opening):
    premises = [opening + (t if t.startswith(NAMES) else t[0].lower() + t[1:]) for t in sentences]
    verdicts = judge.judge_many(map(Problem, zip(premises), sentences))
    outcomes = {text: (v.label, v.basis) for text, v in zip(sentences, verdicts, strict=True)}
    absurd = [text for text, (_, basis) in outcomes.items() if basis == "inconsistent"]
    assert {t: o for t, o in outcomes.items() if o[0] != "entailment" and t not in absurd} == {}
    assert len(absurd) < 5


def test_renaming_nouns_and_names_keeps_the_verdict(judge):
    chance = random.Random(2)
    pairs = []
    for _ in range(60):
        premise = sentence(chance, 0)
        swap = chance.choice(["a", "every", "no", "the"])
        edited = re.sub(r"\b(a|every|no|the|some)\b", swap, premise, count=1, flags=re.IGNORECASE)
        pairs.append((premise, edited.replace("tall ", "")))
    before = [v.label for v in judge.judge_many(Problem((t,), h) for t, h in pairs)]
    after = [
        v.label for v in judge.judge_many(Problem((renamed(t),), renamed(h)) for t, h in pairs)
    ]
    assert after == before
    assert {"entailment", "contradiction", "neutral"} <= set(before)


def test_no_variable_is_free_or_captured(judge, sentences):
    for text in sentences:
        bound = []
        formula = judge.analyse(text).format("smtlib")
        check_scopes(tree(formula), bound)


def tree(text):
    stack = [[]]
    for token in re.findall(r"\|[^|]*\||[()]|[^\s()]+", text):
        if token == "(":
            stack.append([])
        elif token == ")":
            stack[-2].append(stack.pop())
        else:
            stack[-1].append(token)
    return stack[0]


def check_scopes(node, bound):
    if isinstance(node, str):
        assert not re.fullmatch(VARIABLE, node) or node in bound
    elif node and node[0] in ("forall", "exists"):
        names = [name for name, _ in node[1]]
        assert all(re.fullmatch(VARIABLE, name) for name in names)
        assert not set(names) & set(bound)
        check_scopes(node[2], bound + names)
    else:
        for child in node:
            check_scopes(child, bound)

"""Properties of the choice of senses, on seeded mixtures of sentences with homonyms."""

import random

import numpy as np

from afazio.compilers.codes import BITS, Coder

SENTENCES = [
    "A bat flew out of the cave.",
    "The batter swung a bat at the ball.",
    "A crane waded through the marsh.",
    "A crane lifted a steel beam.",
    "A bank approved the mortgage.",
    "A heron stood on a bank of the river.",
    "The gardener watered a plant.",
    "A plant employs two hundred workers.",
]


def test_a_text_entails_its_sentences_however_its_nouns_are_parted(judge):
    rng = random.Random(0)
    texts = [rng.sample(SENTENCES, 5) for _ in range(12)]
    pairs = [(text, rng.choice(text)) for text in texts]
    assert [verdict.label for verdict in judge.judge_many(pairs)] == ["entailment"] * len(pairs)


def test_each_occurrence_has_its_own_sense(judge):
    premises = ["A crane waded through the marsh.", "A crane lifted a steel beam."]
    assert judge.judge(premises, "A bird waded through the marsh.").label == "entailment"
    assert judge.judge(premises, "A bird lifted a steel beam.").label == "neutral"


def test_codes_differ_in_more_bits_as_vectors_part():
    rng = np.random.default_rng(0)
    sample = rng.normal(size=(2 * BITS, BITS + 20)).astype(np.float32)
    start, away = sample[:2]
    moved = np.stack([start + step * away for step in (0, 0.2, 1, 20)])
    first, *others = Coder(sample).codes(moved)
    distances = [(first ^ other).bit_count() for other in others]
    assert 0 < distances[0] < distances[1] < distances[2] < 0.7 * BITS

"""Sentence vectors, by which evidence is found when it shares no word with a claim."""

import functools
from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from afazio.errors import InputError

if TYPE_CHECKING:
    from afazio.assist.networks.encoder import Encoder, Vectors

MODEL = "sentence-transformers/all-MiniLM-L6-v2"
# The vectors only rank sentences, and a long one's topic shows well before this.
_MOST_CHARACTERS = 1_000


@functools.cache
def _encoder() -> "Encoder":
    from afazio.assist.networks.encoder import load_encoder, read_config

    if (encoder := load_encoder(MODEL, read_config(MODEL))) is None:
        raise InputError(f"cannot use the model {MODEL}: its files are incomplete")
    return encoder


def embed(texts: Sequence[str]) -> "Vectors":
    """A row of length 1 for each of at least one text. The model is fetched on first use."""
    encoder = _encoder()
    pieces = encoder.run([encoder.split(text[:_MOST_CHARACTERS]) for text in texts])
    means = np.stack([rows.mean(axis=0) for rows in pieces])
    return np.asarray(means / np.linalg.norm(means, axis=1, keepdims=True), np.float32)

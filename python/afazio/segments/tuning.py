"""Fitting the segmenter to a corpus whose segments are marked."""

from collections import Counter
from collections.abc import Sequence
from itertools import product
from math import log

import numpy as np

from afazio.errors import InputError
from afazio.segments.cohesion import LANGUAGES, Segmenter, Text, check_language, cue, cue_values
from afazio.segments.corpus import Corpus
from afazio.segments.scoring import WINDOWS, soft_score

_CONCENTRATIONS = (100.0, 300.0, 1000.0, 3000.0, 10000.0)
_PENALTIES = (0.0, 1.0, 2.0, 3.5, 5.0, 8.0, 12.0, 20.0, 35.0, 60.0, 100.0)
_CUE_WEIGHTS = (0.0, 1.0, 3.0)
_MOST_SENTENCES = 30_000
_LONGEST_SEGMENT = 2000


def tune(training: Corpus, language: str | None = None) -> Segmenter:
    """The segmenter with the best mean of strict and soft F on `training`.

    With no `language`, the stemmer is chosen like any other setting.
    """
    if language is not None:
        check_language(language)
    every_sentence = list(training.sentences.values())
    marks = [line in training.starts for line in training.sentences]
    sentences, marked = every_sentence[:_MOST_SENTENCES], marks[:_MOST_SENTENCES]
    truth = [index for index, mark in enumerate(marked) if mark and index]
    if not truth:
        raise InputError(f"training corpus {training.number} must mark two segments or more with x")
    longest = min(2 * int(np.diff([0, *truth, len(sentences)]).max()), _LONGEST_SEGMENT)

    # Each half gets the other's cues, or memorised words would always seem to help.
    half = len(sentences) // 2
    values = np.append(
        cue_values(sentences[:half], _learn_cues(sentences[half:], marked[half:])),
        cue_values(sentences[half:], _learn_cues(sentences[:half], marked[:half])),
    )
    grid = list(product(_CUE_WEIGHTS, _PENALTIES))
    costs = np.array([penalty - weight * values for weight, penalty in grid])
    trials = []
    for stemmer in [language] if language else LANGUAGES:
        text = Text(sentences, stemmer)
        for concentration in _CONCENTRATIONS:
            found = text.best_starts(concentration, longest, costs)
            for (weight, penalty), starts in zip(grid, found, strict=True):
                quality = sum(soft_score(truth, starts[1:], window).f for window in WINDOWS)
                trials.append((quality, stemmer, concentration, penalty, weight))
    _, stemmer, concentration, penalty, weight = max(trials, key=lambda trial: trial[0])
    cues = {word: weight * value for word, value in _learn_cues(every_sentence, marks).items()}
    return Segmenter(stemmer, concentration, penalty, longest, cues if weight else {})


def _learn_cues(sentences: Sequence[str], marked: Sequence[bool]) -> dict[str, float]:
    """The log of how much more often than chance each first word starts a segment."""
    words = list(map(cue, sentences))
    opening = Counter(word for word, mark in zip(words, marked, strict=True) if mark)
    rate = opening.total() / max(len(words), 1)
    return {
        word: log((opening[word] + 1) / (rate * total + 1))
        for word, total in Counter(words).items()
        if total >= 3
    }

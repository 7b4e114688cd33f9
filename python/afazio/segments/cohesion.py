"""Segmentation by lexical cohesion.

Each segment is taken to draw its words from a distribution of its own, itself drawn from a
Dirichlet prior centred on the whole text's frequencies. So repeating a rare word within a segment
earns much, and repeating a common one little: no stop list is needed. Dynamic programming finds
the likeliest segmentation, in time linear in the text.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import count

import numpy as np
from numpy.typing import NDArray

from afazio.errors import InputError
from afazio.segments.corpus import Corpus
from afazio.support.stemming import stemmer

LANGUAGES = {"en": "english", "fr": "french"}

Floats = NDArray[np.float64]

_WORD = re.compile(r"[^\W_]+")
_FIRST_TOKEN = re.compile(r"\w+|\S")
_BLOCK = 4096
# A word seen only a few times is rarer in the language than in the text: this count halves it.
_RARE = 5


def check_language(language: str) -> None:
    """Refuse a language that has no stemmer here."""
    if language not in LANGUAGES:
        raise InputError(f"the language must be one of {', '.join(LANGUAGES)}, not {language!r}")


@dataclass(frozen=True, slots=True)
class Segmenter:
    """Finds topic segments. `tune` fits these settings to a marked corpus."""

    language: str = "en"
    concentration: float | None = None
    """How closely a segment follows the whole text's frequencies; by default, set by its length."""
    penalty: float = 4.0
    """The cost of a boundary, in nats. Raise it for fewer segments."""
    longest: int = 400
    """The most sentences in a segment."""
    cues: Mapping[str, float] = field(default_factory=dict, repr=False)
    """What a sentence's first word takes off the cost of a boundary before it."""

    def __post_init__(self) -> None:
        check_language(self.language)
        positive = self.concentration is None or 0 < self.concentration < np.inf
        if not (positive and np.isfinite(self.penalty) and self.longest > 0):
            raise InputError("concentration and longest must be positive, and penalty a number")

    def starts(self, sentences: Sequence[str]) -> list[int]:
        """The index of each segment's first sentence, beginning with 0."""
        costs = self.penalty - cue_values(sentences, self.cues)
        text = Text(sentences, self.language)
        concentration = self.concentration or min(100 + text.length, 1500)
        return text.best_starts(concentration, self.longest, costs[None, :])[0]

    def predict(self, corpus: Corpus) -> Corpus:
        """The corpus with predicted segments in place of any that it had."""
        lines = list(corpus.sentences)
        starts = self.starts(list(corpus.sentences.values()))
        return Corpus(corpus.number, corpus.sentences, frozenset(lines[index] for index in starts))


def cue(sentence: str) -> str:
    """A sentence's first word or sign."""
    match = _FIRST_TOKEN.search(sentence)
    return match[0].lower() if match else ""


def cue_values(sentences: Sequence[str], cues: Mapping[str, float]) -> Floats:
    """The value of each sentence's cue."""
    return np.array([cues.get(cue(sentence), 0.0) for sentence in sentences])


class Text:
    """Sentences as numbered stems, ready to be segmented under many settings."""

    def __init__(self, sentences: Sequence[str], language: str) -> None:
        stem = stemmer(LANGUAGES[language])
        numbers: dict[str, int] = defaultdict(count().__next__)
        number = cache(lambda word: numbers[stem(word)])
        rows = [list(map(number, _WORD.findall(sentence.lower()))) for sentence in sentences]
        self._size = len(rows)
        self._words = np.fromiter((word for row in rows for word in row), np.int64)
        self.length = len(self._words)
        self._offsets = np.cumsum([0, *map(len, rows)])
        self._sentences = np.repeat(np.arange(len(rows)), np.diff(self._offsets))
        counts = np.bincount(self._words)
        self._frequencies = counts / max(self.length, 1) * counts / (counts + _RARE)

    def best_starts(self, concentration: float, longest: int, costs: Floats) -> list[list[int]]:
        """The best segmentation for each row of `costs`, a boundary's cost at each sentence."""
        settings = np.arange(len(costs))
        # The score of everything before a sentence, less the cost of a boundary there.
        opening = np.zeros((len(costs), self._size + 1))
        opening[:, :-1] -= costs
        previous = np.zeros((self._size, len(costs)), np.int64)
        for last, scores in enumerate(self._segment_scores(concentration, longest)):
            first = last + 1 - len(scores)
            totals = opening[:, first : last + 1] + scores
            choice = totals.argmax(axis=1)
            previous[last] = first + choice
            opening[:, last + 1] += totals[settings, choice]
        segmentations = []
        for setting in settings:
            starts = [self._size]
            while starts[-1]:
                starts.append(int(previous[starts[-1] - 1, setting]))
            segmentations.append(starts[:0:-1])
        return segmentations

    def _segment_scores(self, concentration: float, longest: int) -> Iterator[Floats]:
        """For each sentence, the log likelihood of each segment that ends there, longest first.

        Terms that are the same under every segmentation are left out.
        """
        longest = min(longest, self._size)
        offsets = self._offsets
        dilution = np.append(0, np.log1p(np.arange(len(self._words)) / concentration).cumsum())
        earned = np.zeros(self._size)
        for block in range(0, self._size, _BLOCK):
            end = min(block + _BLOCK, self._size)
            gains = self._repetition_gains(block, end, concentration, longest)
            for last in range(block, end):
                first = max(last + 1 - longest, 0)
                window = earned[first : last + 1]
                window += gains[last - block, last - first :: -1]
                yield window - dilution[offsets[last + 1] - offsets[first : last + 1]]

    def _repetition_gains(self, start: int, end: int, concentration: float, longest: int) -> Floats:
        """What each sentence's words earn as repetitions, by how far back its segment starts."""
        span = slice(self._offsets[max(start - longest, 0)], self._offsets[end])
        order = np.argsort(self._words[span], kind="stable")
        words, sentences = self._words[span][order], self._sentences[span][order]
        priors = concentration * self._frequencies[words]
        gains = np.zeros((end - start) * longest)
        # Sorted by word, a token's k-th previous occurrence is k places before it.
        active = np.flatnonzero(sentences >= start)
        for back in count(1):
            active = active[active >= back]
            distances = sentences[active] - sentences[active - back]
            near = (words[active] == words[active - back]) & (distances < longest)
            active = active[near]
            if not len(active):
                break
            cells = (sentences[active] - start) * longest + distances[near]
            np.add.at(gains, cells, np.log1p(1 / (priors[active] + back - 1)))
        return gains.reshape(end - start, longest).cumsum(axis=1)

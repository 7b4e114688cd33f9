"""DEFT's strict and soft F-scores for segment boundaries, and the usual error rates."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate

from afazio.errors import InputError
from afazio.evaluation.scoring import Retrieval
from afazio.segments.corpus import Corpus

WINDOWS = (0, 1, 2)


@dataclass(frozen=True, slots=True)
class WindowScore:
    """The scores when a prediction may be `window` lines off. Window 0 is the strict score."""

    window: int
    precision: float
    recall: float
    f: float


def soft_score(truth: Iterable[int], predicted: Iterable[int], window: int = 0) -> WindowScore:
    """Score predicted boundaries, given as line numbers.

    A true boundary is found when any prediction lies within the window around it, and a
    prediction is wrong when it lies within no such window.
    """
    return pooled_score([(truth, predicted)], window)


def pooled_score(texts: Iterable[tuple[Iterable[int], Iterable[int]]], window: int) -> WindowScore:
    """Score the (true, predicted) boundaries of several texts as one."""
    found = wrong = wanted = 0
    for truth, predicted in texts:
        true_lines, guesses = set(truth), set(predicted)
        found += len(true_lines & _around(guesses, window))
        wrong += len(guesses - _around(true_lines, window))
        wanted += len(true_lines)
    scores = Retrieval.of(found, found + wrong, wanted)
    return WindowScore(window, scores.precision, scores.recall, scores.f)


def score_corpora(
    gold: Sequence[Corpus], predicted: Sequence[Corpus], windows: Iterable[int] = WINDOWS
) -> list[WindowScore]:
    """Score corpora together. A prediction holds every line of its corpus, or only its starts."""
    guesses = {corpus.number: corpus for corpus in predicted}
    if unknown := guesses.keys() - {corpus.number for corpus in gold}:
        raise InputError(f"corpus {min(unknown)} is predicted, but is not in the gold file")
    for corpus in gold:
        _check(corpus, guesses.get(corpus.number))
    texts = [(corpus.starts, guesses[corpus.number].starts) for corpus in gold]
    return [pooled_score(texts, window) for window in windows]


@dataclass(frozen=True, slots=True)
class ErrorRates:
    """Pk (Beeferman, Berger and Lafferty 1999) and WindowDiff (Pevzner and Hearst 2002)."""

    pk: float
    window_diff: float


def error_rates(gold: Sequence[Corpus], predicted: Sequence[Corpus]) -> ErrorRates:
    """The shares of probes on which a prediction errs. A probe spans half a mean true segment."""
    guesses = {corpus.number: corpus for corpus in predicted}
    probes: list[tuple[int, int]] = []
    for corpus in gold:
        _check(corpus, guesses.get(corpus.number))
        later = sorted(corpus.sentences)[1:]
        true, guessed = (
            [0, *accumulate(line in text.starts for line in later)]
            for text in (corpus, guesses[corpus.number])
        )
        span = max(round(len(true) / (2 * (true[-1] + 1))), 1)
        probes += [
            (true[at + span] - true[at], guessed[at + span] - guessed[at])
            for at in range(len(true) - span)
        ]
    count = max(len(probes), 1)
    return ErrorRates(
        sum(bool(wanted) != bool(found) for wanted, found in probes) / count,
        sum(wanted != found for wanted, found in probes) / count,
    )


def _check(gold: Corpus, guess: Corpus | None) -> None:
    if not gold.starts:
        raise InputError(f"gold corpus {gold.number} marks no segment: is it the test file?")
    if guess is None:
        raise InputError(f"corpus {gold.number} has no predictions")
    if extra := guess.sentences.keys() - gold.sentences.keys():
        raise InputError(f"<{gold.number}.{min(extra)}> is not a line of the gold corpus")
    missing = gold.sentences.keys() - guess.sentences.keys()
    if missing and len(guess.starts) < len(guess.sentences):
        raise InputError(
            f"the predictions lack {len(missing):,} lines, from <{gold.number}.{min(missing)}>; "
            "give every line, or only those marked x"
        )


def _around(lines: set[int], window: int) -> set[int]:
    return {line + offset for line in lines for offset in range(-window, window + 1)}

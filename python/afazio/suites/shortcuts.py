"""Shortcuts that predict entailment without inference: measure them, and choose against them."""

import random
import re
from collections.abc import Iterable, Sequence
from itertools import chain, pairwise

import numpy as np
from numpy.typing import NDArray
from scipy import optimize, sparse, special

from afazio.problem import Problem

_FOLDS = 5
_THRESHOLDS = 24
_ROUNDS = 400
# A rarer word teaches a classifier nothing, and balancing it would only pair up problems.
_LEARNABLE = 25


def shortcut_scores(problems: Sequence[Problem]) -> dict[str, float]:
    """The accuracy of each shortcut on entailment against the rest.

    `overlap` and `length` are the best that any threshold on any of several measures does on these
    very problems, so they are upper bounds. `hypothesis` is a logistic regression on the
    hypothesis's words, cross-validated. `majority` always gives the commoner answer. Where
    problems have several premises, `premise_count` and `position` are such thresholds too: on
    their number, and on where those most like the hypothesis stand.
    """
    entailed = _entailed(problems)
    scores = {
        "majority": float(max(entailed.mean(), 1 - entailed.mean())),
        "overlap": max(_best_threshold(overlap, entailed) for overlap in _overlaps(problems).T),
        "length": max(_best_threshold(length, entailed) for length in _lengths(problems).T),
        "hypothesis": _cross_validated(_hypothesis_words(problems), entailed),
    }
    if any(len(problem.premises) > 1 for problem in problems):
        count, *positions = (_best_threshold(own, entailed) for own in _layouts(problems).T)
        scores |= {"premise_count": count, "position": max(positions)}
    return scores


def choose_against_shortcuts(
    pool: Sequence[Problem], cells: Iterable[tuple[Sequence[int], int]], seed: int
) -> list[int]:
    """Take the given count from each cell of positions, so that no shortcut tells the label.

    Each common word or pair of words of the hypothesis, and each threshold on some measure,
    should be as frequent among entailments as among the rest. Problems are exchanged within their
    cells while that lowers the sum of the squared differences. The arithmetic is on integers, so
    that every machine makes the same choice.
    """
    chance = random.Random(seed)
    groups = [(np.array(chance.sample(members, len(members))), count) for members, count in cells]
    chosen = np.zeros(len(pool), dtype=bool)
    for members, count in groups:
        chosen[members[:count]] = True
    entailed = _entailed(pool)
    share = round(20 * float(entailed[chosen].mean()))
    signs = np.where(entailed, 20 - share, -share)
    words = _hypothesis_words(pool, with_pairs=True)
    thresholds = _thresholds(np.hstack([_overlaps(pool), _lengths(pool), _layouts(pool)]))
    features = sparse.hstack([words[:, words.sum(axis=0) >= _LEARNABLE], thresholds])
    signed = sparse.csr_array(features.multiply(signs[:, None])).astype(np.int64)
    norms = signed.multiply(signed).sum(axis=1)
    gap = signed.T @ chosen.astype(np.int64)
    for _ in range(_ROUNDS):
        changed = False
        for members, count in groups:
            if 0 < count < len(members):
                changed |= _exchange(signed, norms, gap, chosen, members)
        if not changed:
            break
    return [int(position) for position in np.flatnonzero(chosen)]


def _exchange(
    signed: "sparse.csr_array[np.int64]",
    norms: NDArray[np.int64],
    gap: NDArray[np.int64],
    chosen: NDArray[np.bool_],
    members: NDArray[np.int64],
) -> bool:
    """Swap a cell's worst chosen problems for its best others, as many as pays."""
    pull = 2 * (signed[members] @ gap)
    inside = chosen[members]
    leaving = members[inside][np.argsort((norms[members] - pull)[inside], kind="stable")]
    entering = members[~inside][np.argsort((norms[members] + pull)[~inside], kind="stable")]
    step = min(len(leaving), len(entering), max(1, len(leaving) // 16))
    while step:
        moved = gap + signed[entering[:step]].sum(axis=0) - signed[leaving[:step]].sum(axis=0)
        if moved @ moved < gap @ gap:
            gap[:] = moved
            chosen[leaving[:step]], chosen[entering[:step]] = False, True
            return True
        step //= 4
    return False


def _entailed(problems: Sequence[Problem]) -> NDArray[np.bool_]:
    return np.array([problem.label == "entailment" for problem in problems])


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.lower())


def _overlaps(problems: Sequence[Problem]) -> NDArray[np.float64]:
    """The usual ways to count overlap. Generated problems also know that of their lemmas."""
    rows = []
    for problem in problems:
        texts = " ".join(problem.premises).lower(), problem.hypothesis.lower()
        given, asked = (set(_words(text)) for text in texts)
        spaced, spaced_asked = (set(text.split()) for text in texts)
        shared = len(given & asked)
        row = [
            shared / max(1, len(asked)),
            shared / max(1, len(given | asked)),
            len(spaced & spaced_asked) / max(1, len(spaced_asked)),
        ]
        known = (problem.columns.get(name) for name in ("lemma_overlap", "content_overlap"))
        rows.append(row + [value if isinstance(value, float) else 0 for value in known])
    return np.array(rows, dtype=np.float64)


def _lengths(problems: Sequence[Problem]) -> NDArray[np.float64]:
    """In words and in characters: the hypothesis, the premises, and their difference and ratio."""
    rows = []
    for problem in problems:
        texts = problem.hypothesis, " ".join(problem.premises)
        sizes = [[len(_words(text)) for text in texts], [len(text) for text in texts]]
        rows.append([*chain(*[(h, t, t - h, h / max(1, t)) for h, t in sizes])])
    return np.array(rows, dtype=np.float64)


def _layouts(problems: Sequence[Problem]) -> NDArray[np.float64]:
    """How many premises, then the first and last of those closest to the hypothesis: each counted
    from the start, from the end, and as a share of the way."""
    rows = []
    for problem in problems:
        asked = set(_words(problem.hypothesis))
        shared = [len(asked.intersection(_words(text))) for text in problem.premises] or [0]
        count, most = len(shared), max(shared)
        places = shared.index(most), count - 1 - shared[::-1].index(most)
        rows.append([count, *chain(*[(n, count - n, n / count) for n in places])])
    return np.array(rows, dtype=np.float64)


def _thresholds(measures: NDArray[np.float64]) -> "sparse.csr_array[np.int64]":
    columns = []
    for measure in measures.T:
        ordered = np.sort(measure)
        cuts = np.unique(ordered[len(ordered) * np.arange(1, _THRESHOLDS) // _THRESHOLDS])
        # The rarer side of a threshold says as much as the other, and keeps the matrix sparse.
        middle = ordered[len(ordered) // 2]
        columns += [measure < cut if cut <= middle else measure >= cut for cut in cuts]
    return sparse.csr_array(np.array(columns, dtype=np.int8).T).astype(np.int64)


def _hypothesis_words(
    problems: Sequence[Problem], with_pairs: bool = False
) -> "sparse.csr_array[np.int64]":
    numbers: dict[object, int] = {}
    rows, columns = [], []
    for row, problem in enumerate(problems):
        words = _words(problem.hypothesis)
        for word in chain(words, pairwise(words) if with_pairs else ()):
            rows.append(row)
            columns.append(numbers.setdefault(word, len(numbers)))
    ones = np.ones(len(rows), dtype=np.int64)
    return sparse.csr_array((ones, (rows, columns)), shape=(len(problems), max(1, len(numbers))))


def _best_threshold(measure: NDArray[np.float64], entailed: NDArray[np.bool_]) -> float:
    _, ranks = np.unique(measure, return_inverse=True)
    lead = np.cumsum(np.bincount(ranks, weights=np.where(entailed, 1.0, -1.0)))
    right = (~entailed).sum() + np.append(lead, 0)
    return float(max(right.max(), len(measure) - right.min()) / len(measure))


def _cross_validated(words: "sparse.csr_array[np.int64]", entailed: NDArray[np.bool_]) -> float:
    bias = sparse.csr_array(np.ones((len(entailed), 1), dtype=np.int64))
    features = sparse.csr_array(sparse.hstack([words, bias])).astype(np.float64)
    folds = np.empty(len(entailed), dtype=int)
    folds[np.argsort(entailed, kind="stable")] = np.arange(len(entailed)) % _FOLDS
    right = 0
    for fold in range(_FOLDS):
        held_out = folds == fold
        weights = _logistic_regression(features[~held_out], entailed[~held_out])
        right += int(((features[held_out] @ weights > 0) == entailed[held_out]).sum())
    return right / len(entailed)


def _logistic_regression(
    features: "sparse.csr_array[np.float64]", entailed: NDArray[np.bool_]
) -> NDArray[np.float64]:
    signs = np.where(entailed, 1.0, -1.0)

    def loss(weights: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        margins = signs * (features @ weights)
        gradient = weights - features.T @ (signs * special.expit(-margins))
        return float(weights @ weights / 2 - special.log_expit(margins).sum()), gradient

    start = np.zeros(features.shape[1])
    return optimize.minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": 100}).x

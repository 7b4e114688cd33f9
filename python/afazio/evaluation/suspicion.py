"""The fixed point of error mining (Sagot and de La Clergerie), and its ranking measures.

Each failed problem shares one unit of blame among its phenomena, in proportion to their
suspicion; a phenomenon's suspicion is the mean blame of its occurrences.
"""

from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

Floats: TypeAlias = NDArray[np.float64]
Indices: TypeAlias = NDArray[np.integer[Any]]
Flags: TypeAlias = NDArray[np.bool_]
Incidence: TypeAlias = "csr_array[Any, tuple[int, int]]"
"""A row for each problem, a column for each phenomenon, and 1 where it occurs."""

MEASURES: dict[str, Callable[[Floats, Floats, Floats], Floats]] = {
    "suspicion": lambda suspicion, count, failures: suspicion,
    "count": lambda suspicion, count, failures: suspicion * count,
    "log-count": lambda suspicion, count, failures: suspicion * np.log(np.maximum(count, 1)),
    "failures": lambda suspicion, count, failures: suspicion * failures,
    "log-failures": lambda suspicion, count, failures: suspicion * np.log(np.maximum(failures, 1)),
}

_TINY = 1e-300


def fixed_point(
    failures: Incidence,
    counts: Floats,
    *,
    smoothing: float,
    mean: float,
    rounds: int,
    tolerance: float = 1e-7,
    weights: Floats | float = 1.0,
    others: Floats | float = 0.0,
) -> Floats:
    """The suspicion of each phenomenon, given the failed problems and its count in all problems.

    Smoothing gives an estimate the weight 1 - exp(-smoothing * count), and `mean` the rest.
    For resampling, `counts` and the problems' `weights` may have a column for each resample,
    and `others` is the suspicion in each problem of phenomena that are held constant.
    """
    trust = -np.expm1(-smoothing * counts) if smoothing else np.ones_like(counts)
    gain, prior = trust / np.maximum(counts, 1), (1 - trust) * mean
    by_phenomenon = failures.T
    suspicion: Floats = np.full_like(counts, mean)
    for _ in range(rounds):
        shares = weights / (failures @ suspicion + (others + _TINY))
        updated = gain * suspicion * (by_phenomenon @ shares) + prior
        change = np.abs(updated - suspicion).max(initial=0.0)
        suspicion = updated
        if change < tolerance:
            break
    return suspicion


def resample(
    occurrences: Incidence,
    failed: Flags,
    others: Floats,
    *,
    resamples: int,
    smoothing: float,
    mean: float,
    measure: str,
    seed: int,
) -> tuple[Floats, Floats]:
    """Suspicions and scores, a column for each Poisson bootstrap resample of the problems.

    Each resample starts from equal blame: starting from the known answer would flatter it.
    """
    present = np.diff(occurrences.indptr) > 0
    passes = occurrences[np.flatnonzero(present & ~failed)].astype(np.float64)
    rows = np.flatnonzero(present & failed)
    failures = occurrences[rows].astype(np.float64)
    random = np.random.default_rng(seed)
    weights = random.poisson(size=(len(rows), resamples)).astype(np.float64)
    failure_counts = failures.T @ weights
    counts = failure_counts + np.column_stack(
        [passes.T @ random.poisson(size=passes.shape[0]) for _ in range(resamples)]
    )
    suspicion = fixed_point(
        failures,
        counts,
        smoothing=smoothing,
        mean=mean,
        rounds=60,
        tolerance=1e-4,
        weights=weights,
        others=others[rows, None],
    )
    return suspicion, MEASURES[measure](suspicion, counts, failure_counts)

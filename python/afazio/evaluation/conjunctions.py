"""Finding phenomena that fail together more often than apart (after de Kok et al.)."""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from statistics import NormalDist

import numpy as np
from scipy.sparse import csr_array
from scipy.special import xlogy

from afazio.evaluation.suspicion import Flags, Floats, Incidence, Indices

Conjunction = tuple[int, ...]

MOST_PER_SIZE = 300
# One sparse product counts both problems (low bits) and failures (high bits).
_FAILURE = 1 << 32
_PRODUCTS_PER_BLOCK = 10_000_000


def incidence(rows: list[Indices], width: int) -> Incidence:
    """The 0/1 matrix whose rows have these columns set."""
    ends = np.cumsum([0, *map(len, rows)], dtype=np.int32)
    columns = np.concatenate([np.empty(0, np.int32), *rows], dtype=np.int32)
    return csr_array((np.ones(len(columns), np.int8), columns, ends), shape=(len(rows), width))


def identical_columns(occurrences: Incidence) -> list[list[int]]:
    """Groups of phenomena that occur in exactly the same problems, found by a 64-bit hash."""
    salts = np.random.default_rng(0).integers(1 << 64, size=occurrences.shape[0], dtype=np.uint64)
    groups: dict[int, list[int]] = {}
    for column, digest in enumerate((occurrences.T.astype(np.uint64) @ salts).tolist()):
        groups.setdefault(digest, []).append(column)
    return list(groups.values())


def find_conjunctions(
    occurrences: Incidence, failed: Flags, *, largest: int, significance: float
) -> dict[Conjunction, Indices]:
    """Conjunctions of up to `largest` columns, each with the problems in which it occurs.

    A conjunction's failure rate must beat each part's by the factor 1 + exp(-failures). That
    factor is all but 1 from five failures on, when chance alone meets it. So the difference must
    also be significant, given the number of conjunctions tried, unless `significance` is 1.
    """
    by_column = occurrences.T.tocsr()
    fewest = 1 if significance >= 1 else 3

    @cache
    def problems(parts: Conjunction) -> Indices:
        last: Indices = by_column.indices[
            by_column.indptr[parts[-1]] : by_column.indptr[parts[-1] + 1]
        ]
        if len(parts) == 1:
            return last
        return np.intersect1d(problems(parts[:-1]), last, assume_unique=True)

    def counts(parts: Conjunction) -> Floats:
        return np.array([[failed[problems(parts)].sum()], [len(problems(parts))]], dtype=float)

    def least_evidence(parts: Conjunction) -> float:
        smaller = (parts[:index] + parts[index + 1 :] for index in range(len(parts)))
        return min(float(_evidence(counts(parts), counts(part))[0]) for part in smaller)

    singles = np.flatnonzero(by_column @ failed.astype(np.int64) >= fewest)
    weighted = occurrences[:, singles].astype(np.int64)
    weighted.data += np.repeat(failed, np.diff(weighted.indptr)) * _FAILURE
    parents: list[Conjunction] = [(column,) for column in singles.tolist()]
    found: dict[Conjunction, Indices] = {}
    for _ in range(1, largest):
        if not parents:
            break
        rows = incidence([problems(parent) for parent in parents], len(failed))
        pairs, tried = _best_extensions(rows, weighted, failed, fewest)
        needed = 0.0 if significance >= 1 else NormalDist().inv_cdf(significance / tried) ** 2
        candidates = dict.fromkeys(
            tuple(sorted((*parents[parent], int(singles[column]))))
            for evidence, parent, column in pairs
            if evidence > needed
        )
        parents = [parts for parts in candidates if least_evidence(parts) > needed][:MOST_PER_SIZE]
        found.update((parts, problems(parts)) for parts in parents)
    return found


def _best_extensions(
    parents: Incidence, weighted: Incidence, failed: Flags, fewest: int
) -> tuple[list[tuple[float, int, int]], int]:
    """The best (evidence, parent, column) triples, and how many pairs were tried."""
    parent_counts = np.array([parents @ failed.astype(float), np.diff(parents.indptr)])
    column_counts = _unpack(weighted.sum(axis=0))
    best: list[tuple[float, int, int]] = []
    tried = 1
    for start, end in _blocks(parents, weighted):
        joint = (parents[start:end] @ weighted).tocoo()
        tried += int(np.count_nonzero(joint.data % _FAILURE >= fewest))
        frequent = joint.data >= fewest * _FAILURE
        rows, columns = joint.row[frequent] + start, joint.col[frequent]
        both = _unpack(joint.data[frequent])
        evidence = np.minimum(
            _evidence(both, parent_counts[:, rows]), _evidence(both, column_counts[:, columns])
        )
        # A conjunction is met once for each of its parts, hence the margin.
        kept = np.argsort(-evidence, kind="stable")[: 4 * MOST_PER_SIZE]
        best += [(float(evidence[at]), int(rows[at]), int(columns[at])) for at in kept]
    return sorted(best, key=lambda triple: -triple[0])[: 4 * MOST_PER_SIZE], tried


def _blocks(parents: Incidence, weighted: Incidence) -> Iterator[tuple[int, int]]:
    """Ranges of parents whose product with all columns fits in a bounded amount of memory."""
    work = np.cumsum(np.minimum(parents @ np.diff(weighted.indptr), weighted.shape[1]))
    cuts = np.flatnonzero(np.diff(work // _PRODUCTS_PER_BLOCK)) + 1
    return pairwise([0, *cuts.tolist(), len(work)])


def _unpack(packed: Indices) -> Floats:
    return np.array(np.divmod(packed, _FAILURE), dtype=float)


def _evidence(inner: Floats, outer: Floats) -> Floats:
    """The G statistic for a subset failing more than the rest of its set, or 0 if it does not.

    Each argument is a row of failures above a row of problem counts.
    """
    beats = inner[0] * outer[1] > outer[0] * inner[1] * (1 + np.exp(-inner[0]))
    statistic = 2 * (_likelihood(inner) + _likelihood(outer - inner) - _likelihood(outer))
    return np.where(beats, statistic, 0.0)


def _likelihood(counts: Floats) -> Floats:
    failures, total = counts
    passes = total - failures
    return np.asarray(xlogy(failures, failures) + xlogy(passes, passes) - xlogy(total, total))

"""Error mining: which phenomena are to blame for a system's failures?"""

from array import array
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import compress, count
from typing import Any, NamedTuple

import numpy as np
from scipy.sparse import csr_array, hstack, kron, vstack

from afazio.errors import InputError
from afazio.evaluation.conjunctions import find_conjunctions, identical_columns, incidence
from afazio.evaluation.glosses import gloss_all, is_bookkeeping
from afazio.evaluation.runs import Run
from afazio.evaluation.scoring import ANSWER_LABELS, GOLD_LABELS, is_correct
from afazio.evaluation.settings import MiningSettings
from afazio.evaluation.suspicion import MEASURES, Flags, Floats, Incidence, fixed_point, resample
from afazio.problem import Problem
from afazio.support.collector import collector_paused

# Budgets, in matrix entries visited, that keep huge inputs quick. Usual suites meet neither.
_LEAST_SCORE = 0.005
_FIXED_POINT_WORK = 300_000_000
_RESAMPLE_WORK = 3_000_000


class _Feature(NamedTuple):
    tags: tuple[str, ...]
    traits: tuple[str, ...] = ()

    def __str__(self) -> str:
        tags = " & ".join(self.tags)
        return f"[{', '.join(self.traits)}] {tags}" if self.traits else tags


@dataclass(frozen=True, slots=True)
class Example:
    """A failed problem, and the share of its blame that a suspect takes."""

    problem: Problem
    system: str
    answer: str
    blame: float

    def to_dict(self) -> dict[str, Any]:
        return {
            "id": self.problem.id,
            "premises": list(self.problem.premises),
            "hypothesis": self.problem.hypothesis,
            "system": self.system,
            "answer": self.answer,
            "blame": self.blame,
        }


@dataclass(frozen=True, slots=True)
class Suspect:
    """A phenomenon, or a conjunction of phenomena, with the case against it."""

    phenomena: tuple[str, ...]
    traits: tuple[str, ...]
    """Of the systems that it troubles, when several are mined at once."""
    suspicion: float
    score: float
    count: int
    failures: int
    stability: float | None
    """The share of bootstrap resamples in which it ranks at least as high."""
    interval: tuple[float, float] | None
    """The middle 95% of its suspicion over those resamples."""
    aliases: tuple[str, ...]
    """Phenomena that occur in exactly the same problems, so that no data can tell them apart."""
    examples: tuple[Example, ...]

    @property
    def name(self) -> str:
        return str(_Feature(self.phenomena, self.traits))

    @property
    def is_notable(self) -> bool:
        """Whether its score would show as more than zero."""
        return self.score >= _LEAST_SCORE

    @property
    def meaning(self) -> str:
        """The name in plain English."""
        return str(_Feature((gloss_all(self.phenomena),), self.traits))

    def to_dict(self) -> dict[str, Any]:
        return {
            "phenomena": list(self.phenomena),
            "meaning": self.meaning,
            "suspicion": self.suspicion,
            "score": self.score,
            "count": self.count,
            "failures": self.failures,
            "stability": self.stability,
            "interval": self.interval and list(self.interval),
            "traits": list(self.traits),
            "aliases": list(self.aliases),
            "examples": [example.to_dict() for example in self.examples],
        }


@collector_paused()
def mine(
    problems: Sequence[Problem], runs: Sequence[Run], settings: MiningSettings | None = None
) -> dict[str, list[Suspect]]:
    """Rank the suspects for each gold label.

    Several runs are mined at once, on the product of their traits and the problems' tags.
    A run without traits has its name as its trait.
    """
    if not runs:
        raise InputError("there are no answers to mine")
    for run in runs:
        run.check(problems)
    suspects = {}
    for label in GOLD_LABELS:
        if rows := [row for row, problem in enumerate(problems) if problem.label == label]:
            part = [Run(run.name, [run.labels[row] for row in rows], run.traits) for run in runs]
            chosen = [problems[row] for row in rows]
            suspects[label] = _mine_label(label, chosen, part, settings or MiningSettings())
    return suspects


def suspects_to_dict(suspects: Mapping[str, Sequence[Suspect]]) -> dict[str, list[dict[str, Any]]]:
    """The result of `mine`, for JSON."""
    return {label: [suspect.to_dict() for suspect in ranked] for label, ranked in suspects.items()}


def _mine_label(
    label: str, problems: Sequence[Problem], runs: Sequence[Run], settings: MiningSettings
) -> list[Suspect]:
    is_wrong = {answer: not is_correct(label, answer) for answer in ANSWER_LABELS}
    failed = np.array([is_wrong[answer] for run in runs for answer in run.labels])
    occurrences, tags = _tabulate(problem.tags for problem in problems)
    if not all(telling := [not is_bookkeeping(tag) for tag in tags]):
        occurrences, tags = occurrences[:, np.flatnonzero(telling)], list(compress(tags, telling))
    features = [_Feature((tag,)) for tag in tags]
    if not tags or not failed.any():
        return []
    if len(runs) > 1:
        systems, traits = _tabulate(run.traits or (run.name,) for run in runs)
        occurrences = csr_array(
            vstack([kron(systems[[row]], occurrences, format="csr") for row in range(len(runs))])
        )
        features = [_Feature((tag,), (trait,)) for trait in traits for tag in tags]
    groups = [[feature] for feature in features]
    if settings.largest > 1:
        occurrences, groups = _merge(occurrences, groups, failed, settings)

    failed_rows = np.flatnonzero(failed)
    failures = occurrences[failed_rows].astype(np.float64)
    counts = np.bincount(occurrences.indices, minlength=len(groups)).astype(np.float64)
    failure_counts = failures.sum(axis=0)
    mean = np.count_nonzero(np.diff(failures.indptr)) / occurrences.nnz
    rounds = settings.rounds or min(max(_FIXED_POINT_WORK // max(failures.nnz, 1), 50), 1000)
    suspicion = fixed_point(
        failures, counts, smoothing=settings.smoothing, mean=mean, rounds=rounds
    )
    scores = MEASURES[settings.measure](suspicion, counts, failure_counts)
    order = np.lexsort((-suspicion, -scores))
    order = order[failure_counts[order] > 0]
    if not len(order):
        return []
    stability = _stability(occurrences, failed, suspicion, order.tolist(), mean, settings)

    totals = failures @ suspicion
    leading = order[: settings.top]
    by_suspect = failures[:, leading].T.tocsr()
    suspects = []
    for rank, column in enumerate(leading.tolist()):
        rows = by_suspect.indices[by_suspect.indptr[rank] : by_suspect.indptr[rank + 1]]
        examples = []
        for row in rows[np.argsort(totals[rows], kind="stable")[: settings.examples]]:
            system, index = divmod(int(failed_rows[row]), len(problems))
            run, blame = runs[system], float(suspicion[column] / totals[row])
            examples.append(Example(problems[index], run.name, run.labels[index], blame))
        feature, *aliases = groups[column]
        share, interval = stability[rank] if stability else (None, None)
        suspects.append(
            Suspect(
                phenomena=feature.tags,
                traits=feature.traits,
                suspicion=float(suspicion[column]),
                score=float(scores[column]),
                count=int(counts[column]),
                failures=int(failure_counts[column]),
                stability=share,
                interval=interval,
                aliases=tuple(map(str, aliases)),
                examples=tuple(examples),
            )
        )
    return suspects


def _tabulate(rows: Iterable[Collection[str]]) -> tuple[Incidence, list[str]]:
    """The 0/1 matrix of rows of names, and its columns' names, the shortest first."""
    numbers: dict[str, int] = defaultdict(count().__next__)
    columns, ends = array("i"), array("i", [0])
    for row in rows:
        columns.extend(map(numbers.__getitem__, row))
        ends.append(len(columns))
    names = sorted(numbers, key=lambda name: (len(name), name))
    renumbered = np.argsort([numbers[name] for name in names]).astype(np.int32)
    matrix = csr_array(
        (np.ones(len(columns), np.bool_), renumbered[np.asarray(columns)], np.asarray(ends)),
        shape=(len(ends) - 1, len(names)),
    )
    matrix.sum_duplicates()
    return matrix.astype(np.int8), names


def _merge(
    occurrences: Incidence, groups: list[list[_Feature]], failed: Flags, settings: MiningSettings
) -> tuple[Incidence, list[list[_Feature]]]:
    """Add conjunctions. Their parts stay, to take the blame that they earn alone."""
    occurrences, groups = _join_identical(occurrences, groups)
    found = find_conjunctions(
        occurrences, failed, largest=settings.largest, significance=settings.significance
    )
    if not found:
        return occurrences, groups
    for columns in found:
        parts = [groups[column][0] for column in columns]
        tags = sorted({tag for part in parts for tag in part.tags})
        traits = sorted({trait for part in parts for trait in part.traits})
        groups.append([_Feature(tuple(tags), tuple(traits))])
    added = incidence(list(found.values()), len(failed)).T.tocsr()
    return _join_identical(csr_array(hstack([occurrences, added], format="csr")), groups)


def _join_identical(
    occurrences: Incidence, groups: list[list[_Feature]]
) -> tuple[Incidence, list[list[_Feature]]]:
    """Keep one column for inseparable phenomena, which would otherwise split their blame."""
    same = identical_columns(occurrences)
    if len(same) == len(groups):
        return occurrences, groups
    joined = [
        list(dict.fromkeys(feature for column in columns for feature in groups[column]))
        for columns in same
    ]
    return occurrences[:, np.array([columns[0] for columns in same])], joined


def _stability(
    occurrences: Incidence,
    failed: Flags,
    suspicion: Floats,
    order: list[int],
    mean: float,
    settings: MiningSettings,
) -> list[tuple[float, tuple[float, float]]]:
    """Bootstrap the leading suspects and as many runners-up; the rest keep their suspicion."""
    if not settings.resamples:
        return []
    contenders = np.array(order[: max(2 * settings.top, 40)])
    constant = suspicion.copy()
    constant[contenders] = 0
    chosen = occurrences[:, contenders]
    work = int(np.diff(chosen.indptr)[failed].sum())
    suspicions, scores = resample(
        chosen,
        failed,
        occurrences @ constant,
        resamples=min(settings.resamples, max(_RESAMPLE_WORK // work, 20)),
        smoothing=settings.smoothing,
        mean=mean,
        measure=settings.measure,
        seed=settings.seed,
    )
    lows, highs = np.quantile(suspicions, [0.025, 0.975], axis=1).tolist()
    return [
        (float(np.mean((score > 0) & ((scores > score).sum(axis=0) <= rank))), (low, high))
        for rank, (score, low, high) in enumerate(
            zip(scores[: settings.top], lows, highs, strict=False)
        )
    ]

"""Failure rates for each change of construction from the text to the hypothesis."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from afazio.evaluation.runs import Run
from afazio.evaluation.scoring import Proportion, is_correct
from afazio.problem import Problem

ARROW = " -> "
"""A transition's tag is the construction in T, this, and the construction in H."""
ABSENT = "none"
"""The construction of a predicate on the side that lacks it."""


@dataclass(frozen=True, slots=True)
class Transitions:
    """A table of accuracy for each run, all with the same rows (T) and columns (H)."""

    rows: list[str]
    columns: list[str]
    cells: list[dict[tuple[str, str], Proportion]]


def transitions(
    problems: Sequence[Problem], runs: Sequence[Run], most: int = 14
) -> Transitions | None:
    """The transitions among the `most` constructions with the most failures, if any are tagged."""
    totals: Counter[str] = Counter()
    failures: list[Counter[str]] = [Counter() for _ in runs]
    for row, problem in enumerate(problems):
        if problem.label and (tags := {tag for tag in problem.tags if ARROW in tag}):
            totals.update(tags)
            for run, failed in zip(runs, failures, strict=True):
                if not is_correct(problem.label, run.labels[row]):
                    failed.update(tags)
    if not totals:
        return None
    ends = {tag: tag.partition(ARROW)[::2] for tag in sorted(totals)}
    axes = []
    for side in range(2):
        weight: Counter[str] = Counter()
        for tag, pair in ends.items():
            weight[pair[side]] += sum(failed[tag] for failed in failures)
        axes.append(sorted(name for name, _ in weight.most_common(most)))
    rows, columns = axes
    shown = {tag: pair for tag, pair in ends.items() if pair[0] in rows and pair[1] in columns}
    cells = [
        {pair: Proportion(totals[tag] - failed[tag], totals[tag]) for tag, pair in shown.items()}
        for failed in failures
    ]
    return Transitions(rows, columns, cells)

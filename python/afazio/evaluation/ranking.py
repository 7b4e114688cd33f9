"""DEFT's ranking: rank every submission on each corpus, add its ranks, keep each team's best."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from math import fsum, inf, isfinite

from afazio.errors import InputError


@dataclass(frozen=True, slots=True)
class Result:
    """One submission's score on one corpus. Higher is better."""

    team: str
    submission: str
    corpus: str
    score: float


@dataclass(frozen=True, slots=True)
class Standing:
    """A team's place, with its best submission."""

    place: int
    team: str
    submission: str
    rank_sum: float
    ranks: Mapping[str, float]
    scores: Mapping[str, float | None]
    """None for a corpus that the submission left out."""


def rank(results: Iterable[Result]) -> list[Standing]:
    """The teams, best first.

    Submissions with equal scores on a corpus share the mean of their ranks, and those that left
    it out come last. Between equal rank sums the higher total score wins; teams equal in that
    too share a place.
    """
    table: dict[tuple[str, str], dict[str, float]] = {}
    corpora: dict[str, None] = {}
    for result in results:
        scores = table.setdefault((result.team, result.submission), {})
        subject = f"{result.team}/{result.submission} on {result.corpus}"
        if result.corpus in scores:
            raise InputError(f"there are two scores for {subject}")
        if not isfinite(result.score):
            raise InputError(f"the score of {subject} is {result.score}")
        scores[result.corpus] = result.score
        corpora[result.corpus] = None
    if not table:
        raise InputError("there are no scores to rank")

    ranks: dict[tuple[str, str], dict[str, float]] = {entry: {} for entry in table}
    for corpus in corpora:
        # Rounding makes a tie of equal scores that were computed in different ways.
        column = {entry: round(row.get(corpus, -inf), 12) for entry, row in table.items()}
        ordered = sorted(column.values())
        for entry, score in column.items():
            worse, no_better = bisect_left(ordered, score), bisect_right(ordered, score)
            ranks[entry][corpus] = len(ordered) - no_better + (no_better - worse + 1) / 2

    merit = {
        entry: (sum(ranks[entry].values()), -round(fsum(scores.values()), 12))
        for entry, scores in table.items()
    }
    best: dict[str, tuple[str, str]] = {}
    for entry in sorted(table, key=lambda entry: (merit[entry], entry)):
        best.setdefault(entry[0], entry)
    merits = [merit[entry] for entry in best.values()]
    return [
        Standing(
            bisect_left(merits, merit[entry]) + 1,
            *entry,
            rank_sum=merit[entry][0],
            ranks=ranks[entry],
            scores={corpus: table[entry].get(corpus) for corpus in corpora},
        )
        for entry in best.values()
    ]

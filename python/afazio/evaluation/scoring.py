"""Accuracy, precision and recall of a system's labels against gold labels."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass
from math import sqrt
from statistics import NormalDist
from typing import Any

from afazio.errors import InputError

ENTAILMENT = "entailment"
CONTRADICTION = "contradiction"
NEUTRAL = "neutral"
NON_ENTAILMENT = "non-entailment"
UNKNOWN = "unknown"
GOLD_LABELS = (ENTAILMENT, CONTRADICTION, NEUTRAL, NON_ENTAILMENT)
ANSWER_LABELS = (*GOLD_LABELS, UNKNOWN)

_Z95 = NormalDist().inv_cdf(0.975)


def two_way(label: str) -> str:
    """Collapse a label to `entailment` or `non-entailment`."""
    return ENTAILMENT if label == ENTAILMENT else NON_ENTAILMENT


def is_correct(gold: str, answer: str) -> bool:
    """Whether an answer matches: `unknown` counts as neutral, and two-way labels match two-way."""
    if NON_ENTAILMENT in (gold, answer):
        return two_way(gold) == two_way(answer)
    return gold == (NEUTRAL if answer == UNKNOWN else answer)


@dataclass(frozen=True, slots=True)
class Proportion:
    """So many right out of so many."""

    correct: int
    total: int

    @property
    def value(self) -> float:
        return self.correct / self.total if self.total else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval, which stays honest for small counts and near 0 or 1."""
        if not self.total:
            return 0.0, 1.0
        share, weight = self.value, _Z95**2 / self.total
        centre = share + weight / 2
        margin = sqrt(weight * share * (1 - share) + weight**2 / 4)
        low, high = (centre - margin) / (1 + weight), (centre + margin) / (1 + weight)
        return max(0.0, min(low, share)), min(1.0, max(high, share))

    def to_dict(self) -> dict[str, Any]:
        return {"accuracy": self.value, "interval": list(self.interval), **asdict(self)}

    def __str__(self) -> str:
        low, high = self.interval
        return f"{self.value:.1%} ({self.correct:,} of {self.total:,}; 95% CI {low:.1%}–{high:.1%})"


@dataclass(frozen=True, slots=True)
class Retrieval:
    """Precision, recall and their harmonic mean."""

    precision: float
    recall: float
    f: float

    @classmethod
    def of(cls, right: int, claimed: int, wanted: int) -> "Retrieval":
        """From counts. A ratio with nothing below the line is 0."""
        if not right:
            return cls(0.0, 0.0, 0.0)
        return cls(right / claimed, right / wanted, 2 * right / (claimed + wanted))


@dataclass(frozen=True, slots=True)
class View:
    """The scores under one set of labels: two-way or three-way."""

    accuracy: Proportion
    labels: Mapping[str, Retrieval]

    @property
    def macro_f(self) -> float:
        return sum(label.f for label in self.labels.values()) / max(len(self.labels), 1)

    def to_dict(self) -> dict[str, Any]:
        labels = {name: asdict(label) for name, label in self.labels.items()}
        return {**self.accuracy.to_dict(), "macro_f": self.macro_f, "labels": labels}


@dataclass(frozen=True, slots=True)
class Scores:
    """Everything that gold labels and answers tell, without the problems' text."""

    accuracy: Proportion
    decided: Retrieval
    """Of `entailment` and `contradiction` answers; of `entailment` alone where gold is two-way."""
    unknown: int
    confusion: Mapping[str, Mapping[str, int]]
    """Counts by gold label, then by answer."""
    by_label: Mapping[str, Proportion]
    by_tag: Mapping[str, Proportion]
    two_way: View
    three_way: View | None
    """Leaves out `non-entailment` problems. None when the suite or the system is two-way."""

    def to_dict(self) -> dict[str, Any]:
        return {
            **self.accuracy.to_dict(),
            **asdict(self.decided),
            "unknown": self.unknown,
            "confusion": self.confusion,
            "by_label": {name: part.to_dict() for name, part in self.by_label.items()},
            "by_tag": {name: part.to_dict() for name, part in self.by_tag.items()},
            "two_way": self.two_way.to_dict(),
            "three_way": self.three_way.to_dict() if self.three_way else None,
        }

    def summary(self) -> str:
        """One line, for the end of a batch."""
        return (
            f"accuracy {self.accuracy}, precision {self.decided.precision:.1%}, "
            f"recall {self.decided.recall:.1%}, {self.unknown:,} unknown"
        )


class Tally:
    """Scores a stream of answers, in memory that does not grow with their number."""

    def __init__(self) -> None:
        self._pairs: Counter[tuple[str, str]] = Counter()
        self._tagged: Counter[str] = Counter()
        self._tagged_correct: Counter[str] = Counter()

    def __len__(self) -> int:
        return self._pairs.total()

    def add(self, gold: str, answer: str, tags: Iterable[str] = ()) -> None:
        """Count one problem."""
        if gold not in GOLD_LABELS:
            raise InputError(f"gold label {gold!r} is not one of {', '.join(GOLD_LABELS)}")
        if answer not in ANSWER_LABELS:
            raise InputError(f"answer {answer!r} is not one of {', '.join(ANSWER_LABELS)}")
        self._pairs[gold, answer] += 1
        distinct = set(tags)
        self._tagged.update(distinct)
        if is_correct(gold, answer):
            self._tagged_correct.update(distinct)

    def scores(self) -> Scores:
        """The scores so far."""
        pairs = self._pairs
        golds = [label for label in GOLD_LABELS if any(gold == label for gold, _ in pairs)]
        given = {answer for _, answer in pairs}
        answers = [label for label in ANSWER_LABELS if label in given or label in golds]
        confusion = {gold: {answer: pairs[gold, answer] for answer in answers} for gold in golds}
        by_label = {
            gold: Proportion(
                sum(count for answer, count in row.items() if is_correct(gold, answer)),
                sum(row.values()),
            )
            for gold, row in confusion.items()
        }
        binary: Counter[tuple[str, str]] = Counter()
        ternary: Counter[tuple[str, str]] = Counter()
        for (gold, answer), count in pairs.items():
            binary[two_way(gold), two_way(answer)] += count
            if gold != NON_ENTAILMENT:
                ternary[gold, NEUTRAL if answer == UNKNOWN else answer] += count
        three_way = NON_ENTAILMENT not in given and (
            NON_ENTAILMENT not in golds or NEUTRAL in golds or CONTRADICTION in golds
        )
        return Scores(
            accuracy=Proportion(sum(part.correct for part in by_label.values()), len(self)),
            decided=_decided(pairs),
            unknown=sum(pairs[gold, UNKNOWN] for gold in golds),
            confusion=confusion,
            by_label=by_label,
            by_tag={
                tag: Proportion(self._tagged_correct[tag], total)
                for tag, total in sorted(self._tagged.items())
            },
            two_way=_view(binary),
            three_way=_view(ternary) if three_way else None,
        )


def score_labels(gold: Iterable[str], answers: Iterable[str]) -> Scores:
    """Score answers against the gold labels at the same positions."""
    tally = Tally()
    for expected, answer in zip(gold, answers, strict=True):
        tally.add(expected, answer)
    return tally.scores()


def _decided(pairs: Counter[tuple[str, str]]) -> Retrieval:
    two_way_system = any(answer == NON_ENTAILMENT for _, answer in pairs)
    right = claimed = wanted = 0
    for (gold, answer), count in pairs.items():
        binary = two_way_system or gold == NON_ENTAILMENT
        decisions = (ENTAILMENT,) if binary else (ENTAILMENT, CONTRADICTION)
        claimed += count * (answer in decisions)
        wanted += count * (gold in decisions)
        right += count * (gold == answer and gold in decisions)
    return Retrieval.of(right, claimed, wanted)


def _view(pairs: Counter[tuple[str, str]]) -> View:
    wanted: Counter[str] = Counter()
    claimed: Counter[str] = Counter()
    for (gold, answer), count in pairs.items():
        wanted[gold] += count
        claimed[answer] += count
    labels = [label for label in GOLD_LABELS if wanted[label] or claimed[label]]
    return View(
        Proportion(sum(pairs[label, label] for label in labels), pairs.total()),
        {name: Retrieval.of(pairs[name, name], claimed[name], wanted[name]) for name in labels},
    )

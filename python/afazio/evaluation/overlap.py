"""The word-overlap baseline: answer `entailment` when enough of H's words are in T."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from afazio.evaluation.scoring import ENTAILMENT, Proportion
from afazio.problem import Problem
from afazio.support.stemming import stemmer

_WORD = re.compile(r"\w+")
_stem = stemmer()


@dataclass(frozen=True, slots=True)
class Baseline:
    """What a suite gives away to a system that understands nothing."""

    overlap: Proportion
    """Two-way accuracy of word overlap, at the threshold that is best for these very problems."""
    threshold: float | None
    """None when answering `entailment` never pays."""
    majority: Proportion
    """Accuracy of always giving the commonest gold label."""

    def to_dict(self) -> dict[str, object]:
        return {
            "word_overlap": self.overlap.to_dict() | {"threshold": self.threshold},
            "majority": self.majority.to_dict(),
        }


def word_overlap(problem: Problem) -> float:
    """The share of the hypothesis's word stems that occur in the premises."""
    wanted = _stems(problem.hypothesis)
    return len(wanted & _stems(" ".join(problem.premises))) / len(wanted) if wanted else 1.0


def baseline(problems: Sequence[Problem]) -> Baseline:
    """The baselines on labelled problems."""
    gains: Counter[float] = Counter()
    for problem in problems:
        gains[word_overlap(problem)] += 1 if problem.label == ENTAILMENT else -1
    labels = Counter(problem.label for problem in problems)
    best = correct = len(problems) - labels[ENTAILMENT]
    threshold = None
    for overlap in sorted(gains, reverse=True):
        correct += gains[overlap]
        if correct > best:
            best, threshold = correct, overlap
    majority = Proportion(max(labels.values(), default=0), len(problems))
    return Baseline(Proportion(best, len(problems)), threshold, majority)


def _stems(text: str) -> set[str]:
    return set(map(_stem, _WORD.findall(text.lower())))

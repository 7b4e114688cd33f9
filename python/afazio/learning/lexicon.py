"""What was learnt, and its text as a lexicon."""

import textwrap
from dataclasses import dataclass

from afazio.problem import Problem

SHOWN_EVIDENCE = 3


@dataclass(frozen=True, slots=True)
class LearntFact:
    """A fact as Prolog text, and the problems that it helps to prove."""

    fact: str
    evidence: tuple[Problem, ...]


@dataclass(frozen=True, slots=True)
class LearntLexicon:
    """The facts, and how many of the training problems are right without and with them."""

    facts: tuple[LearntFact, ...]
    problems: int
    right_before: int
    right_after: int

    def text(self) -> str:
        """A lexicon file, with each fact's evidence above it."""
        summary = (
            f"Learnt by `afazio learn` from {self.problems} problems, of which "
            f"{self.right_before} were right without these facts and {self.right_after} with "
            "them. A fact that fits the labels may still be false: read before you rely on it."
        )
        blocks = [_comment(summary), *(_fact_block(learnt) for learnt in self.facts)]
        return "\n\n".join(blocks) + "\n"


def _fact_block(learnt: LearntFact) -> str:
    lines = [
        _comment(f"{p.id + ', ' if p.id else ''}{p.label}: {' '.join(p.premises)} / {p.hypothesis}")
        for p in learnt.evidence[:SHOWN_EVIDENCE]
    ]
    if len(learnt.evidence) > SHOWN_EVIDENCE:
        lines.append(_comment(f"and {len(learnt.evidence) - SHOWN_EVIDENCE} more"))
    return "\n".join([*lines, f"{learnt.fact}."])


def _comment(text: str) -> str:
    """Line breaks in a problem must not let its text out of the comment."""
    return textwrap.fill(" ".join(text.split()), 100, initial_indent="% ", subsequent_indent="%   ")

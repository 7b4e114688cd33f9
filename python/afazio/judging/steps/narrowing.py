"""Find a proof again with each sentence as a premise of its own, and then with only those used."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from afazio.judging.case import Case
from afazio.judging.decision import Decision
from afazio.judging.steps.engine import Analysed, Engine, Text
from afazio.problem import Problem
from afazio.proof import Place

# Up to this many premises, a second proof costs more than it saves.
_FEW = 5


class Unit(NamedTuple):
    """A text that is judged as one premise, and where it starts in the user's."""

    place: Place
    start: int
    text: str


@dataclass(frozen=True, slots=True)
class Found:
    """A proof of `hypothesis` or of its denial, whose premises are `units`."""

    units: Sequence[Unit]
    hypothesis: str
    texts: Sequence[Text]
    """The sentences of each unit, then of the hypothesis."""
    reading: int | str
    decision: Decision

    @classmethod
    def of(cls, problem: Problem, prepared: Analysed, case: Case, decision: Decision) -> "Found":
        """The proof as the judge found it."""
        units = [Unit(Place(n), 0, text) for n, text in enumerate(problem.premises, 1)]
        return cls(units, problem.hypothesis, prepared.texts, case.reading, decision)


def narrowed(judge: Engine, found: Found) -> Found:
    """The proof over single sentences, and few of them, so far as it holds that way."""
    sentences = [
        Unit(Place(unit.place.premise, number), sentence.start, sentence.text)
        if len(text) > 1
        else unit
        for unit, text in zip(found.units, found.texts, strict=False)
        for number, sentence in enumerate(text, 1)
    ]
    if any(len(found.texts[number - 1]) > 1 for number in found.decision.premises):
        found = _again(judge, found, sentences) or found
    used = [found.units[number - 1] for number in found.decision.premises]
    if used and len(found.units) > max(_FEW, len(used)):
        found = _again(judge, found, used) or found
    return found


def _again(judge: Engine, found: Found, units: Sequence[Unit]) -> Found | None:
    [prepared] = judge.prepare([Problem(tuple(unit.text for unit in units), found.hypothesis)])
    case, decision = judge.decide(prepared, minimal=len(units) > _FEW)
    if case is None or (decision.label, decision.basis) != (found.decision.label, "proof"):
        return None
    return Found(units, found.hypothesis, prepared.texts, case.reading, decision)

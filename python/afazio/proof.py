"""A proof as a short list of steps in English, with the formulas that `verify` checks."""

import textwrap
from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from typing import Any, Literal, NamedTuple

ReasonKind = Literal["lexicon", "user", "meaning", "assumption", "vouched"]
StepKind = Literal["premise", "inference", "arithmetic"]

MARKS = {"user": "your fact: ", "assumption": "assuming that ", "vouched": "a model vouches that "}


class Place(NamedTuple):
    """A premise, and one of its sentences unless the whole is meant. Both count from 1."""

    premise: int
    sentence: int | None = None

    def __str__(self) -> str:
        return f"premise {self.premise}" + (f" (sentence {self.sentence})" if self.sentence else "")


@dataclass(frozen=True, slots=True)
class Source:
    """A sentence that the proof used: the characters `start:end` of its premise."""

    place: Place
    start: int
    end: int
    text: str
    formula: str


@dataclass(frozen=True, slots=True)
class Reason:
    """What a step relies on besides the premises. Bookkeeping has no text."""

    text: str
    kind: ReasonKind
    formulas: tuple[str, ...] = ()

    def __str__(self) -> str:
        return MARKS.get(self.kind, "") + self.text


@dataclass(frozen=True, slots=True)
class Step:
    """An English sentence, its formula in SMT-LIB, and what it follows from."""

    text: str
    formula: str
    kind: StepKind = "inference"
    places: tuple[Place, ...] = ()
    steps: tuple[int, ...] = ()
    """The numbers, from 1, of earlier steps."""
    reasons: tuple[Reason, ...] = ()

    @property
    def premises(self) -> tuple[int, ...]:
        """The numbers, from 1, of the premises that it follows from directly."""
        return tuple(dict.fromkeys(place.premise for place in self.places))

    def grounds(self, names: Mapping[int, str] | None = None) -> str:
        """What it follows from, such as `2, premise 1; every boy is a child`.

        `names` says what to call each premise instead.
        """
        places = ((names or {}).get(place.premise, str(place)) for place in self.places)
        cited = ", ".join([*map(str, self.steps), *places])
        said = "; ".join(filter(None, [cited, *(str(r) for r in self.reasons if r.text)]))
        return said or ("arithmetic" if self.kind == "arithmetic" else "logic alone")

    def to_dict(self) -> dict[str, Any]:
        """The step as JSON holds it."""
        return {
            "text": self.text,
            "premises": list(self.premises),
            "steps": list(self.steps),
            "sentences": [list(place) for place in self.places if place.sentence],
            "reasons": [asdict(r) | {"formulas": list(r.formulas)} for r in self.reasons],
            "kind": self.kind,
            "formula": self.formula,
        }


@dataclass(frozen=True, slots=True)
class Proof:
    """Steps, of which the last is the hypothesis or its denial."""

    steps: tuple[Step, ...]
    sources: tuple[Source, ...]
    declarations: str
    """The sorts and symbols of the formulas, in SMT-LIB."""
    says: str
    """What an entailment must prove."""
    commits: str
    """What a contradiction must refute."""
    provers: tuple[str, ...]
    """Those that may have found it."""

    def lines(self, width: int = 100, names: Mapping[int, str] | None = None) -> list[str]:
        """The numbered steps, each beside its grounds if there is room and else above them."""
        digits = len(str(len(self.steps)))
        rows = [
            (f"{number:>{digits}}. {' '.join(step.text.split())}", step.grounds(names))
            for number, step in enumerate(self.steps, 1)
        ]
        column = max(len(text) for text, _ in rows) + 3
        if column + 24 <= width:
            return [
                line
                for text, grounds in rows
                for line in _wrapped(grounds, width, text.ljust(column), " " * column)
            ]
        indent = " " * (digits + 2)
        return [
            line
            for text, grounds in rows
            for line in _wrapped(text, width, "", indent)
            + _wrapped(f"[{grounds}]", width, indent + "  ", indent + "   ")
        ]

    def renumbered(self, numbers: Mapping[int, int]) -> "Proof":
        """The same proof, where its premises were chosen from among more."""

        def moved(place: Place) -> Place:
            return place._replace(premise=numbers[place.premise])

        return replace(
            self,
            steps=tuple(replace(s, places=tuple(map(moved, s.places))) for s in self.steps),
            sources=tuple(replace(s, place=moved(s.place)) for s in self.sources),
        )

    def to_dict(self) -> dict[str, Any]:
        """The fields that the proof adds to a verdict's JSON."""
        sources = [
            s.place._asdict()
            | {"start": s.start, "end": s.end, "text": s.text, "formula": s.formula}
            for s in self.sources
        ]
        return {
            "steps": [step.to_dict() for step in self.steps],
            "formulas": {
                "declarations": self.declarations,
                "premises": sources,
                "says": self.says,
                "commits": self.commits,
                "provers": list(self.provers),
            },
        }

    def __str__(self) -> str:
        return "\n".join(self.lines())


def _wrapped(text: str, width: int, first: str, later: str) -> list[str]:
    return textwrap.wrap(text, width, initial_indent=first, subsequent_indent=later)

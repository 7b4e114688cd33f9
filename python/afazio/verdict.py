"""The judge's answer to one problem."""

from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from afazio import __version__
from afazio.proof import Proof, Step

Label = Literal["entailment", "contradiction", "neutral", "unknown"]
Basis = Literal[
    "proof",
    "countermodel",
    "timeout",
    "unanalysed",
    "inconsistent",
    "limit",
    "error",
    "vouched",
    "model",
]


class Span(NamedTuple):
    """The characters `start:end` of premise number `text` (from 1), or of the hypothesis (0)."""

    text: int
    start: int
    end: int


class Vouched(NamedTuple):
    """A step from one short sentence to another, and a neural model's probability for it."""

    premise: str
    hypothesis: str
    probability: float

    @property
    def text(self) -> str:
        """The step in English."""
        return f'"{self.premise.removesuffix(".")}" implies "{self.hypothesis.removesuffix(".")}"'

    def to_dict(self) -> dict[str, Any]:
        """The step as JSON holds it."""
        return {"text": self.text, **self._asdict()}

    def __str__(self) -> str:
        return f"{self.text} ({self.probability:.2f})"


@dataclass(frozen=True, slots=True)
class Verdict:
    """A label and its grounds."""

    label: Label
    basis: Basis
    id: str | None = None
    message: str = ""
    """Why logic has no verdict, or why an assisting model's guess was not taken."""
    premises: tuple[int, ...] = ()
    """The numbers, from 1, of the premises that the proof used or that are inconsistent."""
    axioms: tuple[str, ...] = ()
    """The lexical facts that the proof used."""
    spans: tuple[Span, ...] = ()
    """The words that the proof matched."""
    opaque: tuple[str, ...] = ()
    """Stretches of text that no rule understood; each matches only itself."""
    probability: float | None = None
    """The calibrated probability of the label, if a neural model was asked."""
    version: str = __version__
    lexicon_version: str = ""
    """A digest of the lexicons and rules, the user's included."""
    assumptions: tuple[str, ...] = ()
    """What the proof took for granted, in English."""
    vouched: tuple[Vouched, ...] = ()
    """The steps of the proof that a neural model vouched for."""
    texts: tuple[str, ...] = field(default=(), compare=False, repr=False)
    """For display, from `judge` alone: the hypothesis, then the premises, as spans number them."""
    proof: Proof | None = field(default=None, compare=False, repr=False)
    """With the option `steps`, the proof as a person can read it and `verify` can check it."""

    @property
    def steps(self) -> tuple[Step, ...]:
        """The steps of `proof`, if there is one."""
        return self.proof.steps if self.proof else ()

    @property
    def reason(self) -> str:
        """The grounds, in one sentence."""
        if self.basis == "countermodel":
            models = "the premises can be true with the hypothesis true, and with it false"
            return f"{models}; {self.message}" if self.message else models
        if self.basis == "model":
            return f"no proof; a neural model's guess, with probability {self.probability:.2f}"
        if self.basis not in ("proof", "vouched"):
            return self.message
        sources = list(self.axioms)
        if self.premises:
            noun = "premise" if len(self.premises) == 1 else "premises"
            sources.insert(0, f"{noun} {', '.join(map(str, self.premises))}")
        outcome = "follows from" if self.label == "entailment" else "is ruled out by"
        assuming = f", assuming that {'; '.join(self.assumptions)}" if self.assumptions else ""
        if self.vouched:
            assuming += f"; a neural model vouches that {' and '.join(map(str, self.vouched))}"
        return f"the hypothesis {outcome} {' and '.join(sources) or 'logic alone'}{assuming}"

    def _repr_html_(self) -> str:
        from afazio.pages import render

        return render("verdict.html", verdict=self)

    def to_dict(self) -> dict[str, Any]:
        """The verdict as JSON holds it."""
        fields: dict[str, Any] = {
            "id": self.id,
            "label": self.label,
            "basis": self.basis,
            "message": self.message,
            "premises": list(self.premises),
            "axioms": list(self.axioms),
            "assumptions": list(self.assumptions),
            "spans": [span._asdict() for span in self.spans],
            "opaque": list(self.opaque),
            "version": self.version,
            "lexicon_version": self.lexicon_version,
        }
        if self.vouched:
            fields["vouched"] = [step.to_dict() for step in self.vouched]
        if self.probability is not None:
            fields["probability"] = self.probability
        return fields | (self.proof.to_dict() if self.proof else {})

    def __str__(self) -> str:
        return f"{self.label}: {self.reason}"


def opaque_note(unit: str) -> str:
    """What users are told of a stretch of text that no rule understood."""
    return f"not understood, so matched only with itself: {unit}"

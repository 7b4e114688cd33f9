"""What `check` finds: a verdict for each claim and its parts, and one for the whole text."""

from dataclasses import dataclass
from typing import Any

from afazio.documents.blocks import Skipped
from afazio.documents.collection import Passage
from afazio.verdict import Vouched

_BASES_BY_STRENGTH = ("proof", "vouched")


@dataclass(frozen=True, slots=True)
class Part:
    """One of the separate claims that a sentence makes."""

    text: str
    label: str
    basis: str
    evidence: tuple[Passage, ...] = ()

    def to_dict(self) -> dict[str, Any]:
        evidence = [passage.to_dict() for passage in self.evidence]
        return {"text": self.text, "label": self.label, "basis": self.basis, "evidence": evidence}


@dataclass(frozen=True, slots=True)
class Claim:
    """A sentence of a summary, and what its sources say of it."""

    passage: Passage
    label: str
    basis: str
    """`proof`, `vouched` or `model` if it was proved, vouched for or guessed."""
    evidence: tuple[Passage, ...] = ()
    """The sentences that entail or contradict the claim."""
    closest: Passage | None = None
    """If there is no evidence, the sentence most like the claim."""
    unsupported: tuple[str, ...] = ()
    """The claim's words that the sentences tried don't support."""
    message: str = ""
    probability: float | None = None
    """The probability of the label, if a neural model gave it."""
    parts: tuple[Part, ...] = ()
    """Its separate claims, if it has several and is not entailed as a whole."""
    vouched: tuple[Vouched, ...] = ()
    assumptions: tuple[str, ...] = ()
    support: float | None = None
    """The probability that it is supported, if a neural model was asked."""

    @property
    def score(self) -> float:
        """From 0 to 1, and at least 0.5 just if it is entailed."""
        return float(self.label == "entailment") if self.support is None else self.support

    def to_dict(self) -> dict[str, Any]:
        return {
            "label": self.label,
            "basis": self.basis,
            "score": self.score,
            "claim": self.passage.to_dict(),
            "evidence": [passage.to_dict() for passage in self.evidence],
            "closest": self.closest.to_dict() if self.closest else None,
            "unsupported": list(self.unsupported),
            "message": self.message,
            "parts": [part.to_dict() for part in self.parts],
            "vouched": [step.to_dict() for step in self.vouched],
            "assumptions": list(self.assumptions),
            **({} if self.probability is None else {"probability": self.probability}),
        }

    def __str__(self) -> str:
        verdict = f"  {self.label} ({self.basis})"
        if self.probability is not None:
            verdict += f", with probability {self.probability:.2f}"
        lines = [str(self.passage), f"{verdict}: {self.message}" if self.message else verdict]
        lines += [f"  from {passage}" for passage in self.evidence]
        lines += [f"  assuming that {assumption}" for assumption in self.assumptions]
        lines += [f"  vouched: {step}" for step in self.vouched]
        lines += [f"  part, {part.label} ({part.basis}): {part.text}" for part in self.parts]
        if self.closest:
            lines.append(f"  closest: {self.closest}")
        if self.unsupported:
            lines.append(f"  unsupported: {', '.join(self.unsupported)}")
        return "\n".join(lines)


@dataclass(frozen=True, slots=True)
class Report:
    """The claims of one text. It is true if all are supported, so it can be asserted."""

    claims: tuple[Claim, ...]
    skipped: tuple[tuple[str, Skipped], ...] = ()
    """What was not read in the text or its sources, each with its document's name."""

    @property
    def label(self) -> str:
        """`contradiction` if a claim is refuted, `entailment` if all hold, else `neutral`."""
        labels = {claim.label for claim in self.claims}
        if "contradiction" in labels:
            return "contradiction"
        return "entailment" if labels == {"entailment"} else "neutral"

    @property
    def basis(self) -> str:
        """That of the firmest refutation, the weakest support, or the first open claim."""
        bases = [claim.basis for claim in self.claims if claim.label == self.label]
        if self.label == "neutral":
            return next((c.basis for c in self.claims if c.label != "entailment"), "unanalysed")
        ranked = [basis for basis in (*_BASES_BY_STRENGTH, "model") if basis in bases]
        return ranked[0 if self.label == "contradiction" else -1]

    @property
    def score(self) -> float:
        """That of the least supported claim."""
        return min((claim.score for claim in self.claims), default=0.0)

    def to_dict(self) -> dict[str, Any]:
        return {
            "label": self.label,
            "basis": self.basis,
            "score": self.score,
            "claims": [claim.to_dict() for claim in self.claims],
            "skipped": [{"document": name, **each.to_dict()} for name, each in self.skipped],
        }

    def __bool__(self) -> bool:
        return self.label == "entailment"

    def __str__(self) -> str:
        """The claims that are not supported."""
        failed = [str(claim) for claim in self.claims if claim.label != "entailment"]
        return "\n".join([f"{len(failed)} of {len(self.claims)} claims not supported", *failed])

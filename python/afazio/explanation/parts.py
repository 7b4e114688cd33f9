"""What an explanation holds."""

from dataclasses import asdict, dataclass, field
from typing import Any

from afazio.judging.abduction import Gap
from afazio.verdict import Verdict


@dataclass(frozen=True, slots=True)
class Word:
    """A word, numbered from 1 in its sentence."""

    number: int
    form: str
    lemma: str
    word_class: str
    polarity: str
    """Whether the clause that it heads is true (`+`), false (`-`) or left open (`?`); or empty."""
    monotonicity: str
    """`up`, `down` or `neither` for a content word; else empty."""
    part: str = ""
    """`matched` by the proof, `unsupported` by the premises, or empty."""


@dataclass(frozen=True, slots=True)
class Arc:
    """A dependency between words, by number. The root's head is 0."""

    head: int
    relation: str
    dependent: int
    enhanced: bool


@dataclass(frozen=True, slots=True)
class Argument:
    """A role, its head word, and the first and last words of its phrase."""

    role: str
    head: int
    first: int
    last: int


@dataclass(frozen=True, slots=True)
class Proposition:
    """A verb or a noun with its roles."""

    word: int
    predicate: str
    arguments: tuple[Argument, ...]


@dataclass(frozen=True, slots=True)
class SentenceLayers:
    """The analysis of one sentence."""

    words: tuple[Word, ...]
    arcs: tuple[Arc, ...]
    propositions: tuple[Proposition, ...]


@dataclass(frozen=True, slots=True)
class TextLayers:
    """Premise `number` (from 1), or the hypothesis (0). Its formula is of that text alone."""

    number: int
    text: str
    sentences: tuple[SentenceLayers, ...] = ()
    flat: str = ""
    formula: str = ""

    @property
    def title(self) -> str:
        """The text's name."""
        return f"Premise {self.number}" if self.number else "Hypothesis"


@dataclass(frozen=True, slots=True)
class Ground:
    """A statement that the proof used: its kind, what it is in words, and its formula."""

    kind: str
    title: str
    formula: str


@dataclass(frozen=True, slots=True, repr=False)
class Findings:
    """A verdict, the layers of each text, and the proof's grounds or a countermodel."""

    verdict: Verdict
    texts: tuple[TextLayers, ...]
    """The premises, then the hypothesis."""
    grounds: tuple[Ground, ...] = ()
    """Statements that cannot all be true, and of which none is spare."""
    gap: Gap = field(default_factory=Gap)

    @property
    def countermodel(self) -> tuple[str, ...]:
        """What could be so with the premises true and the hypothesis false, if that is telling."""
        return self.gap.countermodel

    def to_dict(self) -> dict[str, Any]:
        """The verdict's JSON, with the rest under `explanation`."""
        return self.verdict.to_dict() | {
            "explanation": {
                "texts": [asdict(text) for text in self.texts],
                "grounds": [asdict(ground) for ground in self.grounds],
                "countermodel": list(self.countermodel),
                "why_not": self.gap.to_dict(),
            }
        }

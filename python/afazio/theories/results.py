"""What a theory says of a question, of its conflicts, and of what it could not read."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, dataclass, field
from functools import cached_property
from typing import Any

from afazio.verdict import Label, Verdict

_WORDS = {"entailment": "yes", "contradiction": "no", "neutral": "open", "unknown": "unknown"}

Alternatives = tuple[tuple[str, ...], ...]


def printable(text: str) -> str:
    """Text on one line, with nothing in it that a terminal would obey."""
    return " ".join("".join(each if each.isprintable() else " " for each in text).split())


@dataclass(frozen=True, slots=True)
class Citation:
    """A sentence of a theory, as it reads in its place. They are numbered from 1."""

    number: int
    text: str
    document: str
    line: int | None = None
    page: int | None = None

    @property
    def place(self) -> str:
        if self.line is None:
            return f"{self.document}, page {self.page}" if self.page else self.document
        return f"{self.document}:{self.line}"

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)

    def __str__(self) -> str:
        return printable(f"[{self.number}] {self.place}: {self.text}")


@dataclass(frozen=True, slots=True)
class Unread:
    """A sentence that was not wholly understood, and so may not do what it says."""

    sentence: Citation
    message: str
    words: tuple[str, ...] = ()

    def to_dict(self) -> dict[str, Any]:
        return self.sentence.to_dict() | {"message": self.message, "words": list(self.words)}

    def __str__(self) -> str:
        words = f": {'; '.join(self.words)}" if self.words else ""
        return f"{self.sentence}\n    {printable(self.message + words)}"


@dataclass(frozen=True, slots=True)
class Found:
    """One answer to a who, which or what question, and the proof of its statement."""

    text: str
    statement: str
    verdict: Verdict
    sentences: tuple[Citation, ...]

    def to_dict(self) -> dict[str, Any]:
        proof = self.verdict.proof.to_dict() if self.verdict.proof else {}
        return {
            "text": self.text,
            "statement": self.statement,
            "premises": list(self.verdict.premises),
            "sentences": [sentence.to_dict() for sentence in self.sentences],
            "axioms": list(self.verdict.axioms),
            "assumptions": list(self.verdict.assumptions),
            **proof,
        }


@dataclass(frozen=True)
class Answer:
    """A theory's answer. The numbers in `verdict.premises` are those of its sentences."""

    question: str
    statement: str
    """What was judged; empty for a who, which or what question."""
    verdict: Verdict
    sentences: tuple[Citation, ...] = ()
    """Those of the proof, or those that conflict."""
    answers: tuple[Found, ...] = ()
    unread: tuple[Unread, ...] = ()
    find_missing: Callable[[], Alternatives] = field(default=tuple, repr=False, compare=False)

    @property
    def label(self) -> Label:
        return self.verdict.label

    @cached_property
    def alternatives(self) -> Alternatives:
        """Sets of facts, each of which would settle an open question. Sought on first use."""
        return self.find_missing()

    @property
    def missing(self) -> tuple[str, ...]:
        """The sentences of `alternatives`."""
        return tuple(dict.fromkeys(text for texts in self.alternatives for text in texts))

    def to_dict(self) -> dict[str, Any]:
        """The object of `afazio ask --json`."""
        return self.verdict.to_dict() | {
            "question": self.question,
            "statement": self.statement,
            "answers": [found.to_dict() for found in self.answers],
            "missing": list(self.missing),
            "alternatives": [list(texts) for texts in self.alternatives],
            "sentences": [sentence.to_dict() for sentence in self.sentences],
            "unread": [each.to_dict() for each in self.unread],
        }

    def __str__(self) -> str:
        return "\n".join(self._lines())

    def _lines(self) -> Iterator[str]:
        for found in self.answers:
            yield printable(found.text)
            yield from _grounds(found.verdict, found.sentences)
        if self.statement:
            word = _WORDS[self.label]
            yield f"{word} ({self.label})" if word != self.label else word
            yield from _grounds(self.verdict, self.sentences)
        elif not self.answers:
            yield "no answer follows"
        if self.verdict.message:
            yield f"  {printable(self.verdict.message)}"
        for number, texts in enumerate(self.alternatives):
            opening = "or if" if number else "it would follow if"
            yield f"  {opening}: {printable(' '.join(texts))}"


def _grounds(verdict: Verdict, sentences: Sequence[Citation]) -> Iterator[str]:
    if verdict.proof:
        names = {each.number: printable(each.place) for each in sentences}
        yield from (f"  {line}" for line in verdict.proof.lines(98, names))
        return
    yield from (f"  {sentence}" for sentence in sentences)
    yield from (f"  using {axiom}" for axiom in verdict.axioms)
    yield from (f"  assuming that {printable(each)}" for each in verdict.assumptions)


@dataclass(frozen=True, slots=True)
class Conflict:
    """Sentences that cannot hold together, though all but any one of them can."""

    sentences: tuple[Citation, ...]
    axioms: tuple[str, ...] = ()
    """The lexical facts that it takes."""
    assumptions: tuple[str, ...] = ()
    """For rival rules: that each applies, since neither is stated as an exception."""

    @property
    def numbers(self) -> tuple[int, ...]:
        return tuple(sentence.number for sentence in self.sentences)

    def to_dict(self) -> dict[str, Any]:
        """A line of `afazio conflicts --json`."""
        return {
            "sentences": list(self.numbers),
            "texts": [sentence.to_dict() for sentence in self.sentences],
            "axioms": list(self.axioms),
            "assumptions": list(self.assumptions),
        }

    def __str__(self) -> str:
        verdict = Verdict(
            "unknown", "inconsistent", axioms=self.axioms, assumptions=self.assumptions
        )
        return "\n".join(["these cannot hold together:", *_grounds(verdict, self.sentences)])

"""Semantic roles of verbs and nouns."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any, Literal

from afazio.errors import InputError
from afazio.judging import limits
from afazio.options import Options
from afazio.parsing import Sentence, load_parser
from afazio.prolog import bridge


@dataclass(frozen=True, slots=True)
class Argument:
    """A PropBank label, such as ARG0 or ARGM-TMP, and the number of the phrase's head word."""

    role: str
    index: int


@dataclass(frozen=True, slots=True)
class Predicate:
    """A labelled word. The lemma of a nominalisation is its verb."""

    index: int
    lemma: str
    kind: Literal["verb", "noun"]
    family: str
    variation: str
    arguments: tuple[Argument, ...]


@dataclass(frozen=True, slots=True)
class LabelledSentence:
    """A sentence, its words (numbered from 1) and its predicates."""

    text: str
    words: tuple[str, ...]
    predicates: tuple[Predicate, ...]

    def to_dict(self) -> dict[str, Any]:
        """The sentence as `afazio roles --json` prints it."""
        predicates = [
            {
                "index": predicate.index,
                "lemma": predicate.lemma,
                "kind": predicate.kind,
                "family": predicate.family,
                "variation": predicate.variation,
                "arguments": [{"role": a.role, "index": a.index} for a in predicate.arguments],
            }
            for predicate in self.predicates
        ]
        return {"text": self.text, "words": list(self.words), "predicates": predicates}

    def table(self) -> str:
        """The sentence, then a line for each predicate and for each of its arguments."""
        lines = [" ".join(self.text.split())]
        for predicate in self.predicates:
            rule = ", ".join(filter(None, (predicate.family, predicate.variation)))
            heading = f"  {predicate.lemma}: {self._word(predicate.index)}"
            lines.append(f"{heading}  [{rule}]" if rule else heading)
            lines.extend(f"    {a.role:<9} {self._word(a.index)}" for a in predicate.arguments)
        return "\n".join(lines)

    def _word(self, index: int) -> str:
        return f"{self.words[index - 1]} ({index})"


def label_roles(text: str, options: Options | None = None) -> list[LabelledSentence]:
    """Parse a text and label each of its sentences."""
    options = options or Options()
    if message := limits.excess(limits.check_text(text, "the text")):
        raise InputError(message)
    [[sentences]] = load_parser(options.parser).parse([[text]])
    return list(label_sentences(sentences, options))


def label_sentences(
    sentences: Iterable[Sentence], options: Options | None = None
) -> Iterator[LabelledSentence]:
    """Label the best analysis of each parsed sentence, lazily."""
    grammar, lexicons = load_labeller(options)
    for sentence in sentences:
        analysis = sentence.analyses[0]
        found = bridge.call("labelling", "analysis_roles", grammar, lexicons, analysis.to_term())
        words = tuple(token.form for token in analysis.tokens)
        yield LabelledSentence(sentence.text, words, tuple(map(_predicate, found)))


def load_labeller(options: Options | None) -> tuple[str, str]:
    """The names by which Prolog knows the grammar and the lexicons of these options."""
    options = options or Options()
    files = list(options.rules), list(options.lexicons)
    grammar, lexicons = bridge.call("labelling", "labeller", *files)
    return grammar, lexicons


def _predicate(found: dict[str, Any]) -> Predicate:
    arguments = [Argument(_label(role), index) for index, role in found.pop("arguments")]
    return Predicate(**found, arguments=tuple(arguments))


def _label(role: str) -> str:
    return role.upper() if role[-1].isdigit() else f"ARGM-{role.upper()}"

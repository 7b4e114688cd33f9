"""Check lexicon files, and look words up in the lexicons."""

import os
from collections.abc import Iterable
from dataclasses import dataclass

from afazio.errors import InputError
from afazio.options import FilePath
from afazio.prolog import bridge

Files = Iterable[FilePath]


@dataclass(frozen=True, slots=True)
class Finding:
    """A fault in a lexicon file. The message names the likely fix."""

    file: str
    line: int
    message: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.message}"


@dataclass(frozen=True, slots=True)
class Sense:
    """One of a lemma's senses in WordNet. The commonest weighs 100."""

    lemma: str
    word_class: str
    weight: int
    synonyms: tuple[str, ...]
    above: tuple[str, ...]
    """A word for each sense on the way to the top of the hierarchy."""


@dataclass(frozen=True, slots=True)
class SourcedFact:
    """A fact as Prolog text, and the file that states it (or `computed`)."""

    fact: str
    source: str


@dataclass(frozen=True, slots=True)
class WordEntry:
    """All that the lexicons know of a word and of the lemmas that it can inflect."""

    lemmas: tuple[str, ...]
    senses: tuple[Sense, ...]
    facts: tuple[SourcedFact, ...]


def check_lexicons(files: Files = ()) -> list[Finding]:
    """The faults, conflicts and cycles of `files`; with none, of the written shipped lexicons."""
    return [Finding(*row) for row in bridge.call("lexicon_check", "check_lexicons", _names(files))]


def look_up(word: str, lexicons: Files = ()) -> WordEntry:
    """What the shipped lexicons, and the user's over them, say of `word`."""
    if not word.strip():
        raise InputError("the word is empty")
    report = bridge.call("lexicon_report", "word_report", _names(lexicons), word)
    return WordEntry(
        tuple(report["lemmas"]),
        tuple(
            Sense(lemma, word_class, weight, tuple(synonyms), tuple(above))
            for lemma, word_class, weight, synonyms, above in report["senses"]
        ),
        tuple(SourcedFact(*row) for row in report["facts"]),
    )


def declared_predicates(lexicons: Files = ()) -> dict[str, str]:
    """The signature and meaning of each predicate that a lexicon may use."""
    return dict(bridge.call("lexicon_report", "predicate_report", _names(lexicons)))


def _names(files: Files) -> list[str]:
    return [os.fspath(file) for file in files]

"""From a flat formula to its sentences."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from afazio.options import FilePath
from afazio.prolog import bridge
from afazio.suites.inputs import load_lexicons


@dataclass(frozen=True, slots=True)
class Realisation:
    """A sentence and its tags."""

    text: str
    tags: tuple[str, ...]
    predicates: Mapping[str, tuple[str, ...]]
    """For each verb or predicative word, the family, form and fragments of its tree."""


def realise(formula: str, lexicons: Iterable[FilePath] = ()) -> list[Realisation]:
    """Every sentence of the grammar that has a flat formula among its readings."""
    sentences = bridge.call("suites", "realisations", load_lexicons(lexicons), formula)
    return [
        Realisation(text, tuple(tags), {lemma: tuple(own) for lemma, own in predicates})
        for text, tags, predicates in sentences
    ]

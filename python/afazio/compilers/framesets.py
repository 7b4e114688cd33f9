"""Read the frame files and annotations that PropBank and NomBank lay out alike.

Whatever comes from the files of NLTK's Penn Treebank sample is left out, so that the shipped
lexicons can be measured on that sample.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from nltk.corpus import treebank

from afazio.compilers import phrases

_LABEL = re.compile(r"([\d:*,]+)-(rel|Support|ARG[\dAM])(?:-H\d)*(?:-(.*))?")
_SHINGLE = 7  # an example that shares so many consecutive words with the sample is taken from it


@dataclass(frozen=True)
class Role:
    """A numbered role of a roleset; `source` is its number in the verb that a noun comes from."""

    description: str
    theta: str
    source: str


@dataclass(frozen=True)
class Phrase:
    """A piece of an example. Its label is `rel`, `support`, `argm` or a numbered role."""

    label: str
    feature: str
    text: str


@dataclass(frozen=True)
class Roleset:
    """One sense of a predicate. `source` is the verb's roleset, for a noun that has one."""

    id: str
    lemma: str
    source: str
    roles: dict[str, Role]
    examples: list[list[Phrase]]


@dataclass(frozen=True)
class Argument:
    """An annotated argument: a chain of coreferent links, each a list of (terminal, height)."""

    label: str
    feature: str
    links: list[list[tuple[int, int]]]


def rolesets(corpus: Any) -> dict[str, Roleset]:
    """The rolesets of an NLTK PropBank or NomBank reader, by id."""
    found = {}
    for name in sorted(corpus.fileids()):
        if name.startswith("frames/") and name.endswith(".xml"):
            with corpus.abspath(name).open() as stream:
                root = ElementTree.parse(stream).getroot()
            for predicate in root.findall("predicate"):
                for element in predicate.findall("roleset"):
                    roleset = _roleset(predicate.attrib["lemma"], element)
                    found[roleset.id] = roleset
    return found


def annotations(corpus: Any) -> Iterator[tuple[list[str], list[Argument]]]:
    """The leading columns and the arguments of each annotation outside the sample."""
    sample = set(treebank.fileids())
    for line in corpus.lines():
        columns = line.split()
        if columns and columns[0].rpartition("/")[2] not in sample:
            yield columns, arguments(columns)


def arguments(columns: list[str]) -> list[Argument]:
    """The labelled pointers among the columns of an annotation."""
    return [
        Argument(
            match[2].lower(),
            match[3] or "",
            [[_pointer(piece) for piece in link.split(",")] for link in match[1].split("*")],
        )
        for match in map(_LABEL.fullmatch, columns)
        if match
    ]


def is_numbered(label: str) -> bool:
    """Whether a label is one of arg0 to arg9."""
    return label[-1].isdigit()


def _pointer(text: str) -> tuple[int, int]:
    terminal, _, height = text.partition(":")
    return int(terminal), int(height or 0)


def _roleset(lemma: str, element: Element) -> Roleset:
    roles = {}
    for role in element.findall("roles/role"):
        number, linked = role.get("n", ""), role.find("vnrole")
        if number.isdigit():
            theta = "" if linked is None else linked.get("vntheta", "").lower()
            source = role.get("source", number)
            roles[f"arg{number}"] = Role(role.get("descr", "").lower(), theta, f"arg{source}")
    examples = [
        [_phrase(part) for part in example if part.tag in ("arg", "rel")]
        for example in element.findall("example")
        if _sample_shingles().isdisjoint(_shingles(example.findtext("text") or ""))
    ]
    lemma = "_".join(lemma.lower().split())
    return Roleset(element.attrib["id"], lemma, element.get("source", ""), roles, examples)


def _phrase(part: Element) -> Phrase:
    number = part.get("n", "").lower()
    label = "rel" if part.tag == "rel" else number if number == "support" else f"arg{number}"
    return Phrase(label, part.get("f", ""), " ".join((part.text or "").split()))


def _shingles(text: str) -> set[tuple[str, ...]]:
    words = [word.lower() for word in phrases.tokens(text) if word.isalpha()]
    return {tuple(words[at : at + _SHINGLE]) for at in range(len(words) - _SHINGLE + 1)}


@cache
def _sample_shingles() -> frozenset[tuple[str, ...]]:
    return frozenset(_shingles(" ".join(w for w in treebank.words() if "*" not in w)))

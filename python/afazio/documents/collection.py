"""Documents indexed for retrieval, and the context that each sentence needs."""

import os
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass
from typing import Any

import bm25s
import numpy as np

from afazio.documents.document import (
    Document,
    DocumentSource,
    Sentence,
    read_document,
    read_sentences,
)
from afazio.documents.terms import Terms
from afazio.errors import InputError
from afazio.parsing import load_parser
from afazio.segments import Segmenter

MAX_CONTEXT_SENTENCES = 5
# How much a sentence with a pronoun profits from a match in the sentence before it.
_ANTECEDENT_WEIGHT = 0.5


@dataclass(frozen=True, slots=True)
class Passage:
    """The characters `start:end` of a document."""

    document: str
    line: int | None
    start: int
    end: int
    text: str

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)

    def __str__(self) -> str:
        place = self.document if self.line is None else f"{self.document}:{self.line}"
        return f"{place}: {printable(self.text)}"


def printable(text: str) -> str:
    """Text on one line, with nothing in it that a terminal would obey."""
    return " ".join("".join(each if each.isprintable() else " " for each in text).split())


def context_start(sentences: Sequence[Sentence], position: int, floor: int = 0) -> int:
    """The nearest sentence, at or before this one, that has no pronoun to resolve."""
    floor = max(floor, position - MAX_CONTEXT_SENTENCES)
    while position > floor and sentences[position].refers_back:
        position -= 1
    return position


class Collection:
    """The sentences of some documents, numbered from 0 throughout. Build once, search often."""

    def __init__(
        self, documents: DocumentSource | Iterable[DocumentSource], encoding: str | None = None
    ) -> None:
        # The smallest model is enough to find a query's content words. Of the documents, only the
        # sentences that are retrieved are ever parsed.
        self._parser = load_parser("sm")
        self._terms = Terms()
        self.sentences: list[Sentence] = []
        self._documents: list[Document] = []
        self._document_starts: list[int] = []
        self._segment_starts: list[int] = []
        if isinstance(documents, str | os.PathLike | Document):
            documents = [documents]
        for source in documents:
            self._add(read_document(source, encoding))
        if not self.sentences:
            raise InputError("the documents hold no text")
        self._refers_back = np.array([sentence.refers_back for sentence in self.sentences])
        self._refers_back[self._document_starts] = False
        self._index = bm25s.BM25()
        terms = [list(sentence.terms) or [""] for sentence in self.sentences]
        self._index.index(terms, show_progress=False)

    def split(self, document: Document) -> list[Sentence]:
        """The sentences of a text that is to be looked for in the collection."""
        return list(read_sentences(document, self._terms, self._parser))

    def retrieve(self, query: Sequence[Sentence], count: int) -> list[int]:
        """The sentences most like the query, best first. Ties keep the order of the text."""
        terms = [term for sentence in query for term in sentence.terms]
        scores = self._index.get_scores(terms) if terms else np.zeros(len(self.sentences))
        inherited = np.zeros(len(scores))
        for _ in range(MAX_CONTEXT_SENTENCES):
            inherited = _ANTECEDENT_WEIGHT * self._refers_back * np.roll(scores + inherited, 1)
        return [int(each) for each in np.argsort(-(scores + inherited), kind="stable")[:count]]

    def context(self, position: int) -> range:
        """A sentence with those before it that its pronouns and definites may refer to."""
        floor = self._document_starts[self._document_number(position)]
        start = context_start(self.sentences, position, floor)
        opens_topic = self.segment(position).start == position
        if start == position > floor and not (opens_topic and self.sentences[position].opens_block):
            start = context_start(self.sentences, position - 1, floor)
        return range(start, position + 1)

    def segment(self, position: int) -> range:
        """The topic segment that a sentence is in."""
        following = bisect_right(self._segment_starts, position)
        ends = self._segment_starts[following : following + 1] or [len(self.sentences)]
        return range(self._segment_starts[following - 1], ends[0])

    def passage(self, first: int, last: int | None = None) -> Passage:
        """One sentence, or a run of them, as its document has it."""
        document = self._documents[self._document_number(first)]
        opening, end = self.sentences[first], self.sentences[first if last is None else last].end
        text = document.text[opening.start : end]
        return Passage(document.name, opening.line, opening.start, end, text)

    def _document_number(self, position: int) -> int:
        return bisect_right(self._document_starts, position) - 1

    def _add(self, document: Document) -> None:
        if sentences := list(read_sentences(document, self._terms)):
            first = len(self.sentences)
            starts = Segmenter().starts([sentence.text for sentence in sentences])
            self._segment_starts += [first + start for start in starts]
            self._document_starts.append(first)
            self._documents.append(document)
            self.sentences += sentences

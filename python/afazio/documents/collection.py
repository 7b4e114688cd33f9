"""Documents indexed for retrieval, and the context that each sentence needs."""

import os
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass
from typing import Any

import bm25s
import numpy as np
from numpy.typing import NDArray

from afazio.assist.embeddings import embed
from afazio.documents.aliases import find_aliases
from afazio.documents.blocks import Skipped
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
# Vectors cost far more than terms, so a large collection gets them only where its terms match.
_MOST_SENTENCES_ALL_EMBEDDED = 1_000
_SENTENCES_EMBEDDED_A_QUERY = 80
_WEIGHT_OF_TERMS = 0.4


@dataclass(frozen=True, slots=True)
class Passage:
    """The characters `start:end` of a document."""

    document: str
    line: int | None
    start: int
    end: int
    text: str
    page: int | None = None
    reading: str = ""
    """The sentence as it was read in its place, if that adds to `text`: a cell with its headers."""

    @classmethod
    def of(cls, document: Document, first: Sentence, last: Sentence | None = None) -> "Passage":
        """One sentence, or a run of them."""
        end = (last or first).end
        text = document.text[first.start : end]
        is_plain = last is not None or _letters(first.text) == _letters(text)
        reading = "" if is_plain else first.text
        return cls(document.name, first.line, first.start, end, text, first.page, reading)

    @property
    def place(self) -> str:
        """The document, and the page or line."""
        if self.page is not None:
            return f"{self.document}, page {self.page}"
        return self.document if self.line is None else f"{self.document}:{self.line}"

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)

    def __str__(self) -> str:
        return f"{self.place}: {printable(self.reading or self.text)}"


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text)).lower()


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
        self.terms = Terms()
        self.sentences: list[Sentence] = []
        self.documents: list[Document] = []
        self._document_starts: list[int] = []
        self._segment_starts: list[int] = []
        self._aliases: list[tuple[frozenset[str], frozenset[str], int]] = []
        if isinstance(documents, str | os.PathLike | Document):
            documents = [documents]
        for source in documents:
            self._add(read_document(source, encoding))
        if not self.sentences:
            raise InputError("the documents hold no text")
        self._refers_back = np.array([sentence.refers_back for sentence in self.sentences])
        self._refers_back[[at for at in self._document_starts if at < len(self.sentences)]] = False
        self._index = bm25s.BM25()
        self._index.index([self._indexed(each) for each in self.sentences], show_progress=False)
        self._vectors: dict[int, NDArray[np.float32]] = {}
        self.vocabulary = frozenset(term for each in self.sentences for term in each.terms)

    @property
    def skipped(self) -> list[tuple[str, Skipped]]:
        """What was not read, each with its document's name."""
        return [(each.name, item) for each in self.documents for item in each.skipped]

    def split(self, document: Document) -> list[Sentence]:
        """The statements of a text that is to be looked for in the collection.

        If it has only a heading, a question or a greeting, then that is what is looked for.
        """
        sentences = list(read_sentences(document, self.terms, self._parser, summary=True))
        return [sentence for sentence in sentences if sentence.kind == "statement"] or sentences

    def retrieve(self, query: Sequence[Sentence], count: int) -> list[int]:
        """The sentences most like the query, best first. Ties keep the order of the text."""
        return self.ranked([term for sentence in query for term in sentence.terms], count)

    def ranked(self, terms: Sequence[str], count: int, text: str | None = None) -> list[int]:
        """As `retrieve`, for terms. Given the query's `text`, likeness in meaning counts too."""
        others = [term for _, alias, _ in self.aliases_of(terms) for term in sorted(alias)]
        scores = np.zeros(len(self.sentences))
        if terms:
            scores += self._index.get_scores([*terms, *others])
        inherited = np.zeros(len(scores))
        for _ in range(MAX_CONTEXT_SENTENCES):
            inherited = _ANTECEDENT_WEIGHT * self._refers_back * np.roll(scores + inherited, 1)
        scores += inherited
        if text:
            scores = _WEIGHT_OF_TERMS * scores / (scores.max() or 1) + self._likeness(text, scores)
        return [int(each) for each in np.argsort(-scores, kind="stable")[:count]]

    def aliases_of(self, terms: Iterable[str]) -> list[tuple[frozenset[str], frozenset[str], int]]:
        """For each name among these terms: its terms, those of another name of the same thing,
        and the sentence that says so.
        """
        given = set(terms)
        return [alias for alias in self._aliases if alias[0] <= given]

    def _likeness(self, text: str, scores: NDArray[np.float64]) -> NDArray[np.float64]:
        is_small = len(scores) <= _MOST_SENTENCES_ALL_EMBEDDED
        chosen = np.argsort(-scores, kind="stable")
        chosen = chosen if is_small else chosen[:_SENTENCES_EMBEDDED_A_QUERY]
        missing = [int(each) for each in chosen if each not in self._vectors]
        query, *vectors = embed([text, *(self.sentences[each].text for each in missing)])
        self._vectors.update(zip(missing, vectors, strict=True))
        likeness = np.full(len(scores), -1.0)
        likeness[chosen] = np.stack([self._vectors[each] for each in chosen]) @ query
        return likeness

    def _indexed(self, sentence: Sentence) -> list[str]:
        return [*sentence.terms, *self.terms.of_text(" ".join(sentence.headings[-1:]))] or [""]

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
        document = self.documents[self._document_number(first)]
        is_run = last is not None and last != first
        return Passage.of(
            document, self.sentences[first], self.sentences[last or 0] if is_run else None
        )

    def _document_number(self, position: int) -> int:
        return bisect_right(self._document_starts, position) - 1

    def _add(self, document: Document) -> None:
        first = len(self.sentences)
        self._document_starts.append(first)
        self.documents.append(document)
        sentences = [s for s in read_sentences(document, self.terms) if s.kind != "courtesy"]
        if texts := [sentence.text for sentence in sentences]:
            self._segment_starts += [first + start for start in Segmenter().starts(texts)]
            self.sentences += sentences
        for full, short, position in find_aliases(texts):
            one, other = (frozenset(self.terms.of_text(name)) for name in (full, short))
            if one and other:
                self._aliases += [(one, other, first + position), (other, one, first + position)]

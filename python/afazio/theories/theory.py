"""Rules and facts that are read once and asked many questions."""

import os
import threading
from collections.abc import Iterable
from functools import partial
from typing import Any, Self

from afazio.documents.blocks import Skipped
from afazio.documents.document import Document, DocumentSource, read_document
from afazio.judging.judge import Judge, shared_judge
from afazio.judging.limits import check_text
from afazio.options import Options
from afazio.theories.answering import find_answers
from afazio.theories.conflicting import find_conflicts
from afazio.theories.deciding import decide, verdict_of
from afazio.theories.gaps import missing_for
from afazio.theories.questions import read_question
from afazio.theories.results import Answer, Citation, Conflict, Unread
from afazio.theories.store import Store

Documents = DocumentSource | Iterable[DocumentSource]


class Theory:
    """The sentences of some documents, numbered from 1 in reading order.

    A document is a `Document`, a path, or a string of sentences: one that ends in a full stop or
    has a line break. The keywords are the fields of `Options`, for want of a `judge`. Any thread
    may call it.
    """

    def __init__(
        self,
        documents: Documents = (),
        judge: Judge | None = None,
        *,
        encoding: str | None = None,
        **options: Any,
    ) -> None:
        if judge and options:
            raise TypeError("give a judge or options, not both")
        if isinstance(documents, str | os.PathLike | Document):
            documents = [documents]
        read = [_document(source, encoding) for source in documents]
        self._store = Store(judge or shared_judge(Options(**options)))
        self._lock = threading.RLock()
        self.skipped: list[tuple[str, Skipped]] = []
        """Each document's name, with what in it was not read, such as hidden text."""
        self.unsettled: tuple[Citation, ...] = ()
        """After `conflicts`: sentences among which the prover could not rule one out."""
        self._add(read)

    @property
    def sentences(self) -> tuple[Citation, ...]:
        return tuple(self._store.citations)

    @property
    def unread(self) -> tuple[Unread, ...]:
        """The sentences that were not wholly understood."""
        return tuple(self._store.unread)

    def tell(self, text: DocumentSource) -> tuple[Unread, ...]:
        """Add sentences, and give those of them that were not wholly understood.

        A string is always text here; give a file as a `Path`.
        """
        told = Document(check_text(text, "the text"), "told") if isinstance(text, str) else text
        with self._lock:
            before = len(self._store.unread)
            self._add([read_document(told)])
            return self.unread[before:]

    def ask(self, question: str, *, steps: bool | None = None) -> Answer:
        """Answer a statement, a yes-or-no question, or a who, which or what question."""
        text = " ".join(check_text(question, "the question").split())
        store = self._store
        steps = store.judge.options.steps if steps is None else steps
        with self._lock:
            asked = read_question(store, text)
            if asked.asked != "truth":
                return find_answers(store, text, asked, steps)
            statement = asked.statement()
            hypothesis = store.parse(statement)
            trial = decide(store, hypothesis)
            verdict = verdict_of(store, trial, statement, steps)
            is_open = verdict.label == "neutral"
            missing = partial(missing_for, store, trial, hypothesis) if is_open else tuple
            cited = store.cited(verdict.premises)
            return Answer(text, statement, verdict, cited, (), self.unread, missing)

    def conflicts(self) -> list[Conflict]:
        """The minimal sets of sentences that cannot hold together."""
        with self._lock:
            found, unsettled = find_conflicts(self._store)
            self.unsettled = self._store.cited(unsettled)
            return found

    def close(self) -> None:
        """Free its memory now. That also happens once nothing refers to it."""
        self._store.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def __len__(self) -> int:
        return len(self._store.citations)

    def __repr__(self) -> str:
        return f"<Theory of {len(self):,} sentences>"

    def _add(self, documents: list[Document]) -> None:
        self._store.add(documents)
        self.skipped += [(each.name, skipped) for each in documents for skipped in each.skipped]


def ask(question: str, documents: Documents, judge: Judge | None = None) -> Answer:
    """Ask documents one question. For several, keep a `Theory`."""
    check_text(question, "the question")
    return Theory(documents, judge).ask(question)


def conflicts(documents: Documents, judge: Judge | None = None) -> list[Conflict]:
    """The minimal sets of the documents' sentences that cannot hold together."""
    return Theory(documents, judge).conflicts()


def _document(source: DocumentSource, encoding: str | None) -> Document:
    is_text = isinstance(source, str) and (
        (" " in source and source.endswith((".", "!", '."'))) or "\n" in source
    )
    return Document(str(source)) if is_text else read_document(source, encoding)

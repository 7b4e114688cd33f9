"""A theory's sentences: parsed and analysed once, and indexed in Prolog."""

import itertools
import re
import weakref
from collections.abc import Sequence
from typing import Any

from afazio.documents.document import Document, read_sentences
from afazio.errors import InputError
from afazio.judging.judge import Judge, Prepared, translated
from afazio.parsing import Sentence, SentenceTooLongError, text_term
from afazio.prolog import bridge
from afazio.theories.results import Citation, Unread

MAX_SENTENCES = 20_000
MAX_CHARACTERS = 3_000_000
# A theory of this size can afford the best parser for every sentence, and be put whole to a prover.
SMALL = 80

Text = Sequence[Sentence]

_BATCH = 200
_LONGEST_REPARSED = 30
_NOT_APPLIED = {
    "polar": "a question states nothing",
    "content": "a question states nothing",
    "order": "an order states no rule: say who must do it",
    "quoted": "a quotation is not asserted",
    "kind": 'it is read as being about a kind, not each member: write "all" or "every"',
    "one": 'it is read as being about one thing: write "every" if it is a rule',
}

# Prolog may be busy when the collector runs, so a theory is only closed by a later call.
_abandoned: list[int] = []


class Store:
    """Sentence `n` is `citations[n - 1]`, and is parsed as `texts[n - 1]`."""

    def __init__(self, judge: Judge) -> None:
        self.judge = judge
        self.settings = {**judge.settings(), "lean": True, "selected": True, "assisted": False}
        self.citations: list[Citation] = []
        self.texts: list[Text] = []
        self.unread: list[Unread] = []
        self.facts: set[int] = set()
        self.spellings: dict[str, str] = {}
        """How each name of the formulas is written."""
        _close_abandoned()
        self._id = bridge.call("theory_requests", "open_theory")
        self._finalizer = weakref.finalize(self, _abandoned.append, self._id)

    @property
    def is_small(self) -> bool:
        return len(self.citations) <= SMALL

    def close(self) -> None:
        self._finalizer()
        _close_abandoned()

    def call(self, predicate: str, *inputs: object) -> Any:
        """Call a predicate of `prolog/api/theory_requests.pl` on this theory."""
        if not self._finalizer.alive:
            raise InputError("the theory is closed")
        return bridge.call("theory_requests", predicate, self.settings, self._id, *inputs)

    def cited(self, numbers: Sequence[int]) -> tuple[Citation, ...]:
        return tuple(self.citations[number - 1] for number in numbers)

    def parse(self, text: str) -> Text:
        """A question's parse, made as the theory's own were."""
        [parsed] = self._parsed([text], self.is_small)
        if not parsed:
            raise InputError("the question is too long, or has no words")
        return parsed

    def prepare(self, numbers: Sequence[int], hypothesis: Text, *supposed: Text) -> Prepared:
        """The problem whose premises are these sentences, and then any that are `supposed`."""
        texts = [*(self.texts[number - 1] for number in numbers), *supposed, hypothesis]
        [prepared] = translated([texts], self.settings)
        return prepared

    def add(self, documents: Sequence[Document]) -> None:
        """Nothing is added if the documents are over the limits."""
        _check(sum(len(each.text) for each in documents), MAX_CHARACTERS, "characters")
        found = [
            (document, sentence, position == 0)
            for document in documents
            for position, sentence in enumerate(
                each for each in read_sentences(document, careful=True) if each.kind == "statement"
            )
        ]
        _check(len(self.citations) + len(found), MAX_SENTENCES, "sentences")
        thorough = len(self.citations) + len(found) <= SMALL
        for start in range(0, len(found), _BATCH):
            batch = found[start : start + _BATCH]
            texts = self._parsed(["" if s.quoted else s.text for _, s, _ in batch], thorough)
            numbers = range(len(self.citations) + 1, len(self.citations) + len(batch) + 1)
            entries = zip(numbers, texts, batch, strict=True)
            terms = [[n, text_term(text), int(opens)] for n, text, (_, _, opens) in entries]
            reports = self.call("add_sentences", terms)
            for number, text, report, (document, own, _) in zip(
                numbers, texts, reports, batch, strict=True
            ):
                citation = Citation(number, own.text, document.name, own.line, own.page)
                kind, opaque, names = report
                self._note(citation, text, kind, opaque, names, own.frame if own.quoted else "")

    def _note(
        self,
        citation: Citation,
        text: Text,
        kind: str,
        opaque: list[str],
        names: list[str],
        frame: str,
    ) -> None:
        self.citations.append(citation)
        self.texts.append(text)
        if kind == "fact":
            self.facts.add(citation.number)
        for name in names:
            if name not in self.spellings:
                written = re.search(
                    r"\W{0,3}".join(map(re.escape, name.split("_"))), citation.text, re.I
                )
                self.spellings[name] = written[0] if written else name.replace("_", " ").title()
        if frame:
            self.unread.append(
                Unread(citation, f'it is not asserted, since it stands under "{frame}"')
            )
        elif not text:
            self.unread.append(Unread(citation, "it is too long to parse: split it"))
        elif kind in _NOT_APPLIED:
            self.unread.append(Unread(citation, _NOT_APPLIED[kind]))
        elif opaque:
            words = tuple(dict.fromkeys(map(str, opaque)))
            self.unread.append(Unread(citation, "these words match only themselves", words))

    def _parsed(self, sentences: Sequence[str], thorough: bool) -> list[Text]:
        """With the best parser for all, or only for those that the rules miss part of."""
        texts = self._parse(sentences, thorough)
        if not thorough:
            terms = list(map(text_term, texts))
            flags = bridge.call("theory_requests", "incomplete_sentences", self.settings, terms)
            again = [
                n
                for n in itertools.compress(range(len(texts)), flags)
                if len(sentences[n].split()) <= _LONGEST_REPARSED
            ]
            for n, text in zip(
                again, self._parse([sentences[n] for n in again], True), strict=True
            ):
                texts[n] = text
        return texts

    def _parse(self, sentences: Sequence[str], thorough: bool) -> list[Text]:
        try:
            parsed = iter(self.judge.parse([[each] for each in sentences if each], thorough))
        except SentenceTooLongError:
            if len(sentences) == 1:
                return [()]
            return [text for each in sentences for text in self._parse([each], thorough)]
        return [next(parsed)[0] if each else () for each in sentences]


def _check(count: int, limit: int, unit: str) -> None:
    if count > limit:
        raise InputError(
            f"there are {count:,} {unit}; a theory holds at most {limit:,}: "
            "split it by topic, or use `afazio search` to find the passages that matter"
        )


def _close_abandoned() -> None:
    while _abandoned:
        bridge.call("theory_requests", "close_theory", _abandoned.pop())

"""A parser that looks sentences up in a CoNLL-U file."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from afazio.errors import InputError
from afazio.parsing.analysis import Analysis, Sentence, Token
from afazio.parsing.conllu import read_conllu
from afazio.parsing.normalise import Normalised, normalise

_SPACE = re.compile(" ")
_LETTER = re.compile(r"[^\W\d_a-z]")
_CLOSING = re.compile(r"[.!?]+$")


class Treebank:
    """Gives a text the trees of the file's sentences that spell it, one after another.

    Case, spacing and closing punctuation need not match. Several trees of one sentence are
    ranked as in the file.
    """

    def __init__(self, path: str | Path) -> None:
        self._path = path
        self._exact: dict[str, list[Sentence]] = defaultdict(list)
        for sentence in read_conllu(path):
            if key := _key(sentence.text).text:
                self._exact[key].append(sentence)
        if not self._exact:
            raise InputError(f"{path}: there is no sentence in the file")
        self._bare = {_CLOSING.sub("", key): found for key, found in self._exact.items()}
        self._sizes = sorted({*map(len, self._exact), *map(len, self._bare)} - {0}, reverse=True)

    def parse(
        self, groups: Sequence[Sequence[str]], thorough: bool = False
    ) -> list[list[list[Sentence]]]:
        """See `Parser.parse`. Raises InputError for a sentence that the file lacks."""
        return [[self._sentences(text) for text in group] for group in groups]

    def _sentences(self, text: str) -> list[Sentence]:
        key = _key(text)
        sentences, start = [], 0
        while start < len(key.text):
            match = self._longest(key, start)
            if not match:
                rest = text[key.starts[start] :][:80]
                raise InputError(f"{self._path} has no tree for the sentence {rest!r}")
            end, entries = match
            piece = key.slice(start, end)
            first, last = piece.span(0, end - start)
            analyses = tuple(dict.fromkeys(_placed(entry, piece) for entry in entries))
            sentences.append(Sentence(text[first:last], first, last, analyses))
            start = end
        return sentences

    def _longest(self, key: Normalised, start: int) -> tuple[int, list[Sentence]] | None:
        text = key.text
        for size in self._sizes:
            if (end := start + size) > len(text):
                continue
            words, closed = text[start:end], end
            while text[closed : closed + 1] in (".", "!", "?"):
                closed += 1
            # Without a mark between them, two entries may be the halves of another sentence.
            if closed < len(text) and text[closed - 1].isalnum():
                continue
            if entries := self._exact.get(text[start:closed]):
                return closed, entries
            entries = self._bare.get(words)
            if entries and not _moods_differ(_key(entries[0].text).text[size:], text[end:closed]):
                return closed, entries
        return None


def _moods_differ(mark: str, other: str) -> bool:
    """A question's tree does not stand for a statement, nor the reverse."""
    return bool(mark and other) and ("?" in mark) != ("?" in other)


def _key(text: str) -> Normalised:
    return normalise(text).replace(_SPACE, lambda _: "").replace(_LETTER, str.lower)


def _placed(entry: Sentence, piece: Normalised) -> Analysis:
    """The entry's analysis, with offsets into the user's text in place of the file's."""
    starts, size = _key(entry.text).starts, len(piece.text)

    def span(start: int, end: int) -> tuple[int, int]:
        first, last = bisect_left(starts, start), min(bisect_left(starts, end), size)
        return piece.span(first, last) if first < last else (piece.ends[last - 1],) * 2

    (analysis,) = entry.analyses
    tokens = tuple(Token(*t[:-2], *span(t.start, t.end)) for t in analysis.tokens)
    return replace(analysis, tokens=tokens)

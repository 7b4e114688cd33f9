"""DEFT's corpus format: `<2.23x> text` is line 23 of corpus 2, and `x` starts a segment."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TextIO

from afazio.errors import InputError
from afazio.formats.texts import read_text

_LINE = re.compile(r"\s*<(\d{1,15})\.(\d{1,15})(x?)>\s?(.*)", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Corpus:
    """Sentences by line number, in order, and the numbers of the lines that start a segment."""

    number: int
    sentences: Mapping[int, str]
    starts: frozenset[int] = frozenset()

    def unmarked(self) -> "Corpus":
        """The corpus as participants get it."""
        return Corpus(self.number, self.sentences)


def read_corpora(path: str | Path, encoding: str | None = None) -> list[Corpus]:
    """The corpora of a file, by number."""
    sentences: dict[int, dict[int, str]] = {}
    starts: dict[int, set[int]] = {}
    rows = re.split(r"\r\n?|\n", read_text(path, encoding, any_size=True))
    for position, text in enumerate(rows, start=1):
        if not text.strip():
            continue
        if not (match := _LINE.match(text)):
            raise InputError(f"{path}:{position}: a line must begin like <2.23> or <2.23x>")
        number, line = int(match[1]), int(match[2])
        if line in sentences.setdefault(number, {}):
            raise InputError(f"{path}:{position}: <{number}.{line}> is repeated")
        sentences[number][line] = match[4]
        if match[3]:
            starts.setdefault(number, set()).add(line)
    if not sentences:
        raise InputError(f"{path} is empty")
    return [
        Corpus(number, dict(sorted(lines.items())), frozenset(starts.get(number, ())))
        for number, lines in sorted(sentences.items())
    ]


def write_corpora(corpora: Iterable[Corpus], output: TextIO) -> None:
    """Write corpora, a sentence a line."""
    for corpus in corpora:
        for line, sentence in corpus.sentences.items():
            mark = "x" if line in corpus.starts else ""
            output.write(f"<{corpus.number}.{line}{mark}> {' '.join(sentence.splitlines())}\n")

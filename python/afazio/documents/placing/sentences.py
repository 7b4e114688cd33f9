"""Cut the text of a block into sentences."""

import re
from collections.abc import Iterator

from afazio.documents import english
from afazio.documents.traced import Traced
from afazio.parsing.normalise import normalise
from afazio.parsing.sentences import split

# A longer block is cut where a sentence seems to end, to stay within what the parser accepts.
MAX_BLOCK_CHARACTERS = 2_500

_SENTENCE_END = re.compile(r".*[a-z]{4}[.!?]\s(?=\s*[A-Z])", re.DOTALL)
_WORD_END = re.compile(r".*\s", re.DOTALL)
_NUMBERING = re.compile(r"\d{1,3}(?:\.\d{1,2})*\.")
_SPACES = re.compile(r"\s{2,}|[^\S ]")
_STRAY_SPACE = re.compile(r" (?=[.,;](?: |$))")


def sentences_of(text: Traced, careful: bool = False) -> list[Traced]:
    """Unless `careful`, where only syntax could tell that a sentence ends, the judge tells it."""
    found = []
    are_two = english.are_two if careful else lambda before, after: False
    for part in _bounded(text.replace(_SPACES, " ").replace(_STRAY_SPACE)):
        for sentence in split(part.text, normalise(part.text), are_two):
            own = part[slice(*sentence.span(0, len(sentence.text)))].strip()
            if any(map(str.isalnum, own.text)) and not _NUMBERING.fullmatch(own.text):
                found.append(own)
    return found


def _bounded(text: Traced) -> Iterator[Traced]:
    start = 0
    while len(text.text) - start > MAX_BLOCK_CHARACTERS:
        span = text.text, start, start + MAX_BLOCK_CHARACTERS
        head = _SENTENCE_END.match(*span) or _WORD_END.match(*span)
        cut = head.end() if head else span[2]
        yield text[start:cut]
        start = cut
    yield text[start:]

"""Turning documents into DEFT's training and test corpora."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from pathlib import Path

from afazio.errors import InputError
from afazio.parsing import import_spacy
from afazio.segments.cohesion import check_language
from afazio.segments.corpus import Corpus
from afazio.segments.documents import Block, read_blocks

UNITS = ("headings", "paragraphs", "documents")

_SENTENCE_END = re.compile(
    r"(?<!\S)(?P<word>\S*[.!?…])(?:[)\]\"”’']| ?»)* (?=(?:[(\[\"“‘'«—–-] ?)*(?P<next>\w))"
)
_REFERENCES = {
    "[REFERENCE]": re.compile(r"\b(?:https?://|www\.)\S*[^\s.,;:!?)]"),
    "[CITATION]": re.compile(
        r"\[\^?\d+(?:\s*[,–-]\s*\d+)*\]|[(\[][A-ZÀ-Þ][^()\[\]\d]{1,80}(?:,|al\.) \d{4}[a-z]?[)\]]"
    ),
    "[FORMULA]": re.compile(r"\$\$[^$]+\$\$"),
}


@dataclass(frozen=True, slots=True)
class Prepared:
    """Both parts, with their segments marked, and the documents dropped as too short."""

    training: Corpus
    test: Corpus
    dropped: tuple[str, ...]


def prepare(
    paths: Iterable[str | Path],
    *,
    by: str = "headings",
    language: str = "en",
    number: int = 1,
    training_share: float = 0.6,
    min_sentences: int = 1,
    encoding: str | None = None,
) -> Prepared:
    """Make a corpus in which each of the documents' headings, paragraphs or starts opens a segment.

    Headings are dropped, a list item is one sentence, and references become tags. The parts
    meet at the boundary nearest to `training_share` of the sentences.
    """
    check_language(language)
    if by not in UNITS:
        raise InputError(f"segments must be marked by {', '.join(UNITS)}, not {by!r}")
    if not 0 < training_share < 1 or number < 0:
        raise InputError("the training share must lie between 0 and 1, and the number be 0 or more")
    split = _sentence_splitter(language)
    segments: list[list[str]] = []
    dropped = []
    for path in paths:
        found = _segments(read_blocks(path, encoding), by, split)
        if sum(map(len, found)) < max(min_sentences, 1):
            dropped.append(str(path))
        else:
            segments += found
    if len(segments) < 2:
        raise InputError(
            f"the {by} mark {len(segments)} segment(s), after {len(dropped)} short document(s) "
            "were dropped, and a split needs two; try --by paragraphs"
        )
    ends = list(accumulate(map(len, segments)))
    cut = min(range(1, len(ends)), key=lambda at: abs(ends[at - 1] - training_share * ends[-1]))
    return Prepared(_corpus(number, segments[:cut]), _corpus(number, segments[cut:]), (*dropped,))


def _sentence_splitter(language: str) -> Callable[[str], list[str]]:
    import_spacy()
    from spacy.util import get_lang_class

    # spaCy's own sentencizer misplaces opening quotes and tags, so only its abbreviations are used.
    abbreviations = get_lang_class(language).Defaults.tokenizer_exceptions

    def split(text: str) -> list[str]:
        starts = [0]
        for end in _SENTENCE_END.finditer(text):
            word, following = end["word"].lstrip('("“‘['), end["next"]
            initial = len(word) == 2 and word[0].isupper() and word[1] == "."
            if not (following.islower() or initial or word in abbreviations):
                starts.append(end.end())
        return [text[start:stop].strip() for start, stop in pairwise([*starts, len(text)])]

    return split


def _segments(
    blocks: Iterable[Block], by: str, split: Callable[[str], list[str]]
) -> list[list[str]]:
    segments: list[list[str]] = [[]]
    for block in blocks:
        if (block.kind == "heading" and by != "documents") or f"{block.kind}s" == by:
            segments.append([])
        text = block.text
        for tag, reference in _REFERENCES.items():
            text = reference.sub(tag, text)
        if block.kind != "heading":
            segments[-1] += [text] if block.kind == "item" else split(text)
    return [segment for segment in segments if segment]


def _corpus(number: int, segments: Sequence[Sequence[str]]) -> Corpus:
    sentences = (sentence for segment in segments for sentence in segment)
    starts = accumulate(map(len, segments[:-1]), initial=1)
    return Corpus(number, dict(enumerate(sentences, start=1)), frozenset(starts))

"""Cut a text into sentences."""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise

from afazio.parsing.normalise import Normalised
from afazio.parsing.typed.word_lists import word_lists

_POSSIBLE_END = re.compile(r"(?<![.!?])([.!?]+)([\"')\]]*) (?=[\"'(\[]*(.))")
_LAST_WORD = re.compile(r"[\w.']*$")
_INITIALS = re.compile(r"[^\W\d_]|.*[^\W\d_]\.[^\W\d_]{1,2}")
_ENCLOSED = re.compile(r'(?<!\w)"[^ "][^"]{0,600}"|\([^()]{1,600}\)')
_BLANK_LINE = re.compile(r"\n[^\S\n]*\n|\r[ \t]*\r|\u2029")
_LINE_BREAK = re.compile("[\n\r\u2029]")
_LONGEST_COMPARED = 1000
_LONGEST_WORD = 40


def split(original: str, text: Normalised, are_two: Callable[[str, str], bool]) -> list[Normalised]:
    """The sentences of `text`, which is `original` normalised.

    After an abbreviation only syntax can tell, so `are_two` is asked about the words before and
    after. A quotation stays in the sentence that reports it, which does not assert it.
    """
    cuts = [0, *_line_starts(original, text, are_two), len(text.text) + 1]
    return [
        text.slice(offset + start, offset + end - 1)
        for offset, limit in pairwise(cuts)
        for start, end in pairwise(_starts(text.text[offset : limit - 1], are_two))
        if end - start > 1
    ]


def _line_starts(original: str, text: Normalised, are_two: Callable[[str, str], bool]) -> list[int]:
    """Where a new line starts a sentence: after a blank line, or in text without full stops."""
    if "\n" not in original and "\r" not in original and "\u2029" not in original:
        return []
    gaps = {
        space.end(): gap
        for space in re.finditer(" ", text.text)
        if (gap := original[text.ends[space.start() - 1] : text.starts[space.end()]]).strip(" ")
        and _LINE_BREAK.search(gap)
    }
    is_unstopped = not re.search(r"[.!?](?: |$)", text.text)
    leading = word_lists("abbreviations")["leading"]
    bounds = [0, *gaps, len(text.text) + 1]
    return [
        cut
        for start, cut, end in zip(bounds, bounds[1:], bounds[2:], strict=False)
        if _BLANK_LINE.search(gaps[cut])
        or (
            is_unstopped
            and text.text[cut].isupper()
            and end - start < _LONGEST_COMPARED
            and text.text[start : cut - 1].rpartition(" ")[2] not in leading
            and are_two(text.text[start : cut - 1], text.text[cut : end - 1])
        )
    ]


def _starts(text: str, are_two: Callable[[str, str], bool]) -> Iterator[int]:
    """Where each sentence starts, and where one more would."""
    start = 0
    yield start
    enclosed = {i for match in _ENCLOSED.finditer(text) for i in range(*match.span())}
    ends = [end for end in _POSSIBLE_END.finditer(text) if end.end() - 1 not in enclosed]
    verdicts = [_ends_sentence(text, end) for end in ends]
    limit, limits = len(text), []
    for end, verdict in zip(reversed(ends), reversed(verdicts), strict=True):
        limits.append(limit)
        limit = end.end() - 1 if verdict else limit
    for end, verdict, limit in zip(ends, verdicts, reversed(limits), strict=True):
        cut = end.end()
        if verdict is None:
            verdict = limit - start < _LONGEST_COMPARED and are_two(
                text[start : cut - 1], text[cut:limit]
            )
        if verdict:
            start = cut
            yield start
    yield len(text) + 1


def _ends_sentence(text: str, end: re.Match[str]) -> bool | None:
    """Whether the mark ends a sentence; None if spelling cannot tell."""
    mark, closers, following = end.groups()
    if mark != ".":
        return not following.islower() or (None if mark[0] != "." and not closers else False)
    before = text[max(end.start() - _LONGEST_WORD, 0) : end.start()]
    word = _LAST_WORD.findall(before)[0].lower()
    kinds = word_lists("abbreviations")
    if word in kinds["never"] or (word in kinds["numbered"] and following.isdigit()):
        return False
    if word in kinds["sometimes"] or _INITIALS.fullmatch(word):
        return False if following.islower() and not text.islower() else None
    return None if following.islower() and closers else True

"""Undo what typing, pasting and converting do to a text, keeping offsets into the original."""

import re
from itertools import pairwise

from afazio.parsing.normalise import Normalised, as_typed, normalise, tidy_spaces
from afazio.parsing.typed.broken_words import rejoined, respelt
from afazio.parsing.typed.citations import without_citations
from afazio.parsing.typed.disfluencies import fluent
from afazio.parsing.typed.encodings import decoded
from afazio.parsing.typed.markup import without_markup
from afazio.parsing.typed.notation import in_words
from afazio.parsing.typed.word_lists import any_of

# Most texts have only letters, and punctuation in its usual place.
_ORDINARY = re.compile(r"(?:[A-Za-z]++(?:'s|n't)?[,.]?(?: |$))++")
_LINE_END = r"(?:\r\n?+|\n)"
_FIELD = r"[A-Z][\w'/-]{0,20}(?: [\w'/-]{1,20}){0,2}:[ \t]"
_PARAGRAPH_END = re.compile(
    rf"{_LINE_END}[^\S\r\n]*+{_LINE_END}|\u2029"
    rf"|(?<![^\r\n]){_FIELD}[^\r\n]{{1,60}}{_LINE_END}(?=[A-Z])"
    rf"|(?<![^\r\n]){_FIELD}[^\r\n]++{_LINE_END}(?={_FIELD})"
    # A heading of a few words, before a word whose capital can only open a sentence.
    rf"|\A[A-Z][\w'-]*+(?: [\w'-]++){{0,2}}{_LINE_END}(?={any_of('opener')} [a-z])"
)


def clean(text: str) -> Normalised:
    """The text as a careful writer would have typed it."""
    return _spelt(_mended(text))


def clean_paragraphs(text: str) -> list[Normalised]:
    """As `clean`, cut at blank lines, at the items of a list and at the fields of a form."""
    mended = _mended(text)
    cuts = [match.end() for match in _PARAGRAPH_END.finditer(mended.text)]
    return [_spelt(mended.slice(*span)) for span in pairwise([0, *cuts, len(mended.text)])]


def _mended(text: str) -> Normalised:
    if _ORDINARY.fullmatch(text):
        return as_typed(text)
    return rejoined(without_citations(without_markup(decoded(as_typed(text)))))


def _spelt(text: Normalised) -> Normalised:
    return fluent(tidy_spaces(in_words(respelt(normalise(text)))))

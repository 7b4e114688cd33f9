"""Undo what typing, pasting and converting do to a text, keeping offsets into the original."""

import re

from afazio.parsing.normalise import Normalised, as_typed, normalise, tidy_spaces
from afazio.parsing.typed.broken_words import rejoined, respelt
from afazio.parsing.typed.citations import without_citations
from afazio.parsing.typed.encodings import decoded
from afazio.parsing.typed.markup import without_markup
from afazio.parsing.typed.notation import in_words

# Most texts have only letters, and punctuation in its usual place.
_ORDINARY = re.compile(r"(?:[A-Za-z]++(?:'s|n't)?[,.]?(?: |$))++")


def clean(text: str) -> Normalised:
    """The text as a careful writer would have typed it."""
    if _ORDINARY.fullmatch(text):
        return respelt(normalise(text))
    mended = rejoined(without_citations(without_markup(decoded(as_typed(text)))))
    return tidy_spaces(in_words(respelt(normalise(mended))))

"""The several ways in which a document names one thing: in full, in short, and by its role."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from afazio.documents import english

_CAPITALISED = r"[A-Z][\w&'’.-]{0,30}"
_NAME = rf"{_CAPITALISED}(?: (?:[a-z]{{2,3}} )?{_CAPITALISED}){{0,7}}"
_BRACKETED = re.compile(r" \((?:[a-z]{1,11} ){0,2}([\"“]?)([A-Z][\w&. -]{1,30}?)[\"”]?\)")
_NAME_AT_END = re.compile(rf"{_NAME}$")
_ROLE = rf"<definite> (?P<role>[a-z]+(?: [a-z]+)?) <copula> (?P<name>{_NAME})$"
_LONGEST_NAME = 120


class Alias(NamedTuple):
    """Two names of one thing, and the position of the sentence that introduces them."""

    full: str
    short: str
    position: int


def find_aliases(texts: Sequence[str]) -> Iterator[Alias]:
    """Such as `Port Authority (PA)`, `Acme Ltd (the "Seller")` and `The patient is Ann Lee.`"""
    for position, text in enumerate(texts):
        if role := english.pattern(_ROLE).match(text):
            yield Alias(role["name"].rstrip("."), role["role"], position)
        for match in _BRACKETED.finditer(text):
            before = text[max(match.start() - _LONGEST_NAME, 0) : match.start()]
            is_quoted, short = match.groups()
            if full := _spelt_out(short, before):
                yield Alias(full, short, position)
            elif is_quoted and (name := _NAME_AT_END.search(before)):
                yield Alias(name[0], short, position)


def _spelt_out(short: str, before: str) -> str:
    """The last words before an initialism, if they begin with its letters."""
    letters = [letter.lower() for letter in short if letter.isupper()]
    if len(letters) < 2:
        return ""
    for word in reversed(list(re.finditer(r"[^\W_]+", before))):
        if word[0][0].lower() == letters[-1]:
            letters.pop()
        elif len(word[0]) > 3:
            break
        if not letters:
            return before[word.start() :]
    return ""

"""Give a hypothesis the capitals that its premises give to the same words.

Writers differ on *the Nezu Shrine* and *the Nezu shrine*, and parsers follow the capitals.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise

from afazio.parsing.normalise import Normalised

_WORD = re.compile(r"[^\W\d_]+")

Pair = tuple[re.Match[str], re.Match[str]]


def capitalised_alike(premises: Iterable[str], hypothesis: list[Normalised]) -> list[Normalised]:
    """Respell each pair of adjacent words that the premises have, in one way only.

    One text must capitalise both words, so *likes turkey* is not *likes Turkey*, and the premises
    at least one, so *a white house* is not *the White House*.
    """
    ways: dict[str, set[str]] = defaultdict(set)
    for sentence in premises:
        for pair in _pairs(sentence):
            ways[_text(pair).lower()].add(_text(pair))
    return [_respelt(sentence, ways) for sentence in hypothesis]


def _respelt(sentence: Normalised, ways: dict[str, set[str]]) -> Normalised:
    text = sentence.text
    for pair in _pairs(sentence.text):
        own = _text(pair)
        if len(theirs := ways.get(own.lower(), set())) == 1:
            [other] = theirs
            is_name = other.istitle() or (own.istitle() and not other.islower())
            if is_name and len(other) == len(own):
                text = text[: pair[0].start()] + other + text[pair[1].end() :]
    return sentence if text == sentence.text else replace(sentence, text=text)


def _pairs(sentence: str) -> Iterator[Pair]:
    """Words with one space between them. The first word has a capital whatever it is."""
    words = list(_WORD.finditer(sentence))[1:]
    return (pair for pair in pairwise(words) if sentence[pair[0].end() : pair[1].start()] == " ")


def _text(pair: Pair) -> str:
    return f"{pair[0][0]} {pair[1][0]}"

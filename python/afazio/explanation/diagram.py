"""Where a sentence's words and arcs go in its picture, in pixels.

The words run down the page, so that a sentence of any length fits a telephone.
"""

from dataclasses import dataclass
from typing import NamedTuple

from afazio.explanation.parts import Arc, SentenceLayers

ROW = 24
_LEVEL = 8
_MOST_FOR_ARCS = 84
# The text is monospaced, so that its width is known here.
_LETTER = 8.5
_SMALL_LETTER = 6.7
_LONGEST_WORD = 22


class Curve(NamedTuple):
    """An arc's SVG path, and the height of its arrowhead."""

    arc: Arc
    path: str
    tip: int


@dataclass(frozen=True, slots=True)
class Diagram:
    """Arcs lie left of `words`; the other fields are where each column begins."""

    curves: list[Curve]
    relations: dict[int, str]
    """By a word's number, its relation to its head."""
    words: int
    labels: int
    marks: int
    width: int
    height: int


def diagram(sentence: SentenceLayers) -> Diagram:
    """Lay a sentence out. The root's and punctuation's arcs are not drawn."""
    arcs = [arc for arc in sentence.arcs if arc.head and arc.relation != "punct"]
    levels = _levels(arcs)
    deepest = max(levels.values(), default=1)
    step = min(_LEVEL, _MOST_FOR_ARCS / deepest)
    words = round(10 + step * deepest)
    relations = {arc.dependent: arc.relation for arc in sentence.arcs if not arc.enhanced}
    longest = max((len(word.form) for word in sentence.words), default=0)
    labels = words + 16 + round(_LETTER * min(longest, _LONGEST_WORD))
    marks = labels + 8 + round(_SMALL_LETTER * max(map(len, relations.values()), default=0))
    curves = [_curve(arc, words, words - 6 - step * level) for arc, level in levels.items()]
    return Diagram(curves, relations, words, labels, marks, marks + 52, ROW * len(sentence.words))


def _levels(arcs: list[Arc]) -> dict[Arc, int]:
    """Each arc passes outside the shorter ones that it overlaps."""
    levels: dict[Arc, int] = {}
    for arc in sorted(arcs, key=lambda arc: abs(arc.head - arc.dependent)):
        low, high = sorted((arc.head, arc.dependent))
        inside = (
            level
            for other, level in levels.items()
            if min(other.head, other.dependent) < high and max(other.head, other.dependent) > low
        )
        levels[arc] = 1 + max(inside, default=0)
    return levels


def _curve(arc: Arc, right: int, left: float) -> Curve:
    way = 1 if arc.dependent > arc.head else -1
    start = ROW * arc.head - ROW // 2 + 5 * way
    end = ROW * arc.dependent - ROW // 2
    path = (
        f"M{right} {start}H{left + 5:.1f}Q{left:.1f} {start} {left:.1f} {start + 5 * way}"
        f"V{end - 5 * way}Q{left:.1f} {end} {left + 5:.1f} {end}H{right - 4}"
    )
    return Curve(arc, path, end)

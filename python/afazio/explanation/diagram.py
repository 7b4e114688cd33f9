"""Where a sentence's words, arcs and roles go in its picture, in pixels."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from afazio.explanation.parts import Arc, SentenceLayers

_MARGIN = 84
_LETTER = 10
_SMALL_LETTER = 6.2
_LEVEL = 19
_ROW = 23


class Column(NamedTuple):
    """The place of a word."""

    left: int
    right: int

    @property
    def middle(self) -> int:
        return (self.left + self.right) // 2


class Curve(NamedTuple):
    """An arc's SVG path, the place of its label, and that of its arrowhead."""

    arc: Arc
    path: str
    x: int
    y: int
    tip: int


@dataclass(frozen=True, slots=True)
class Diagram:
    """Arcs stand above `base`; words, marks and a row for each proposition lie below it."""

    columns: dict[int, Column]
    curves: list[Curve]
    base: int
    rows: list[int]
    width: int
    height: int


def diagram(sentence: SentenceLayers) -> Diagram:
    """Lay a sentence out. The root's and punctuation's arcs are not drawn."""
    arcs = [arc for arc in sentence.arcs if arc.head and arc.relation != "punct"]
    columns = dict(_columns(sentence, arcs))
    levels = _levels(arcs)
    base = 12 + _LEVEL * max(levels.values(), default=0)
    curves = [_curve(arc, level, columns, base) for arc, level in levels.items()]
    rows = [base + 68 + _ROW * row for row in range(len(sentence.propositions))]
    width = max((column.right for column in columns.values()), default=_MARGIN) + 4
    return Diagram(columns, curves, base, rows, width, base + 68 + _ROW * len(rows))


def _columns(sentence: SentenceLayers, arcs: list[Arc]) -> Iterator[tuple[int, Column]]:
    left = _MARGIN
    for word in sentence.words:
        near = [
            arc.relation
            for arc in arcs
            if word.number in (arc.head, arc.dependent) and abs(arc.head - arc.dependent) == 1
        ]
        near += [p.predicate for p in sentence.propositions if p.word == word.number]
        labels = (len(label) * _SMALL_LETTER + 26 for label in near)
        size = round(max(len(word.form) * _LETTER + 20, 62 if word.polarity else 42, *labels))
        yield word.number, Column(left, left + size)
        left += size


def _levels(arcs: list[Arc]) -> dict[Arc, int]:
    """Each arc passes above the shorter ones that it overlaps."""
    levels: dict[Arc, int] = {}
    for arc in sorted(arcs, key=lambda arc: abs(arc.head - arc.dependent)):
        low, high = sorted((arc.head, arc.dependent))
        below = (
            level
            for other, level in levels.items()
            if min(other.head, other.dependent) < high and max(other.head, other.dependent) > low
        )
        levels[arc] = 1 + max(below, default=0)
    return levels


def _curve(arc: Arc, level: int, columns: dict[int, Column], base: int) -> Curve:
    way = 1 if arc.dependent > arc.head else -1
    start = columns[arc.head].middle + way * max(13 - 3 * level, 3)
    end = columns[arc.dependent].middle - (way * 6 if arc.enhanced else 0)
    top = base - _LEVEL * level
    path = (
        f"M{start} {base}V{top + 8}Q{start} {top} {start + 8 * way} {top}"
        f"H{end - 8 * way}Q{end} {top} {end} {top + 8}V{base - 4}"
    )
    return Curve(arc, path, (start + end) // 2, top, end)

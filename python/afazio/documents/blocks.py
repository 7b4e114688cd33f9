"""The tree of blocks that every kind of document is read into."""

from bisect import bisect_right
from dataclasses import asdict, dataclass, field
from typing import Any, Literal, NamedTuple

from afazio.documents.traced import Traced

Kind = Literal[
    "heading", "paragraph", "item", "field", "quote", "table", "group", "rule", "courtesy"
]

_MOST_CHARACTERS_QUOTED = 80


class Cell(NamedTuple):
    """A cell that spans several rows or columns stands in each of them."""

    text: Traced
    header: bool = False


@dataclass(slots=True)
class Block:
    """A part of a document, and the parts that it holds or introduces.

    A `group`, such as an aside, only bounds the reach of the headings in it. The text of a `table`
    is its caption. A line break in a text may or may not end a sentence.
    """

    kind: Kind
    text: Traced = field(default_factory=Traced)
    children: list["Block"] = field(default_factory=list)
    level: int = 0
    """Of a heading: 1 is the highest."""
    label: Traced = field(default_factory=Traced)
    """Of a field or an item: what stands before the colon. Of a signature: the name."""
    rows: list[list[Cell]] = field(default_factory=list)


class Place(NamedTuple):
    """The line of the file and the page on which the text from `offset` on stands."""

    offset: int
    line: int | None = None
    page: int | None = None


@dataclass(frozen=True, slots=True)
class Skipped:
    """Something in a document that was not read, such as hidden text or an image."""

    what: str
    line: int | None = None
    page: int | None = None
    text: str = ""

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)

    def __str__(self) -> str:
        place = f"page {self.page}" if self.page else f"line {self.line}" if self.line else ""
        said = f"skipped {self.what}" + (f": {self.text}" if self.text else "")
        return f"{place}: {said}" if place else said


@dataclass(slots=True)
class Layout:
    """What a reader makes of a file: the text that offsets refer to, and its blocks."""

    text: str = ""
    blocks: list[Block] = field(default_factory=list)
    places: list[Place] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)

    def place(self, offset: int) -> Place:
        following = bisect_right(self.places, offset, key=lambda place: place.offset)
        return self.places[following - 1] if following else Place(0)

    def skip(self, what: str, place: Place, text: str = "") -> None:
        start = text.strip()[: 4 * _MOST_CHARACTERS_QUOTED]
        shown = " ".join("".join(c if c.isprintable() else " " for c in start).split())
        if len(shown) > _MOST_CHARACTERS_QUOTED:
            shown = shown[: _MOST_CHARACTERS_QUOTED - 1] + "…"
        self.skipped.append(Skipped(what, place.line, place.page, shown))

"""Where the text of a marked-up file is put, so that passages can be quoted from it."""

import re
from typing import Protocol

from afazio.documents.blocks import Place
from afazio.documents.traced import Traced

_SUPERSCRIPTS = str.maketrans("0123456789-−+", "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁻⁺")


class Sheet(Protocol):
    """Gives each piece of visible text its offsets."""

    line: int | None

    def write(self, text: str) -> Traced: ...

    def end_block(self) -> None: ...


class Extract:
    """The visible text of a file, a paragraph for each block."""

    def __init__(self) -> None:
        self.line: int | None = None
        self.page: int | None = None
        self.places: list[Place] = []
        self._pieces: list[str] = []
        self._length = 0
        self._gap = ""

    @property
    def text(self) -> str:
        return "".join(self._pieces)

    @property
    def place(self) -> Place:
        return Place(self._length, self.line, self.page)

    def write(self, text: str) -> Traced:
        if self._gap or not self._length:
            text = text.lstrip()
        if not text:
            return Traced()
        self._pieces += [self._gap, text]
        start = self._length + len(self._gap)
        self._length, self._gap = start + len(text), ""
        if not self.places or self.places[-1][1:] != (self.line, self.page):
            self.places.append(Place(start, self.line, self.page))
        return Traced.at(text, start)

    def end_block(self) -> None:
        self._gap = "\n\n" if self._length else ""


def line_places(text: str) -> list[Place]:
    """The places of a text that is its own file. Form feeds, if it has any, end its pages."""
    page = 1 if "\f" in text else None
    places, line = [Place(0, 1, page)], 1
    for match in re.finditer(r"\r\n|[\r\n\f]", text):
        if match[0] != "\f":
            line += 1
        elif page:
            page += 1
        places.append(Place(match.end(), line, page))
    return places


def raised(text: str, linked: bool = False) -> str:
    """Superscript text, written so that its digits cannot join those before it."""
    bare = text.strip()
    if linked or re.fullmatch(r"\d+(?:\s*[,–]\s*\d+)+|[a-z]", bare):
        return f"[^{bare.strip('[]^ ').replace(' ', '')}]"
    return bare.translate(_SUPERSCRIPTS) if re.fullmatch(r"[-−+]?\d+", bare) else text

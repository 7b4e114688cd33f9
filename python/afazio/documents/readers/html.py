"""HTML, as a browser would show it."""

import re
from collections.abc import Iterator

import lxml.html
from lxml import etree
from lxml.html import HtmlElement

from afazio.documents.blocks import Block, Cell, Layout, Place
from afazio.documents.readers.grids import Grid
from afazio.documents.readers.sheet import Extract, Sheet, raised
from afazio.documents.readers.visibility import Visibility
from afazio.documents.traced import Traced, joined
from afazio.errors import InputError

_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_GROUPS = {"aside", "footer", "section", "article", "figure", "details", "fieldset", "dialog"}
_BLOCKS = {
    "p",
    "div",
    "main",
    "header",
    "body",
    "ul",
    "ol",
    "menu",
    "figcaption",
    "address",
    "form",
}
_BLOCKS |= {"center", "hgroup", "caption", "tr", "td", "th", "dd", "dt"}
_TITLES = {"summary", "legend"}
_MACHINERY = {"script", "style", "template", "title", "meta", "link"}
_UNREAD = {"nav": "navigation", "noscript": "hidden text", "math": "a formula", "svg": "an image"}
_UNREAD |= dict.fromkeys(
    ["iframe", "object", "embed", "video", "audio", "canvas"], "embedded media"
)
_UNREAD |= dict.fromkeys(["select", "textarea", "button"], "a form control")
_LINE = re.compile(r"[^\n]*\n\s*|[^\n]+")
_SPACE = re.compile(r"\s+")
_MOST_CHARACTERS_IN_A_CELL = 2_000


def read_html(source: str) -> Layout:
    """Offsets refer to the visible text; lines are the file's."""
    extract, layout = Extract(), Layout()
    layout.blocks = HtmlReader(layout, extract).read(source)
    layout.text, layout.places = extract.text, extract.places
    return layout


class HtmlReader:
    """Walks the elements, gathering inline text until a block ends."""

    def __init__(self, layout: Layout, sheet: Sheet) -> None:
        self._layout = layout
        self._sheet = sheet
        self._blocks: list[Block] = []
        self._inline: list[Traced] = []
        self._keeps_lines = False

    def read(self, source: str) -> list[Block]:
        parser = lxml.html.HTMLParser(encoding="utf-8")
        root = etree.fromstring(source.encode(errors="replace"), parser)
        for error in parser.error_log.filter_from_fatals():
            if root is not None:
                raise InputError(f"line {error.line}: the HTML cannot be read: {error.message}")
        if root is None:
            return []
        self._visibility = Visibility(root)
        return self._inside(root)

    def enter(self, element: HtmlElement) -> None:
        """Note where in the file an element stands."""
        self._sheet.line = element.sourceline or self._sheet.line

    def pass_over(self, text: str) -> None:
        """Note that text which is not read stands here."""
        if self._sheet.line:
            self._sheet.line += text.count("\n")

    def _inside(self, element: HtmlElement) -> list[Block]:
        self._flush()
        outer, self._blocks = self._blocks, []
        self._contents(element)
        self._flush()
        inner, self._blocks = self._blocks, outer
        return inner

    def _text_of(self, element: HtmlElement) -> Traced:
        return joined(_texts(self._inside(element)), " ")

    def _contents(self, element: HtmlElement) -> None:
        self._write(element.text)
        for child in element:
            if isinstance(child.tag, str):
                self.enter(child)
                self._element(child)
            else:
                self._skip("a comment", child.text or "")
            self._write(child.tail)

    def _element(self, element: HtmlElement) -> None:
        tag = str(element.tag)
        if tag in _MACHINERY:
            return
        if unread := self._visibility.of(element) or _UNREAD.get(tag):
            self._skip(unread, element.text_content(), always=tag in _UNREAD)
        elif tag == "pre" and element.find("code") is not None:
            self._skip("code", element.text_content())
        elif tag == "img":
            self._skip("an image", element.get("alt") or element.get("src") or "", always=True)
        elif tag == "br":
            self._inline.append(self._sheet.write("\n"))
        elif tag == "input":
            self._input(element)
        elif tag == "sup":
            self._write(raised(element.text_content(), element.find(".//a") is not None))
        elif tag == "a" and element.find("sup") is not None and not (element.text or "").strip():
            self._write(raised(element.text_content(), linked=True))
        elif tag == "q":
            self._write('"')
            self._contents(element)
            self._write('"')
        elif (blocks := self._block(element)) is not None:
            self._blocks += blocks
        else:
            self._contents(element)

    def _block(self, element: HtmlElement) -> list[Block] | None:
        tag = element.tag
        if tag in _HEADINGS or tag in _TITLES:
            return [Block("heading", self._text_of(element), level=_HEADINGS.get(tag, 1))]
        if tag == "li":
            inner = self._inside(element)
            opens = inner and inner[0].kind in ("paragraph", "heading")
            return [
                Block("item", inner[0].text, inner[1:]) if opens else Block("group", children=inner)
            ]
        if tag == "blockquote":
            return [Block("quote", children=self._inside(element))]
        if tag in _GROUPS:
            return [Block("group", children=self._inside(element))]
        if tag == "table":
            return self._table(element)
        if tag == "dl":
            return list(self._definitions(element))
        if tag == "hr":
            self._flush()
            return [Block("rule")]
        if tag == "pre":
            kept, self._keeps_lines = self._keeps_lines, True
            inner = self._inside(element)
            self._keeps_lines = kept
            return inner
        return self._inside(element) if tag in _BLOCKS else None

    def _input(self, element: HtmlElement) -> None:
        if element.get("type", "").lower() in ("checkbox", "radio"):
            self._write("[ ] " if element.get("checked") is None else "[x] ")
        elif value := element.get("value"):
            self._skip("a form control", value)

    def _definitions(self, element: HtmlElement) -> Iterator[Block]:
        self._flush()
        term = Traced()
        parts = list(element.xpath("*[not(self::div)] | div/*"))
        if not any(part.tag == "dt" for part in parts):
            yield from self._inside(element)
            return
        for part in self._shown(parts):
            if part.tag == "dt":
                term = self._text_of(part)
                continue
            inner = self._inside(part)
            value = inner.pop(0).text if inner and inner[0].kind == "paragraph" else Traced()
            yield Block("field", value, inner, label=term) if term else Block("item", value, inner)

    def _table(self, element: HtmlElement) -> list[Block]:
        rows = element.xpath("tr | thead/tr | tbody/tr | tfoot/tr")
        cells = [cell for row in rows for cell in row.xpath("td | th")]
        # A table that only arranges a page has no headers to read its cells with.
        if element.xpath(".//table | .//td//h1 | .//td//h2") or any(
            len(cell.text_content()) > _MOST_CHARACTERS_IN_A_CELL for cell in cells
        ):
            return [Block("group", children=self._inside(element))]
        self._flush()
        caption = joined(map(self._text_of, self._shown(element.xpath("caption"))), " ")
        grid = Grid()
        for row in self._shown(rows):
            grid.start_row()
            for cell in row.xpath("td | th"):
                text = joined(map(self._text_of, self._shown([cell])))
                header = cell.tag == "th" or bool(row.xpath("parent::thead"))
                grid.add(Cell(text, header), _span(cell, "colspan"), _span(cell, "rowspan"))
        return [Block("table", caption, rows=grid.rows)]

    def _shown(self, elements: list[HtmlElement]) -> Iterator[HtmlElement]:
        for element in elements:
            self.enter(element)
            reasons = map(self._visibility.of, [element, *element.xpath("parent::*")])
            if unread := next(filter(None, reasons), None):
                self._skip(unread, element.text_content())
            else:
                yield element

    def _write(self, text: str | None) -> None:
        for line in _LINE.findall(text or ""):
            kept = line if self._keeps_lines else _SPACE.sub(" ", line)
            self._inline.append(self._sheet.write(kept))
            if self._sheet.line:
                self._sheet.line += line.count("\n")

    def _flush(self) -> None:
        if text := joined(self._inline).strip():
            self._blocks.append(Block("paragraph", text))
            self._sheet.end_block()
        self._inline = []

    def _skip(self, what: str, text: str, always: bool = False) -> None:
        if always or text.strip():
            self._layout.skip(what, Place(0, self._sheet.line), text)
        self.pass_over(text)


def _texts(blocks: list[Block]) -> Iterator[Traced]:
    for block in blocks:
        yield block.text
        yield from _texts(block.children)


def _span(cell: HtmlElement, name: str) -> int:
    written = cell.get(name, "").strip()
    return int(written) if re.fullmatch(r"[1-9][0-9]{0,3}", written) else 1

"""Word's DOCX, with its tracked changes accepted."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from typing import Any

import docx
from docx.opc.exceptions import OpcError
from docx.oxml import parse_xml
from docx.oxml.ns import qn
from lxml import etree

from afazio.documents.blocks import Block, Cell, Layout
from afazio.documents.readers.grids import Grid
from afazio.documents.readers.sheet import Extract, raised
from afazio.documents.readers.visibility import HIDDEN, STRUCK
from afazio.documents.traced import Traced, joined
from afazio.errors import InputError

MAX_UNPACKED_BYTES = 100_000_000

Element = Any
_WRITTEN = {"tab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    OpcError,
    KeyError,
    ValueError,
    etree.LxmlError,
    EOFError,
)


def read_word(content: bytes) -> Layout:
    """Offsets refer to the extracted text; pages are those that Word last laid out."""
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            size = sum(part.file_size for part in archive.infolist())
        document = docx.Document(io.BytesIO(content)) if size <= MAX_UNPACKED_BYTES else None
        if document:
            return _Reader(document).read()
    except _DAMAGE as error:
        raise InputError(f"not a Word document, or a damaged one ({error})") from error
    raise InputError(f"over the limit of {MAX_UNPACKED_BYTES:,} bytes when unpacked: split it")


def _name(element: Element) -> str:
    return str(element.tag).rpartition("}")[2]


def _value(element: Element, *path: str) -> str | None:
    """A property's value; one that is merely present is on."""
    found = None if element is None else element.find("/".join(qn(f"w:{step}") for step in path))
    return None if found is None else str(found.get(qn("w:val"), "on"))


class _Reader:
    def __init__(self, document: Any) -> None:
        self._document = document
        self._styles = {style.get(qn("w:styleId")): style for style in document.styles.element}
        self._layout, self._sheet = Layout(), Extract()
        self._sheet.page = 1
        self._on_fresh_page = True
        self._boxes: list[Element] = []

    def read(self) -> Layout:
        layout = self._layout
        layout.blocks = self._blocks(self._document.element.body)
        self._sheet.page = None
        for part in self._document.part.package.iter_parts():
            if kind := re.fullmatch(r"/word/(\w+?)\d*\.xml", part.partname):
                self._other_part(kind[1], part)
        layout.text, layout.places = self._sheet.text, self._sheet.places
        return layout

    def _other_part(self, kind: str, part: Any) -> None:
        if kind in ("footnotes", "endnotes"):
            for note in parse_xml(part.blob):
                if note.get(qn("w:type")) is None:
                    mark = self._sheet.write(f"[^{note.get(qn('w:id'))}]: ")
                    text = joined([mark, *(block.text for block in self._blocks(note))], " ")
                    self._layout.blocks.append(Block("group", children=[Block("paragraph", text)]))
        elif kind in ("header", "footer", "comments"):
            what = "comments" if kind == "comments" else "a running head or foot"
            if said := " ".join(t.text or "" for t in parse_xml(part.blob).iter(qn("w:t"))).strip():
                self._layout.skip(what, self._sheet.place, said)

    def _blocks(self, parent: Element) -> list[Block]:
        blocks: list[Block] = []
        open_items: list[tuple[int, Block]] = []
        for element in self._parts(parent, "p", "tbl"):
            if _name(element) == "tbl":
                blocks.append(self._table(element))
                open_items = []
                continue
            block, depth = self._paragraph(element)
            while open_items and block.text and (depth is None or open_items[-1][0] >= depth):
                open_items.pop()
            if block.text or block.children:
                (open_items[-1][1].children if open_items and block.text else blocks).append(block)
                open_items += [] if depth is None else [(depth, block)]
            while self._boxes:
                blocks.append(Block("group", children=self._blocks(self._boxes.pop(0))))
        return blocks

    def _parts(self, parent: Element, *names: str) -> Iterator[Element]:
        """The children so named, through content controls, links and tracked insertions."""
        for child in parent:
            if _name(child) in ("del", "moveFrom") or _value(child, "trPr", "del"):
                self._skip("deleted text", child)
            elif _name(child) in names:
                yield child
            elif _name(child) in ("oMath", "oMathPara", "altChunk"):
                self._skip("embedded content" if _name(child) == "altChunk" else "a formula", child)
            elif not _name(child).endswith("Pr"):
                yield from self._parts(child, *names)

    def _styles_of(self, element: Element, *path: str) -> Iterator[Element]:
        """An element, its style, and the styles that this is based on."""
        yield element
        name = _value(element, *path)
        for _ in self._styles:
            if name is None or (style := self._styles.get(name)) is None:
                return
            yield style
            name = _value(style, "basedOn")

    def _paragraph(self, element: Element) -> tuple[Block, int | None]:
        """Its block and, if it is an item of a list, how deep."""
        styles = list(self._styles_of(element, "pPr", "pStyle"))
        names = " ".join(_value(style, "name") or "" for style in styles[1:]).lower()
        if _inherited(styles, "pPr", "pageBreakBefore") not in (None, "0", "false"):
            self._turn_page()
        text = joined([self._run(run, styles[1:]) for run in self._parts(element, "r")]).strip()
        self._sheet.end_block()
        outline = _inherited(styles, "pPr", "outlineLvl") or ""
        if heading := re.search(r"^title\b|heading (\d)", names):
            return Block("heading", text, level=int(heading[1] or 0)), None
        if re.fullmatch("[0-8]", outline):
            return Block("heading", text, level=int(outline) + 1), None
        if _inherited(styles, "pPr", "numPr", "numId") not in (None, "0"):
            styled = re.match(r"list \w+ (\d)", names)
            depth = _value(element, "pPr", "numPr", "ilvl") or (int(styled[1]) - 1 if styled else 0)
            return Block("item", text), int(depth)
        if text and "quot" in names:
            return Block("quote", children=[Block("paragraph", text)]), None
        return Block("paragraph", text), None

    def _run(self, run: Element, paragraph_styles: list[Element]) -> Traced:
        styles = [*self._styles_of(run, "rPr", "rStyle"), *paragraph_styles]
        for name, what in ("vanish", HIDDEN), ("strike", STRUCK), ("dstrike", STRUCK):
            if _inherited(styles, "rPr", name) not in (None, "0", "false", "off"):
                self._skip(what, run)
                return Traced()
        is_raised = _inherited(styles, "rPr", "vertAlign") == "superscript"
        texts = (self._piece(piece) for piece in run)
        return joined([self._sheet.write(raised(text) if is_raised else text) for text in texts])

    def _piece(self, piece: Element) -> str:
        name = _name(piece)
        if name == "lastRenderedPageBreak" or piece.get(qn("w:type")) == "page":
            self._turn_page()
        elif name == "t":
            self._on_fresh_page = False
            return str(piece.text or "")
        elif name in ("footnoteReference", "endnoteReference"):
            return f"[^{piece.get(qn('w:id'))}]"
        elif name in ("drawing", "pict", "object", "AlternateContent"):
            # A text box is stored twice, for new and for old versions of Word.
            if (box := next(piece.iter(qn("w:txbxContent")), None)) is None:
                self._layout.skip("an image", self._sheet.place)
            else:
                self._boxes.append(box)
        return _WRITTEN.get(name, "")

    def _turn_page(self) -> None:
        if self._sheet.page and not self._on_fresh_page:
            self._sheet.page += 1
        self._on_fresh_page = True

    def _table(self, table: Element) -> Block:
        if next(table.iterdescendants(qn("w:tbl")), None) is not None:
            return Block("group", children=self._blocks(table))
        grid = Grid()
        for row in self._parts(table, "tr"):
            grid.start_row()
            header = _value(row, "trPr", "tblHeader") is not None
            for cell in self._parts(row, "tc"):
                own = Cell(joined(_texts(self._blocks(cell)), " "), header)
                above = grid.rows[-2][len(grid.rows[-1]) :] if len(grid.rows) > 1 else []
                continues = above and _value(cell, "tcPr", "vMerge") in ("on", "continue")
                grid.add(above[0] if continues else own, int(_value(cell, "tcPr", "gridSpan") or 1))
        return Block("table", rows=grid.rows)

    def _skip(self, what: str, element: Element) -> None:
        pieces = (each.text or "" for each in element.iter() if _name(each) in ("t", "delText"))
        if (text := "".join(pieces)).strip() or _name(element) == "altChunk":
            self._layout.skip(what, self._sheet.place, text)


def _inherited(styles: list[Element], *path: str) -> str | None:
    return next((value for style in styles if (value := _value(style, *path)) is not None), None)


def _texts(blocks: list[Block]) -> Iterator[Traced]:
    for block in blocks:
        yield block.text
        yield from _texts(block.children)

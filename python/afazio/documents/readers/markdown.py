"""Markdown: read as the HTML that it stands for, with offsets into the file itself."""

import re

from lxml.html import HtmlElement
from markdown_it import MarkdownIt

from afazio.documents.blocks import Layout
from afazio.documents.readers.html import HtmlReader
from afazio.documents.readers.sheet import line_places
from afazio.documents.traced import Traced

_LINES = "data-afazio-lines"
_FRONT_MATTER = re.compile(r"\A---(\r?\n\w[\w-]*:.*?\n)---(?=\r?\n)", re.DOTALL)
_TARGET = re.compile(r"[*_]*\]\([^()\s]*\)")
_PIECE = re.compile(r"\w+|.", re.DOTALL)
# How far past the last word the next may be: the address of a link may lie between them.
_FARTHEST = 2_500


def read_markdown(source: str) -> Layout:
    """CommonMark, with GitHub's tables and struck-out text."""
    markdown = MarkdownIt("commonmark", {"breaks": True}).enable(["table", "strikethrough"])
    # People indent lists and quotations far more often than code.
    markdown.disable("code")
    tokens = markdown.parse(_FRONT_MATTER.sub(r"   \1   ", source))
    for token in tokens:
        if token.map and token.type in ("html_block", "fence"):
            mark = f'<span {_LINES}="{token.map[0]} {token.map[1]}"></span>'
            if token.type == "fence":
                token.attrSet(_LINES, f"{token.map[0]} {token.map[1]}")
            else:
                token.content = mark + token.content
        elif token.map and token.nesting == 1:
            token.attrSet(_LINES, f"{token.map[0]} {token.map[1]}")
            token.hidden = False
    layout = Layout(source, places=line_places(source))
    page = markdown.renderer.render(tokens, markdown.options, {})
    layout.blocks = _MarkdownReader(layout, _Source(layout)).read(page)
    return layout


class _Source:
    """Finds each word of the rendered text in the lines that it came from."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._starts = [0, *(m.end() for m in re.finditer(r"\r\n|[\r\n]", layout.text))]
        self._cursor, self._limit = 0, len(layout.text)

    @property
    def line(self) -> int | None:
        return self._layout.place(self._cursor).line

    @line.setter
    def line(self, line: int | None) -> None:
        """The lines of the rendered HTML mean nothing."""

    def move_to(self, first: int, limit: int) -> None:
        ends = [*self._starts[limit : limit + 1], len(self._layout.text)]
        self._cursor, self._limit = self._starts[min(first, len(self._starts) - 1)], ends[0]

    def write(self, text: str) -> Traced:
        offsets: list[int] = []
        source = self._layout.text
        for piece in _PIECE.findall(text):
            if target := _TARGET.match(source, self._cursor):
                self._cursor = target.end()
            reach = _FARTHEST if piece.isalnum() else 5
            limit = min(self._limit, self._cursor + reach + len(piece))
            found = -1 if piece.isspace() else source.find(piece, self._cursor, limit)
            if found < 0:
                offsets += [max(self._cursor - 1, 0)] * len(piece)
            else:
                self._cursor = found + len(piece)
                offsets += range(found, self._cursor)
        return Traced(text, offsets)

    def end_block(self) -> None:
        """The file has its own gaps."""


class _MarkdownReader(HtmlReader):
    def __init__(self, layout: Layout, source: _Source) -> None:
        super().__init__(layout, source)
        self._source = source

    def enter(self, element: HtmlElement) -> None:
        marked = element[0] if element.tag == "pre" and len(element) else element
        if lines := re.fullmatch(r"(\d{1,9}) (\d{1,9})", marked.get(_LINES) or ""):
            self._source.move_to(int(lines[1]), int(lines[2]))

    def pass_over(self, text: str) -> None:
        self._source.write(text)

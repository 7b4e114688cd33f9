"""The headings and paragraphs of HTML, Markdown and plain text documents."""

import re
from dataclasses import dataclass
from html.parser import HTMLParser
from pathlib import Path
from typing import Literal

from afazio.errors import InputError
from afazio.formats.texts import read_text
from afazio.options import FilePath

_MARKUPS = {
    ".html": "html",
    ".htm": "html",
    ".xhtml": "html",
    ".md": "markdown",
    ".markdown": "markdown",
}
_SUFFIXES_TO_CONVERT = (".pdf", ".doc", ".docx", ".odt", ".rtf", ".epub")
_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
_BLOCKS = {"p", "div", "section", "article", "main", "blockquote", "ul", "ol", "dl", "hr", "body"}
_ITEMS = {"li", "dt", "dd"}
_DROPPED = {"title", "script", "style", "nav", "footer", "aside", "template", "noscript"}
_PLACEHOLDERS = {
    "table": "[TABLE]",
    "figure": "[FIGURE]",
    "svg": "[FIGURE]",
    "math": "[FORMULA]",
    "pre": "[CODE]",
}
_FRONT_MATTER = re.compile(r"\A---\n\w[\w-]*:.*?\n---\n", re.DOTALL)


@dataclass(frozen=True, slots=True)
class Block:
    """A heading, a paragraph or a list item, as one line of text."""

    kind: Literal["heading", "paragraph", "item"]
    text: str


def markup_of(path: FilePath, refused: tuple[str, ...] = ()) -> str:
    """`html`, `markdown` or `text`, by the extension. Formats that need converting are refused."""
    suffix = Path(path).suffix.lower()
    if suffix in _SUFFIXES_TO_CONVERT + refused:
        raise InputError(
            f"{path}: convert {suffix} to text, Markdown or HTML first, as with pandoc"
        )
    return _MARKUPS.get(suffix, "text")


def read_blocks(path: FilePath, encoding: str | None = None) -> list[Block]:
    """A document's blocks. Plain text is read as Markdown in which indentation means nothing."""
    markup = markup_of(path, refused=(".tex",))
    text = re.sub(r"\r\n?", "\n", read_text(path, encoding, any_size=True))
    if markup != "html":
        from markdown_it import MarkdownIt

        markdown = MarkdownIt("commonmark", {"html": markup == "markdown"})
        text = re.sub(r"(?m)^([ \t]*)[•–] ", r"\1- ", _FRONT_MATTER.sub("", text))
        text = markdown.enable("table").disable("code").render(text)
    return html_blocks(text)


def html_blocks(text: str) -> list[Block]:
    """The blocks of a page, with a tag such as [TABLE] in place of what is not prose."""
    reader = _Reader()
    reader.feed(text)
    reader.close()
    reader.end_block()
    return reader.blocks


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.blocks: list[Block] = []
        self._pieces: list[str] = []
        self._kind: Literal["heading", "paragraph", "item"] = "paragraph"
        self._skipping: list[str] = []
        self._lists = 0

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if self._skipping:
            if tag == self._skipping[0]:
                self._skipping.append(tag)
        elif tag in _DROPPED or tag in _PLACEHOLDERS:
            self._pieces.append(f" {_PLACEHOLDERS.get(tag, '')} ")
            self._skipping.append(tag)
        elif tag in {"img", "br"}:
            self._pieces.append(" [FIGURE] " if tag == "img" else " ")
        elif tag in _HEADINGS | _BLOCKS | _ITEMS:
            self._lists += tag in {"ul", "ol", "dl"}
            self.end_block()
            if tag in _HEADINGS:
                self._kind = "heading"

    def handle_endtag(self, tag: str) -> None:
        if self._skipping:
            if tag == self._skipping[0]:
                self._skipping.pop()
        elif tag in _HEADINGS | _BLOCKS | _ITEMS:
            self._lists -= self._lists > 0 and tag in {"ul", "ol", "dl"}
            self.end_block()

    def handle_data(self, data: str) -> None:
        if not self._skipping:
            self._pieces.append(data)

    def end_block(self) -> None:
        if text := " ".join("".join(self._pieces).split()):
            self.blocks.append(Block(self._kind, text))
        self._pieces.clear()
        self._kind = "item" if self._lists else "paragraph"

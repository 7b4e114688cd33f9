"""Choose a file's reader, and refuse quickly what none can read."""

import os
from pathlib import PurePath

from afazio.documents.blocks import Layout
from afazio.documents.readers.data import read_delimited, read_json
from afazio.documents.readers.plain import read_plain
from afazio.errors import InputError
from afazio.formats.streams import open_bytes

MAX_BINARY_BYTES = 50_000_000

_MARKUPS = {
    **dict.fromkeys([".md", ".markdown", ".mdx"], "markdown"),
    **dict.fromkeys([".html", ".htm", ".xhtml"], "html"),
    **dict.fromkeys([".json", ".jsonl", ".ndjson"], "json"),
    **{f".{name}": name for name in ("csv", "tsv", "pdf", "docx")},
}
_TO_CONVERT = (".doc", ".odt", ".rtf", ".epub", ".pages", ".pptx", ".ppt", ".xlsx", ".xls")
_IMAGES = (".png", ".jpg", ".jpeg", ".tif", ".tiff", ".gif", ".heic", ".webp")
# Word wraps an encrypted document in the container of its old format.
_OLD_CONTAINER = b"\xd0\xcf\x11\xe0"


def markup_of(path: PurePath) -> str:
    """By the extension; any other file is plain text."""
    suffix = PurePath(path.name.lower().removesuffix(".gz")).suffix
    if suffix in _TO_CONVERT:
        raise InputError(f"{path}: convert {suffix} to text, Markdown, HTML, PDF or DOCX first")
    if suffix in _IMAGES:
        raise InputError(f"{path}: an image has no text to read: run text recognition on it first")
    return _MARKUPS.get(suffix, "text")


def text_layout(text: str, markup: str) -> Layout:
    """A reader's libraries are imported only when it is needed."""
    if markup == "markdown":
        from afazio.documents.readers.markdown import read_markdown

        return read_markdown(text)
    if markup == "html":
        from afazio.documents.readers.html import read_html

        return read_html(text)
    if markup in ("csv", "tsv"):
        return read_delimited(text, "," if markup == "csv" else "\t")
    return read_json(text) if markup == "json" else read_plain(text)


def binary_layout(path: str | os.PathLike[str], name: str, markup: str) -> Layout:
    """Read a PDF or a Word document."""
    try:
        with open_bytes(os.fspath(path)) as stream:
            content = stream.read(MAX_BINARY_BYTES + 1)
        if len(content) > MAX_BINARY_BYTES:
            raise InputError(f"over the limit of {MAX_BINARY_BYTES:,} bytes: split it")
        if markup == "pdf":
            from afazio.documents.readers.pdf import read_pdf

            return read_pdf(content)
        if content.startswith(_OLD_CONTAINER):
            raise InputError("encrypted, or in Word's old format: save it as DOCX with no password")
        from afazio.documents.readers.word import read_word

        return read_word(content)
    except InputError as error:
        raise InputError(f"{name}: {error}") from error

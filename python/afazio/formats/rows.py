"""Rows of named fields from any source, whatever they hold."""

import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import PurePath
from typing import Any

from afazio.errors import InputError
from afazio.formats.delimited import read_delimited
from afazio.formats.json_rows import read_json
from afazio.formats.layout import FORMATS, Layout, Row
from afazio.formats.objects import read_objects
from afazio.formats.streams import STANDARD_INPUT, CopiedPath, open_bytes, read_lines, text_encoding

Source = str | os.PathLike[str] | Iterable[Any]
"""A path, "-" for standard input, a frame, a data set, or an iterable of pairs or dicts."""

_HEAD_BYTES = 4096
_SUFFIX_FORMATS = {f".{name}": name for name in FORMATS} | {".ndjson": "jsonl"}
_OTHER_FILES = {
    rb"PAR1": "Parquet",
    rb"\xd0\xcf\x11\xe0": "xls or encrypted Excel",
    rb"%PDF": "PDF",
    rb"\{\\rtf1": "RTF",
    rb"BZh\d1AY": "bzip2",
    rb"\xfd7zXZ": "xz",
    rb"\x28\xb5\x2f\xfd": "Zstandard",
    rb"(?i)\W*<(!doctype html|html|table)\b": "HTML",
}


def source_name(source: Source) -> str:
    """What messages call a source."""
    if isinstance(source, CopiedPath):
        return source.name
    if not isinstance(source, str | os.PathLike):
        return "the input"
    return "standard input" if source == STANDARD_INPUT else os.fspath(source)


def locate(source: Source, line: int) -> str:
    """What messages call one row of a source."""
    if isinstance(source, str | os.PathLike):
        return f"{source_name(source)}: line {line}"
    return f"item {line}"


def read_rows(
    source: Source, layout: Layout | None = None, *, strict: bool = True, **settings: Any
) -> Iterator[Row]:
    """Stream a source's rows. `settings` are fields of `Layout`.

    A row that can't be read raises `InputError`, or without `strict` comes with its `error`.
    """
    layout = replace(layout or Layout(), **settings)
    for row in _named_errors(source, layout):
        if row.error and strict:
            raise InputError(f"{locate(source, row.line)}: {row.error}")
        yield row


def _named_errors(source: Source, layout: Layout) -> Iterator[Row]:
    if not isinstance(source, str | os.PathLike):
        yield from read_objects(source)
        return
    try:
        yield from _file_rows(os.fspath(source), layout)
    except InputError as error:
        raise InputError(f"{source_name(source)}: {error}") from error


def _file_rows(path: str, layout: Layout) -> Iterator[Row]:
    if layout.format not in (None, *FORMATS):
        raise InputError(f"the format {layout.format!r} is none of {', '.join(FORMATS)}")
    with open_bytes(path) as stream:
        head = stream.peek(_HEAD_BYTES)[:_HEAD_BYTES]
        encoding = text_encoding(head, layout.encoding)
        try:
            start = head.decode(encoding, "replace").lstrip("\ufeff \t\r\n")
        except (LookupError, UnicodeError) as error:
            raise InputError(f"{encoding!r} is not a text encoding") from error
        match layout.format or _recognise(path, head, start):
            case "xlsx":
                from afazio.formats.workbooks import read_workbook

                yield from read_workbook(stream, layout)
            case "xml":
                from afazio.formats.xml_rows import read_xml

                yield from read_xml(stream)
            case "json" | "jsonl":
                yield from read_json(stream, encoding, start)
            case _:
                yield from read_delimited(read_lines(stream, encoding), layout)


def _recognise(path: str, head: bytes, start: str) -> str:
    """A format by the first bytes, which outrank the extension where they leave no doubt."""
    if head.startswith(b"PK\x03\x04"):
        return "xlsx"
    for opening, name in _OTHER_FILES.items():
        if re.match(opening, head):
            raise InputError(f"{name} files are not read: save it as CSV or xlsx")
    if start[:40].count("\0") > 4:
        raise InputError("not UTF-8 text: if it is text, name its encoding with --encoding")
    if re.match(r'\{\s*"|\[\s*[\[{"]', start):
        return "jsonl"
    by_suffix = _SUFFIX_FORMATS.get(PurePath(path.lower().removesuffix(".gz")).suffix)
    return by_suffix or {"<": "xml", "{": "jsonl"}.get(start[:1], "csv")

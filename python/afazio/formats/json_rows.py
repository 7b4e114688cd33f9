"""JSON Lines, and JSON documents that hold a list of objects."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import BinaryIO

from afazio.errors import InputError
from afazio.formats.json_tables import table_items
from afazio.formats.layout import MAX_NESTING, MAX_ROW_CHARACTERS, ROW_TOO_LONG, Row
from afazio.formats.objects import object_row
from afazio.formats.streams import Line, decoding_error, in_one_encoding, read_lines

MAX_DOCUMENT_CHARACTERS = 100_000_000
_TOO_DEEP = f"the JSON is nested over the limit of {MAX_NESTING} levels"
_DOCUMENT_START = re.compile(
    r"\[\s*[\[{\]]|\{[ \t]*[\r\n]"
    r'|\{"[^"]*": ?\{"0":|\{"(columns|data)": ?\[|\{"schema":\{"fields"'  # as pandas writes
)
_ESCAPED_SURROGATE = re.compile(r"\\u[dD][89a-fA-F]")
_DECODER = json.JSONDecoder(strict=False)


def read_json(stream: BinaryIO, encoding: str, head: str) -> Iterator[Row]:
    """Stream a value a line, unless the text's `head` opens a list or an indented object."""
    if _DOCUMENT_START.match(head):
        lines = read_lines(stream, encoding, MAX_DOCUMENT_CHARACTERS)
        yield from _document_rows(in_one_encoding(lines))
        return
    for number, text in in_one_encoding(read_lines(stream, encoding)):
        if text is None:
            yield Row(number, {}, ROW_TOO_LONG)
        elif text := text.strip():
            try:
                value, end = _DECODER.raw_decode(text)
                if end < len(text) and text[end:].lstrip() != ",":
                    raise json.JSONDecodeError("Extra data", text, end)
                yield from _rows(number, text, value)
            except RecursionError:
                yield Row(number, {}, _TOO_DEEP)
            except ValueError as error:
                yield Row(number, {}, _invalid(error))


def _document_rows(lines: Iterable[Line]) -> Iterator[Row]:
    parts, size = [], 0
    for _, part in lines:
        if part is None or (size := size + len(part)) > MAX_DOCUMENT_CHARACTERS:
            raise InputError("too large for one JSON document: write one object a line")
        parts.append(part)
    text = "".join(parts)
    # Items are decoded one at a time, so that each knows its line.
    position = _skip(text, 0, "[")
    closing = "]" if text.lstrip().startswith("[") else ""
    line, counted = 1, 0
    while text[position : position + 1] not in (closing, ""):
        line, counted = line + text.count("\n", counted, position), position
        try:
            value, position = _DECODER.raw_decode(text, position)
        except RecursionError:
            raise InputError(f"line {line}: {_TOO_DEEP}") from None
        except ValueError as error:
            line = error.lineno if isinstance(error, json.JSONDecodeError) else line
            raise InputError(f"line {line}: {_invalid(error)}") from error
        yield from _rows(line, text[counted:position], value)
        position = _skip(text, position, ",")
    if text[position:].strip() != closing:
        raise InputError(f"line {line}: the JSON list is cut short, or has text after its end")


def _skip(text: str, position: int, mark: str) -> int:
    """The position after white space, an optional mark, and more white space."""
    match = re.compile(rf"\s*{re.escape(mark)}?\s*").match(text, position)
    return match.end() if match else position


def _invalid(error: ValueError) -> str:
    if isinstance(error, json.JSONDecodeError):
        return f"not valid JSON at column {error.colno}: {error.msg.removesuffix(' at')}"
    return "not valid JSON: a number is too long"


def _rows(line: int, text: str, value: object) -> Iterator[Row]:
    items = table_items(value)
    if items is None:
        yield _row(line, text, value)
    elif _is_too_deep(value):
        yield Row(line, {}, _TOO_DEEP)
    else:
        yield from (_row(line, json.dumps(item, ensure_ascii=False), item) for item in items)


def _row(line: int, text: str, value: object) -> Row:
    """The row of a decoded value. Its text shows cheaply that most need no closer look."""
    if len(text) > MAX_ROW_CHARACTERS:
        return Row(line, {}, ROW_TOO_LONG)
    if text.count("[") + text.count("{") >= MAX_NESTING and _is_too_deep(value):
        return Row(line, {}, _TOO_DEEP)
    if not isinstance(value, dict):
        return object_row(line, value)
    if "\\u" in text and _ESCAPED_SURROGATE.search(text):
        text = json.dumps(value, ensure_ascii=False)
    return Row(line, value, decoding_error(text))


def _is_too_deep(value: object) -> bool:
    level = [value]
    for _ in range(MAX_NESTING):
        level = [
            item
            for holder in level
            if isinstance(holder, dict | list)
            for item in (holder.values() if isinstance(holder, dict) else holder)
        ]
    return bool(level)

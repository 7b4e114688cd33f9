"""JSON Lines, and JSON documents that hold a list of objects."""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import chain

from afazio.errors import InputError
from afazio.formats.layout import MAX_NESTING, ROW_TOO_LONG, Row
from afazio.formats.objects import object_row
from afazio.formats.streams import Line

MAX_DOCUMENT_CHARACTERS = 100_000_000
_TOO_DEEP = f"the JSON is nested over the limit of {MAX_NESTING} levels"
_DOCUMENT_START = re.compile(r"\s*(\[\s*([\[{\]]|$)|\{\s*$)")
_DECODER = json.JSONDecoder(strict=False)


def read_json(lines: Iterator[Line]) -> Iterator[Row]:
    """Stream a value a line, unless the first line opens a list or an indented object."""
    first = next((line for line in lines if line[1] is None or line[1].strip()), None)
    if first is None:
        return
    if _DOCUMENT_START.match(first[1] or ""):
        yield from _document_rows(first[0], chain([first], lines))
        return
    for number, text in chain([first], lines):
        if text is None:
            yield Row(number, {}, ROW_TOO_LONG)
        elif text.strip():
            try:
                yield _row(number, _DECODER.decode(text.strip().removesuffix(",")))
            except RecursionError:
                yield Row(number, {}, _TOO_DEEP)
            except ValueError as error:
                yield Row(number, {}, _invalid(error))


def _document_rows(start: int, lines: Iterable[Line]) -> Iterator[Row]:
    parts, size = [], 0
    for _, part in lines:
        if part is None or (size := size + len(part)) > MAX_DOCUMENT_CHARACTERS:
            raise InputError("too large for one JSON document: write one object a line")
        parts.append(part)
    text = "".join(parts)
    # Items are decoded one at a time, so that each knows its line.
    position = _skip(text, 0, "[")
    closing = "]" if text.lstrip().startswith("[") else ""
    line, counted = start, 0
    while text[position : position + 1] not in (closing, ""):
        line, counted = line + text.count("\n", counted, position), position
        try:
            value, position = _DECODER.raw_decode(text, position)
        except RecursionError:
            raise InputError(f"line {line}: {_TOO_DEEP}") from None
        except ValueError as error:
            line = start - 1 + error.lineno if isinstance(error, json.JSONDecodeError) else line
            raise InputError(f"line {line}: {_invalid(error)}") from error
        yield _row(line, value)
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


def _row(line: int, value: object) -> Row:
    level = [value]
    for _ in range(MAX_NESTING):
        level = [
            item
            for holder in level
            if isinstance(holder, dict | list)
            for item in (holder.values() if isinstance(holder, dict) else holder)
        ]
        if not level:
            return object_row(line, value)
    return Row(line, {}, _TOO_DEEP)

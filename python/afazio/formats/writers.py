"""JSONL, CSV and TSV. No cell of a table runs as a formula when a spreadsheet opens it."""

import json
import math
import os
import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain
from pathlib import PurePath

from afazio.errors import InputError
from afazio.problem import Problem
from afazio.support.output import open_output

OUTPUT_FORMATS = ("jsonl", "csv", "tsv")

_SUFFIX_FORMATS = {".jsonl": "jsonl", ".ndjson": "jsonl", ".csv": "csv", ".tsv": "tsv", "": "jsonl"}
_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r]")
_HARMLESS = re.compile(r"-|[-+]?\d+(\.\d+)?([eE][-+]?\d+)?")
# Some readers end a line at these, though JSON allows them in a string.
_UNICODE_LINE_BREAKS = re.compile("[\x85\u2028\u2029]")
_PLAIN_ENCODER = json.JSONEncoder(ensure_ascii=False, allow_nan=False)


def output_format(path: str | os.PathLike[str] | None) -> str:
    """The format that a path's extension asks for; JSONL if there is none."""
    suffix = PurePath(path or "").suffix.lower()
    if suffix not in _SUFFIX_FORMATS:
        raise InputError(f"{path}: can't write {suffix} files: use .jsonl, .csv or .tsv")
    return _SUFFIX_FORMATS[suffix]


def problem_row(problem: Problem) -> dict[str, object]:
    """A problem's fields, as `read_problems` reads them back."""
    own: dict[str, object] = {
        "id": problem.id,
        "premises": list(problem.premises),
        "hypothesis": problem.hypothesis,
        "label": problem.label,
        "tags": list(problem.tags),
    }
    return own | {name: value for name, value in problem.columns.items() if name not in own}


class RowEncoder:
    """Turns rows into the UTF-8 bytes of one format. A table keeps to the columns given."""

    def __init__(self, format: str, columns: Sequence[str] = ()) -> None:
        if format not in OUTPUT_FORMATS:
            raise InputError(f"can't write {format!r}: use {', '.join(OUTPUT_FORMATS)}")
        self.format = format
        self.columns = tuple(columns)

    def header(self) -> bytes:
        """What comes before the first row."""
        return b"" if self.format == "jsonl" else self._table_line(self.columns)

    def encode(self, row: Mapping[str, object]) -> bytes:
        """One row, with its line ending."""
        if self.format == "jsonl":
            return _line(_json(row))
        return self._table_line(row.get(column) for column in self.columns)

    def _table_line(self, values: Iterable[object]) -> bytes:
        cells = [spreadsheet_cell(value) for value in values]
        if self.format == "csv":
            # Semicolons and tabs are quoted too: spreadsheets in many locales split at them.
            return _line(",".join(_quote(c) if re.search('[",;\t\r\n]', c) else c for c in cells))
        # In TSV a quotation mark is text; only at the start of a cell would it be misread.
        cells = [re.sub(r"[\t\r\n]+", " ", cell) for cell in cells]
        return _line("\t".join(_quote(cell) if cell[:1] == '"' else cell for cell in cells))


def write_rows(
    rows: Iterable[Mapping[str, object]],
    destination: str | os.PathLike[str] | None = None,
    *,
    format: str | None = None,
    columns: Sequence[str] | None = None,
    overwrite: bool = False,
) -> int:
    """Write rows to a file or standard output, and count them.

    A table's columns default to those of the first row. An existing file needs `overwrite`.
    """
    path = None if destination == "-" else destination
    format = format or output_format(path)
    rest = iter(rows)
    first = next(rest, None)
    encoder = RowEncoder(format, list(first or ()) if columns is None else columns)
    count = 0
    with open_output(path, overwrite) as file:
        file.write(encoder.header())
        for row in chain(() if first is None else [first], rest):
            file.write(encoder.encode(row))
            count += 1
    return count


def spreadsheet_cell(value: object) -> str:
    """A value as a cell's text, behind an apostrophe if it would be taken for a formula."""
    if isinstance(value, Mapping | list | tuple | bool):
        return _json(value)
    text = "" if value is None else str(value)
    return f"'{text}" if _FORMULA.match(text) and not _HARMLESS.fullmatch(text) else text


def _quote(cell: str) -> str:
    return '"' + cell.replace('"', '""') + '"'


def _json(value: object) -> str:
    try:
        text = _PLAIN_ENCODER.encode(value)
    except (TypeError, ValueError):
        text = json.dumps(_json_value(value), ensure_ascii=False, default=str)
    if text.isascii():
        return text
    return _UNICODE_LINE_BREAKS.sub(lambda match: f"\\u{ord(match[0]):04x}", text)


def _json_value(value: object) -> object:
    """With null for a number that JSON lacks, and a dict for any other mapping."""
    if isinstance(value, Mapping):
        return {str(name): _json_value(item) for name, item in value.items()}
    if isinstance(value, list | tuple):
        return [_json_value(item) for item in value]
    return None if isinstance(value, float) and not math.isfinite(value) else value


def _line(text: str) -> bytes:
    return f"{text}\n".encode(errors="backslashreplace")

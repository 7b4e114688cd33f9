"""JSON, JSON Lines and delimited tables: records become fields, arrays lists."""

import csv
import io
import json
import re
from typing import Any

from afazio.documents import english
from afazio.documents.blocks import Block, Cell, Layout
from afazio.documents.readers.sheet import Extract
from afazio.documents.traced import Traced
from afazio.errors import InputError

_SCALAR = re.compile(r'"(?:[^"\\]|\\.)*+"|[-\w.+]+')
_DEEPEST = 50


class _Record(list[tuple[str, Any]]):
    """An object's members, in order, with any repeated keys."""


def read_json(source: str) -> Layout:
    """One value, or one a line. Offsets refer to the extracted text; lines are the file's."""
    decoder = json.JSONDecoder(
        object_pairs_hook=_Record, parse_float=str, parse_int=str, parse_constant=str
    )
    reader, blocks, position = _Reader(source), [], 0
    try:
        while start := re.compile(r"\S").search(source, position):
            value, position = decoder.raw_decode(source, start.start())
            blocks.append(Block("group", children=reader.blocks(value, 0)))
    except json.JSONDecodeError as error:
        raise InputError(f"line {error.lineno}: not valid JSON: {error.msg}") from error
    except RecursionError as error:
        raise InputError(f"the JSON is nested more than {_DEEPEST} deep") from error
    return Layout(reader.sheet.text, blocks, reader.sheet.places)


def read_delimited(source: str, delimiter: str) -> Layout:
    """A table whose first row is its header."""
    sheet, rows = Extract(), []
    reader = csv.reader(io.StringIO(source, newline=""), delimiter=delimiter)
    sheet.line = 1
    try:
        for row in reader:
            cells = [sheet.write(cell.strip() + "\t").strip() for cell in row]
            rows.append([Cell(cell, sheet.line == 1) for cell in cells])
            sheet.end_block()
            sheet.line = reader.line_num + 1
    except csv.Error as error:
        raise InputError(f"line {reader.line_num}: {error}") from error
    return Layout(sheet.text, [Block("table", rows=rows)], sheet.places)


class _Reader:
    """Meets keys and values in the order of the file, and so knows their lines."""

    def __init__(self, source: str) -> None:
        self.sheet = Extract()
        self._source = source
        self._scalars = _SCALAR.finditer(source)
        self._line, self._counted = 1, 0

    def blocks(self, value: Any, depth: int) -> list[Block]:
        if depth > _DEEPEST:
            raise RecursionError
        if isinstance(value, _Record):
            return _as_turn([self._member(key, each, depth) for key, each in value])
        if not isinstance(value, list):
            return [Block("paragraph", self._scalar(value))]
        blocks = []
        for each in value:
            inner = self.blocks(each, depth + 1)
            if not isinstance(each, list):
                blocks.append(Block("item", inner[0].text))
            else:
                blocks.append(inner[0] if len(inner) == 1 else Block("group", children=inner))
        return blocks

    def _member(self, key: str, value: Any, depth: int) -> Block:
        self._advance()
        words = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])|_", " ", key)
        label = self.sheet.write(f"{words}: ")[:-2].strip()
        if isinstance(value, list):
            self.sheet.end_block()
            inner = [Block("heading", label, level=1), *self.blocks(value, depth + 1)]
            return Block("group", children=inner)
        return Block("field", self._scalar(value), label=label)

    def _scalar(self, value: str | bool | None) -> Traced:
        self._advance()
        if isinstance(value, bool):
            value = english.wording("yes" if value else "no")
        text = self.sheet.write((value or "").encode(errors="replace").decode()).strip()
        self.sheet.end_block()
        return text

    def _advance(self) -> None:
        start = next(self._scalars).start()
        self._line += self._source.count("\n", self._counted, start)
        self.sheet.line, self._counted = self._line, start


def _as_turn(members: list[Block]) -> list[Block]:
    """A record of a speaker and a text is a turn of a conversation."""
    fields = [each for each in members if each.kind == "field" and each.text]
    speakers = [each for each in fields if english.is_only("speaker_key", each.label.text)]
    texts = [each for each in fields if english.is_only("text_key", each.label.text)]
    if len(speakers) == len(texts) == 1 and len(members) <= 3:
        return [Block("field", texts[0].text, label=speakers[0].text)]
    return members

"""Read each cell of a table with the headers of its row and its column."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from afazio.documents import english
from afazio.documents.blocks import Cell
from afazio.documents.placing import values
from afazio.documents.placing.frames import is_affirming
from afazio.documents.placing.lead_ins import read_lead_in
from afazio.documents.traced import Traced

_MOST_WORDS_IN_A_HEADER = 8


@dataclass(frozen=True, slots=True)
class Entry:
    """A cell, and where the part of its row that it needs starts."""

    cell: Traced
    start: int
    labels: tuple[str, ...]
    """The headers and short cells that may frame it."""
    statement: str | None = None
    """What it says; None if it holds sentences of its own."""
    owner: str = ""


def read_table(rows: list[list[Cell]], title: str) -> Iterator[Entry]:
    """`title` is the caption, or else the heading above."""
    rows = [row for row in rows if any(cell.text for cell in row)]
    if not rows:
        return
    depth = _header_depth(rows)
    width = max(map(len, rows))
    headers = [_header(rows[:depth], column) for column in range(width)]
    table = _Table(headers, [row[0].text.text for row in rows[depth:]], title)
    section = ""
    for row in rows[depth:]:
        filled = list({cell.text.start: cell.text for cell in row if cell.text}.values())
        if (
            width > 1
            and len(filled) == 1
            and row[0].text
            and table.names_rows
            and _is_label(filled[0].text)
        ):
            section = filled[0].text
        else:
            yield from table.entries([cell.text for cell in row], section)


def _is_label(text: str) -> bool:
    short = len(text.split()) <= _MOST_WORDS_IN_A_HEADER
    return short and not (english.is_terminated(text) and english.is_sentence(text))


def _header_depth(rows: list[list[Cell]]) -> int:
    if len(rows) == 1:
        return 0
    declared = 0
    while declared < len(rows) - 1 and all(c.header or not c.text for c in rows[declared]):
        declared += 1
    first = [cell.text.text for cell in rows[0]]
    if declared or not all(map(_is_label, first)):
        return declared
    if any(re.search(r"\d", text) and not values.split_period(text)[1] for text in first):
        return 0
    if len(first) != 2:
        return 1
    # Two columns are fields and values, unless the first row is plainly unlike the others.
    numeric = all(re.search(r"\d", row[-1].text.text) for row in rows[1:])
    known = "value_heading|attribute|doubting|affirming|predicate_label"
    named = english.has(known, first[1]) or not first[0]
    return int(
        not rows[0][0].header and (named or (numeric and english.is_common(first[1].split()[0])))
    )


def _header(rows: list[list[Cell]], column: int) -> str:
    texts = (row[column].text.text for row in rows if column < len(row))
    return " ".join(dict.fromkeys(text for text in texts if text))


class _Table:
    def __init__(self, headers: list[str], first_column: list[str], title: str) -> None:
        self._headers = headers
        self._corner = corner = headers[0]
        title, self._unit = values.split_unit(title)
        self._title, self._period = values.split_period(re.sub(r"^\w+ \d+[.:]\s*", "", title))
        lists = (
            english.has("predicate_label|doubting|affirming", corner) and len(corner.split()) < 4
        )
        self.names_rows = len(headers) > 1 and not lists and all(map(_is_label, first_column[:5]))
        attributes = sum(english.has("attribute", t) or "(" in t for t in first_column)
        self._rows_are_attributes = english.is_only("attribute_heading", corner) or (
            2 * attributes >= len(first_column)
            and not any(english.has("attribute", h) for h in headers)
        )
        if not self._unit and not values.split_unit(f"x {corner}")[0][1:].strip():
            self._unit = values.split_unit(f"x {corner}")[1]

    def entries(self, row: list[Traced], section: str) -> Iterator[Entry]:
        name = row[0].text.strip(": ") if self.names_rows else ""
        start = next(cell.start for cell in row if cell)
        short = [cell.text for cell in row if cell and len(cell.text.split()) <= 3]
        has_claim = any(not _is_label(cell.text) for cell in row if cell)
        for column, cell in enumerate(row):
            if not cell or (column == 0 and self.names_rows):
                continue
            header = self._headers[column]
            labels = tuple(label for label in (section, header) if label)
            if english.is_sentence(cell.text) and (english.is_terminated(cell.text) or not name):
                # A row's "False" outweighs its "Confirmed", and either its column's header.
                verdicts = sorted(short, key=lambda each: not is_affirming(each))
                yield Entry(cell, cell.start, (*labels, *verdicts), owner=name)
            elif has_claim and not name and values.is_answer(cell.text):
                continue
            elif said := self._statement(name, header, cell.text, section):
                yield Entry(
                    cell, start if name else cell.start, labels[:-1] if header else labels, said
                )

    def _statement(self, name: str, header: str, value: str, section: str) -> str | None:
        if not name:
            reading = read_lead_in(header, [value], is_heading=True)
            if reading.takes_items or not header:
                return reading.of(value)
            return values.statement(header, value, unit=self._unit)
        bare, unit = values.split_unit(header)
        bare, period = values.split_period(bare)
        unit = unit or self._unit
        period = period or (section if values.is_period(section) else self._period)
        if values.is_period(name):
            return values.statement(bare or self._title or self._corner, value, "", name, unit)
        if self._rows_are_attributes or not header:
            owner = "" if english.is_only("value_heading", bare) else bare
            return values.statement(name, value, owner, period, unit)
        if not bare and not (self._corner and self._title):
            return values.statement(name, value, "", period, unit)
        owner = values.as_owner(name, self._corner)
        return values.statement(bare or self._title, value, owner, period, unit)

"""CSV and TSV. A row with a stray quotation mark costs that row, not the rows after it."""

import csv
import re
from collections import deque
from collections.abc import Iterator
from itertools import chain, islice

from afazio.formats.layout import MAX_ROW_CHARACTERS, ROW_TOO_LONG, Layout, Row
from afazio.formats.streams import Line, in_one_encoding
from afazio.formats.tables import HEADER_SEARCH_ROWS, Cells, header_score, table_rows

MAX_LINES_IN_ROW = 1_000
_DELIMITERS = "\t,;|"
_QUOTED_CELL = re.compile(r'"(?:[^"]|"")*+"')
_OPEN_CELL = re.compile(r'"(?:[^"]|"")*+')


def read_delimited(lines: Iterator[Line], layout: Layout) -> Iterator[Row]:
    """Find the header and its delimiter, then stream the rows below it."""
    csv.field_size_limit(max(csv.field_size_limit(), MAX_ROW_CHARACTERS))
    lines = in_one_encoding(lines)
    top: list[Line] = []
    best: tuple[tuple[int, int], int, str, list[str]] | None = None
    for line in islice(lines, HEADER_SEARCH_ROWS):
        for delimiter in _DELIMITERS:
            cells = _loose_cells(line[1] or "", delimiter)
            score = header_score(cells, layout)
            if best is None or score > best[0]:
                best = score, len(top), delimiter, cells
        top.append(line)
        if best and best[0][0]:
            break
    if best is None:
        return
    _, position, delimiter, header = best
    body = chain(top[position + 1 if layout.header else 0 :], lines)
    header_is_quoted = layout.header and '"' in (top[position][1] or "")
    quotes_are_text = delimiter == "\t" and not header_is_quoted
    yield from table_rows(header, _cells(body, delimiter, len(header), quotes_are_text), layout)


def _loose_cells(text: str, delimiter: str) -> list[str]:
    if delimiter == "\t":
        return [cell.strip('"') for cell in text.rstrip("\n").split("\t")]
    return next(csv.reader([text], delimiter=delimiter, skipinitialspace=True), [])


def _unescape(cell: str) -> str:
    """Quotation marks are text, unless doubled inside a quoted cell, as spreadsheets save them."""
    if '""' in cell[1:-1] and _QUOTED_CELL.fullmatch(cell):
        return cell[1:-1].replace('""', '"')
    return cell


def _cells(
    lines: Iterator[Line], delimiter: str, width: int, quotes_are_text: bool
) -> Iterator[Cells]:
    put_back: deque[Line] = deque()

    def take() -> Line | None:
        return put_back.popleft() if put_back else next(lines, None)

    def row_lines(first: str, further: list[Line]) -> Iterator[str]:
        yield first
        size = len(first)
        while len(further) < MAX_LINES_IN_ROW and (line := take()):
            further.append(line)
            if line[1] is None or (size := size + len(line[1])) > MAX_ROW_CHARACTERS:
                return
            yield line[1]

    while line := take():
        number, text = line
        if text is None:
            yield number, (), ROW_TOO_LONG
            continue
        literal = list(map(_unescape, text.rstrip("\n").split("\t"))) if quotes_are_text else None
        # A short row that ends in an open quotation may be a spreadsheet's cell of several lines.
        if literal and (len(literal) >= width or not _OPEN_CELL.fullmatch(literal[-1])):
            yield number, literal, None
            continue
        further: list[Line] = []
        reader = csv.reader(
            row_lines(text, further), delimiter=delimiter, skipinitialspace=True, strict=True
        )
        try:
            cells = next(reader, [])
        except csv.Error:
            cells = None
        if cells is None or (further and len(cells) != width):
            put_back.extendleft(reversed(further))
            if literal:
                yield number, literal, None
                continue
            loose = _loose_cells(text.rstrip("\n"), delimiter)
            yield number, loose, "a quotation mark is not closed, or not doubled inside its cell"
        else:
            yield number, cells, None

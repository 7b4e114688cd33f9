"""Rows of cells under a header, whether they come from delimited text or from a workbook."""

import re
from collections.abc import Iterable, Iterator, Sequence

from afazio.errors import InputError
from afazio.formats.columns import KNOWN_NAMES, LABEL_NAMES, column_key
from afazio.formats.layout import MAX_COLUMNS, Layout, Row
from afazio.formats.streams import decoding_error

HEADER_SEARCH_ROWS = 30

Cells = tuple[int, Sequence[str], str | None]
"""A row's line, its cells, and what is wrong with it."""

# The line under a Markdown table's header is no row either.
_BLANK = re.compile(r"\s*+|(?=.*---)[\s:-]*+")
_GUARDED_FORMULA = re.compile(r"'\s*[=+\-@]")


def header_score(cells: Sequence[str], layout: Layout) -> tuple[int, int]:
    """How much a row looks like a header. Of rows that tie, the first is the header."""
    keys = {column_key(cell) for cell in cells[:MAX_COLUMNS] if cell.strip()}
    known = len(keys & (KNOWN_NAMES | set(map(column_key, layout.named_columns()))))
    # One known name proves nothing: it may be a title, or a label in a row of data.
    return (known if known > 1 and layout.header else 0), min(len(keys), 2)


def column_names(header: Sequence[str], layout: Layout) -> list[str]:
    """Distinct names for a header's cells; a column without one is named by its number."""
    if len(header) > MAX_COLUMNS:
        raise InputError(f"the table is over the limit of {MAX_COLUMNS:,} columns")
    names: dict[str, None] = {}
    for number, cell in enumerate(header, 1):
        name = (cell.strip() if layout.header else "") or str(number)
        while name in names:
            name = f"{name} ({number})"
        names[name] = None
    return list(names)


def table_rows(header: Sequence[str], body: Iterable[Cells], layout: Layout) -> Iterator[Row]:
    """Name the cells of each row. Empty rows and repeats of the header are not rows."""
    names = column_names(header, layout)
    unnamed = [name for name, cell in zip(names, header, strict=True) if not cell.strip()]
    first_vote = _first_vote(names)
    for line, cells, error in body:
        if not error and (_BLANK.fullmatch("".join(cells)) or (layout.header and cells == header)):
            continue
        if first_vote and first_vote < len(cells) < len(names):
            cells = [*cells[:-1], *[""] * (len(names) - len(cells)), cells[-1]]
        fields = dict.fromkeys(names, "") | dict(zip(names, map(_unguard, cells), strict=False))
        for name in unnamed:
            if not fields[name]:
                del fields[name]
        if not error and "".join(cells[len(names) :]).strip():
            error = (
                f"the row has {len(cells)} cells and the table {len(names)} columns; "
                "a cell may hold an unquoted separator"
            )
        yield Row(line, fields, error or decoding_error("".join(cells)))


def _first_vote(names: Sequence[str]) -> int | None:
    """Where `label1`, `label2`... begin, if only the gold label follows them.

    GLUE's copy of SNLI leaves out the cells of annotators who gave no label.
    """
    votes = [n for n, name in enumerate(names) if re.fullmatch(r"label\d", column_key(name))]
    ends_in_gold = votes and votes[-1] == len(names) - 2 and column_key(names[-1]) in LABEL_NAMES
    return votes[0] if ends_in_gold else None


def _unguard(cell: str) -> str:
    """Drop the apostrophe that keeps a spreadsheet from running a cell as a formula."""
    return cell[1:] if _GUARDED_FORMULA.match(cell) else cell

"""Excel workbooks, read a row at a time."""

import datetime
import shutil
import tempfile
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import ExitStack, closing
from itertools import islice
from typing import Any, BinaryIO

import openpyxl
from openpyxl.utils.escape import unescape

from afazio.errors import InputError
from afazio.formats.layout import MAX_COLUMNS, MAX_ROW_CHARACTERS, ROW_TOO_LONG, Layout, Row
from afazio.formats.tables import HEADER_SEARCH_ROWS, Cells, header_score, table_rows

# Sheets stream, but a workbook's other parts (its table of strings) are held in memory.
MAX_HELD_BYTES = 256 * 2**20
MAX_UNPACKED_BYTES = 2 * 2**30
MAX_SHEET_ROWS = 2**20


def read_workbook(stream: BinaryIO, layout: Layout) -> Iterator[Row]:
    """Read the named sheet, or else the first that has the likeliest header."""
    with ExitStack() as stack:
        # A zip file is read from its end, which a pipe does not allow.
        copy = stack.enter_context(tempfile.TemporaryFile())
        shutil.copyfileobj(stream, copy)
        try:
            _check_archive(zipfile.ZipFile(copy))
            with warnings.catch_warnings(action="ignore"):
                book = openpyxl.load_workbook(copy, read_only=True, data_only=True)
            yield from _book_rows(stack.enter_context(closing(book)), layout)
        except InputError:
            raise
        except Exception as error:  # openpyxl lets through whatever its zip and XML readers raise
            raise InputError(f"not a readable xlsx workbook ({error})") from error


def _check_archive(archive: zipfile.ZipFile) -> None:
    parts = archive.infolist()
    if not any(part.filename.startswith("xl/") for part in parts):
        raise InputError(
            "not a readable xlsx workbook: unpack a zip file, or save a spreadsheet as CSV or xlsx"
        )
    held = sum(part.file_size for part in parts if "worksheets/" not in part.filename)
    if held > MAX_HELD_BYTES or sum(part.file_size for part in parts) > MAX_UNPACKED_BYTES:
        raise InputError("the workbook is over the size limit once unpacked: save it as CSV")


def _book_rows(book: Any, layout: Layout) -> Iterator[Row]:
    sheets = [sheet for sheet in book.worksheets if layout.sheet in (None, sheet.title)]
    if not sheets:
        raise InputError(f"no sheet is called {layout.sheet!r}; found {', '.join(book.sheetnames)}")
    sheets.sort(key=lambda sheet: sheet.sheet_state != "visible")
    candidates = [
        (sheet, cells) for sheet in sheets for cells in islice(_cells(sheet), HEADER_SEARCH_ROWS)
    ]
    if not candidates:
        return
    sheet, (line, header, _) = max(candidates, key=lambda pair: header_score(pair[1][1], layout))
    body = (cells for cells in _cells(sheet) if cells[0] > line or not layout.header)
    yield from table_rows(header, body, layout)


def _cells(sheet: Any) -> Iterator[Cells]:
    # The size that a sheet declares is often wrong.
    sheet.reset_dimensions()
    for line, values in enumerate(islice(sheet.iter_rows(values_only=True), MAX_SHEET_ROWS), 1):
        cells = [_text(value) for value in values[: MAX_COLUMNS + 1]]
        if sum(map(len, cells)) > MAX_ROW_CHARACTERS:
            yield line, (), ROW_TOO_LONG
        elif any(cells):
            yield line, cells, None


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return value.date().isoformat()
    if isinstance(value, str):
        return unescape(value).replace("\r\n", "\n")
    return "" if value is None else str(value)

"""From rows to entailment problems."""

import ast
import json
import re
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain, islice
from typing import Any, NamedTuple

from afazio.errors import InputError
from afazio.formats.columns import Columns, recognise_columns, require_columns
from afazio.formats.labels import NumericLabelError, implied_mapping, is_ambiguous, normalise_label
from afazio.formats.layout import Layout, Row
from afazio.formats.rows import Source, locate, read_rows, source_name
from afazio.problem import Problem

# A source is of the wrong kind if none of this many rows at its top holds a problem.
_ROWS_TO_RECOGNISE = 100
_JSON_LIST_START = re.compile(r'\s*\[\s*["\]]')
_PYTHON_STRING = r"""(?:'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+")"""
_PYTHON_LIST = re.compile(  # NumPy prints no commas, and "..." for what it leaves out.
    rf"(?:array\()?\[({_PYTHON_STRING}(?:(?:,\s*|\s+)(?:{_PYTHON_STRING}|\.\.\.))*+)\]"
    r"(?:,\s*dtype=[^()]{1,20}\))?"
)
_PYTHON_ITEM = re.compile(rf"{_PYTHON_STRING}|\.\.\.")


class Record(NamedTuple):
    """A row with the problem that it holds, and what is wrong with it, if anything."""

    row: Row
    columns: Columns
    problem: Problem
    error: str | None = None
    """Why the problem can't be judged."""
    label_error: str | None = None
    """Why the gold label was not understood; the problem can still be judged."""


def read_problems(
    source: Source, layout: Layout | None = None, **settings: Any
) -> Iterator[Problem]:
    """Stream a source's problems, raising `InputError` at the first bad row.

    `settings` are fields of `Layout`. A problem without an id gets its position, from 1.
    """
    for record in read_records(source, layout, **settings):
        if error := record.error or record.label_error:
            raise InputError(f"{locate(source, record.row.line)}: {error}")
        yield record.problem


def read_records(source: Source, layout: Layout | None = None, **settings: Any) -> Iterator[Record]:
    """Stream a record for every row, good or bad. Only a fault of the whole source raises."""
    layout = replace(layout or Layout(), **settings)
    rows = read_rows(source, layout, strict=False)
    labels_understood = False
    names: tuple[str, ...] = ()
    columns = recognise_columns(names, layout)
    labels = dict(layout.labels)
    rows = _settling_labels(chain(_recognised_top(source, rows, layout), rows), layout, labels)
    for position, row in enumerate(rows, 1):
        if tuple(row.fields) != names:
            names = tuple(row.fields)
            columns = recognise_columns(names, layout)
        label = label_error = None
        try:
            if columns.label and not row.error:
                label = normalise_label(row.fields[columns.label], labels)
        except InputError as error:
            if isinstance(error, NumericLabelError) and not labels_understood:
                raise InputError(f"{locate(source, row.line)}: {error}") from error
            label_error = str(error)
        labels_understood = labels_understood or label is not None
        problem, fault = _problem(row.fields, columns, position, label)
        yield Record(row, columns, problem, row.error or fault, label_error)


def _settling_labels(rows: Iterator[Row], layout: Layout, labels: dict[str, str]) -> Iterator[Row]:
    """The same rows. At the first ambiguous label, those around it add its meaning to `labels`."""

    def label(row: Row) -> str:
        column = recognise_columns(tuple(row.fields), layout).label
        return str(row.fields[column])[:40] if column else ""

    seen: set[str] = set()
    for row in rows:
        if (value := label(row)) not in seen and is_ambiguous(value):
            ahead = list(islice(rows, _ROWS_TO_RECOGNISE))
            for spelling, meaning in implied_mapping([*seen, *map(label, ahead)]).items():
                labels.setdefault(spelling, meaning)
            yield from chain([row], ahead, rows)
            return
        if len(seen) < _ROWS_TO_RECOGNISE:
            seen.add(value)
        yield row


def _recognised_top(source: Source, rows: Iterator[Row], layout: Layout) -> list[Row]:
    """The rows up to the first that has the columns of a problem."""
    top, faults = [], []
    for row in islice(rows, _ROWS_TO_RECOGNISE):
        top.append(row)
        try:
            require_columns(tuple(row.fields), layout)
        except InputError as error:
            faults.append(error if row.fields else row.error or error)
        else:
            return top
    if top:
        raise InputError(f"{locate(source, top[0].line)}: {faults[0]}")
    if isinstance(source, str) or hasattr(source, "__fspath__"):
        raise InputError(f"{source_name(source)}: no problems found")
    return top


def _problem(
    fields: Mapping[str, object], columns: Columns, position: int, label: str | None
) -> tuple[Problem, str | None]:
    premises: list[object] = []
    for name in columns.premises:
        premises += _items(fields[name])
    tags: list[str] = []
    for name in columns.tags:
        tags += _tags(fields[name])
    hypothesis = fields[columns.hypothesis] if columns.hypothesis else None
    problem = Problem(
        tuple(filter(None, map(_text, premises))),
        _text(hypothesis),
        (_text(fields[columns.id]) if columns.id else "") or str(position),
        label,
        tuple(dict.fromkeys(filter(None, tags))),
        {name: fields[name] for name in columns.passed_through},
    )
    if not problem.premises:
        return problem, "the premise is missing or empty"
    if ... in premises:
        return problem, "the list of premises was printed with some left out: save it as JSON"
    for premise in premises:
        if not isinstance(premise, str) and _text(premise):
            return problem, "the premise is not text"
    if not problem.hypothesis:
        return problem, "the hypothesis is missing or empty"
    return problem, None if isinstance(hypothesis, str) else "the hypothesis is not text"


def _text(value: object) -> str:
    if isinstance(value, str):
        return value.strip()
    if isinstance(value, float) and (value != value or value.is_integer()):
        return "" if value != value else str(int(value))
    return "" if value is None else str(value).strip()


def _items(value: object) -> Sequence[object]:
    """The members of a list, which a table's cell holds as JSON or as pandas or NumPy prints it."""
    if isinstance(value, str) and "[" in value:
        if _JSON_LIST_START.match(value):
            with suppress(ValueError, RecursionError):
                value = json.loads(value)
        if isinstance(value, str) and (printed := _PYTHON_LIST.fullmatch(value)):
            with suppress(ValueError, SyntaxError), warnings.catch_warnings(action="ignore"):
                value = list(map(ast.literal_eval, _PYTHON_ITEM.findall(printed[1])))
    return value if isinstance(value, (list, tuple)) else [value]


def _tags(value: object) -> list[str]:
    items: Sequence[Any] = _items(value)
    if isinstance(value, str) and items == [value]:
        items = value.replace(";", ",").split(",")
    try:
        return list(map(str.strip, items))  # The usual case, without a Python call for each tag.
    except TypeError:
        return list(map(_text, items))

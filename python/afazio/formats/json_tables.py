"""A whole table in one JSON object, as pandas and data sets' own scripts save it."""

from collections.abc import Iterable
from typing import Any

from afazio.formats.columns import HYPOTHESIS_NAMES, KNOWN_NAMES, column_key

_WRAPPERS = ("data", "examples", "problems", "rows")


def table_items(value: object) -> list[Any] | None:
    """The rows that an object holds, or None if it is itself a row."""
    if not isinstance(value, dict) or any(isinstance(cell, str) for cell in _hypotheses(value)):
        return None
    if any(isinstance(cell, dict | list) for cell in _hypotheses(value)):
        return _from_columns(value)
    if not KNOWN_NAMES.isdisjoint(map(column_key, value.keys() - {"index"})):
        return None
    items = next((value[key] for key in _WRAPPERS if isinstance(value.get(key), list)), None)
    names = value.get("columns")
    if items and isinstance(names, list) and all(isinstance(item, list) for item in items):
        return [dict(zip(map(str, names), item, strict=False)) for item in items]
    return items if items and all(isinstance(item, dict) for item in items) else None


def _hypotheses(value: dict[str, Any]) -> Iterable[object]:
    return (cell for name, cell in value.items() if column_key(name) in HYPOTHESIS_NAMES)


def _from_columns(table: dict[str, Any]) -> list[Any] | None:
    """Each column is a list, or an object with the same index as the others."""
    if not all(isinstance(column, dict | list) for column in table.values()):
        return None
    columns = [own if isinstance(own, dict) else dict(enumerate(own)) for own in table.values()]
    if any(column.keys() != columns[0].keys() for column in columns):
        return None
    return [dict(zip(table, (own[key] for own in columns), strict=True)) for key in columns[0]]

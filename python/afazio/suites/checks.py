"""Checks on the values of a specification. `where` names the place in messages."""

import difflib
from collections.abc import Collection, Mapping
from fractions import Fraction
from typing import Any

from afazio.errors import InputError
from afazio.suites.inputs import is_number


def as_weights(value: object, allowed: Collection[str] | None, where: str) -> list[list[Any]]:
    """A choice, given as a list of names or as their weights, as [name, weight] pairs."""
    if isinstance(value, list) and all(isinstance(name, str) for name in value):
        value = dict.fromkeys(value, 1)
    weights = as_table(value, allowed, where)
    if not weights:
        raise InputError(f"{where} is empty")
    return [[name, float(as_positive(w, f"{where}: {name}"))] for name, w in weights.items()]


def as_table(value: object, allowed: Collection[str] | None, where: str) -> Mapping[str, Any]:
    """A JSON object, with only the allowed keys if any are given."""
    if not isinstance(value, Mapping):
        raise InputError(f"{where} must be a JSON object")
    if allowed is not None:
        as_names(list(value), allowed, where)
    return value


def as_names(value: object, allowed: Collection[str], where: str) -> list[str]:
    """A list of allowed names."""
    if not isinstance(value, list) or not all(isinstance(name, str) for name in value):
        raise InputError(f"{where} must be a list of names")
    known = sorted(set(allowed))
    for name in value:
        if name not in known:
            close = difflib.get_close_matches(name, known, 3)
            hint = ", ".join(known if len(known) < 40 and not close else close)
            raise InputError(f"{where}: unknown name {name!r}" + (f"; try {hint}" if hint else ""))
    return value


def as_positive(value: Any, where: str) -> Any:
    """A number above 0."""
    if not (is_number(value) or isinstance(value, Fraction)) or not 0 < value < 1e9:
        raise InputError(f"{where} must be a positive number, not {value!r}")
    return value


def as_probability(value: Any, where: str) -> float:
    """A number from 0 to 1."""
    if not is_number(value) or not 0 <= value <= 1:
        raise InputError(f"{where} must be from 0 to 1, not {value!r}")
    return float(value)


def as_counts(value: object, low: int, high: int, where: str) -> list[list[Any]]:
    """A choice of whole numbers: one, a list, or their weights."""
    if not isinstance(value, Mapping):
        value = dict.fromkeys(map(repr, value if isinstance(value, list) else [value]), 1)
    weights = as_weights(value, None, where)
    for number, _ in weights:
        if str(number) not in map(str, range(low, high + 1)):
            raise InputError(f"{where} must be from {low} to {high}, not {number}")
    return [[int(number), weight] for number, weight in weights]

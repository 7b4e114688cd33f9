"""What `library(afazio)` calls when Prolog is in charge."""

import dataclasses
import importlib
from collections.abc import Sequence
from typing import Any

from afazio.errors import AfazioError, InputError
from afazio.judging import judge
from afazio.options import Options


def call(module: str, function: str, arguments: Sequence[object]) -> list[object]:
    """`["ok", result]`, or `["input", message]` for an error that is meant for the user."""
    try:
        return ["ok", getattr(importlib.import_module(module), function)(*arguments)]
    except AfazioError as error:
        return ["input", str(error)]


def option_keywords(pairs: Sequence[tuple[str, Any]]) -> dict[str, Any]:
    """The keywords of `Options`, from the names and values of a Prolog option list."""
    known = {field.name for field in dataclasses.fields(Options)}
    keywords: dict[str, Any] = {}
    for name, value in pairs:
        field = "lexicons" if name == "lexicon" else name
        if field not in known:
            raise InputError(f"unknown option {name}; choose from {', '.join(sorted(known))}")
        if field in ("lexicons", "rules"):
            keywords.setdefault(field, []).extend([value] if isinstance(value, str) else value)
        else:
            keywords.setdefault(field, value in ("true", True) if field == "same_scene" else value)
    return keywords


def verdict(
    premises: Sequence[str], hypothesis: str, options: Sequence[tuple[str, Any]]
) -> dict[str, Any]:
    """The verdict of `verdict/4`."""
    return judge(premises, hypothesis, **option_keywords(options)).to_dict()

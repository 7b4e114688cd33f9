"""What `library(afazio)` calls when Prolog is in charge."""

import dataclasses
import importlib
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from afazio.errors import AfazioError, InputError
from afazio.judging.judge import Judge, shared_judge
from afazio.options import Options
from afazio.parsing import text_term
from afazio.support.version import forget_shipped_digest

Pairs = Sequence[tuple[str, Any]]

_SWITCHES = {field.name for field in dataclasses.fields(Options) if field.type is bool}


def call(module: str, function: str, arguments: Sequence[object]) -> list[object]:
    """`["ok", result]`, or `["input", message]` for an error that is meant for the user."""
    try:
        return ["ok", getattr(importlib.import_module(module), function)(*arguments)]
    except AfazioError as error:
        return ["input", str(error)]


def option_keywords(pairs: Pairs) -> dict[str, Any]:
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
            keywords.setdefault(field, value in ("true", True) if field in _SWITCHES else value)
    return keywords


def verdict(premises: Sequence[str], hypothesis: str, options: Pairs) -> dict[str, Any]:
    """The verdict of `verdict/4`."""
    return _judge(options).judge(premises, hypothesis).to_dict()


def explanation(premises: Sequence[str], hypothesis: str, options: Pairs) -> str:
    """What `explain/2` prints."""
    from afazio.explanation import explain

    return explain(premises, hypothesis, _judge(options)).to_text()


def settings(options: Pairs) -> dict[str, object]:
    """The options as `prolog/api/requests.pl` takes them, with their lexicons and rules loaded."""
    return _judge(options).settings()


def sentences(text: str, options: Pairs) -> list[list[object]]:
    """Each sentence of a text with its analyses, parsed as the judge would parse it."""
    found = _judge(options).analyse(text).sentences
    return [[each.text, term] for each, term in zip(found, text_term(found), strict=True)]


def forget() -> None:
    """Let later calls see edits of the shipped rules and lexicons."""
    forget_shipped_digest()


def realisations(formula: str, options: Pairs) -> list[str]:
    """The sentences of `realise/2`."""
    from afazio.suites import realise

    return [found.text for found in realise(formula, _judge(options).options.lexicons)]


def generated(suite: str, size: int) -> list[Mapping[str, object]]:
    """The problems of `generate_suite/3`."""
    from afazio.formats import problem_row
    from afazio.suites import generate

    # Workers are started by `sys.executable`, which inside plain Prolog is no Python.
    jobs = 1 if Path(sys.executable).stem == "swipl" else None
    return [problem_row(problem) for problem in generate(suite, size, jobs=jobs)]


def selected(pool: Any, size: int, constraints: Sequence[Pairs]) -> list[Mapping[str, object]]:
    """The problems of `select_suite/4`."""
    from afazio.formats import problem_row, read_problems
    from afazio.suites import select

    selection = select(read_problems(pool), size, [dict(shares) for shares in constraints])
    return [problem_row(problem) for problem in selection.problems]


def _judge(options: Pairs) -> Judge:
    return shared_judge(Options(**option_keywords(options)))

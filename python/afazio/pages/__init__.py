"""The templates of verdicts, explanations and the local page. They escape all text."""

import functools
import re
from collections.abc import Iterable, Iterator

from jinja2 import Environment

from afazio.support.templates import template_environment


def render(template: str, **values: object) -> str:
    """Fill a template."""
    return _environment().get_template(template).render(**values)


def _stretches(
    text: str, number: int, spans: Iterable[tuple[int, int, int]], start: int = 0, end: int = -1
) -> Iterator[tuple[str, bool]]:
    """Part of a text in pieces, each with whether one of its spans covers it."""
    end = len(text) if end < 0 else end
    for own, first, last in spans:
        if own == number and start <= first < last <= end:
            yield text[start:first], False
            yield text[first:last], True
            start = last
    yield text[start:end], False


@functools.cache
def _environment() -> Environment:
    environment = template_environment("afazio.pages", "templates")
    environment.globals["stretches"] = _stretches
    environment.filters["pieces"] = re.compile(r"([\w-]+)").split
    return environment

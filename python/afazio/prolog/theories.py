"""The theories that `library(afazio)` keeps, by number."""

import itertools
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from afazio.documents.document import Document
from afazio.errors import InputError
from afazio.prolog.embedded import Pairs, option_keywords
from afazio.theories import Theory

_theories: dict[int, Theory] = {}
_numbers = itertools.count(1)


def load(sources: Sequence[Sequence[str]], options: Pairs) -> int:
    """Each source is `["file", path]` or `["text", sentences]`."""
    documents = [Path(value) if kind == "file" else Document(value) for kind, value in sources]
    number = next(_numbers)
    _theories[number] = Theory(documents, **option_keywords(options))
    return number


def tell(number: int, text: str) -> list[str]:
    return [str(each) for each in _theory(number).tell(text)]


def unread(number: int) -> list[str]:
    return [str(each) for each in _theory(number).unread]


def ask(number: int, question: str) -> dict[str, Any]:
    return _theory(number).ask(question).to_dict()


def conflicts(number: int) -> list[list[str]]:
    return [[each.text for each in found.sentences] for found in _theory(number).conflicts()]


def forget(number: int) -> bool:
    _theory(number).close()
    del _theories[number]
    return True


def _theory(number: int) -> Theory:
    if number not in _theories:
        raise InputError(f"there is no theory({number})")
    return _theories[number]

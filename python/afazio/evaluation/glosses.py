"""Tags in plain English. The wording is in glosses.json."""

import functools
import json
import re
from collections.abc import Iterable
from importlib.resources import files
from typing import Any

from afazio.evaluation.transitions import ARROW


def gloss(tag: str) -> str:
    """What a tag says. One of a user's own is left as it is."""
    wording = _wording()
    if ARROW in tag:
        source, _, target = tag.partition(ARROW)
        return f"{gloss(source)} in the premise, {gloss(target)} in the hypothesis"
    side, _, rest = tag.partition(":")
    if side in wording["sides"] and rest:
        return f"{gloss(rest)} in {wording['sides'][side]}"
    for pattern, template in wording["patterns"].items():
        if found := re.fullmatch(pattern, tag):
            return str(template).format(*map(_term, found.groups()))
    return str(wording["terms"].get(tag, tag))


def gloss_all(tags: Iterable[str]) -> str:
    """What some tags say together."""
    return "; and ".join(map(gloss, tags))


def is_bookkeeping(tag: str) -> bool:
    """Whether a tag only records how a problem was made, and names nothing in its text."""
    return any(re.fullmatch(pattern, tag) for pattern in _wording()["bookkeeping"])


def _term(name: str) -> str:
    return str(_wording()["terms"].get(name, name.replace("_", " ")))


@functools.cache
def _wording() -> dict[str, Any]:
    wording: dict[str, Any] = json.loads(files(__package__).joinpath("glosses.json").read_bytes())
    return wording

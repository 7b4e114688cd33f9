"""Cut a text into sentences."""

import re
from collections.abc import Callable

from afazio.parsing.analysis import Tree
from afazio.parsing.normalise import Normalised

_POSSIBLE_END = re.compile(r"[.!?]+[\"')\]]* ")


def split(text: Normalised, parse: Callable[[str], Tree]) -> list[Normalised]:
    """The sentences of a text. `parse` tells abbreviations from full stops."""
    ends = list(_POSSIBLE_END.finditer(text.text))
    if not ends:
        return [text] if text.text else []
    starts = {token.start for token in parse(text.text)}
    cuts = [0, *(end.end() for end in ends if end.start() in starts), len(text.text) + 1]
    return [text.slice(start, end - 1) for start, end in zip(cuts, cuts[1:], strict=False)]

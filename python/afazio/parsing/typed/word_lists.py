"""The lists of words in `lexicons/*.txt`, which are needed before a text is parsed."""

import re
from collections import defaultdict
from functools import cache

from afazio.support.paths import LEXICONS


@cache
def word_lists(name: str) -> dict[str, frozenset[str]]:
    """The words of each kind, from lines such as `kind: word word`."""
    kinds = defaultdict(set)
    for line in (LEXICONS / f"{name}.txt").read_text(encoding="utf-8").splitlines():
        if not line.startswith("#"):
            kind, _, words = line.partition(":")
            kinds[kind].update(words.split())
    return {kind: frozenset(words) for kind, words in kinds.items()}


@cache
def spelt_out(kind: str) -> dict[str, str]:
    """A list of `typing.txt` whose entries are `short=its_long_form`."""
    pairs = (entry.rpartition("=") for entry in word_lists("typing")[kind])
    return {short: long.replace("_", " ") for short, _, long in pairs}


def any_of(kind: str) -> str:
    """A pattern for any word of a list of `typing.txt`, or any short form."""
    words = {entry.rpartition("=")[0] or entry for entry in word_lists("typing")[kind]}
    return f"(?:{'|'.join(map(re.escape, sorted(words, key=lambda word: (-len(word), word))))})"


def is_small_word(word: str) -> bool:
    """Whether it is a word of grammar, such as "the", "in" or "was"."""
    lists = word_lists("typing")
    return word.lower() in lists["minor"] or word.lower() in lists["grammatical"]


def word_before(match: re.Match[str]) -> str:
    """The word or sign before a match; empty at the start of the text."""
    before = match.string[max(match.start() - 40, 0) : match.start()].split()
    return before[-1] if before else ""

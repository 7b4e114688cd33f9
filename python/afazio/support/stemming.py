"""Snowball's stemmers, which are slow enough in Python to be worth remembering."""

from collections.abc import Callable
from functools import cache, lru_cache

import snowballstemmer

_REMEMBERED_WORDS = 200_000


@cache
def stemmer(language: str = "english") -> Callable[[str], str]:
    """A function from a word in lower case to its stem."""

    @lru_cache(maxsize=_REMEMBERED_WORDS)
    def stem(word: str) -> str:
        # A Snowball stemmer holds its word, so threads cannot share one.
        return str(snowballstemmer.stemmer(language).stemWord(word))

    return stem

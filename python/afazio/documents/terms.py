"""The terms under which words are indexed and looked up. No parser is needed to find them."""

import re
from collections import defaultdict
from functools import cache

from afazio.parsing.normalise import normalise
from afazio.prolog import bridge
from afazio.support.stemming import stemmer

_WORD = re.compile(r"\d+(?:[.,]\d+)*|[^\W\d_]+")


class Terms:
    """A term is a stem, so a verb and its noun mostly share one."""

    def __init__(self) -> None:
        irregular, anaphors = bridge.call("retrieval", "retrieval_words")
        self._anaphors = frozenset(anaphors)
        self._bases: defaultdict[str, list[str]] = defaultdict(list)
        for form, base in irregular:
            self._bases[form].append(base)
        self._stem = stemmer()
        self._of_word = cache(self._possible_terms)

    def of_text(self, text: str) -> tuple[str, ...]:
        """Every term that a word of the text may have: `left` has that of `leave` too."""
        return tuple(term for word in _words(text) for term in self._of_word(word))

    def of_parsed_word(self, form: str, lemma: str) -> str:
        """The one term of `of_text(form)` that fits the lemma best."""
        possible = self._of_word(max(_words(form), key=len, default=form))
        own = self._stem(lemma.lower())
        return own if own in possible else possible[0]

    def refers_back(self, text: str) -> bool:
        """Whether the text has a pronoun whose antecedent may be in an earlier sentence."""
        return not self._anaphors.isdisjoint(_words(text))

    def _possible_terms(self, word: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(map(self._stem, [word, *self._bases.get(word, ())])))


def _words(text: str) -> list[str]:
    return _WORD.findall((text if text.isascii() else normalise(text).text).lower())

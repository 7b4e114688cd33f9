"""Coarse types of nouns, from the most frequent sense that WordNet gives them."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from nltk.corpus import wordnet

from afazio.compilers import credits
from afazio.compilers.output import Lexicon, term

# The first ancestor found decides, so narrower ones come first.
_TYPES = {
    "person": ("person.n.01", "people.n.01"),
    "animal": ("animal.n.01",),
    "group": ("social_group.n.01",),
    "time": ("time_period.n.01", "time_unit.n.01", "point.n.06", "clock_time.n.01", "time.n.05"),
    "place": (
        "location.n.01",
        "building.n.01",
        "facility.n.01",
        "housing.n.01",
        "establishment.n.04",
        "area.n.05",
        "way.n.06",
        "geological_formation.n.01",
        "body_of_water.n.01",
        "land.n.04",
        "vegetation.n.01",
    ),
    "instrument": ("implement.n.01", "device.n.01", "tableware.n.01"),
}
ANIMATE = frozenset({"person", "animal", "group"})


@cache
def noun_types() -> dict[str, str]:
    """The type of each one-word common noun whose first sense has one."""
    types_of: dict[Any, str] = {}
    for name, roots in _TYPES.items():
        for root in map(wordnet.synset, roots):
            for synset in (root, *root.closure(lambda above: above.hyponyms())):
                types_of.setdefault(synset, name)
    words = {word for synset in types_of for word in synset.lemma_names()}
    found = {}
    for word in sorted(words):
        if word.isalpha() and word.islower() and len(word) > 2:
            first = wordnet.lemmas(word, "n")[0].synset()
            if first in types_of:
                found[word] = types_of[first]
    return found


def compile_lexicons() -> Iterator[Lexicon]:
    """The lexicon of noun types."""
    yield Lexicon(
        "noun_types",
        "Coarse types of nouns, which choose among a verb's role mappings.",
        [credits.wordnet()],
        {
            f"noun_type(key(word), one_of([{', '.join(_TYPES)}]))": (
                "The usual sense of the noun is of this type."
            )
        },
        [term("noun_type", word, name) for word, name in noun_types().items()],
    )

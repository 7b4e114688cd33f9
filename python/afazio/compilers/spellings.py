"""British and American spellings of one word: the same senses, and a regular difference."""

import re
from collections.abc import Iterator

from nltk.corpus import wordnet

from afazio.compilers import credits
from afazio.compilers.output import Compound, Lexicon, term

CLASSES = {"noun": "n", "verb": "v", "adj": "a", "adv": "r"}
_DIFFERENCES = [
    (r"(?<=..[iy])s(?=e[dr]?$|ation|ing$|able$)", "z"),
    (r"(?<=..)our(?=$|[a-z]*(?:ful|less|able|ite|ed|ing|hood|y)$)", "or"),
    (r"(?<=..[bt])re$", "er"),
    (r"(?<=...)mme$", "m"),
    (r"(?<=..[aeiou])ll(?=ed$|ing$|er$|ery$|or$|ous$)", "l"),
    (r"(?<=..en)ce$", "se"),
    (r"(?<=...og)ue$", ""),
    (r"(?<=.)[ao]e(?=[^aeiou]..)", "e"),
    (r"(?<=...s)c$|(?<=^s)c(?=ept)", "k"),
]


def compile_lexicons() -> Iterator[Lexicon]:
    """The lexicon of spellings."""
    yield Lexicon(
        "spellings",
        "Pairs of spellings that share their commonest sense.",
        [credits.wordnet()],
        {
            "spelling_variant(key(word), one_of([noun, verb, adj, adv]), word)": (
                "the two are one word, spelt in two ways"
            )
        },
        sorted(set(_variants())),
    )


def _variants() -> Iterator[Compound]:
    for word_class, tag in CLASSES.items():
        words = set(wordnet.all_lemma_names(tag))
        for word in filter(str.isalpha, words):
            for other in {re.sub(*difference, word) for difference in _DIFFERENCES} - {word}:
                if other in words and _first_sense(word, tag) in wordnet.synsets(other, tag):
                    yield term("spelling_variant", word, word_class, other)


def _first_sense(word: str, tag: str) -> object:
    return wordnet.lemmas(word, tag)[0].synset()

"""Give ordinary capitals to text typed all in lower case, all in capitals or as a title."""

import re
from collections.abc import Iterable, Mapping

from afazio.parsing.analysis import Tree
from afazio.parsing.normalise import Normalised
from afazio.parsing.typed.word_lists import word_lists

_WORD = re.compile(r"(?<![\w'])[^\W\d_]+")
_INFLECTED = re.compile(r"[A-Z][a-z]*(?:s|ed|ing)")
_CAPITAL = re.compile(r"[^\W\d_a-z]")


def is_caseless(text: str) -> bool:
    """Whether the capitals of a text say nothing about which words are names."""
    if text.islower():
        return True
    if text.isupper():
        return " " in text
    words = _WORD.findall(text)
    minor = word_lists("typing")["minor"]
    capitals = sum(word[0].isupper() for word in words)
    if capitals < 2 or any(word[0].islower() and word not in minor for word in words):
        return False
    # A few capitalised words are more often a name than a headline, unless one is a verb's form.
    return capitals > 3 or any(map(_INFLECTED.fullmatch, words[1:]))


def lowered(text: Normalised) -> Normalised:
    return text.replace(_CAPITAL, str.lower)


def spellings(cased: Iterable[str], tagged: Iterable[Tree]) -> dict[str, str]:
    """How to write each lower-case word: as the `cased` sentences do, else as it is `tagged`."""
    names = {
        word.lower(): word.capitalize()
        for tree in tagged
        for token in tree
        if token.upos == "PROPN" or (token.xpos == "PRP" and len(token.form) == 1)
        for word in _WORD.findall(token.form)
    }
    for sentence in cased:
        words = _WORD.findall(sentence)
        # The first word has a capital whatever it is, unless it has more than one.
        names |= {w.lower(): w for i, w in enumerate(words) if i or w != w.capitalize()}
    return names


def recased(sentence: Normalised, spelling: Mapping[str, str]) -> Normalised:
    return sentence.replace(_WORD, lambda word: spelling.get(word.lower(), word))

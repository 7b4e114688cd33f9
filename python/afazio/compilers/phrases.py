"""Guess the category of a phrase in a frame file's example, which comes without a parse."""

import re
from collections import Counter, defaultdict
from functools import cache

from nltk.corpus import conll2000, names, wordnet

_EMPTY = re.compile(r"\[[^\]]*\*[^\]]*\]|\*[^*\s][^*]*\*\S*|\*\S*|(?<!\S)0(?!\S)")
_TOKEN = re.compile(r"'s\b|[A-Za-z][\w-]*|[\d$%][\d.,/]*|[,']")
_FINITE = frozenset({"VBZ", "VBD", "VBP", "MD"})
_COMPLEMENTISERS = frozenset({"that", "whether", "if"})
_AGENTS = frozenset({"person.n.01", "people.n.01", "animal.n.01", "social_group.n.01"})
_THING_PRONOUNS = frozenset({"it", "itself"})


@cache
def _tags() -> dict[str, str]:
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for word, tag in conll2000.tagged_words("train.txt"):
        counts[word.lower()][tag] += 1
    return {word: tags.most_common(1)[0][0] for word, tags in counts.items()}


@cache
def _first_names() -> frozenset[str]:
    return frozenset(names.words())


def tag(word: str) -> str:
    """The usual Penn Treebank tag of a word."""
    known = _tags().get(word.lower())
    if known:
        return known
    return "JJ" if wordnet.morphy(word, "a") and not wordnet.morphy(word, "n") else "NN"


def tokens(text: str) -> list[str]:
    """The words of a phrase, without its empty elements."""
    return _TOKEN.findall(_EMPTY.sub(" ", text))


def is_preposition(word: str) -> bool:
    """Whether a word usually heads a prepositional phrase."""
    return _tags().get(word) in ("IN", "TO", "RP") and word not in _COMPLEMENTISERS


def is_attested(word: str) -> bool:
    """Whether a word occurs in the tagged text."""
    return word in _tags()


def is_particle(word: str) -> bool:
    """Whether a word may be a verb's particle."""
    return _tags().get(word) in ("IN", "RB", "RP")


def category(words: list[str]) -> str:
    """One of noun, clause, infinitive and adjective, or `prep:` and the preposition."""
    tags = [tag(word) for word in words]
    first = words[0].lower()
    if _starts_infinitive(words) or (tags[0] == "VBG" and len(words) > 1):
        return "infinitive"
    if len(words) > 1 and is_preposition(first):
        return f"prep:{first}"
    if len(words) > 2 and (first in _COMPLEMENTISERS or tags[0].startswith("W")):
        return "clause"
    for position in range(1, len(words)):
        if tags[position].startswith("W") or words[position] in (",", "that"):
            break
        if tags[position] in _FINITE and tags[position - 1] not in ("DT", "JJ", "IN", "PRP$"):
            return "clause"
    head = _head(words)
    if tags[0] != "DT" and tags[head][:2] in ("JJ", "RB", "VB", "IN", "RP"):
        return "adjective"
    return "noun"


def is_amount(words: list[str]) -> bool:
    """Whether a phrase is a number, a sum of money or a percentage."""
    return any(word[0] in "$%0123456789" for word in words[:4])


def is_animate(words: list[str]) -> bool:
    """Whether a noun phrase names a person, an animal or an organisation."""
    head = words[_head(words)]
    if tag(head) in ("PRP", "PRP$", "WP"):
        return head.lower() not in _THING_PRONOUNS
    if head in _first_names() or (head[0].isupper() and tag(head) in ("NNP", "NN")):
        return True
    return _names_an_agent(head.lower())


@cache
def _names_an_agent(noun: str) -> bool:
    kinds = {
        ancestor.name()
        for sense in wordnet.synsets(noun, "n")[:1]
        for path in sense.hypernym_paths()
        for ancestor in path
    }
    return not kinds.isdisjoint(_AGENTS)


def _starts_infinitive(words: list[str]) -> bool:
    if len(words) < 2 or tag(words[0]) != "TO" or not words[1].islower():
        return False
    following = tag(words[1])
    is_base_form = wordnet.morphy(words[1], "v") == words[1]
    return following.startswith("RB") or (is_base_form and following[0] in "VN")


def _head(words: list[str]) -> int:
    for position in range(1, len(words)):
        if tag(words[position]) in ("IN", "TO", ",", "WDT", "WP"):
            return position - 1
    return len(words) - 1

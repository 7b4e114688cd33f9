"""Words that can stand for one another in their usual senses.

WordNet relates words in senses that nobody would think of, and a distributional thesaurus puts
opposites side by side. A pair on which both agree is seldom wrong, and less so if FrameNet does
not put its words in different frames. A pair that FrameNet puts in one frame needs less nearness.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any

import nltk
from nltk.corpus import wordnet

from afazio.compilers import credits, framenet, verbnet
from afazio.compilers.output import Lexicon, term
from afazio.compilers.review import struck_out

Synset = Any  # NLTK has no type annotations

CLASSES = {"noun": ("n", "simN.lsp"), "verb": ("v", "simV.lsp"), "adj": ("a", "simA.lsp")}
NEIGHBOURS = 40
CLOSE = 10
LEAST_WEIGHT = 9000
LEAST_FRAME_SHARE = 0.15
# A much rarer word usually says more: a grin is not just a smile.
LEAST_RELATIVE_WEIGHT = 0.3
# The second word must come to mind in that sense too: dust is seldom debris.
LEAST_TARGET_SHARE = 0.25
LEAST_VERB_SHARE = 0.75


@dataclass(frozen=True, slots=True)
class Entry:
    """A word of the thesaurus: its weight, which grows with its frequency, and its neighbours."""

    weight: float
    neighbours: list[str]


def compile_lexicons() -> Iterator[Lexicon]:
    """The lexicon of near-synonyms."""
    struck = struck_out("near_synonyms")
    yield Lexicon(
        "near_synonyms",
        "Words that WordNet and Lin's thesaurus, or those and FrameNet, agree in relating.",
        [credits.LIN, credits.FRAMENET, credits.VERBNET, credits.wordnet()],
        {
            "near_synonym(word, one_of([noun, verb, adj, adv]), word, atom)": (
                "in its usual senses the first word can give way to the second, by this evidence"
            )
        },
        [
            term("near_synonym", word, word_class, other, source)
            for word, word_class, other, source in candidates()
            if struck.isdisjoint((f"{word}>{other}", f"{word}={other}", f"{other}={word}"))
        ],
    )


def candidates() -> Iterator[tuple[str, str, str, str]]:
    """Each word, its class, a word that may stand for it, and the source that says so."""
    for word_class in CLASSES:
        for word, other, source in _pairs(word_class):
            yield word, word_class, other, source
    for word, other in _adverbs():
        yield word, "adv", other, "adverbs"


def evidence(relation: str, rank: int, share: float) -> str | None:
    """Which source vouches for a pair, if any.

    `rank` is the worse of the two words' places among each other's neighbours, from 0, and `share`
    the part of the first word's uses in which WordNet relates them.
    """
    if relation == "hypernym":
        return "broader" if rank < 5 and share >= (0.4 if rank else 0.2) else None
    if rank < 3 and share >= 0.25:
        return "closest"
    return "close" if rank < CLOSE and share >= 0.5 else None


def _pairs(word_class: str) -> Iterator[tuple[str, str, str]]:
    tag, file = CLASSES[word_class]
    thesaurus = _thesaurus(file)
    for word, entry in sorted(thesaurus.items()):
        # The resources know a rare word too little.
        if not _uses(word, tag) and entry.weight < LEAST_WEIGHT:
            continue
        for place, other in enumerate(entry.neighbours):
            theirs = thesaurus.get(other)
            if not theirs or word not in theirs.neighbours or _narrows(word, other, tag):
                continue
            if theirs.weight < LEAST_RELATIVE_WEIGHT * entry.weight:
                continue
            rank = max(place, theirs.neighbours.index(word))
            if source := _by_nearness(word, other, tag, rank) or _by_frame(word, other, tag, rank):
                yield word, other, source


def _by_nearness(word: str, other: str, tag: str, rank: int) -> str | None:
    own, others = framenet.frames()[word, tag], framenet.frames()[other, tag]
    if rank >= CLOSE or (rank > 0 and own and others and own.isdisjoint(others)):
        return None
    for relation, share in _shares(word, other, tag).items():
        # A verb's other senses are farther apart than a noun's: to fire is seldom to shoot.
        if tag == "v" and relation == "hypernym" and share < LEAST_VERB_SHARE:
            continue
        if source := evidence(relation, rank, share):
            return source
    return None


def _by_frame(word: str, other: str, tag: str, rank: int) -> str | None:
    """The words share a frame and a synset; verbs must be near, or share a class of VerbNet."""
    if framenet.frames()[word, tag].isdisjoint(framenet.frames()[other, tag]):
        return None
    share = sum(part for sense, part in _senses(word, tag).items() if sense in _senses(other, tag))
    if share < LEAST_FRAME_SHARE or _uses(word, tag) < 2:
        return None
    if tag == "v" and not verbnet.classes()[word].isdisjoint(verbnet.classes()[other]):
        return "frames"
    return "frames" if rank < CLOSE else None


def _adverbs() -> Iterator[tuple[str, str]]:
    """Lin has no adverbs, but they have few senses: both words must mostly have the shared one."""
    for word in sorted(set(wordnet.all_lemma_names("r"))):
        if not word.endswith("ly") or _uses(word, "r") < 2:
            continue
        for sense, share in _senses(word, "r").items():
            for other in sense.lemma_names():
                usual = min(share, _senses(other, "r").get(sense, 0)) >= 0.5
                if usual and other != word and other.isalpha() and _uses(other, "r") >= 2:
                    yield word, other


@cache
def _uses(word: str, tag: str) -> int:
    return sum(lemma.count() for lemma in wordnet.lemmas(word, tag))


def _thesaurus(file: str) -> dict[str, Entry]:
    """NLTK's reader keeps all 200 neighbours of each word, and loses their order."""
    entries: dict[str, Entry] = {}
    neighbours: list[str] = []
    with nltk.data.find(f"corpora/lin_thesaurus/{file}").open("latin-1") as lines:
        for line in lines.read().splitlines():
            if line.startswith("(") and " (desc " in line:
                head, _, rest = line[1:].partition(" (desc ")
                neighbours = []
                entries[_word(head)] = Entry(float(rest.partition(")")[0]), neighbours)
            elif "\t" in line and len(neighbours) < NEIGHBOURS:
                neighbours.append(_word(line.partition("\t")[0]))
    return {word: entry for word, entry in entries.items() if word.islower()}


def _word(written: str) -> str:
    return written.strip('"').replace(" ", "_")


@cache
def _senses(word: str, tag: str) -> dict[Synset, float]:
    """Each sense's share of the word's uses. The order of senses decides where counts do not."""
    weights = {
        lemma.synset(): lemma.count() + 1 / place
        for place, lemma in enumerate(wordnet.lemmas(word, tag), 1)
    }
    return {sense: weight / sum(weights.values()) for sense, weight in weights.items()}


def _shares(word: str, other: str, tag: str) -> dict[str, float]:
    own, theirs = _senses(word, tag), _senses(other, tag)
    likely = {sense for sense, share in theirs.items() if share >= LEAST_TARGET_SHARE}
    return {
        "synonym": sum(share for sense, share in own.items() if sense in likely),
        "hypernym": sum(
            share for sense, share in own.items() if likely.intersection(sense.hypernyms())
        ),
    }


def _narrows(word: str, other: str, tag: str) -> bool:
    """Whether `other` is a kind of `word`, or its opposite, in a sense that comes to mind."""
    if word in other.split("_") or word.replace("woman", "man") == other.replace("woman", "man"):
        return True
    own = _senses(word, tag)
    return any(
        share >= 0.3
        and (
            any(own.get(upper, 0) >= 0.3 for upper in sense.hypernyms())
            or any(one.name() == word for lemma in sense.lemmas() for one in lemma.antonyms())
        )
        for sense, share in _senses(other, tag).items()
    )

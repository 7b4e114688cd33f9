"""Compile what tells a word's senses apart in a sentence: cue words, and what a verb takes."""

import functools
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from afazio.compilers.output import Compound, term

# NLTK has no type annotations.
Synset = Any
Reader = Any

DECLARATIONS = {
    "sense_cues(integer, list(atom))": "words that speak for the sense, when they stand near it",
    "sense_objects(integer, list(one_of([person, thing])))": (
        "the only kinds of direct object that the verb's sense takes"
    ),
    "physical_sense(integer)": "the verb's sense acts on bodies",
}

# A word that is in more glosses than this tells nothing.
MOST_GLOSSES = 1000
MOST_CUES = 24
PHYSICAL_FILES = ("verb.body", "verb.consumption", "verb.contact", "verb.motion")
# WordNet's numbered sentence frames, by their direct object.
OBJECT_FRAMES = {
    "person": {9, 10, 14, 16, 17, 18, 20, 24, 25, 30},
    "thing": {5, 8, 11, 14, 15, 16, 19, 21, 31},
}


def context_facts(
    wordnet: Reader, numbers: Mapping[Synset, int], ambiguous: Iterable[Synset]
) -> Iterator[Compound]:
    """The facts on the `ambiguous` senses, each of which shares a word with another."""

    @functools.cache
    def lemma(word: str) -> str | None:
        tags = "vna" if word.endswith(("ing", "ed")) else "nva"
        return next(filter(None, (wordnet.morphy(word, tag) for tag in tags)), None)

    def lemmas(texts: Iterable[str]) -> set[str]:
        words = re.findall("[a-z]{3,}", " ".join(texts).lower())
        return set(filter(None, map(lemma, words)))

    glosses = {one: lemmas([one.definition(), *one.examples()]) for one in wordnet.all_synsets()}
    spread = Counter(word for words in glosses.values() for word in words)
    for synset in sorted(ambiguous, key=numbers.__getitem__):
        related = lemmas(name for one in _neighbours(synset) for name in one.lemma_names())
        ranked = [*sorted(glosses[synset]), *sorted(related, key=lambda w: (-spread[w], w))]
        cues = [word for word in dict.fromkeys(ranked) if 2 < spread[word] < MOST_GLOSSES]
        if cues:
            yield term("sense_cues", numbers[synset], sorted(cues[:MOST_CUES]))
        if synset.pos() == "v":
            yield from _verb_facts(synset, numbers[synset])


def _neighbours(synset: Synset) -> Iterator[Synset]:
    yield from synset.hypernyms() + synset.hyponyms() + synset.topic_domains()
    yield from synset.part_holonyms() + synset.part_meronyms() + synset.member_holonyms()
    for lemma in synset.lemmas():
        yield from (other.synset() for other in lemma.derivationally_related_forms())


def _verb_facts(synset: Synset, number: int) -> Iterator[Compound]:
    frames = {frame for lemma in synset.lemmas() for frame in lemma.frame_ids()}
    objects = [kind for kind, listed in OBJECT_FRAMES.items() if frames & listed]
    if len(objects) < len(OBJECT_FRAMES):
        yield term("sense_objects", number, objects)
    if synset.lexname() in PHYSICAL_FILES:
        yield term("physical_sense", number)

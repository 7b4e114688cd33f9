"""Compile what tells a word's senses apart in a sentence: codes of meaning, and what verbs take."""

import functools
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

import numpy as np

from afazio.compilers import selection
from afazio.compilers.codes import Coder, centred_vectors
from afazio.compilers.output import Compound, Lexicon, term
from afazio.compilers.wordnet import Compilation, Reader, Synset, wordnet_credits

MODELS = (
    "Codes are from all-MiniLM-L6-v2 (Reimers and Gurevych 2019), and what words take from"
    " bert-base-uncased (Devlin et al. 2019). Both are under the Apache License 2.0."
)
DECLARATIONS = {
    "word_code(key(word), integer)": "256 bits; words of one topic share most of them",
    "sense_code(key(integer), integer)": "the same for a sense's words, gloss and examples",
    "field_senses(atom, integer, integer)": "the first and the last noun sense of a field",
    "sense_objects(integer, list(one_of([person, thing])))": (
        "the only kinds of direct object that the verb's sense takes"
    ),
    "physical_sense(integer)": "the verb's sense acts on bodies",
}

# A word in fewer glosses is too rare for its vector to mean much.
LEAST_GLOSSES = 2
PHYSICAL_FILES = ("verb.body", "verb.consumption", "verb.contact", "verb.motion")
# WordNet's numbered sentence frames, by their direct object.
OBJECT_FRAMES = {
    "person": {9, 10, 14, 16, 17, 18, 20, 24, 25, 30},
    "thing": {5, 8, 11, 14, 15, 16, 19, 21, 31},
}


def compile_lexicons() -> Iterable[Lexicon]:
    """The codes of words and senses, and the nouns that verbs and adjectives take."""
    from nltk.corpus import wordnet

    compilation = Compilation(wordnet)
    numbers = compilation.numbers
    words = _common_words(wordnet)
    ambiguous = _ambiguous(compilation, set(words))
    word_vectors = centred_vectors(words)
    sense_vectors = centred_vectors([_description(synset) for synset in ambiguous])
    coder = Coder(np.vstack([word_vectors, sense_vectors]))
    credits = [MODELS, *wordnet_credits(wordnet)]
    yield Lexicon(
        name="sense_contexts",
        summary="What tells the senses of a word apart.",
        credits=credits,
        declarations=DECLARATIONS,
        facts=[
            *map(functools.partial(term, "word_code"), words, coder.codes(word_vectors)),
            *(
                term("sense_code", numbers[synset], code)
                for synset, code in zip(ambiguous, coder.codes(sense_vectors), strict=True)
            ),
            *_fields(numbers),
            *(fact for one in ambiguous if one.pos() == "v" for fact in _takes(one, numbers[one])),
        ],
    )
    yield Lexicon(
        name="selection",
        summary="The nouns that verbs and adjectives take.",
        credits=credits,
        declarations=selection.DECLARATIONS,
        facts=list(selection.facts(wordnet, dict(zip(words, word_vectors, strict=True)), coder)),
    )


def _common_words(wordnet: Reader) -> list[str]:
    @functools.cache
    def lemma(word: str) -> str | None:
        tags = "vna" if word.endswith(("ing", "ed")) else "nva"
        return next(filter(None, (wordnet.morphy(word, tag) for tag in tags)), None)

    spread: Counter[str] = Counter()
    for synset in wordnet.all_synsets():
        gloss = " ".join([synset.definition(), *synset.examples()]).lower()
        spread.update(set(filter(None, map(lemma, re.findall("[a-z]{3,}", gloss)))))
    return sorted(word for word, count in spread.items() if count >= LEAST_GLOSSES)


def _ambiguous(compilation: Compilation, words: set[str]) -> list[Synset]:
    found = {
        lemma.synset()
        for (word, word_class), weighed in compilation.senses.items()
        if len(weighed) > 1 and word_class in ("noun", "verb") and word in words
        for lemma, _ in weighed
    }
    return sorted(found, key=compilation.numbers.__getitem__)


def _description(synset: Synset) -> str:
    above = [one.lemma_names()[0] for one in sorted(synset.hypernyms() + synset.topic_domains())]
    names = ", ".join([*synset.lemma_names()[:4], *above]).replace("_", " ")
    return f"{names}: {'; '.join([synset.definition(), *synset.examples()[:2]])}"


def _fields(numbers: Mapping[Synset, int]) -> Iterator[Compound]:
    """Senses are numbered in the order of WordNet's files, so a field is a few runs of numbers."""
    runs: dict[str, list[list[int]]] = defaultdict(list)
    for synset, number in numbers.items():
        if synset.pos() == "n":
            own = runs[selection.field(synset)]
            if own and own[-1][1] == number - 1:
                own[-1][1] = number
            else:
                own.append([number, number])
    for field, own in sorted(runs.items()):
        yield from (term("field_senses", field, *run) for run in own)


def _takes(synset: Synset, number: int) -> Iterator[Compound]:
    frames = {frame for lemma in synset.lemmas() for frame in lemma.frame_ids()}
    objects: Sequence[str] = [kind for kind, listed in OBJECT_FRAMES.items() if frames & listed]
    if len(objects) < len(OBJECT_FRAMES):
        yield term("sense_objects", number, objects)
    if synset.lexname() in PHYSICAL_FILES:
        yield term("physical_sense", number)

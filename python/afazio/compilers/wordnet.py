"""Compile WordNet into senses with weights, a hierarchy, and links between senses and words."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from afazio.compilers.output import Compound, Lexicon, term

# NLTK has no type annotations.
Synset = Any
Lemma = Any
Reader = Any

CLASSES = {"n": "noun", "v": "verb", "a": "adj", "s": "adj", "r": "adv"}
EXCEPTION_FILES = {"noun": "noun.exc", "verb": "verb.exc", "adj": "adj.exc"}
LONGEST_ENTRY = 4  # words
PLACE_FILES = ("noun.location", "noun.object")
NATURAL_FILES = ("noun.animal", "noun.food", "noun.plant")
MARKED_USAGES = (
    "slang.n.02",
    "obscenity.n.02",
    "disparagement.n.01",
    "ethnic_slur.n.01",
    "trope.n.01",
    "archaism.n.01",
)

DECLARATIONS = {
    "senses(word, one_of([noun, verb, adj, adv, name]), list(term))": (
        "the word's senses as Number-Weight; the commonest weighs 100"
    ),
    "broader(integer, list(integer))": "the senses just above a sense",
    "sense_link(integer, one_of([opposite, entails, causes, within]), integer)": (
        "how one sense stands to another"
    ),
    "derivation(one_of([noun, adj, modifier]), word, one_of([noun, adj, modifier]), word)": (
        "the first word is true of a thing only if the second, a relative of it, is"
    ),
    "demonym(key(word), word)": "the adjective describes what comes from the named place",
    "doer(word, word)": "the noun describes one who does what the verb says",
    "adverb_of(key(word), word)": "the adverb is made from the adjective",
    "irregular_form(word, one_of([noun, verb, adj]), word)": "the form inflects the base",
    "commonest_class(key(word), one_of([noun, verb, adj, adv]))": (
        "the class that a word of several classes has most often"
    ),
}


def compile_lexicons() -> Iterable[Lexicon]:
    """The lexicon made from WordNet."""
    from nltk.corpus import wordnet

    yield Lexicon(
        name="wordnet",
        summary="Word senses and their relations.",
        credits=wordnet_credits(wordnet),
        declarations=DECLARATIONS,
        facts=list(Compilation(wordnet).facts()),
    )


def wordnet_credits(wordnet: Reader) -> list[str]:
    """The paragraphs that head a file made from WordNet."""
    with wordnet.open("LICENSE") as terms:
        licence = "\n".join(line.rstrip() for line in terms.read().splitlines())
    return ["From WordNet (Miller 1995; Fellbaum 1998), under these terms.", licence]


def sense_weights(counts: list[int]) -> list[int]:
    """Each sense's frequency as a percentage of the commonest one's, from 0 to 100.

    Half an occurrence is added to each count, so an unseen sense of a rare word keeps some weight
    and an unseen sense of a common word has almost none. Ties go to the sense listed first.
    """
    top = max(counts)
    first = counts.index(top)
    return [
        100 if position == first else min(90, int(100 * (count + 0.5) / (top + 0.5)))
        for position, count in enumerate(counts)
    ]


class Compilation:
    """The senses that are kept for each word, and the number of each."""

    def __init__(self, wordnet: Reader) -> None:
        self.wordnet = wordnet
        with wordnet.open("cntlist.rev") as lines:
            rows = (line.split() for line in lines.read().splitlines())
            self.counts = {key: int(count) for key, _, count in rows}
        self.marked = {wordnet.synset(name) for name in MARKED_USAGES}
        self.taxon = wordnet.synset("taxonomic_group.n.01")
        self.senses = dict(self._entries())
        self.numbers = self._numbers()

    def facts(self) -> Iterator[Compound]:
        for (word, word_class), weighed in self.senses.items():
            pairs = [term("-", self.numbers[one.synset()], weight) for one, weight in weighed]
            yield term("senses", word, word_class, pairs)
        for synset, number in self.numbers.items():
            if parents := sorted(self.numbers[parent] for parent in _parents(synset)):
                yield term("broader", number, parents)
            for kind, other in sorted(set(_links(synset))):
                if other in self.numbers:
                    yield term("sense_link", number, kind, self.numbers[other])
        yield from sorted(set(self._word_links()))
        yield from self._irregular_forms()
        yield from self._commonest_classes()

    def _count(self, lemma: Lemma) -> int:
        return self.counts.get(lemma.key(), 0)

    def _entries(self) -> Iterator[tuple[tuple[str, str], list[tuple[Lemma, int]]]]:
        for tag in "nvar":
            for word in sorted(self.wordnet.all_lemma_names(tag)):
                if word.count("_") >= LONGEST_ENTRY or not word[0].isalpha():
                    continue
                lemmas = list(
                    {one.synset(): one for one in self.wordnet.lemmas(word, tag)}.values()
                )
                names = [one for one in lemmas if one.synset().instance_hypernyms()]
                common = [one for one in lemmas if one not in names and self._plain(one, lemmas)]
                if weighed := self._weighed(common):
                    yield (word, CLASSES[tag]), weighed
                if names and _identifies(names[0], lemmas):
                    yield (word, "name"), [(names[0], 100)]

    def _weighed(self, lemmas: list[Lemma]) -> list[tuple[Lemma, int]]:
        if not lemmas:
            return []
        weights = sense_weights([self._count(one) for one in lemmas])
        kept = [(one, weight) for one, weight in zip(lemmas, weights, strict=True) if weight]
        return sorted(kept, key=lambda pair: -pair[1])

    def _plain(self, lemma: Lemma, rivals: list[Lemma]) -> bool:
        """Whether a sense is neither a taxon nor a rare figure of speech."""
        synset = lemma.synset()
        if synset.lexname() in ("noun.animal", "noun.plant"):
            binomial = "_" in lemma.name() and lemma.name()[0].isupper()
            latin = binomial and lemma != synset.lemmas()[0]
            if latin or self.taxon in synset.closure(_parents):
                return False
        if len(rivals) == 1 or self._count(lemma) > 2:
            return True
        if self.marked.intersection(synset.usage_domains()):
            return False
        return not (
            synset.lexname() == "noun.person"
            and lemma.name().islower()
            and not any(one.synset().pos() == "v" for one in lemma.derivationally_related_forms())
            and any(one.synset().lexname() in NATURAL_FILES for one in rivals)
        )

    def _numbers(self) -> Mapping[Synset, int]:
        used = {one.synset() for weighed in self.senses.values() for one, _ in weighed}
        waiting = list(used)
        while waiting:
            synset = waiting.pop()
            for above in [*_parents(synset), *_wholes(synset)]:
                if above not in used:
                    used.add(above)
                    waiting.append(above)
        ordered = sorted(used, key=lambda synset: (CLASSES[synset.pos()], synset.offset()))
        return {synset: number for number, synset in enumerate(ordered, 1)}

    def _word_links(self) -> Iterator[Compound]:
        for (word, word_class), weighed in self.senses.items():
            main = weighed[0][0]
            if word_class == "adv":
                sources = [one for lemma, _ in weighed for one in sorted(lemma.pertainyms())]
                for source in sources[:1]:
                    yield term("adverb_of", word, source.name().lower())
            elif word_class == "adj":
                yield from _relational_adjective(word, main)
            elif word_class == "noun" and main.synset().lexname() == "noun.person":
                yield from self._person_noun(word, main)

    def _person_noun(self, word: str, lemma: Lemma) -> Iterator[Compound]:
        for related in lemma.derivationally_related_forms():
            verb = related.name().lower()
            if related.synset().pos() == "v" and word.endswith(("er", "or")) and verb != word:
                yield term("doer", word, verb)
        # A noun for a nationality is spelt like its adjective, or starts like it.
        if not lemma.name().islower():
            homes = set(lemma.synset().member_holonyms())
            for length in range(4, len(word) + 1):
                for adjective, _ in self.senses.get((word[:length], "adj"), [])[:1]:
                    places = {one.synset() for one in adjective.pertainyms()}
                    if places & homes or (places and length == len(word)):
                        yield term("derivation", "noun", word, "adj", word[:length])

    def _irregular_forms(self) -> Iterator[Compound]:
        for word_class, name in EXCEPTION_FILES.items():
            with self.wordnet.open(name) as lines:
                rows = [line.split() for line in lines.read().splitlines()]
            for form, *bases in rows:
                for base in bases:
                    if (base, word_class) in self.senses:
                        yield term("irregular_form", form, word_class, base)

    def _commonest_classes(self) -> Iterator[Compound]:
        uses: dict[str, dict[str, tuple[int, int]]] = defaultdict(dict)
        for (word, word_class), weighed in self.senses.items():
            if word_class != "name":
                uses[word][word_class] = (sum(self._count(one) for one, _ in weighed), len(weighed))
        for word, classes in sorted(uses.items()):
            if len(classes) > 1:
                yield term("commonest_class", word, max(classes, key=classes.__getitem__))


def _parents(synset: Synset) -> list[Synset]:
    """A satellite adjective (huge) counts as a kind of its head (large)."""
    heads = synset.similar_tos() if synset.pos() == "s" else []
    return [*synset.hypernyms(), *synset.instance_hypernyms(), *heads]


def _wholes(synset: Synset) -> list[Synset]:
    """The place that a named place lies in. A river of several countries lies in none of them."""
    if not synset.instance_hypernyms() or synset.lexname() not in PLACE_FILES:
        return []
    wholes = synset.part_holonyms()
    return list(wholes) if len(wholes) == 1 or synset.lexname() == "noun.location" else []


def _links(synset: Synset) -> Iterator[tuple[str, Synset]]:
    # Antonymous nouns (parent, child) are often true of one thing.
    if synset.pos() != "n":
        for lemma in synset.lemmas():
            yield from (("opposite", other.synset()) for other in lemma.antonyms())
    yield from (("entails", other) for other in synset.entailments())
    yield from (("causes", other) for other in synset.causes())
    yield from (("within", other) for other in _wholes(synset))


def _identifies(name: Lemma, rivals: list[Lemma]) -> bool:
    """Whether a name may be taken for its most famous bearer: a place, or a name in full."""
    if name.synset().lexname() in PLACE_FILES:
        return True
    return "_" in name.name() and len(rivals) == 1


def _relational_adjective(word: str, lemma: Lemma) -> Iterator[Compound]:
    for source in sorted(lemma.pertainyms())[:1]:
        synset, noun = source.synset(), source.name().lower()
        if synset.instance_hypernyms():
            if synset.lexname() in PLACE_FILES:
                yield term("demonym", word, noun)
        elif synset.pos() == "n":
            yield term("derivation", "adj", word, "modifier", noun)
            yield term("derivation", "modifier", noun, "adj", word)

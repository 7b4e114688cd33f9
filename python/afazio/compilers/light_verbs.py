"""Verbs that add nothing to an event noun, from NomBank's support verbs."""

from collections.abc import Iterator

from nltk.corpus import wordnet

from afazio.compilers import credits, nomlex
from afazio.compilers.nombank import NomBank
from afazio.compilers.output import Compound, Lexicon, term
from afazio.compilers.review import struck_out

# NomBank also counts as support the verbs that only share a subject with the noun, such as "seek".
LIGHT = ("do", "give", "issue", "make", "mount", "provide", "stage", "wage")
HANDING_OVER = ("do", "give", "issue", "provide")
DEEDS = ("noun.act", "noun.communication", "noun.event")


def compile_lexicons() -> Iterator[Lexicon]:
    """The lexicon of light verbs."""
    yield Lexicon(
        "light_verbs",
        "Support verbs whose subject does what their object names.",
        [credits.NOMBANK, credits.wordnet()],
        {},
        sorted(set(_light_verbs())),
    )


def _light_verbs() -> Iterator[Compound]:
    verbs = {
        fact.arguments[0]: fact.arguments[1]
        for lexicon in nomlex.compile_lexicons()
        for fact in lexicon.facts
        if fact.name == "nomlex_entry" and fact.arguments[2] == "event"
    }
    struck = struck_out("light_verbs")
    for fact in NomBank().supported_roles():
        noun, light, *roles = fact.arguments
        if f"{light}+{noun}" in struck:
            continue
        # With any verb but "do", a gerund is a thing or an idiom: make a killing.
        if light not in LIGHT or (str(noun).endswith("ing") and light != "do"):
            continue
        # A noun spelt like its verb is often just what is handed over: give an excuse.
        if noun == verbs.get(noun) and light in HANDING_OVER:
            continue
        if roles == ["arg0", "arg0"] and is_deed(noun, verbs.get(noun)):
            yield term("light_verb", light, noun)


def is_deed(noun: object, verb: object) -> bool:
    """Whether the noun's commonest sense is the doing of the verb in one of its commonest."""
    lemmas = wordnet.lemmas(noun, "n")
    if not verb or not lemmas or lemmas[0].synset().lexname() not in DEEDS:
        return False
    usual = wordnet.synsets(verb, "v")[: 1 if noun == verb else 2]
    return any(
        relative.name() == verb and relative.synset() in usual
        for relative in lemmas[0].derivationally_related_forms()
    )

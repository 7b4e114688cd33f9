"""A verb and an event noun that together say what the noun's own verb says.

FrameNet and NomBank both mark the verb that supports a noun, and which of the noun's roles its
subject fills. That role is looked up in the noun's verb: who gives praise praises, and who
receives it is praised.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from nltk.corpus import wordnet

from afazio.compilers import credits, framenet, nomlex
from afazio.compilers.light_verbs import is_deed
from afazio.compilers.nombank import NomBank
from afazio.compilers.output import Compound, Lexicon, term
from afazio.compilers.review import struck_out, words

# Both resources also count as support the verbs that deny, cause or only plan the event.
DOING = words(
    "carry_out cause conduct deliver do exert file give have hold impose issue launch lodge make"
    " mount offer pay place provide put reach stage take undertake"
)
# NomBank marks support more freely: to offer a loan is not to lend.
SURE = words(
    "conduct do get give impose issue launch make mount provide receive stage suffer undergo"
    " undertake"
)
UNDERGOING = words("get receive suffer sustain undergo")
_OBJECT_MARKERS = ("against", "for", "into", "of", "on", "to", "upon", "with")


class Periphrasis(NamedTuple):
    """The light verb's subject has `role` in the verb. `markers` may mark the verb's object."""

    noun: str
    light: str
    verb: str
    role: str
    markers: frozenset[str]
    source: str


def compile_lexicons() -> Iterator[Lexicon]:
    """The lexicon of periphrases."""
    yield Lexicon(
        "periphrases",
        "Light verbs with their nouns, and the roles that they give.",
        [credits.FRAMENET, credits.NOMBANK, credits.wordnet()],
        {},  # declared beside the written facts
        _facts(),
    )


def candidates() -> list[Periphrasis]:
    """What either resource attests, before any is struck out."""
    return [
        one
        for one in (*_from_framenet(), *_from_nombank())
        if one.light in (DOING if one.role == "arg0" else UNDERGOING)
    ]


def _facts() -> Iterator[Compound]:
    struck = struck_out("periphrases")
    sources: dict[tuple[str, ...], str] = {}
    markers: dict[tuple[str, str], set[str]] = defaultdict(set)
    for one in candidates():
        if struck.isdisjoint((one.noun, f"{one.light}+{one.noun}", f"{one.noun}/{one.verb}")):
            sources.setdefault(one[:4], one.source)
            markers[one.noun, one.verb] |= {
                m for m in one.markers if f"{one.noun}:{m}" not in struck
            }
    for (noun, light, verb, role), source in sorted(sources.items()):
        yield term("periphrasis", noun, light, verb, role, sorted(markers[noun, verb]), source)


def _derived_verbs(noun: str) -> set[str]:
    """The verbs that WordNet derives from the noun's three commonest senses."""
    return {
        relative.name()
        for lemma in wordnet.lemmas(noun, "n")[:3]
        for relative in lemma.derivationally_related_forms()
        if relative.synset().pos() == "v"
    }


def _from_framenet() -> Iterator[Periphrasis]:
    verbs = {(unit.word, unit.frame): unit for unit in framenet.units() if unit.word_class == "v"}
    for noun in (unit for unit in framenet.units() if unit.word_class == "n"):
        for verb in sorted(_derived_verbs(noun.word)):
            if (verb, noun.frame) in verbs and noun.supports():
                yield from _in_one_frame(noun, verbs[verb, noun.frame])


def _in_one_frame(noun: framenet.Unit, verb: framenet.Unit) -> Iterator[Periphrasis]:
    places = framenet.active_elements(verb)
    roles = {
        places[p]: role for p, role in (("object", "arg1"), ("subject", "arg0")) if p in places
    }
    own = framenet.usual_elements(noun.realisations())
    markers = frozenset(p for p in _OBJECT_MARKERS if roles.get(own.get(p, "")) == "arg1")
    for light, sentences in sorted(noun.supports().items()):
        supported = (one for one in noun.realisations() if one.sentence in sentences)
        if role := roles.get(framenet.usual_elements(supported).get("subject", "")):
            yield Periphrasis(noun.word, light, verb.word, role, markers, "framenet")


def _from_nombank() -> Iterator[Periphrasis]:
    """NomBank numbers a noun's roles as PropBank numbers its verb's."""
    verbs = {
        str(fact.arguments[0]): str(fact.arguments[1])
        for lexicon in nomlex.compile_lexicons()
        for fact in lexicon.facts
        if fact.name == "nomlex_entry" and fact.arguments[2] == "event"
    }
    nombank = NomBank()
    markers = defaultdict(set)
    for fact in nombank.noun_roles():
        noun, form, roles = fact.arguments
        for marker in _OBJECT_MARKERS:
            if form == term("prep", marker) and isinstance(roles, list) and roles[0] == "arg1":
                markers[noun].add(marker)
    for fact in nombank.supported_roles():
        noun, light, theirs, role = map(str, fact.arguments)
        verb = verbs.get(noun, "")
        if theirs == "arg0" and role in ("arg0", "arg1") and light in SURE and is_deed(noun, verb):
            yield Periphrasis(noun, light, verb, role, frozenset(markers[noun]), "nombank")

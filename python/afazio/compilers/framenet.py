"""FrameNet's lexical units, with the ways in which their frame elements are realised."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple
from xml.etree import ElementTree

from nltk.corpus import framenet

_SPACE = "{http://framenet.icsi.berkeley.edu}"


class Realisation(NamedTuple):
    """In one annotated sentence, an element is `subject`, `object`, or follows this preposition."""

    sentence: str
    element: str
    place: str


@dataclass(frozen=True)
class Unit:
    """A word in one frame. Its class is FrameNet's: n, v, a, adv."""

    word: str
    word_class: str
    frame: str
    number: str

    def realisations(self) -> list[Realisation]:
        """Every subject, object and prepositional phrase that was annotated."""
        return _valences(self.number)[0]

    def supports(self) -> dict[str, set[str]]:
        """Each support verb, with the sentences that have it."""
        return _valences(self.number)[1]


@cache
def units() -> list[Unit]:
    """All the lexical units, in a fixed order."""
    found = []
    for entry in framenet.xml("luIndex.xml"):
        if frame := entry.get("frameName"):
            word, _, word_class = entry.attrib["name"].rpartition(".")
            found.append(Unit(word.replace(" ", "_"), word_class, frame, entry.attrib["ID"]))
    return sorted(found, key=lambda unit: int(unit.number))


@cache
def frames() -> dict[tuple[str, str], set[str]]:
    """The frames of each word and class; none for a word that FrameNet lacks."""
    found = defaultdict(set)
    for unit in units():
        found[unit.word, unit.word_class].add(unit.frame)
    return found


def usual_elements(realisations: Iterable[Realisation]) -> dict[str, str]:
    """For each place, the element that fills it in most sentences, if one does."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for one in realisations:
        counts[one.place][one.element] += 1
    return {
        place: element
        for place, elements in sorted(counts.items())
        for element, count in elements.items()
        if 2 * count > elements.total()
    }


def active_elements(verb: Unit) -> dict[str, str]:
    """As `usual_elements`. A transitive verb's subject is counted beside an object only."""
    found = verb.realisations()
    transitive = {one.sentence for one in found if one.place == "object"}
    if 5 * len(transitive) < len({one.sentence for one in found}):
        return usual_elements(one for one in found if one.place != "object")
    return usual_elements(o for o in found if o.place != "subject" or o.sentence in transitive)


@cache
def _valences(number: str) -> tuple[list[Realisation], dict[str, set[str]]]:
    realisations: list[Realisation] = []
    supports: dict[str, set[str]] = defaultdict(set)
    try:
        file = framenet.abspath(f"lu/lu{number}.xml")
    except OSError:  # the index lists a few units that were withdrawn
        return realisations, supports
    with file.open() as stream:
        for _, element in ElementTree.iterparse(stream):
            sentences = [one.attrib["ID"] for one in element.findall(f"{_SPACE}annoSet")]
            if element.tag == f"{_SPACE}governor" and element.get("type") == "Sup":
                supports[element.attrib["lemma"].replace(" ", "_")].update(sentences)
            elif element.tag == f"{_SPACE}pattern":
                parts = element.findall(f"{_SPACE}valenceUnit")
                if len(parts) == 1 and (place := _place(parts[0])):
                    realisations += [
                        Realisation(s, parts[0].attrib["FE"], place) for s in sentences
                    ]
            elif element.tag in (f"{_SPACE}FEGroupRealization", f"{_SPACE}valences"):
                break  # the rest repeats these counts, and then gives the sentences
    return realisations, supports


def _place(unit: ElementTree.Element) -> str | None:
    function, phrase = unit.get("GF"), unit.get("PT", "")
    if phrase == "NP":
        return {"Ext": "subject", "Obj": "object"}.get(function or "")
    return phrase[3:-1].lower().replace(" ", "_") if phrase.startswith("PP[") else None

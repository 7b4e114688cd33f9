"""The alternations of VerbNet's classes, for each of their verbs."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple
from xml.etree.ElementTree import Element

from nltk.corpus import LazyCorpusLoader, VerbnetCorpusReader

_CLAUSAL = ("_comp", "_inf", "_ing", "_extract", "sentential", "to_be", "quotation", "adv_loc")
# In these frames the missing object is the subject itself, or a part of it.
_UNDERSTOOD = ("recip", "reflexive", "body", "middle", "instrument", "characteristic")


class Position(NamedTuple):
    """A phrase of a frame: its thematic role, its prepositions (None if bare), its restrictions."""

    theta: str
    prepositions: tuple[str, ...] | None
    restrictions: tuple[str, ...]

    @property
    def is_noun(self) -> bool:
        """Whether it is a bare noun phrase."""
        clausal = any(name.endswith(_CLAUSAL) for name in self.restrictions)
        return self.prepositions is None and not clausal


class Frame(NamedTuple):
    """A frame's description and its phrases, the subject first."""

    description: str
    positions: list[Position]


class Member(NamedTuple):
    """A verb in a class, with its frames there and the keys of its senses in WordNet."""

    verb: str
    group: str
    frames: list[Frame]
    senses: list[str]


@cache
def members() -> list[Member]:
    """Every verb of every class. `group` is the class's name without its number."""
    corpus = LazyCorpusLoader("verbnet3", VerbnetCorpusReader, r"(?!\.).*\.xml")
    return [
        Member(
            member.attrib["name"].lower(),
            name.partition("-")[0],
            frames,
            member.get("wn", "").replace("?", "").split(),
        )
        for name in sorted(corpus.fileids())
        for member, frames in _members(corpus.xml(name), [])
    ]


@cache
def classes() -> dict[str, set[str]]:
    """The classes of each verb; none for a verb that VerbNet lacks."""
    found = defaultdict(set)
    for member in members():
        found[member.verb].add(member.group)
    return found


def alternations() -> dict[str, list[set[str]]]:
    """For each verb, the names of the alternations of each class that it belongs to."""
    found = defaultdict(list)
    for member in members():
        found[member.verb].append(set(_alternations(member.frames)))
    return dict(found)


def _members(element: Element, inherited: list[Frame]) -> Iterator[tuple[Element, list[Frame]]]:
    frames = inherited + [frame for one in element.findall("FRAMES/FRAME") for frame in _frame(one)]
    for member in element.findall("MEMBERS/MEMBER"):
        yield member, frames
    for subclass in element.findall("SUBCLASSES/VNSUBCLASS"):
        yield from _members(subclass, frames)


def _frame(element: Element) -> Iterator[Frame]:
    """The frame, if it is a subject, the verb, and noun or prepositional phrases."""
    parts = element.findall("SYNTAX/*")
    if [part.tag for part in parts[:2]] != ["NP", "VERB"]:
        return
    positions, prepositions = [], None
    for part in (parts[0], *parts[2:]):
        if part.tag == "PREP":
            prepositions = tuple(part.get("value", "").replace("|", " ").split())
        elif part.tag == "NP":
            restrictions = tuple(
                one.attrib["type"] for one in part.iter("SYNRESTR") if one.get("Value") == "+"
            )
            positions.append(Position(part.get("value", "").lower(), prepositions, restrictions))
            prepositions = None
        else:
            return
    described = element.find("DESCRIPTION")
    yield Frame("" if described is None else described.get("secondary", "").lower(), positions)


def _alternations(frames: list[Frame]) -> Iterator[str]:
    transitive = [f.positions for f in frames if len(f.positions) > 1 and f.positions[1].is_noun]
    subjects = {positions[0].theta for positions in transitive}
    objects = {positions[1].theta for positions in transitive}
    if transitive:
        yield "transitive"
    if "instrument" in subjects:
        yield "instrument"
    for description, (subject, *complements) in frames:
        plain = not any(name in description for name in _UNDERSTOOD) and not subject.restrictions
        if not complements and plain:
            if subject.theta in objects:
                # A theme that moves alone may well be an agent: "Ann trotted".
                yield "ergative" if subject.theta == "patient" else "causative"
            elif subject.theta in subjects:
                yield "optional"
        if len(complements) == 2:
            first, second = complements
            if first.is_noun and second.is_noun:
                yield from {"recipient": ["to"], "beneficiary": ["for"]}.get(first.theta, [])
            if first.is_noun and "sc_to_inf" in second.restrictions:
                yield "subject_control"
            if first.is_noun and {"oc_to_inf", "oc_bare_inf"} & set(second.restrictions):
                yield "object_control"

"""What VerbNet's classes say of their verbs: other frames, and what the event brings about."""

from collections.abc import Iterator
from itertools import permutations

from nltk.corpus import wordnet

from afazio.compilers import credits, verbnet
from afazio.compilers.output import Compound, Lexicon, Term, term
from afazio.compilers.review import struck_out, words
from afazio.compilers.verbnet import Frame, Member

# In these classes two frames with the same roles tell of the same event. In the others one often
# says less: who cuts at a rope need not cut it.
ALTERNATING = words("battle build cheat fulfilling grow meet poke resign search")
# Who loads a cart with hay loads hay onto it, but a little hay does not load a cart.
FILLING = {"spray": ("on", "onto", "in", "into", "over"), "clear": ("from", "off")}
PERSONAL = ("battle", "meet")
_PLACES = {"search": ("in", "on", "at")}
GIVING = words("contribute fulfilling give")
GETTING = words("get obtain steal")
CHANGING = words("other_cos entity_specific_cos remedy clear free")
_ROLES = ("arg0", "arg1")

Link = tuple[str, Compound]


def compile_lexicons() -> Iterator[Lexicon]:
    """The lexicon of links between events."""
    struck = struck_out("verb_links")
    yield Lexicon(
        "verb_links",
        "Alternations, transfers and results of verbs.",
        [credits.VERBNET, credits.wordnet()],
        {
            "alternation(key(word), list(term))": "the verb's event can be told again by this map",
            "transfer(key(word), word, list(term))": "by this map, someone comes to have a thing",
            "result_state(key(word), word)": "the verb says: become this, or more so",
        },
        [fact for name, fact in candidates() if name not in struck],
    )


def candidates() -> list[Link]:
    """Each fact, with the name by which it can be struck out."""
    found = {
        repr(link): link
        for member in verbnet.members()
        if member.verb.isalpha()
        for source in (_alternations, _transfers, _results)
        for link in source(member)
    }
    return [found[key] for key in sorted(found)]


def _places(frame: Frame, group: str) -> dict[str, tuple[str, ...]] | None:
    """Where each role stands, unless the frame has a clause or two bare objects."""
    bare = [position for position in frame.positions if position.prepositions is None]
    if len(bare) > len(_ROLES) or not all(position.is_noun for position in bare):
        return None
    unnamed = FILLING.get(group) or _PLACES.get(group, ())
    places: dict[str, tuple[str, ...]] = {
        position.theta: (role,) for position, role in zip(bare, _ROLES, strict=False)
    }
    for position in frame.positions:
        if position.prepositions is not None:
            places[position.theta] = position.prepositions or unnamed
    return places if all(places.values()) and "beneficiary" not in places else None


def _alternations(member: Member) -> Iterator[Link]:
    if member.group not in ALTERNATING and member.group not in FILLING:
        return
    frames = [places for frame in member.frames if (places := _places(frame, member.group))]
    for old, new in permutations(frames, 2):
        moved = [role for role in old if old[role] != new.get(role)]
        if old.keys() != new.keys() or not moved or any("arg0" in old[role] for role in moved):
            continue
        if not any("arg1" in (*old[role], *new[role]) for role in moved) or len(old) > 3:
            continue
        if member.group in FILLING and old.get("theme") not in (("with",), ("of",)):
            continue
        steps = [term("-", before, after) for r in old for before in old[r] for after in new[r]]
        for marker in {p for role in moved for p in old[role]} - {"arg1"} or {"arg1"}:
            rivals = {p for role in moved for p in old[role]} - {*_ROLES, marker}
            own: list[Term] = [step for step in steps if step.arguments[0] not in rivals]
            given = term("given", marker, "person" if member.group in PERSONAL else "anything")
            yield f"{member.verb}/{member.group}", term("alternation", member.verb, [*own, given])


def _is_usual(member: Member) -> bool:
    """Whether the class has the verb's commonest sense."""
    lemmas = wordnet.lemmas(member.verb, "v")
    return bool(lemmas) and lemmas[0].key().rstrip(":") in member.senses


def _transfers(member: Member) -> Iterator[Link]:
    """In these classes' semantics, the recipient or the agent has the theme at the end."""
    verb = member.verb
    if not _is_usual(member):
        return
    if member.group in GETTING:
        steps = [term("-", place, place) for place in (*_ROLES, "from")]
        for other in {"get", "obtain"} - {verb}:
            yield f"{verb}>get", term("transfer", verb, other, [*steps, term("without", "for")])
    if member.group in GIVING:
        giver = term("-", "arg0", "from")
        for other in ("get", "receive"):
            for place in ("arg2", "to"):
                steps = [term("-", place, "arg0"), term("-", "arg1", "arg1"), giver]
                given = term("given", place, "anything")
                yield f"{verb}>receive", term("transfer", verb, other, [*steps, given])
            if member.group == "fulfilling":
                steps = [term("-", "arg1", "arg0"), term("-", "with", "arg1"), giver]
                given = term("given", "with", "anything")
                yield f"{verb}>receive", term("transfer", verb, other, [*steps, given])


def _results(member: Member) -> Iterator[Link]:
    """The verb is an adjective's own word, or adds -en to it."""
    verb = member.verb
    if member.group not in CHANGING:
        return
    stems = {verb, *([verb[:-1], verb[:-2]] if verb.endswith("en") else [])}
    if verb.endswith("en") and verb[-3] == verb[-4]:
        stems.add(verb[:-3])
    for stem in sorted(stems):
        if any(lemma.count() for lemma in wordnet.lemmas(stem, "a")):
            yield f"{verb}>state", term("result_state", stem, verb)

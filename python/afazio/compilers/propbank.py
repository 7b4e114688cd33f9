"""Count which roles each verb gives to which syntactic positions, in PropBank.

NLTK has PropBank's annotations but few of its trees. An annotation still tells the voice, the
order of the arguments and most prepositions. The category of a bare complement is estimated from
its height in the tree and from the examples of its role in the frame files.
"""

import itertools
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from nltk.corpus import propbank

from afazio.compilers import framesets, phrases
from afazio.compilers.framesets import Argument, Phrase, Roleset, is_numbered

Frame = tuple[str, ...]  # categories of the subject and the complements
Roles = tuple[str, ...]
Positions = list[tuple[str, str]]  # (category, role)
Weights = defaultdict[Frame, defaultdict[Roles, float]]

# Priors, each worth less than one example. A key is a complement's function tag.
_CATEGORIES = {
    "": {"noun": 0.42, "clause": 0.05, "infinitive": 0.1, "adjective": 0.03},
    "EXT": {"noun": 3.0, "adjective": 1.0},
    "PRD": {"noun": 0.2, "adjective": 0.4, "infinitive": 0.3, "prep:as": 0.1},
    "PNC": {"infinitive": 2.0, "prep:for": 0.5},
    "MNR": {"adjective": 2.0},
    "LOC": {"prep:in": 2.0, "prep:on": 0.7, "prep:at": 0.7, "adjective": 0.3},
    "DIR": {"prep:to": 0.7, "prep:into": 0.5, "prep:from": 0.4, "adjective": 1.0},
}
# How likely each category is to be 0, 1, or more nodes above its first terminal.
_HEIGHTS = {
    "noun": (0.02, 0.68, 0.3),
    "clause": (0.01, 0.8, 0.19),
    "infinitive": (0.01, 0.04, 0.95),
    "adjective": (0.3, 0.65, 0.05),
    "prep": (0.01, 0.94, 0.05),
}
_UNMARKED_PREPOSITION = 0.1  # annotators nearly always noted the preposition
_ANIMATE_THETAS = frozenset({"agent", "actor", "actor1", "recipient", "experiencer", "beneficiary"})
_EXAMPLE_WEIGHT = 1.5
_DEFINITION_WEIGHT = 0.3


class Complement(NamedTuple):
    """A complement's role, and its category if known, or else what hints at it."""

    role: str
    category: str = ""
    tag: str = ""
    height: int | None = None


class Use(NamedTuple):
    """How a roleset was used, restated in the active voice."""

    predicate: str
    roleset: str
    subject: str
    complements: tuple[Complement, ...]


@dataclass
class VerbCounts:
    """What PropBank says of one predicate."""

    with_particle: bool = False
    frames: Weights = field(default_factory=lambda: defaultdict(lambda: defaultdict(float)))
    rolesets: Counter[str] = field(default_factory=Counter)


class PropBank:
    """The counts of every predicate, and how often each preposition heads a mere modifier."""

    def __init__(self) -> None:
        self.rolesets = framesets.rolesets(propbank)
        self.verbs: defaultdict[str, VerbCounts] = defaultdict(VerbCounts)
        self._categories: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        self._animacy: defaultdict[tuple[str, str], list[bool]] = defaultdict(list)
        self._modifiers: Counter[str] = Counter()
        self._examples = 0
        uses: defaultdict[Use, float] = defaultdict(float)
        for roleset in self.rolesets.values():
            for example in roleset.examples:
                uses[self._example_use(roleset, example)] += _EXAMPLE_WEIGHT
            for use in _defined_uses(roleset):
                uses[use] += _DEFINITION_WEIGHT
        for columns, arguments in framesets.annotations(propbank):
            if columns[4] in self.rolesets:
                roleset = self.rolesets[columns[4]]
                passive = columns[5].endswith("p")
                use = _annotated_use(roleset, int(columns[2]), passive, arguments)
                uses[use] += 1
                self.verbs[use.predicate].with_particle = "_" in use.predicate
        for use, weight in uses.items():
            if use.subject:
                self._count(use, weight)

    def modifier_rate(self, preposition: str) -> float:
        """The share of clauses that have a modifier with this preposition."""
        return (self._modifiers[preposition] + 1) / self._examples

    def _example_use(self, roleset: Roleset, example: list[Phrase]) -> Use:
        self._examples += 1
        before: list[Complement] = []
        after: list[Complement] = []
        side, passive = before, False
        for phrase in example:
            words = phrases.tokens(phrase.text)
            category = phrases.category(words) if words else "noun"
            if phrase.label == "rel":
                side = after
                passive = bool(words) and phrases.tag(words[0]) == "VBN"
            elif is_numbered(phrase.label):
                if phrases.is_preposition(phrase.feature.lower()) and category != "infinitive":
                    category = f"prep:{phrase.feature.lower()}"
                side.append(Complement(phrase.label, category))
                if words and side is after:
                    self._categories[roleset.id, phrase.label][category] += 1
                if words and category == "noun":
                    self._animacy[roleset.id, phrase.label].append(phrases.is_animate(words))
            elif category.startswith("prep:"):
                self._modifiers[category[5:]] += 1
        roles = {complement.role for complement in before}
        if "arg0" in roleset.roles and "arg0" not in roles and (passive or not before):
            # Its voice is uncertain, and a passive would make the verb look ergative.
            return Use(roleset.lemma, roleset.id, "", ())
        return _active_use(roleset, roleset.lemma, before, after, passive=False)

    def _count(self, use: Use, weight: float) -> None:
        counts = self.verbs[use.predicate]
        counts.rolesets[use.roleset] += round(weight)
        choices = [self._likely_categories(use.roleset, one).items() for one in use.complements]
        for chosen in itertools.product(*choices):
            share = weight
            core: Positions = [("noun", use.subject)]
            obliques: Positions = []
            for complement, (category, probability) in zip(use.complements, chosen, strict=True):
                share *= probability
                (obliques if ":" in category else core).append((category, complement.role))
            if len(core) <= 3:
                for oblique in obliques:
                    _add(counts.frames, [*core, oblique], share)
                _add(counts.frames, core, share)
                self._count_types(counts.frames, use.roleset, core, obliques, share)

    def _count_types(
        self, frames: Weights, roleset: str, core: Positions, obliques: Positions, share: float
    ) -> None:
        """Count a frame again with the type of its last noun, which tells most about its role."""
        if len(core) <= 2:
            position = 1 if len(core) == 2 and core[1][0] == "noun" else 0
            role = core[position][1]
            animate = self._animate_share(roleset, role)
            for name, part in (("animate", animate), ("thing", 1 - animate)):
                typed = [*core[:position], (name, role), *core[position + 1 :]]
                for last in ([], *([oblique] for oblique in obliques)):
                    _add(frames, typed + last, share * part)

    def _animate_share(self, roleset: str, role: str) -> float:
        defined = self.rolesets[roleset].roles.get(role)
        agentive = role == "arg0" or (defined is not None and defined.theta in _ANIMATE_THETAS)
        seen = self._animacy[roleset, role]
        return (sum(seen) + 2 * (0.9 if agentive else 0.15)) / (len(seen) + 2)

    def _likely_categories(self, roleset: str, complement: Complement) -> dict[str, float]:
        if complement.category:
            return {complement.category: 1.0}
        weights = defaultdict(float, _CATEGORIES[complement.tag])
        for category, count in self._categories[roleset, complement.role].items():
            unmarked = ":" in category and not complement.tag
            weights[category] += count * (_UNMARKED_PREPOSITION if unmarked else 1)
        if complement.height is not None:
            for category in weights:
                weights[category] *= _HEIGHTS[category.partition(":")[0]][complement.height]
        total = sum(weights.values())
        return {name: weight / total for name, weight in weights.items() if weight > total / 50}


def _add(frames: Weights, positions: Positions, weight: float) -> None:
    frame, roles = zip(*positions, strict=True)
    frames[frame][roles] += weight


def _defined_uses(roleset: Roleset) -> Iterator[Use]:
    """Failing other evidence, the lowest role is the subject and the next one the object."""
    roles = sorted(roleset.roles)
    if roles:
        yield Use(roleset.lemma, roleset.id, roles[0], ())
    if len(roles) > 1:
        yield Use(roleset.lemma, roleset.id, roles[0], (Complement(roles[1], "noun"),))


def _annotated_use(roleset: Roleset, verb: int, passive: bool, arguments: list[Argument]) -> Use:
    placed: list[tuple[int, Complement]] = []
    has_particle = False
    for argument in arguments:
        if argument.label == "rel":
            has_particle = len(argument.links[0]) > 1
        elif is_numbered(argument.label):
            placed.extend(_placed(argument, verb, passive))
    placed.sort(key=lambda pair: pair[0])
    before = [complement for at, complement in placed if at < verb]
    after = [complement for at, complement in placed if at > verb]
    predicate = roleset.lemma if has_particle else roleset.lemma.partition("_")[0]
    return _active_use(roleset, predicate, before, after, passive)


def _placed(argument: Argument, verb: int, passive: bool) -> Iterator[tuple[int, Complement]]:
    """Where an argument, or its trace, stands. A raised subject and its clause are two pieces."""
    pieces = sorted(piece for link in argument.links for piece in link)
    later = [piece for piece in pieces if piece[0] > verb]
    terminal, height = later[0] if later else pieces[-1]
    preposition = argument.feature.islower()
    category = f"prep:{argument.feature}" if preposition else ""
    tag = argument.feature if argument.feature in _CATEGORIES else ""
    is_split = any(min(link)[0] < verb < max(link)[0] for link in argument.links)
    if is_split and not preposition:
        start = max(piece[0] for piece in pieces if piece[0] < verb)
        yield start, Complement(argument.label, "noun")
    moved = len(argument.links) > 1 and not is_split
    yield terminal, Complement(argument.label, category, tag, None if moved else min(height, 2))


def _active_use(
    roleset: Roleset,
    predicate: str,
    before: list[Complement],
    after: list[Complement],
    passive: bool,
) -> Use:
    everything = before + after
    used = {complement.role for complement in everything}
    agents = [one for one in everything if one.category == "prep:by" and one.role <= "arg1"]
    if passive or (agents and agents[0].role == "arg0"):
        unused = [role for role in sorted(roleset.roles) if role not in used and role <= "arg1"]
        subject = agents[0].role if agents else unused[0] if unused else ""
        complements = [one for one in everything if one.role != subject]
    else:
        bare = [one.role for one in before if ":" not in one.category]
        subject = "arg0" if "arg0" in used else bare[-1] if bare else ""
        if not subject and "arg0" in roleset.roles:
            subject = "arg0"
        complements = [one for one in before if one.role != subject]
        complements = [one for one in after if one.role != "arg0"] + complements
    return Use(predicate, roleset.id, subject, tuple(complements[:4]))

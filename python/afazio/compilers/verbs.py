"""The verb lexicon: role mappings from PropBank, alternations from VerbNet and PropBank."""

from collections.abc import Iterator, Mapping

from afazio.compilers import credits, phrases, verbnet
from afazio.compilers.output import Compound, Lexicon, Term, term
from afazio.compilers.propbank import Frame, PropBank, Roles, VerbCounts

_USUAL = ("arg0", "arg1")
_LEAST_EVIDENCE = 0.25
_TYPED_MAJORITY = 0.55
_ABOVE_CHANCE = 0.6  # of the rate at which any verb has a modifier with the same preposition
_DOUBLE_OBJECT = ("noun", "noun", "noun")


def compile_lexicons() -> Iterator[Lexicon]:
    """The verb lexicon."""
    propbank, classes = PropBank(), verbnet.alternations()
    facts: list[Compound] = []
    for verb in sorted(propbank.verbs.keys() | classes.keys()):
        counts = propbank.verbs[verb]
        facts.extend(_mappings(verb, counts, propbank))
        facts.extend(_alternations(verb, counts, classes.get(verb, []), propbank))
    yield Lexicon(
        "verbs",
        "Role mappings and alternations of verbs. The files of NLTK's Penn Treebank sample"
        " (wsj_0001 to wsj_0199) are left out of the counts.",
        [credits.PROPBANK, credits.VERBNET, credits.TAGS, credits.wordnet()],
        {},  # declared beside the written facts of the same predicates
        facts,
    )


def _best(weights: Mapping[Roles, float]) -> Roles:
    # Rounding keeps the choice independent of the last bits of floating-point sums.
    return max(sorted(weights), key=lambda roles: round(weights[roles], 6))


def _mappings(verb: str, counts: VerbCounts, propbank: PropBank) -> Iterator[Compound]:
    """The most frequent mapping of each frame, unless the rules would fall back on the same."""
    frames = counts.frames
    for frame in sorted(filter(_is_possible, frames)):
        if frame == _DOUBLE_OBJECT:
            # Other uses with two bare complements have a predicate or a direction for the second.
            shifted = {roles: w for roles, w in frames[frame].items() if roles[1] > roles[2]}
            if shifted and _best(shifted) != ("arg0", "arg2", "arg1"):
                yield term("role_mapping", verb, frame, _best(shifted))
            continue
        roles = _best(frames[frame])
        weight, total = frames[frame][roles], sum(frames[frame].values())
        untyped = tuple("noun" if name in ("animate", "thing") else name for name in frame)
        if untyped != frame:
            wanted = roles != _best(frames[untyped]) and weight > _TYPED_MAJORITY * total
        elif ":" in frame[-1]:
            clauses = sum(frames.get(frame[:-1], {}).values())
            wanted = total > _ABOVE_CHANCE * clauses * propbank.modifier_rate(frame[-1][5:])
        else:
            wanted = roles != _USUAL[: len(roles)]
        if wanted and weight > _LEAST_EVIDENCE:
            yield term("role_mapping", verb, _frame_term(frame), roles)


def _is_possible(frame: Frame) -> bool:
    """Whether the rules ever ask for this frame: only a noun precedes another bare complement."""
    core = [name for name in frame if ":" not in name]
    return len(core) < 3 or core[1] == "noun"


def _frame_term(frame: Frame) -> list[Term]:
    return [term(*name.split(":", 1)) if ":" in name else name for name in frame]


def _alternations(
    verb: str, counts: VerbCounts, classes: list[set[str]], propbank: PropBank
) -> Iterator[Compound]:
    names = {name for alternations in classes for name in alternations}
    use = _object_use(counts, classes)
    if use:
        yield term("object_use", verb, use)
    head, _, particle = verb.partition("_")
    if phrases.is_particle(particle) and counts.with_particle:
        yield term("phrasal_verb", head, particle)
    preposition = _dative(counts, names)
    if preposition:
        yield term("dative", verb, preposition)
    if "instrument" in names:
        role = _instrument_role(counts, propbank)
        if role:
            yield term("instrument_subject", verb, role)
    if "object_control" in names or "subject_control" in names:
        yield term("object_control" if "object_control" in names else "subject_control", verb)


def _object_use(counts: VerbCounts, classes: list[set[str]]) -> str | None:
    """A licence needs most of the verb's transitive classes, and no objection from PropBank."""
    alone, with_object = counts.frames[("noun",)], counts.frames["noun", "noun"]
    agents, patients = alone.get(("arg0",), 0.0), alone.get(("arg1",), 0.0)
    causative = with_object.get(_USUAL, 0.0)
    transitive = [names for names in classes if "transitive" in names]
    ergative = sum("ergative" in names for names in transitive)
    optional = sum("optional" in names for names in transitive)
    alternates = ergative or any("causative" in names for names in transitive)
    if patients >= 3 and causative >= 3 and patients > (1 if alternates else 4) * agents:
        return "ergative"
    if 2 * ergative > len(transitive) and agents < patients + 1:
        return "ergative"
    if transitive and optional == len(transitive) and patients < agents + 1:
        return "optional"
    return None


def _dative(counts: VerbCounts, names: set[str]) -> str | None:
    double = counts.frames["noun", "noun", "noun"]
    recipients = {roles[1] for roles, weight in double.items() if weight > 1 and roles[1] > "arg1"}
    for preposition in ("to", "for"):
        oblique = counts.frames["noun", "noun", f"prep:{preposition}"]
        attested = bool(oblique) and _best(oblique)[1] == "arg1" and _best(oblique)[2] in recipients
        if preposition in names or attested:
            return preposition
    return None


def _instrument_role(counts: VerbCounts, propbank: PropBank) -> str | None:
    for name, _ in counts.rolesets.most_common(1):
        for label, role in sorted(propbank.rolesets[name].roles.items()):
            if label > "arg1" and "instrument" in (role.theta, role.description):
                return label
    return None

"""A model's facts, told in plain words."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence

from afazio.judging.case import Fact

_NAMELESS = re.compile(r"([xec])(\d+)")
_NUMBER = re.compile(r"-?[\d/.]+")
_ROLES = {"arg0": "agent", "arg1": "object", "arg2": "second object"}
_BOOKKEEPING = ("mentioned", "complement", "size", "count", "name")
_MARKERS = ("content", "rules_out", "intransitive", "restated")


def describe(
    facts: Iterable[Fact], symbols: Iterable[tuple[str, str]], lemmas: Sequence[str]
) -> list[str]:
    """A sentence for each thing and event, then what does not hold.

    `symbols` are the problem's categories and words. A thing is called by the first of `lemmas`
    that is true of it.
    """
    facts, symbols = list(facts), set(symbols)
    ranks = {lemma: rank for rank, lemma in reversed(list(enumerate(lemmas)))}
    facts.sort(key=lambda fact: ranks.get(fact.word, len(ranks)))
    contexts: defaultdict[str, list[Fact]] = defaultdict(list)
    for fact in facts:
        if fact.category in _BOOKKEEPING or fact.word in _MARKERS:
            continue
        if fact.things and _sort(fact.things[0]) == "c":
            contexts[fact.things[0]].append(fact._replace(things=fact.things[1:]))
        else:
            contexts[""].append(fact)
    actual = contexts.pop("", [])
    names = _names([*actual, *(fact for own in contexts.values() for fact in own)])
    lines = list(_sentences(actual, names))
    for context, own in contexts.items():
        holders = [f.things[-2] for f in facts if f.word == "content" and f.things[-1] == context]
        inner = " ".join(_sentences([fact for fact in own if fact not in actual], names))
        if inner and holders:
            lines.append(f"Only as the content of {_name(holders[0], names)}: {inner}")
        elif inner:
            lines.append(f"At another time, or only possibly: {inner}")
    lines += _counts(facts, symbols)
    lines += _absent(actual, symbols)
    return lines or ["Nothing that the problem mentions exists or happens."]


def _sort(thing: str) -> str:
    found = _NAMELESS.fullmatch(thing)
    return found[1] if found else ""


def _plain(word: str) -> str:
    return word.replace("_", " ")


def _a(noun: str) -> str:
    return f"{'an' if noun.lstrip('“')[:1] in 'aeiou' else 'a'} {noun}"


def _listed(items: Sequence[str], connective: str = "and") -> str:
    return f" {connective} ".join(filter(None, [", ".join(items[:-1]), items[-1]]))


def _names(facts: Sequence[Fact]) -> dict[str, str]:
    """`the dog` if there is one dog, else `dog 1`, `dog 2`."""
    kinds: dict[str, str] = {}
    for fact in facts:
        if fact.category in ("noun", "verb") and fact.things and _sort(fact.things[0]):
            kind = f"“{_plain(fact.word)}” event" if fact.category == "verb" else _plain(fact.word)
            kinds.setdefault(fact.things[0], kind)
    for thing in (thing for fact in facts for thing in fact.things if _sort(thing)):
        kinds.setdefault(thing, {"e": "event", "c": "context"}.get(_sort(thing), "thing"))
    members: defaultdict[str, list[str]] = defaultdict(list)
    for thing, kind in kinds.items():
        members[kind].append(thing)
    return {
        thing: f"the {kind}" if len(things) == 1 else f"{kind} {number}"
        for kind, things in members.items()
        for number, thing in enumerate(things, 1)
    }


def _name(thing: str, names: dict[str, str]) -> str:
    return names.get(thing) or _plain(thing).title()


def _sentences(facts: Sequence[Fact], names: dict[str, str]) -> Iterator[str]:
    subjects: defaultdict[str, list[Fact]] = defaultdict(list)
    for fact in facts:
        if not fact.things:
            yield f"It is true that {_plain(fact.word)}."
        elif _NUMBER.fullmatch(fact.things[0]):
            yield f"The value of “{_plain(fact.word)}” is {fact.things[-1]}."
        else:
            subjects[fact.things[0]].append(fact)
    alike: defaultdict[tuple[bool, str, tuple[str, ...]], list[str]] = defaultdict(list)
    for thing in subjects:
        name, event = _name(thing, names), _sort(thing) == "e"
        kind = name.removeprefix("the ").rstrip("0123456789 ")
        traits = [
            _trait(fact, names)
            for fact in sorted(subjects[thing], key=lambda f: (f.category == "role", f.word))
            if thing not in names or kind not in (_plain(fact.word), f"“{_plain(fact.word)}” event")
        ]
        if thing not in names:
            yield f"{name} is {_listed(traits)}."
        else:
            alike[event, kind, tuple(traits)].append(name)
    for (event, kind, shared), own in sorted(alike.items(), key=lambda item: item[0][0]):
        verb = "is" if len(own) == 1 else "are"
        opening = f"There {verb} {_a(kind) if own[0].startswith('the ') else _listed(own)}"
        if not shared:
            yield f"{opening}."
        elif event:
            yield f"{opening}: {', '.join(shared)}."
        else:
            which = "which" if len(own) == 1 else "each of which"
            yield f"{opening}, {which} is {_listed(shared)}."


def _trait(fact: Fact, names: dict[str, str]) -> str:
    word, others = _plain(fact.word), [_name(thing, names) for thing in fact.things[1:]]
    if others:
        return f"{_ROLES.get(word, word)} {_listed(others)}"
    forms = {"noun": _a(word), "tense": f"in the {word}", "verb": f"also “{word}”"}
    return forms.get(fact.category, word)


def _counts(facts: Sequence[Fact], symbols: Collection[tuple[str, str]]) -> Iterator[str]:
    """Provers keep counts as numbers; `size_K_N` says that the Kth count is at least N."""
    if values := [f"{_plain(f.word)} is {f.things[-1]}" for f in facts if f.category == "count"]:
        yield f"With others like these, {_listed(sorted(set(values)))}."
    true = {fact.word for fact in facts}
    groups: defaultdict[str, dict[int, bool]] = defaultdict(dict)
    for _, word in sorted(symbols):
        if found := re.fullmatch(r"size_(\d+)_(\d+)", word):
            groups[found[1]][int(found[2])] = word in true
    for group, bounds in groups.items():
        reached = [bound for bound, holds in bounds.items() if holds]
        missed = [bound for bound, holds in bounds.items() if not holds]
        limits = [f"at least {max(reached)}"] if reached else []
        limits += [f"fewer than {min(missed)}"] if missed else []
        which = f"count {group}" if len(groups) > 1 else "the count"
        yield f"With others like these, {which} is {' but '.join(limits)}."


def _absent(actual: Sequence[Fact], symbols: Collection[tuple[str, str]]) -> Iterator[str]:
    missing = sorted(set(symbols) - {(fact.category, fact.word) for fact in actual})
    things = [_a(_plain(word)) for category, word in missing if category == "noun"]
    things += [_plain(word) for category, word in missing if category == "adj"]
    if things:
        yield f"Nothing is {_listed(things, 'or')}."
    if verbs := [f"“{_plain(word)}”" for category, word in missing if category == "verb"]:
        yield f"There is no {_listed(verbs, 'or')} event."
    if actual:
        yield "Nothing else holds."

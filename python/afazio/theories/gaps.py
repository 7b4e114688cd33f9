"""The facts that would settle an open question: the unmet conditions of rules that lead to it."""

import re
from collections.abc import Iterator, Sequence

from afazio.judging.steps import engine
from afazio.judging.steps.missing import MOST_ALTERNATIVES, find_missing
from afazio.parsing import text_term
from afazio.theories.deciding import Trial, try_sentences
from afazio.theories.results import Alternatives
from afazio.theories.store import Store, Text

Unmet = Sequence[tuple[int, str]]
"""Each word of a condition that is not yet true (1) or false (-1)."""

_MOST_TOGETHER = 3
_MOST_SINGLES = 4
_WORD = re.compile(r"[\w-]+")


def missing_for(store: Store, trial: Trial, hypothesis: Text) -> Alternatives:
    """Sets of facts, each of which fits the theory and is proved to settle the question."""
    rules, facts = store.call("leading_to", text_term(hypothesis))
    found: list[tuple[str, ...]] = []
    fewest = min((len(unmet) for _, unmet in rules), default=0)
    for position, (number, unmet) in enumerate(rules):
        if found and len(unmet) > fewest + 1 and not store.is_small:
            continue
        leading = [each for each, _ in (rules if store.is_small else rules[: position + 1])]
        numbers = sorted({*trial.numbers, *facts, *leading})
        for supposed in _conditions(store, number, unmet, hypothesis):
            if supposed not in found and _settles(store, numbers, number, supposed, hypothesis):
                found.append(supposed)
                break
        if len(found) == (MOST_ALTERNATIVES if store.is_small else 2):
            break
    if found or not rules or not store.is_small:
        # What a later rule needs is the more basic fact.
        found.reverse()
        return tuple(sorted(found, key=len))
    leading = [number for number, _ in rules]
    whole = try_sentences(store, sorted({*trial.numbers, *leading, *facts}), hypothesis)
    if whole.decision.label != "neutral":
        return ()
    sources = [sentence for number in leading for sentence in store.texts[number - 1]]
    return find_missing(store.judge, whole.prepared.texts, whole.decision, sources).alternatives


def _conditions(
    store: Store, rule: int, unmet: Unmet, hypothesis: Text
) -> Iterator[tuple[str, ...]]:
    """The rule's phrases that have its unmet words, said of the question's subject."""
    text = store.texts[rule - 1]
    forms = {t.lemma.lower(): t.form.lower() for each in text for t in each.analyses[0].tokens}
    wanted = {lemma: sign for sign, lemma in unmet}
    claimed = engine.bare(hypothesis[0].text)
    subject = _WORD.findall(hypothesis[0].text)[:1]
    proposed = engine.ask(
        store.judge, "proposed_steps", text_term(hypothesis)[0], text_term(text), "gap"
    )
    covering: dict[str, set[str]] = {}
    for affirmed, denied, *_ in proposed:
        if _WORD.findall(affirmed)[:1] == subject and engine.bare(affirmed) != claimed:
            words = _WORD.findall(affirmed.lower())
            own = {w for w in wanted if any(x.startswith((w, forms.get(w, w))) for x in words)}
            covering[denied if own and all(wanted[w] < 0 for w in own) else affirmed] = own
    chosen: list[str] = []
    left = set[str]().union(*covering.values())
    while left:
        best = max(covering, key=lambda each: (len(covering[each] & left), -len(each)))
        chosen.append(best)
        left -= covering[best]
    singles = sorted(covering, key=lambda each: (-len(covering[each]), len(each)))
    tried = [each for each in singles if covering[each] or not chosen][:_MOST_SINGLES]
    # One of several alternative conditions is enough, and says less than all of them.
    yield from ((each,) for each in tried)
    if 1 < len(chosen) <= _MOST_TOGETHER:
        yield tuple(chosen)


def _settles(
    store: Store, numbers: Sequence[int], rule: int, supposed: Sequence[str], hypothesis: Text
) -> bool:
    """Whether the question then follows by the rule, and by all that is supposed."""
    prepared = store.prepare(numbers, hypothesis, *map(store.parse, supposed))
    _, decision = store.judge.decide(prepared)
    needed = {numbers.index(rule) + 1, *range(len(numbers) + 1, len(numbers) + len(supposed) + 1)}
    return decision.label == "entailment" and needed <= set(decision.premises)

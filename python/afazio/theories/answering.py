"""Answer a who, which or what question: try each individual for whom something speaks."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from afazio.parsing import text_term
from afazio.prolog import bridge
from afazio.theories.deciding import Trial, decide, verdict_of
from afazio.theories.gaps import missing_for
from afazio.theories.questions import Question, phrases, wording
from afazio.theories.results import Alternatives, Answer, Found
from afazio.theories.store import Store
from afazio.verdict import Verdict

_MOST_PHRASES = 30
_MOST_EXPLAINED = 3


def find_answers(store: Store, text: str, question: Question, steps: bool) -> Answer:
    """Each phrase that provably fills the gap, in the order of the theory."""
    found: list[Found] = []
    doubtful: list[str] = []
    for candidate in _candidates(store, question):
        # A description such as "a cook" only says again what a name has said better.
        is_vague = candidate[0].islower() and not candidate.startswith(wording("definite"))
        if is_vague and not question.before and any(each.text[0].isupper() for each in found):
            continue
        statement = question.statement(candidate)
        trial = decide(store, store.parse(statement))
        if trial.decision.label == "unknown":
            doubtful.append(f"{candidate} ({trial.decision.basis})")
        is_proved = trial.decision.label == "entailment" and trial.used
        if is_proved and (kind := _as_kind(store, candidate, question.kind)) is not None:
            verdict = verdict_of(store, trial, statement, steps)
            used = sorted({*verdict.premises, *kind})
            verdict = replace(verdict, premises=tuple(used))
            found.append(Found(candidate, statement, verdict, store.cited(used)))
    found = [each for each in found if not any(_is_part(each, other) for other in found)]
    used = sorted({number for each in found for number in each.verdict.premises})
    verdict = Verdict(
        *(("entailment", "proof") if found else ("neutral", "countermodel")),
        message=f"no verdict on {', '.join(doubtful)}" if doubtful else "",
        premises=tuple(used),
        axioms=tuple(dict.fromkeys(a for each in found for a in each.verdict.axioms)),
        assumptions=tuple(dict.fromkeys(a for each in found for a in each.verdict.assumptions)),
        lexicon_version=store.judge.lexicon_version,
    )
    missing = tuple if found else partial(_missing, store, question)
    return Answer(text, "", verdict, store.cited(used), tuple(found), tuple(store.unread), missing)


def _candidates(store: Store, question: Question) -> Iterator[str]:
    example = wording("example")
    about_example = text_term(store.parse(question.statement(example)))
    if question.asked in ("person", "thing"):
        names = store.call("possible_answers", about_example, example.lower(), int(store.is_small))
        yield from (store.spellings[name] for name in names if name in store.spellings)
    # With the gap left open, the question is about whomever else it names.
    filler = wording(question.asked)
    _, numbers, _ = store.call("bearing_on", text_term(store.parse(question.statement(filler))))
    sources = [n for n in numbers if n in store.facts or question.before]
    found = (phrase for n in sources for phrase in phrases(store.texts[n - 1], question.asked))
    said = question.statement().casefold()
    new = [phrase for phrase in dict.fromkeys(found) if phrase.casefold() not in said]
    yield from new[:_MOST_PHRASES]


def _is_part(found: Found, other: Found) -> bool:
    """Whether it is a vaguer form of another answer from the same sentences."""
    same_proof = set(found.verdict.premises) <= set(other.verdict.premises)
    return found.text != other.text and found.text in other.text and same_proof


def _as_kind(store: Store, candidate: str, kind: str) -> list[int] | None:
    """The sentences that show the candidate to be of the kind, if it is."""
    if not kind or re.search(rf"\b{re.escape(kind)}", candidate, re.IGNORECASE):
        return []
    claim = bridge.call("theory_requests", "membership", store.settings, candidate, kind)
    if not claim:
        return []
    trial = decide(store, store.parse(claim))
    return trial.used if trial.decision.label == "entailment" else None


def _missing(store: Store, question: Question) -> Alternatives:
    """For a few individuals, what would make each an answer."""
    found: list[tuple[str, ...]] = []
    if question.asked in ("person", "thing") and store.is_small:
        for name in store.spellings.values():
            hypothesis = store.parse(question.statement(name))
            trial: Trial = decide(store, hypothesis)
            if trial.decision.label == "neutral" and len(found) < _MOST_EXPLAINED:
                found += missing_for(store, trial, hypothesis)[:1]
    return tuple(sorted(found, key=len))

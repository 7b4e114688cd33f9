"""Judge a statement by the sentences that bear on it, around any conflict among them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from afazio.judging.case import Case
from afazio.judging.decision import Decision
from afazio.judging.judge import Prepared
from afazio.judging.steps import with_steps
from afazio.parsing import text_term
from afazio.problem import Problem
from afazio.theories.store import Store, Text
from afazio.verdict import Span, Verdict

_MOST_CONFLICTS_SET_ASIDE = 5
# With more sentences than these, it pays to try the direct ones first.
_FEW = 15


@dataclass(frozen=True, slots=True)
class Trial:
    """A statement judged by the sentences `numbers`."""

    numbers: Sequence[int]
    prepared: Prepared
    case: Case | None
    decision: Decision

    @property
    def used(self) -> list[int]:
        return [self.numbers[premise - 1] for premise in self.decision.premises]


def decide(store: Store, hypothesis: Text) -> Trial:
    """The first trial that proves something; else that of the sentences that bear on it."""
    direct, numbers, left_out = store.call("bearing_on", text_term(hypothesis))
    if not store.is_small and len(numbers) > max(_FEW, len(direct) + 2) and direct:
        quick = try_sentences(store, direct, hypothesis)
        if quick.decision.basis == "proof":
            return quick
    first = try_sentences(store, numbers, hypothesis)
    if first.decision.basis == "inconsistent":
        return _around_conflicts(store, first, hypothesis, ()) or first
    # What a proof assumes, any sentence of a small theory may override.
    if first.decision.basis == "proof" and not (store.is_small and first.decision.assumptions):
        return first
    if store.is_small:
        # Words do not show every tie that the lexicons make.
        near = sorted({*numbers, *store.call("neighbourhood", text_term(hypothesis))})
        if near != numbers:
            wider = try_sentences(store, near, hypothesis)
            if wider.decision.basis == "countermodel" and first.decision.basis == "proof":
                return wider
            return _around_conflicts(store, wider, hypothesis, numbers) or first
    elif left_out and first.decision.label == "neutral":
        message = f"{left_out:,} more sentences may bear on it: ask about a named individual"
        return replace(first, decision=Decision("unknown", "limit", message=message))
    return first


def try_sentences(store: Store, numbers: Sequence[int], hypothesis: Text) -> Trial:
    """Judge a statement by just these sentences."""
    prepared = store.prepare(numbers, hypothesis)
    return Trial(numbers, prepared, *store.judge.decide(prepared, minimal=store.is_small))


def _around_conflicts(
    store: Store, trial: Trial, hypothesis: Text, kept: Sequence[int]
) -> Trial | None:
    """A proof that uses no sentence of a conflict, other than those `kept`."""
    for _ in range(_MOST_CONFLICTS_SET_ASIDE):
        clashing = set(trial.used).difference(kept)
        if trial.decision.basis != "inconsistent" or not clashing:
            break
        trial = try_sentences(store, [n for n in trial.numbers if n not in clashing], hypothesis)
    return trial if trial.decision.basis == "proof" else None


def verdict_of(store: Store, trial: Trial, statement: str, steps: bool) -> Verdict:
    """The trial's verdict, with the theory's numbers for its premises."""
    judge, decision = store.judge, trial.decision
    verdict = judge.verdict(trial.prepared, trial.case, decision)
    if decision.basis == "inconsistent":
        verdict = replace(verdict, message="the sentences that bear on it are in conflict")
    if steps and trial.case and decision.basis == "proof":
        problem = Problem(tuple(each.text for each in store.cited(trial.numbers)), statement)
        verdict = with_steps(judge, problem, trial.prepared, trial.case, decision, verdict)
    numbers = dict(enumerate([0, *trial.numbers]))
    return replace(
        verdict,
        premises=tuple(numbers[premise] for premise in verdict.premises),
        spans=tuple(Span(numbers[span.text], span.start, span.end) for span in verdict.spans),
        proof=verdict.proof and verdict.proof.renumbered(numbers),
    )

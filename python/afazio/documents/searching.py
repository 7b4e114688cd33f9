"""Find the passages of documents that entail or contradict a hypothesis."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from afazio.assist.assistance import Assistant
from afazio.assist.marking import mark_sentences
from afazio.documents.claims.evidence import Evidence
from afazio.documents.claims.guards import absences
from afazio.documents.collection import Collection, Passage
from afazio.documents.document import Document, DocumentSource
from afazio.documents.trials import Trial, check_candidates, premises_for, proofs, try_sentences
from afazio.errors import InputError
from afazio.judging.judge import Judge, shared_judge
from afazio.options import Options

_CANDIDATES_FOR_THE_MODEL = 20


@dataclass(frozen=True, slots=True)
class Finding:
    """Sentences that entail or contradict a hypothesis."""

    label: str
    basis: str
    evidence: tuple[Passage, ...]
    context: Passage
    """The topic segment around the evidence."""

    def to_dict(self) -> dict[str, Any]:
        return {
            "label": self.label,
            "basis": self.basis,
            "evidence": [passage.to_dict() for passage in self.evidence],
            "context": self.context.to_dict(),
        }


def search(
    hypothesis: str,
    documents: Collection | DocumentSource | Iterable[DocumentSource],
    judge: Judge | None = None,
    *,
    candidates: int = 50,
) -> list[Finding]:
    """Judge the `candidates` sentences most like the hypothesis; report them in text order.

    Without a `judge`, the default model assists; `Judge()` gives proofs only.
    """
    check_candidates(candidates)
    if not any(map(str.isalnum, hypothesis)):
        raise InputError("the hypothesis is empty")
    collection = documents if isinstance(documents, Collection) else Collection(documents)
    judge = judge or shared_judge(Options(assist=True))
    terms = [term for each in collection.split(Document(hypothesis)) for term in each.terms]
    ranked = collection.ranked(terms, candidates, hypothesis if judge.options.assist else None)
    ranked = [each for each in ranked if each in premises_for(collection, each, hypothesis)]
    trials = try_sentences(judge, collection, ranked, hypothesis)
    if assistant := judge.assistant():
        trials = _assisted(assistant, collection, trials, hypothesis)
    # Contexts overlap, so a proof is often found again, or with a sentence to spare.
    distinct = {(trial.used, trial.verdict.label): trial for trial in trials if trial.used}
    return [
        _finding(collection, distinct[used, label])
        for used, label in sorted(distinct)
        if not any(other == label and set(fewer) < set(used) for fewer, other in distinct)
    ]


def _assisted(
    assistant: Assistant, collection: Collection, trials: Sequence[Trial], hypothesis: str
) -> list[Trial]:
    """The proofs, and what the model may add to them."""
    unproved = [
        trial
        for trial in trials[:_CANDIDATES_FOR_THE_MODEL]
        if trial.verdict.basis != "proof"
        if all(collection.sentences[each].admits(hypothesis) for each in trial.given)
    ]
    found = proofs(trials)
    # A guess beside a proof from the same sentences would only repeat or dispute it.
    proved = {position for trial in found for position in trial.used}
    unproved = [trial for trial in unproved if proved.isdisjoint(trial.given)]
    for trial, verdict in zip(
        unproved, assistant.verdicts([t.case for t in unproved]), strict=True
    ):
        # A model calls unrelated texts contradictory, so only the closest passage may refute.
        is_denial = (verdict.basis, verdict.label) == ("model", "contradiction")
        is_support = verdict.label == "entailment"
        if (is_denial and trial is not trials[0]) or (
            is_support and _is_changed(assistant, collection, trial)
        ):
            continue
        found.append(replace(trial, case=replace(trial.case, verdict=verdict)))
    return found


def _is_changed(assistant: Assistant, collection: Collection, trial: Trial) -> bool:
    text = " ".join(trial.case.problem.premises)
    evidence = Evidence(trial.given, text, frozenset(collection.terms.of_text(text)))
    sentences = [each for claim in trial.case.texts[-1:] for each in claim if each.analyses]
    claims = mark_sentences(assistant.settings, sentences)
    return any(absences(each, evidence, evidence, collection, assistant).changed for each in claims)


def _finding(collection: Collection, trial: Trial) -> Finding:
    first, last = collection.segment(trial.used[0])[0], collection.segment(trial.used[-1])[-1]
    evidence = tuple(map(collection.passage, trial.used))
    return Finding(
        trial.verdict.label, trial.verdict.basis, evidence, collection.passage(first, last)
    )

"""Find the passages of documents that entail or contradict a hypothesis."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from afazio.documents.collection import Collection, Passage
from afazio.documents.document import Document, DocumentSource
from afazio.documents.trials import Trial, check_candidates, try_sentences
from afazio.errors import InputError
from afazio.judging.judge import Judge, shared_judge
from afazio.options import Options

_GUESSED_DENIAL = ("model", "contradiction")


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
    """Judge the `candidates` sentences most like the hypothesis; report them in text order."""
    check_candidates(candidates)
    if not any(map(str.isalnum, hypothesis)):
        raise InputError("the hypothesis is empty")
    collection = documents if isinstance(documents, Collection) else Collection(documents)
    ranked = collection.retrieve(collection.split(Document(hypothesis)), candidates)
    positions = sorted(ranked)
    trials = try_sentences(judge or shared_judge(Options()), collection, positions, hypothesis)
    # A model calls unrelated texts contradictory, so it may refute only from the closest passage.
    trials = [
        trial
        for position, trial in zip(positions, trials, strict=True)
        if position == ranked[0] or (trial.verdict.basis, trial.verdict.label) != _GUESSED_DENIAL
    ]
    # Contexts overlap, so a proof is often found again, or with a sentence to spare.
    distinct = {(trial.used, trial.verdict.label): trial for trial in trials if trial.used}
    return [
        _finding(collection, distinct[used, label])
        for used, label in sorted(distinct)
        if not any(other == label and set(fewer) < set(used) for fewer, other in distinct)
    ]


def _finding(collection: Collection, trial: Trial) -> Finding:
    first, last = collection.segment(trial.used[0])[0], collection.segment(trial.used[-1])[-1]
    evidence = tuple(map(collection.passage, trial.used))
    return Finding(
        trial.verdict.label, trial.verdict.basis, evidence, collection.passage(first, last)
    )

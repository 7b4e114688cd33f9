"""Find the passages of documents that entail or contradict a hypothesis."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from afazio.documents.collection import Collection, Passage
from afazio.documents.document import Document, DocumentSource
from afazio.documents.trials import Trial, check_candidates, try_sentences
from afazio.errors import InputError
from afazio.judging import Judge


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
    positions = sorted(collection.retrieve(collection.split(Document(hypothesis)), candidates))
    trials = try_sentences(judge or Judge(), collection, positions, hypothesis)
    # Contexts overlap, so the same proof is often found from several sentences.
    distinct = {(trial.used, trial.verdict.label): trial for trial in trials if trial.used}
    return [_finding(collection, distinct[key]) for key in sorted(distinct)]


def _finding(collection: Collection, trial: Trial) -> Finding:
    first, last = collection.segment(trial.used[0])[0], collection.segment(trial.used[-1])[-1]
    evidence = tuple(map(collection.passage, trial.used))
    return Finding(
        trial.verdict.label, trial.verdict.basis, evidence, collection.passage(first, last)
    )

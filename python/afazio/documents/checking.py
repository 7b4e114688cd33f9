"""Give each sentence of a summary a verdict against its sources."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from afazio.documents.collection import Collection, Passage, context_start
from afazio.documents.document import DocumentSource, Sentence, read_document
from afazio.documents.trials import (
    Trial,
    check_candidates,
    try_groups,
    try_sentences,
)
from afazio.errors import InputError
from afazio.judging.abduction import Abduction
from afazio.judging.judge import Judge, shared_judge
from afazio.options import Options
from afazio.problem import Problem

_PASSAGES_JOINED = 3
_LEAST_SHARE_OF_TERMS = 0.5
_MOST_CHARACTERS_WHEN_SHORT = 200


@dataclass(frozen=True, slots=True)
class Claim:
    """A sentence of a summary, and what its sources say of it."""

    passage: Passage
    label: str
    basis: str
    evidence: tuple[Passage, ...] = ()
    """The sentences that entail or contradict the claim."""
    closest: Passage | None = None
    """If there is no evidence, the sentence most like the claim."""
    unsupported: tuple[str, ...] = ()
    """The claim's words that the closest sentence and its context don't support."""
    message: str = ""
    probability: float | None = None
    """The neural model's probability for the label, if it gave it."""

    def to_dict(self) -> dict[str, Any]:
        return {
            "label": self.label,
            "basis": self.basis,
            "claim": self.passage.to_dict(),
            "evidence": [passage.to_dict() for passage in self.evidence],
            "closest": self.closest.to_dict() if self.closest else None,
            "unsupported": list(self.unsupported),
            "message": self.message,
            **({} if self.probability is None else {"probability": self.probability}),
        }


def check(
    summary: DocumentSource,
    sources: Collection | DocumentSource | Iterable[DocumentSource],
    judge: Judge | None = None,
    *,
    candidates: int = 5,
) -> Iterator[Claim]:
    """Lazily judge each sentence of a summary against the `candidates` most like it."""
    check_candidates(candidates)
    document = read_document(summary)
    collection = sources if isinstance(sources, Collection) else Collection(sources)
    sentences = collection.split(document)
    if not sentences:
        raise InputError(f"{document.name}: the summary holds no text")
    judge = judge or shared_judge(Options())
    for number, sentence in enumerate(sentences):
        text = document.text[sentence.start : sentence.end]
        passage = Passage(document.name, sentence.line, sentence.start, sentence.end, text)
        preamble = sentences[context_start(sentences, number) : number]
        positions = collection.retrieve([*preamble[:1], sentence, sentence], candidates)
        positions = _promising(collection, positions, sentence)
        trials = _trials(judge, collection, positions, sentence, preamble)
        claim = _weigh(passage, trials, collection)
        if not claim.evidence:
            claim = _explain(claim, sentence, positions[0], collection, judge)
        yield claim


def _promising(collection: Collection, positions: Sequence[int], claim: Sentence) -> list[int]:
    """Leave out long passages with few of the claim's words: they cost most and prove least."""
    terms = set(claim.terms)

    def is_promising(position: int) -> bool:
        context = [collection.sentences[each] for each in collection.context(position)]
        shared = terms.intersection(term for each in context for term in each.terms)
        return _is_short(context) or len(shared) >= _LEAST_SHARE_OF_TERMS * len(terms)

    return [positions[0], *filter(is_promising, positions[1:])]


def _is_short(sentences: Sequence[Sentence]) -> bool:
    return sum(len(sentence.text) for sentence in sentences) <= _MOST_CHARACTERS_WHEN_SHORT


def _trials(
    judge: Judge,
    collection: Collection,
    positions: Sequence[int],
    sentence: Sentence,
    preamble: Sequence[Sentence],
) -> list[Trial]:
    before = [each.text for each in preamble]
    trials = try_sentences(judge, collection, positions, sentence.text, before)
    if len(positions) > 1 and not _proofs(trials):
        trials += _joined_trial(judge, collection, positions[:_PASSAGES_JOINED], sentence, before)
    if before and not _proofs(trials):
        # The antecedent may be indefinite. What entails both sentences entails the second.
        together = try_sentences(judge, collection, positions, " ".join([*before, sentence.text]))
        trials += [trial for trial in together if trial.verdict.label == "entailment"]
    return trials


def _joined_trial(
    judge: Judge,
    collection: Collection,
    positions: Sequence[int],
    sentence: Sentence,
    before: Sequence[str],
) -> list[Trial]:
    """Try distant passages together, since a summary's sentence often joins several facts."""
    contexts = [collection.context(position) for position in positions]
    # A pronoun at the head of one passage would find a false antecedent in the one before.
    whole = [context for context in contexts if not collection.sentences[context[0]].refers_back]
    missing = set(sentence.terms)
    useful = []
    for context in whole:
        terms = {term for each in context for term in collection.sentences[each].terms}
        if missing & terms:
            useful.append(context)
            missing -= terms
    # Long premises are costly: join only passages that between them have all the claim's words.
    if missing or len(useful) < 2:
        return []
    group = sorted({position for context in useful for position in context})
    trials = try_groups(judge, collection, [group], sentence.text, before)
    return _proofs(trials)


def _proofs(trials: Iterable[Trial]) -> list[Trial]:
    return [trial for trial in trials if trial.used and trial.verdict.basis == "proof"]


def _guesses(trials: Sequence[Trial]) -> list[Trial]:
    """A model calls unrelated texts contradictory, so only the closest passage can refute."""
    guessed = [trial for trial in trials if trial.used]
    supporting = [trial for trial in guessed if trial.verdict.label == "entailment"]
    return supporting[:1] or [trial for trial in guessed if trial is trials[0]]


def _weigh(passage: Passage, trials: Sequence[Trial], collection: Collection) -> Claim:
    """Proofs outrank a model's guesses; proofs both ways mean that the sources disagree."""
    deciding = _proofs(trials) or _guesses(trials)
    best = {trial.verdict.label: trial for trial in reversed(deciding)}
    used = sorted({position for trial in best.values() for position in trial.used})
    evidence = tuple(map(collection.passage, used))
    if len(best) > 1:
        message = "one passage entails this and another contradicts it"
        return Claim(passage, "unknown", "inconsistent", evidence, message=message)
    verdict = (deciding or trials)[0].verdict
    if not deciding and verdict.basis == "model":
        return Claim(passage, "neutral", "model")
    if deciding or verdict.label in ("neutral", "unknown"):
        claim = Claim(passage, verdict.label, verdict.basis, evidence, message=verdict.message)
        return replace(claim, probability=verdict.probability)
    message = "it was decided without the sources, by its own words or the summary's earlier ones"
    return Claim(passage, "unknown", "unanalysed", message=message)


def _explain(
    claim: Claim, sentence: Sentence, closest: int, collection: Collection, judge: Judge
) -> Claim:
    """Name the words that block a proof; failing that, those that the closest passage lacks."""
    context = [collection.sentences[position] for position in collection.context(closest)]
    known = {term for each in context for term in each.terms}
    words = zip(sentence.words, sentence.terms, strict=True)
    missing = [word for word, term in words if term not in known]
    if len(missing) == len(sentence.words):
        return replace(claim, unsupported=tuple(dict.fromkeys(missing)))
    # Abduction asks the prover many questions, which long passages make slow.
    if claim.label == "neutral" and _is_short(context):
        problem = Problem(tuple(each.text for each in context), sentence.text)
        [prepared] = judge.prepare([problem])
        search = Abduction.of(judge, prepared.texts) if prepared.cases else None
        blocking = [each.word for each in search.unsupported()] if search else []
        missing = blocking if set(blocking) & set(sentence.words) else missing or blocking
    return replace(
        claim, closest=collection.passage(closest), unsupported=tuple(dict.fromkeys(missing))
    )

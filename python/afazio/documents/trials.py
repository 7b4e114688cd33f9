"""Seek a proof of a hypothesis from groups of a collection's sentences."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from afazio.assist.arbiter import DECIDED
from afazio.assist.inquiry import Open
from afazio.documents.collection import Collection
from afazio.errors import InputError
from afazio.judging.judge import Judge
from afazio.problem import Problem
from afazio.verdict import Verdict

_PASSAGES_JOINED = 3
_LEAST_SHARE_OF_TERMS, _LEAST_SHARE_BESIDE_A_MODEL = 0.5, 0.7
_MOST_CHARACTERS_WHEN_SHORT = 200


@dataclass(frozen=True, slots=True)
class Trial:
    """A judged problem, and the positions of the sentences that were its premises."""

    case: Open
    given: tuple[int, ...]

    @property
    def verdict(self) -> Verdict:
        return self.case.verdict

    @property
    def used(self) -> tuple[int, ...]:
        """The sentences that decided it. None did if it leans on the hypothesis's own preamble."""
        numbers = self.verdict.premises
        if self.verdict.label not in DECIDED or any(n > len(self.given) for n in numbers):
            return ()
        if self.verdict.basis == "model":
            return self.given
        return tuple(self.given[number - 1] for number in sorted(numbers))


def check_candidates(candidates: int) -> None:
    if candidates < 1:
        raise InputError(f"--candidates must be at least 1, not {candidates}")


def proofs(trials: Iterable[Trial]) -> list[Trial]:
    return [trial for trial in trials if trial.used and trial.verdict.basis == "proof"]


def is_short(collection: Collection, positions: Iterable[int]) -> bool:
    size = sum(len(collection.sentences[each].text) for each in positions)
    return size <= _MOST_CHARACTERS_WHEN_SHORT


def premises_for(collection: Collection, position: int, hypothesis: str) -> list[int]:
    """A sentence with its context, less what asserts nothing of which the hypothesis speaks."""
    sentences = ((each, collection.sentences[each]) for each in collection.context(position))
    return [
        each
        for each, sentence in sentences
        if sentence.kind == "statement" and (not sentence.quoted or sentence.admits(hypothesis))
    ]


def seek_proof(
    judge: Judge,
    collection: Collection,
    positions: Sequence[int],
    hypothesis: str,
    terms: Sequence[str],
    preamble: Sequence[str] = (),
) -> list[Trial]:
    """Try the best sentence and the promising others; then several together."""
    positions = [each for each in positions if each in premises_for(collection, each, hypothesis)]
    # A model can speak for the best sentence, so with one it has to be promising too.
    share = _LEAST_SHARE_BESIDE_A_MODEL if judge.options.assist else _LEAST_SHARE_OF_TERMS
    promising = [
        each
        for rank, each in enumerate(positions)
        if _is_promising(collection, each, terms, share) or not (rank or judge.options.assist)
    ]
    trials = try_sentences(judge, collection, promising, hypothesis, preamble)
    if not proofs(trials) and (group := _joined(collection, positions, hypothesis, terms)):
        trials += proofs(try_groups(judge, collection, [group], hypothesis, preamble))
    if preamble and not proofs(trials):
        # The antecedent may be indefinite. What entails both sentences entails the second.
        together = try_sentences(judge, collection, promising, " ".join([*preamble, hypothesis]))
        trials += [trial for trial in together if trial.verdict.label == "entailment"]
    return trials


def _is_promising(
    collection: Collection, position: int, terms: Sequence[str], share: float
) -> bool:
    """Long passages with few of the claim's words cost most and prove least."""
    context, wanted = collection.context(position), set(terms)
    shared = wanted.intersection(t for each in context for t in collection.sentences[each].terms)
    if is_short(collection, context):
        share /= 2
    return len(shared) >= share * len(wanted)


def _joined(
    collection: Collection, positions: Sequence[int], hypothesis: str, terms: Sequence[str]
) -> list[int]:
    """Distant passages that between them have all the claim's words, or say what a name means."""
    defining = [position for _, _, position in collection.aliases_of(terms)]
    missing, useful = set(terms), []
    for position in [*positions[:_PASSAGES_JOINED], *defining]:
        context = premises_for(collection, position, hypothesis)
        found = {term for each in context for term in collection.sentences[each].terms}
        # A pronoun at the head of one passage would find a false antecedent in the one before.
        if missing & found and not collection.sentences[context[0]].refers_back:
            useful.append(context)
            missing -= found
    if missing or len(useful) < 2:
        return []
    return sorted({position for context in useful for position in context})


def try_sentences(
    judge: Judge,
    collection: Collection,
    positions: Sequence[int],
    hypothesis: str,
    preamble: Sequence[str] = (),
) -> list[Trial]:
    """Judge each sentence in its context; or alone, if the context gets in the way of a verdict."""
    groups = [premises_for(collection, position, hypothesis) for position in positions]
    trials = try_groups(judge, collection, groups, hypothesis, preamble)
    for index, (position, trial) in enumerate(zip(positions, trials, strict=True)):
        if trial.verdict.label == "unknown" and len(trial.given) > 1:
            trials[index] = try_groups(judge, collection, [[position]], hypothesis, preamble)[0]
    return trials


def try_groups(
    judge: Judge,
    collection: Collection,
    groups: Sequence[Sequence[int]],
    hypothesis: str,
    preamble: Sequence[str] = (),
) -> list[Trial]:
    """A trial by logic alone for each group of sentences.

    The `preamble` is what came before the hypothesis in its own text. It gives the hypothesis's
    pronouns their antecedents, but is no evidence.
    """
    problems = [
        Problem((*(collection.sentences[each].text for each in group), *preamble), hypothesis)
        for group in groups
    ]
    return list(map(Trial, judge.attempt(problems), map(tuple, groups)))

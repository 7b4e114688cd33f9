"""Judge a hypothesis against groups of a collection's sentences."""

from collections.abc import Sequence
from dataclasses import dataclass

from afazio.documents.collection import Collection
from afazio.errors import InputError
from afazio.judging.judge import Judge
from afazio.problem import Problem
from afazio.verdict import Verdict

DECIDED = ("entailment", "contradiction")


@dataclass(frozen=True, slots=True)
class Trial:
    """A verdict, and the positions of the sentences that were its premises and that it used."""

    verdict: Verdict
    given: tuple[int, ...]
    used: tuple[int, ...]


def check_candidates(candidates: int) -> None:
    if candidates < 1:
        raise InputError(f"--candidates must be at least 1, not {candidates}")


def try_sentences(
    judge: Judge,
    collection: Collection,
    positions: Sequence[int],
    hypothesis: str,
    preamble: Sequence[str] = (),
) -> list[Trial]:
    """Judge each sentence in its context; or alone, if the context gets in the way of a verdict."""
    groups = [collection.context(position) for position in positions]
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
    """A trial for each group of sentences.

    The `preamble` is what came before the hypothesis in its own text. It gives the hypothesis's
    pronouns their antecedents, but is no evidence: a trial that leans on it has used nothing.
    """
    problems = [
        Problem((*(collection.sentences[each].text for each in group), *preamble), hypothesis)
        for group in groups
    ]
    trials = []
    for group, verdict in zip(groups, judge.judge_many(problems), strict=True):
        numbers = verdict.premises
        if verdict.label not in DECIDED or any(number > len(group) for number in numbers):
            used: tuple[int, ...] = ()
        elif verdict.basis == "model":
            used = () if preamble else tuple(group)
        else:
            used = tuple(group[number - 1] for number in sorted(numbers))
        trials.append(Trial(verdict, tuple(group), used))
    return trials

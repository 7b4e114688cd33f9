"""When a neural model is asked, and when its guess replaces logic's answer."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any, Protocol

from afazio.assist.neural import Prediction
from afazio.judging.case import Case
from afazio.problem import Problem
from afazio.verdict import Verdict

# In longer premises a missing proof is more often a misparse or a paraphrase than a real gap.
MOST_WORDS_LEFT_TO_LOGIC = 12
# A countermodel is some evidence, so a hesitant guess does not overrule it.
LEAST_PROBABILITY_TO_OVERRULE = 0.85


class Model(Protocol):
    """What `NliModel` does."""

    def predict_many(self, problems: Iterable[Problem]) -> Iterator[Prediction]: ...


def assisted(
    model: Model,
    problems: Sequence[Problem],
    cases: Sequence[Case | None],
    verdicts: Sequence[Verdict],
) -> list[Verdict]:
    """Logic's verdicts, with the model's guesses where logic has not settled the problem."""
    results = list(verdicts)
    asked = [
        number
        for number, each in enumerate(zip(problems, cases, verdicts, strict=True))
        if not _is_settled(*each)
    ]
    guesses = model.predict_many(problems[number] for number in asked)
    for number, guess in zip(asked, guesses, strict=True):
        results[number] = _weighed(verdicts[number], guess)
    return results


def _is_settled(problem: Problem, case: Case | None, verdict: Verdict) -> bool:
    """By a proof; or by a countermodel, where short texts differ in structure and not in words."""
    if verdict.basis != "countermodel" or case is None:
        return verdict.basis == "proof"
    is_short = all(len(text.split()) <= MOST_WORDS_LEFT_TO_LOGIC for text in problem.premises)
    # What a verb implies of an infinitive or a gerund is lexical, and may be missing too.
    is_understood = not case.opaque and set(case.complements) <= {"that", "whether"}
    return is_short and is_understood and _has_no_new_word(case)


def _has_no_new_word(case: Case) -> bool:
    """Whether each word of the hypothesis is in a premise, or includes or is included in one."""
    given = {name for word in case.words if word.text > 0 for name in word.statements}
    known = given.intersection(case.names("premise", "inclusion"))
    words = [word for word in case.words if word.text == 0]
    met = {(word.sentence, word.token) for word in words if known.intersection(word.statements)}
    return all((word.sentence, word.token) in met for word in words)


def _weighed(verdict: Verdict, guess: Prediction) -> Verdict:
    if guess.label == "unknown":
        return _noted(verdict, f"the model was not asked, as it would miss text: {guess.message}")
    label: Any = "neutral" if guess.label == "non-entailment" else guess.label
    probability = guess.probabilities[guess.label]
    is_hesitant = label != "neutral" and probability < LEAST_PROBABILITY_TO_OVERRULE
    if verdict.basis == "countermodel" and is_hesitant:
        return _noted(verdict, f"the model leans to {label}, with probability {probability:.2f}")
    return replace(verdict, label=label, basis="model", premises=(), probability=probability)


def _noted(verdict: Verdict, note: str) -> Verdict:
    return replace(verdict, message="; ".join(filter(None, [verdict.message, note])))

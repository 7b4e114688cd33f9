"""Ask a model about a pair of any length: a long premise is cut into windows at sentence ends."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain

from afazio.assist.predictions import Model, Prediction
from afazio.parsing.normalise import normalise
from afazio.parsing.sentences import split
from afazio.problem import Problem

MOST_WINDOWS = 64
# No tokenizer makes one piece of this many characters, so a longer text needs no counting.
_MOST_CHARACTERS_A_TOKEN = 30


def guesses(model: Model, problems: Sequence[Problem]) -> list[Prediction]:
    """A prediction for each problem. Its `message` says if it was cut, or why it is `unknown`."""
    cut = [_windows(model, problem) for problem in problems]
    answers = iter(list(model.predict_many(chain.from_iterable(cut))))
    return [_joined(windows, [next(answers) for _ in windows]) for windows in cut]


def _windows(model: Model, problem: Problem) -> list[Problem]:
    """Windows share a sentence, so that a pronoun keeps its antecedent. None if too many."""
    whole, hypothesis = " ".join(problem.premises), problem.hypothesis
    if len(whole) + len(hypothesis) > MOST_WINDOWS * model.max_tokens * _MOST_CHARACTERS_A_TOKEN:
        return []

    def fits(sentences: Sequence[str]) -> bool:
        return model.count_tokens(" ".join(sentences), hypothesis) <= model.max_tokens

    if fits([whole]):
        return [problem]
    windows: list[list[str]] = [[]]
    for premise in problem.premises:
        for sentence in split(premise, normalise(premise), lambda before, after: False):
            if not windows[-1] or fits([*windows[-1], sentence.text]):
                windows[-1].append(sentence.text)
            elif len(windows) == MOST_WINDOWS:
                return []
            else:
                overlapping = [windows[-1][-1], sentence.text]
                windows.append(overlapping if fits(overlapping) else [sentence.text])
    return [Problem(tuple(window), hypothesis) for window in windows]


def _joined(windows: Sequence[Problem], answers: Sequence[Prediction]) -> Prediction:
    """Any window may entail; only the closest denies, as models find unrelated texts at odds."""
    if not windows:
        return Prediction("unknown", message=f"it would take over {MOST_WINDOWS} windows")
    unread = next((answer for answer in answers if answer.label == "unknown"), None)
    if unread or len(answers) == 1:
        return unread or answers[0]
    best = max(answers, key=lambda answer: answer.probabilities["entailment"])
    if best.label != "entailment":
        words = set(windows[0].hypothesis.lower().split())
        shared = [len(words.intersection(" ".join(w.premises).lower().split())) for w in windows]
        best = answers[shared.index(max(shared))]
    return replace(best, message=f"the model read the premises in {len(windows)} windows")

"""What every inference model gives: a probability for each of our labels."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from afazio.errors import InputError
from afazio.problem import Problem

_LABEL_NAMES = {
    "entailment": r"entail(ment|ed|s)?",
    "contradiction": r"contradict(ion|ory|s)?",
    "neutral": r"neutral",
    "non-entailment": r"(not?|non)entail(ment|ed)?",
}


@dataclass(frozen=True, slots=True)
class Prediction:
    """A model's label and probabilities, or `unknown` with the reason."""

    label: str
    probabilities: Mapping[str, float] = field(default_factory=dict)
    message: str = ""


def model_labels(names: Sequence[str]) -> tuple[str, ...]:
    """Our labels for a model's output names. Models disagree on order, so it is never guessed."""
    letters = [re.sub(r"[^a-z]", "", name.lower()) for name in names]
    labels = tuple(
        label
        for word in letters
        for label, spelling in _LABEL_NAMES.items()
        if re.fullmatch(spelling, word)
    )
    if len(set(labels)) != len(names) or "entailment" not in labels or len(labels) < 2:
        raise InputError(
            f"the model's outputs are named {', '.join(names)}, which are not inference labels; "
            "give their meanings in order, such as entailment, neutral, contradiction"
        )
    return labels


class Model(Protocol):
    """A network that labels pairs. A pair longer than `max_tokens` is answered `unknown`."""

    name: str
    max_tokens: int

    def count_tokens(self, premise: str, hypothesis: str) -> int: ...

    def predict_many(self, problems: Iterable[Problem]) -> Iterator[Prediction]: ...


def prediction(labels: Sequence[str], probabilities: Sequence[float]) -> Prediction:
    """The prediction of a model whose outputs mean `labels`."""
    by_label = dict(zip(labels, probabilities, strict=True))
    return Prediction(max(labels, key=by_label.__getitem__), by_label)


def too_long(model: Model, length: int) -> Prediction:
    """The answer to a pair of this many tokens, which the model can't read."""
    message = f"{length} tokens, but {model.name} reads {model.max_tokens}"
    return Prediction("unknown", message=message)

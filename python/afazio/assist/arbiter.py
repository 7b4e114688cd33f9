"""Decide between logic's `neutral` and a network's guess. `benchmarks/assist.py` fits the rules."""

import functools
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from afazio.assist.features import Features, guess_features
from afazio.assist.predictions import Prediction
from afazio.assist.scorer import Scorer, load_scorers
from afazio.verdict import Label

RULES = Path(__file__).with_name("arbiter.json")
DECIDED: tuple[Label, ...] = ("entailment", "contradiction")


@dataclass(frozen=True, slots=True)
class Arbiter:
    """A scorer for each of the two decided labels."""

    scorers: Mapping[str, Scorer]

    def probabilities(self, features: Features, guess: Prediction) -> dict[Label, float]:
        """The calibrated probability of each label."""
        known = features | guess_features(guess)
        found = {label: self.scorers[label].probability(known) for label in DECIDED}
        total = max(sum(found.values()), 1.0)
        found = {label: value / total for label, value in found.items()}
        return {**found, "neutral": max(1 - sum(found.values()), 0.0)}

    def decide(self, features: Features, guess: Prediction) -> tuple[Label, float]:
        """The network's label, or `neutral` if that is likelier; and its probability."""
        found = self.probabilities(features, guess)
        label: Label = "neutral"
        for each in DECIDED:
            if each == guess.label and found[each] > found["neutral"]:
                label = each
        return label, round(found[label], 4)

    def could_be_swayed(self, features: Features) -> bool:
        """If even a network that is certain would not be believed, it need not be asked."""
        certain = (Prediction(label, {label: 1.0}) for label in DECIDED)
        return any(self.decide(features, guess)[0] != "neutral" for guess in certain)


@functools.cache
def shipped_arbiter() -> Arbiter:
    return Arbiter(load_scorers(RULES))

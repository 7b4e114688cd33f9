"""A probability as a sum of readable rules, in log odds."""

import json
import math
import operator
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

_TESTS = {">": operator.gt, "<=": operator.le}
_AND = " and "


class Condition(NamedTuple):
    """Such as `new_words > 2`."""

    feature: str
    test: str
    bound: float

    def __str__(self) -> str:
        return f"{self.feature} {self.test} {self.bound:g}"


@dataclass(frozen=True, slots=True)
class Scorer:
    """`base`, plus each slope times its feature, plus the weight of each rule that holds.

    A feature that is not given is 0.
    """

    base: float
    slopes: Mapping[str, float]
    rules: Sequence[tuple[Sequence[Condition], float]]

    def probability(self, features: Mapping[str, float]) -> float:
        total = self.base + sum(w * features.get(name, 0) for name, w in self.slopes.items())
        for conditions, weight in self.rules:
            if all(_TESTS[test](features.get(name, 0), bound) for name, test, bound in conditions):
                total += weight
        return 1 / (1 + math.exp(-total))


def load_scorers(file: Path) -> dict[str, Scorer]:
    """The scorers of a file that `dump_scorers` wrote."""
    return {
        name: Scorer(
            fields["base"],
            fields["slopes"],
            [(_conditions(rule), weight) for rule, weight in fields["rules"].items()],
        )
        for name, fields in json.loads(file.read_text("utf-8")).items()
    }


def dump_scorers(scorers: Mapping[str, Scorer], file: Path) -> None:
    """Write JSON with a rule on each line."""
    data = {
        name: {
            "base": scorer.base,
            "slopes": scorer.slopes,
            "rules": {_AND.join(map(str, rule)): weight for rule, weight in scorer.rules},
        }
        for name, scorer in scorers.items()
    }
    file.write_text(json.dumps(data, indent=1) + "\n", "utf-8")


def _conditions(rule: str) -> list[Condition]:
    parts = (part.split() for part in rule.split(_AND))
    return [Condition(feature, test, float(bound)) for feature, test, bound in parts]

"""Constraints on a selection: each partitions a pool and gives its parts shares."""

import math
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction

from afazio.errors import InputError
from afazio.formats import normalise_label
from afazio.options import FilePath
from afazio.problem import Problem
from afazio.suites.inputs import is_number, read_json

OTHER = "other"

# Three shares of 0.33 are meant as thirds.
_ROUNDING = Fraction(11, 1000)


@dataclass(frozen=True, slots=True)
class Constraint:
    """Shares that sum to 1. A key is a label, a tag, `column=value`, or `other` for the rest."""

    shares: tuple[tuple[str, Fraction], ...]

    @classmethod
    def from_shares(cls, shares: object, where: str = "a constraint") -> "Constraint":
        """Check a mapping from keys to shares."""
        if not isinstance(shares, Mapping) or not shares:
            raise InputError(f'{where} must map keys to shares, as in {{"a": 0.5, "other": 0.5}}')
        for key, share in shares.items():
            if not (is_number(share) or isinstance(share, Fraction)) or not 0 <= share <= 1:
                raise InputError(
                    f"{where}: the share of {key!r} must be from 0 to 1, not {share!r}"
                )
        exact = {str(key): Fraction(s).limit_denominator(10**6) for key, s in shares.items()}
        total = sum(exact.values(), Fraction(0))
        if abs(total - 1) > _ROUNDING:
            raise InputError(f"{where}: the shares sum to {float(total):g}, not 1")
        return cls(tuple((key, share / total) for key, share in exact.items()))

    @property
    def parts(self) -> tuple[str, ...]:
        """The keys with a share above 0."""
        return tuple(key for key, share in self.shares if share)

    @property
    def weights(self) -> list[int]:
        """Whole numbers in the ratio of the parts' shares."""
        scale = math.lcm(*(share.denominator for _, share in self.shares))
        return [int(share * scale) for _, share in self.shares if share]

    def with_or_without(self) -> list["Constraint"]:
        """A constraint for each key, for keys that overlap and so are no partition."""
        return [
            Constraint(((key, share), (OTHER, 1 - share)))
            for key, share in self.shares
            if key != OTHER
        ]

    def part_of(self, keys: frozenset[str]) -> int | None:
        """The position among `parts` of a problem with these keys; None if it is not wanted."""
        key = next((key for key, _ in self.shares if key in keys), OTHER)
        return self.parts.index(key) if key in self.parts else None

    def __str__(self) -> str:
        return " / ".join(f"{key} {float(share):.3g}" for key, share in self.shares)


def as_constraints(values: object, where: str = "the constraints") -> list[Constraint]:
    """Check a list of constraints, or of mappings from keys to shares."""
    if not isinstance(values, Sequence) or isinstance(values, str) or not values:
        raise InputError(f'{where} must be a list, as in [{{"entailment": 0.5, "other": 0.5}}]')
    return [
        value
        if isinstance(value, Constraint)
        else Constraint.from_shares(value, f"{where}, constraint {number}")
        for number, value in enumerate(values, 1)
    ]


def read_constraints(path: FilePath) -> list[Constraint]:
    """Read a JSON list of mappings from keys to shares."""
    return as_constraints(read_json(path), str(path))


class KeyFinder:
    """Finds which of some constraints' keys a problem has."""

    def __init__(self, constraints: Iterable[Constraint]) -> None:
        self._keys = frozenset(key for c in constraints for key, _ in c.shares) - {OTHER}
        self._columns = [(key, *key.split("=", 1)) for key in sorted(self._keys) if "=" in key]
        self._by_label: dict[str | None, frozenset[str]] = {}

    def keys_of(self, problem: Problem) -> frozenset[str]:
        """The keys that name the problem's label, one of its tags, or a column's value."""
        if problem.label not in self._by_label:
            self._by_label[problem.label] = frozenset(
                key for key in self._keys if _names_label(key, problem.label)
            )
        keys = self._keys.intersection(problem.tags) | self._by_label[problem.label]
        for key, column, value in self._columns:
            if str(problem.columns.get(column)) == value:
                keys |= {key}
        return keys


def _names_label(key: str, label: str | None) -> bool:
    meant: str | None = key
    with suppress(InputError):
        meant = normalise_label(key) or key
    two_way = meant == "non-entailment" and label in ("neutral", "contradiction")
    return two_way or label in (key, meant)

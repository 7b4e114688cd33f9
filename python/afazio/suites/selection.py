"""Choose a balanced suite from a tagged pool. Prolog decides how many come from each cell."""

import math
import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from decimal import MAX_EMAX, Decimal, localcontext
from fractions import Fraction
from itertools import product
from typing import Any

from afazio.errors import InputError
from afazio.problem import Problem
from afazio.prolog import bridge
from afazio.suites.constraints import Constraint, KeyFinder, as_constraints
from afazio.support.collector import collector_paused

Parts = tuple[int, ...]
Constraints = Sequence[Constraint | Mapping[str, float]]

MAX_CELLS = 50_000
"""The most cells that the problems of a pool may occupy."""
_MAX_LISTED_CELLS = 10_000


class UnmetSharesError(InputError):
    """The pool can't meet the shares at the size asked for."""

    def __init__(self, message: str, largest_size: int = 0) -> None:
        super().__init__(message)
        self.largest_size = largest_size


@dataclass(frozen=True, slots=True)
class Cell:
    """One part from each constraint."""

    keys: tuple[str, ...]
    share: float
    pool: int
    ideal: float
    chosen: int


@dataclass(frozen=True, slots=True)
class Selection:
    """The problems chosen, in the pool's order, and the table that they fill."""

    problems: list[Problem]
    constraints: list[Constraint]
    cells: list[Cell]
    """Every cell; of a table of over 10,000, only those that the pool occupies."""
    optimal: bool
    """Whether the search proved that no selection of this size has a lower `imbalance`."""

    @property
    def imbalance(self) -> Decimal:
        """The sum over `cells` of (exp(|ideal - chosen|) - 1) / share, which can exceed a float."""
        with localcontext(Emax=MAX_EMAX):
            terms = (
                (Decimal(abs(cell.ideal - cell.chosen)).exp() - 1) / Decimal(cell.share)
                for cell in self.cells
            )
            return sum(terms, Decimal(0))


@collector_paused()
def select(
    pool: Iterable[Problem],
    size: int,
    constraints: Constraints,
    seed: int = 0,
    *,
    shrink: bool = False,
    tolerance: float | None = None,
) -> Selection:
    """Choose `size` problems that meet each constraint's shares, as evenly as the pool allows.

    If the pool can't, raise `UnmetSharesError`, or with `shrink` choose as many as it can. With
    `tolerance`, shrink until each cell is within that fraction of its ideal count.
    """
    check_size(size)
    problems = list(pool)
    partitions, members = partition(problems, as_constraints(constraints))
    stock = {parts: len(positions) for parts, positions in members.items()}
    counts, optimal = select_counts(stock, size, partitions, shrink=shrink, tolerance=tolerance)
    chance = random.Random(seed)
    chosen = sorted(p for parts in counts for p in chance.sample(members[parts], counts[parts]))
    cells = describe_cells(partitions, stock, counts)
    return Selection([problems[position] for position in chosen], partitions, cells, optimal)


def check_size(size: int) -> None:
    """Refuse a size that is no positive whole number."""
    if not isinstance(size, int) or size < 1:
        raise InputError(f"the size must be a positive whole number, not {size!r}")


def partition(
    problems: Sequence[Problem], constraints: Sequence[Constraint]
) -> tuple[list[Constraint], dict[Parts, list[int]]]:
    """The constraints, split where their keys overlap, and each cell's positions."""
    finder = KeyFinder(constraints)
    groups: defaultdict[frozenset[str], list[int]] = defaultdict(list)
    for position, problem in enumerate(problems):
        groups[finder.keys_of(problem)].append(position)
    partitions: list[Constraint] = []
    for constraint in constraints:
        own = {key for key, _ in constraint.shares}
        overlap = any(len(own & keys) > 1 for keys in groups)
        partitions += constraint.with_or_without() if overlap else [constraint]
    members: defaultdict[Parts, list[int]] = defaultdict(list)
    for keys, positions in groups.items():
        parts = tuple(part for c in partitions if (part := c.part_of(keys)) is not None)
        if len(parts) == len(partitions):
            members[parts] += positions
    return partitions, dict(members)


def select_counts(
    stock: Mapping[Parts, int],
    size: int,
    constraints: Constraints,
    *,
    shrink: bool = False,
    tolerance: float | None = None,
) -> tuple[dict[Parts, int], bool]:
    """How many to take from each cell that holds `stock`, and whether that is proved optimal.

    A cell is the position of a part in each constraint.
    """
    if len(stock) > MAX_CELLS:
        raise InputError(
            f"the constraints split the pool into {len(stock):,} cells, and the limit is "
            f"{MAX_CELLS:,}: use fewer"
        )
    if tolerance is not None and not 0 <= tolerance < math.inf:
        raise InputError(f"the tolerance must be a fraction of 0 or more, not {tolerance!r}")
    table = _Table(as_constraints(constraints), stock, tolerance)
    status, counts = table.ask("select_counts", size)
    if not counts:
        largest = table.ask("largest_size", min(size - 1, sum(stock.values())))
        if not largest or not (shrink or tolerance is not None):
            raise UnmetSharesError(table.explain(size, largest, status), largest)
        status, counts = table.ask("select_counts", largest)
    return dict(zip(sorted(stock), counts, strict=True)), status == "optimal"


def describe_cells(
    constraints: Sequence[Constraint], stock: Mapping[Parts, int], counts: Mapping[Parts, int]
) -> list[Cell]:
    """The pool, ideal and chosen counts of each cell."""
    shares = [[(key, float(share)) for key, share in c.shares if share] for c in constraints]
    every = product(*(range(len(parts)) for parts in shares))
    size = sum(counts.values())
    cells = []
    for parts in every if math.prod(map(len, shares)) <= _MAX_LISTED_CELLS else sorted(stock):
        keys, own = zip(*(shares[number][part] for number, part in enumerate(parts)), strict=True)
        share = math.prod(own)
        ideal = round(size * share, 9)
        cells.append(Cell(keys, share, stock.get(parts, 0), ideal, counts.get(parts, 0)))
    return cells


@dataclass(frozen=True)
class _Table:
    constraints: Sequence[Constraint]
    stock: Mapping[Parts, int]
    tolerance: float | None = None

    def ask(self, predicate: str, size: int) -> Any:
        tolerance: object = "none"
        if self.tolerance is not None:
            tolerance = list(Fraction(self.tolerance).limit_denominator(10**6).as_integer_ratio())
        return bridge.call("selection", predicate, *self._data(), size, tolerance)

    def _data(self) -> tuple[object, object]:
        pool = [[list(parts), count] for parts, count in sorted(self.stock.items())]
        return [constraint.weights for constraint in self.constraints], pool

    def explain(self, size: int, largest: int, status: str) -> str:
        reasons = self._short_parts(size) or [self._conflict(size)]
        verb = "can't meet" if status == "impossible" else "was not found to meet"
        remedy = (
            f"The largest size that can is {largest}: ask for that, or use --shrink."
            if largest
            else "No size can."
        )
        return f"the pool {verb} the shares at size {size}: {'; '.join(reasons)}. {remedy}"

    def _short_parts(self, size: int) -> list[str]:
        targets = bridge.call("selection", "part_targets", *self._data(), size)
        reasons = []
        for number, constraint in enumerate(self.constraints):
            held = self._only([number]).stock
            reasons += [
                f"{key!r} needs {wanted} problems and has {held.get((part,), 0)}"
                for part, (key, wanted) in enumerate(
                    zip(constraint.parts, targets[number], strict=True)
                )
                if held.get((part,), 0) < wanted
            ]
        return reasons

    def _conflict(self, size: int) -> str:
        """Name a smallest set of constraints that can't be met together."""
        needed = list(range(len(self.constraints)))
        for number in list(needed):
            others = [other for other in needed if other != number]
            if others and self._only(others).ask("can_select", size) == "no":
                needed = others
        core = self._only(needed)
        cells = describe_cells(core.constraints, core.stock, {(): size})
        shortest = sorted(cells, key=lambda cell: cell.pool - cell.ideal)[:3]
        names = " and ".join(f"({constraint})" for constraint in core.constraints)
        lacks = ", ".join(
            f"{' & '.join(cell.keys)} has {cell.pool} for an ideal of {cell.ideal:g}"
            for cell in shortest
            if cell.pool < cell.ideal
        )
        return f"{names} can't hold together, since {lacks or 'no whole counts fit'}"

    def _only(self, numbers: Sequence[int]) -> "_Table":
        stock: Counter[Parts] = Counter()
        for parts, count in self.stock.items():
            stock[tuple(parts[number] for number in numbers)] += count
        return _Table([self.constraints[number] for number in numbers], stock, self.tolerance)

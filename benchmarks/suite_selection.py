"""Selection against an integer program on random pools, and its cost on a large pool.

python benchmarks/suite_selection.py [--pools 200] [--rows 1000000]
"""

import argparse
import itertools
import json
import math
import random
import subprocess
import tempfile
import time
from pathlib import Path

import numpy as np
from harness import AFAZIO, children_seconds, peak_megabytes
from scipy.optimize import Bounds, LinearConstraint, milp

from afazio.suites import UnmetSharesError, select_counts

Stock = dict[tuple[int, ...], int]
Shares = list[dict[str, float]]

# Beyond this gap the costs of one program span more than a float can tell apart.
_LARGEST_GAP = 14


def random_pool(chance: random.Random) -> tuple[Stock, int, Shares]:
    """Two to four constraints in tenths, so that no count needs rounding; many cells are short."""
    constraints = []
    for _ in range(chance.randint(2, 4)):
        cuts = [0, *sorted(chance.sample(range(1, 10), chance.randint(1, 2))), 10]
        constraints.append(
            {str(n): (b - a) / 10 for n, (a, b) in enumerate(itertools.pairwise(cuts))}
        )
    size = 10 * chance.randint(2, 15)
    stock = {}
    for cell in itertools.product(*(range(len(shares)) for shares in constraints)):
        ideal = size * share_of(cell, constraints)
        short = chance.random() < 0.4
        stock[cell] = int(ideal * chance.random()) if short else round(3 * ideal) + 3
    return stock, size, constraints


def share_of(cell: tuple[int, ...], constraints: Shares) -> float:
    return math.prod(shares[str(part)] for part, shares in zip(cell, constraints, strict=True))


def cost(cell: tuple[int, ...], count: int, size: int, constraints: Shares) -> float:
    share = share_of(cell, constraints)
    return math.expm1(abs(size * share - count)) / share


def optimum(stock: Stock, size: int, constraints: Shares) -> float | None:
    """The least cost by HiGHS, with a 0-1 variable for each count of each cell."""
    choices = [
        (cell, count)
        for cell, held in stock.items()
        for count in range(held + 1)
        if abs(size * share_of(cell, constraints) - count) <= _LARGEST_GAP
    ]
    rows = [[own == cell for own, _ in choices] for cell in stock]
    totals = [1] * len(stock)
    for number, shares in enumerate(constraints):
        for part, share in enumerate(shares.values()):
            rows.append([count * (cell[number] == part) for cell, count in choices])
            totals.append(round(size * share))
    costs = np.array([cost(cell, count, size, constraints) for cell, count in choices])
    result = milp(
        costs,
        constraints=LinearConstraint(np.array(rows, dtype=float), totals, totals),
        integrality=np.ones(len(choices)),
        bounds=Bounds(0, 1),
        options={"mip_rel_gap": 0},
    )
    return float(costs @ result.x.round()) if result.success else None


def compare(pools: int, seed: int = 0) -> tuple[int, int]:
    """On so many pools that the program solves, how often selection is optimal, and proves it."""
    chance = random.Random(seed)
    solved = optimal = proved = 0
    while solved < pools:
        stock, size, constraints = random_pool(chance)
        if (best := optimum(stock, size, constraints)) is None:
            continue
        solved += 1
        try:
            counts, certain = select_counts(stock, size, constraints)
        except UnmetSharesError:
            continue
        found = sum(cost(cell, count, size, constraints) for cell, count in counts.items())
        optimal += found <= best * (1 + 1e-9) + 1e-6
        proved += certain
    return optimal, proved


def large_pool(rows: int) -> None:
    """Run the command on a file whose tags are skewed against the shares."""
    chance = random.Random(0)
    labels = ["entailment", "neutral", "contradiction"]
    constraints = [{"entailment": 0.5, "other": 0.5}]
    constraints += [{f"{name}1": 0.5, f"{name}2": 0.3, f"{name}3": 0.2} for name in "abcde"]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "shares.json").write_text(json.dumps(constraints))
        with open(folder / "pool.jsonl", "w") as file:
            for number in range(rows):
                row = {
                    "id": number,
                    "premises": [f"The visitor in room {number} thanked the gardener."],
                    "hypothesis": f"The gardener was thanked in room {number}.",
                    "label": chance.choice(labels),
                    "tags": [name + chance.choices("123", [1, 3, 6])[0] for name in "abcde"],
                }
                print(json.dumps(row), file=file)
        command = [*AFAZIO, "suite", "select", str(folder / "pool.jsonl")]
        command += ["--size", str(rows // 100), "--constraints", str(folder / "shares.json")]
        start = time.perf_counter()
        report = subprocess.check_output([*command, "-o", str(folder / "out.jsonl")], text=True)
    print(
        f"of {rows}: {report.splitlines()[-1]}; {time.perf_counter() - start:.1f} s, "
        f"{children_seconds():.1f} CPU s, {peak_megabytes(children=True):.0f} MB"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pools", type=int, default=200)
    parser.add_argument("--rows", type=int, default=1_000_000)
    args = parser.parse_args()
    if args.pools:
        optimal, proved = compare(args.pools)
        print(f"{args.pools} random pools: optimal on {optimal}, proved so on {proved}")
    if args.rows:
        large_pool(args.rows)


if __name__ == "__main__":
    main()

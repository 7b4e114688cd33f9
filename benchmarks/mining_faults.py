"""How often is a planted fault ranked first, by mining and by accuracy for each tag?

A trial has 1,000 problems and 30 tags of frequencies from 3% to 30%. The system fails on 80% of
the problems that have the fault, and on 3% of all. An innocent tag accompanies 80% of a guilty
tag's occurrences. Where it `shadows`, it is drawn to the fault itself and is rare elsewhere.
"""

import argparse
from collections import Counter
from itertools import combinations

import numpy as np

from afazio.evaluation.mining import mine
from afazio.evaluation.runs import Run
from afazio.evaluation.settings import MiningSettings
from afazio.problem import Problem

TAGS = 30


def trial(seed: int, guilty: int, shadows: bool, size: int) -> dict[str, bool]:
    """Whether each method puts exactly the fault first."""
    random = np.random.default_rng(seed)
    *fault, innocent = random.choice(TAGS, guilty + 1, replace=False).tolist()
    frequencies = random.uniform(0.03, 0.3, TAGS)
    frequencies[fault] = (
        random.uniform(0.2, 0.3, guilty) if guilty > 1 else random.uniform(0.05, 0.2)
    )
    present = random.random((size, TAGS)) < frequencies
    faulty = present[:, fault].all(axis=1)
    followed = faulty if shadows else present[:, fault[0]]
    elsewhere = 0.25 * followed.mean() if shadows else 0.1
    present[:, innocent] = random.random(size) < np.where(followed, 0.8, elsewhere)
    failed = (faulty & (random.random(size) < 0.8)) | (random.random(size) < 0.03)

    tags = [tuple(map(str, np.flatnonzero(row))) for row in present]
    problems = [Problem(("T",), "H", label="entailment", tags=row) for row in tags]
    run = Run("system", ["neutral" if wrong else "entailment" for wrong in failed])

    def mined(significance: float) -> set[int]:
        settings = MiningSettings(significance=significance, resamples=0, top=1)
        return set(map(int, mine(problems, [run], settings)["entailment"][0].phenomena))

    def least_accurate(largest: int) -> set[int]:
        groups = [g for n in range(largest) for g in combinations(range(TAGS), n + 1)]
        rows = {group: present[:, group].all(axis=1) for group in groups}
        rates = {group: failed[row].mean() for group, row in rows.items() if row.sum() >= 10}
        return set(max(rates, key=rates.__getitem__))

    firsts = {
        "mining": mined(MiningSettings().significance),
        "mining, untested conjunctions": mined(1),
        "accuracy by tag": least_accurate(1),
        "accuracy by tag or pair": least_accurate(2),
    }
    return {method: first == set(fault) for method, first in firsts.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--trials", type=int, default=200)
    parser.add_argument("--size", type=int, default=1000)
    args = parser.parse_args()
    for guilty in 1, 2:
        for shadows in False, True:
            wins: Counter[str] = Counter()
            for seed in range(args.trials):
                wins.update({m: int(w) for m, w in trial(seed, guilty, shadows, args.size).items()})
            print(f"fault in {guilty} tag(s), innocent tag {'shadows' if shadows else 'follows'}")
            for method, count in wins.items():
                print(f"  {method:32}{count / args.trials:7.1%}", flush=True)


if __name__ == "__main__":
    main()

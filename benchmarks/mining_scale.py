"""Time and memory to mine many problems with 20 tags each, with a fault planted in a pair."""

import argparse
import subprocess
import tempfile
import time
from pathlib import Path

import numpy as np
from harness import AFAZIO, children_seconds, peak_megabytes

from afazio.evaluation.mining import mine
from afazio.evaluation.runs import Run
from afazio.formats import problem_row, write_rows
from afazio.problem import Problem


def draw(size: int, vocabulary: int) -> tuple[list[Problem], Run]:
    """Each problem takes one tag from each of 20 groups, by Zipf's law. 10% fail by chance."""
    random, width = np.random.default_rng(0), vocabulary // 20
    zipf = 1 / np.arange(1, width + 1)
    names = np.array([f"tag{number}" for number in range(vocabulary)], dtype=object)
    problems, answers = [], []
    for start in range(0, size, 10_000):
        picks = random.choice(width, (min(10_000, size - start), 20), p=zipf / zipf.sum())
        failed = ((picks[:, 0] == 0) & (picks[:, 1] == 1)) | (random.random(len(picks)) < 0.1)
        rows = names[picks + np.arange(20) * width].tolist()
        for number, (tags, wrong) in enumerate(zip(rows, failed, strict=True), start):
            label = ("entailment", "neutral")[number % 2]
            texts = (f"Ann fed {number} cats.",), "Ann fed a cat."
            problems.append(Problem(*texts, str(number), label, tuple(tags)))
            answers.append("contradiction" if wrong else label)
    return problems, Run("system", answers)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, default=1_000_000)
    parser.add_argument("--vocabulary", type=int, default=1000)
    parser.add_argument("--files", action="store_true", help="also time the command, on files")
    args = parser.parse_args()
    problems, run = draw(args.size, args.vocabulary)
    start = time.process_time()
    first = mine(problems, [run])["entailment"][0]
    seconds = time.process_time() - start
    print(f"mine(): {seconds:.1f} CPU s, {peak_megabytes():,.0f} MB; first: {first.name}")
    print(f"planted: tag0 & tag{args.vocabulary // 20 + 1}", flush=True)
    if args.files:
        with tempfile.TemporaryDirectory() as folder:
            gold, answers = Path(folder, "gold.jsonl"), Path(folder, "answers.jsonl")
            write_rows(map(problem_row, problems), gold)
            rows = ({"id": number, "label": label} for number, label in enumerate(run.labels))
            write_rows(rows, answers)
            command = [*AFAZIO, "mine", gold, answers]
            subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        megabytes = peak_megabytes(children=True)
        print(f"afazio mine: {children_seconds():.1f} CPU s, {megabytes:,.0f} MB")


if __name__ == "__main__":
    main()

"""Time and memory to mine many problems with 20 tags each, with a fault planted in a pair."""

import argparse
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np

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


def gigabytes(usage: resource.struct_rusage) -> float:
    return usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e9


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=int, default=1_000_000)
    parser.add_argument("--vocabulary", type=int, default=1000)
    parser.add_argument("--files", action="store_true", help="also time the command, on files")
    args = parser.parse_args()
    problems, run = draw(args.size, args.vocabulary)
    start = time.process_time()
    first = mine(problems, [run])["entailment"][0]
    seconds, usage = time.process_time() - start, resource.getrusage(resource.RUSAGE_SELF)
    print(f"mine(): {seconds:.1f} CPU s, {gigabytes(usage):.2f} GB; first: {first.name}")
    print(f"planted: tag0 & tag{args.vocabulary // 20 + 1}", flush=True)
    if args.files:
        with tempfile.TemporaryDirectory() as folder:
            gold, answers = Path(folder, "gold.jsonl"), Path(folder, "answers.jsonl")
            write_rows(map(problem_row, problems), gold)
            rows = ({"id": number, "label": label} for number, label in enumerate(run.labels))
            write_rows(rows, answers)
            command = [sys.executable, "-m", "afazio", "mine", gold, answers]
            subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        print(
            f"afazio mine: {usage.ru_utime + usage.ru_stime:.1f} CPU s, {gigabytes(usage):.2f} GB"
        )


if __name__ == "__main__":
    main()

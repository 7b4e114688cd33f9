"""Pairs a second against a neural model, and the latency of one verdict, in one run.

    python benchmarks/speed.py FOLDER [--pairs N] [--long-pairs N] [--model NAME]

FOLDER holds sick-train.jsonl and rte3.jsonl. Each system judges the same seeded sample with its
default settings and every core, in a new process, and its time includes loading. Run it on an
idle machine.
"""

import argparse
import os
import random
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from afazio.formats import problem_row, read_problems, write_rows

AFAZIO = [sys.executable, "-m", "afazio"]
PEER = """
import sys, time
from afazio.formats import read_problems
from afazio.assist.neural import NliModel
model = NliModel(sys.argv[1])
start = time.perf_counter()
list(model.predict_many(read_problems(sys.argv[2])))
print(time.perf_counter() - start)
"""


def timed(*command: str | Path) -> tuple[float, str]:
    start = time.perf_counter()
    done = subprocess.run(command, check=True, capture_output=True, text=True)
    return time.perf_counter() - start, done.stdout


def compare(suite: Path, size: int, model: str, scratch: Path, *options: str) -> None:
    problems = list(read_problems(suite))
    sample = random.Random(1).sample(problems, min(size, len(problems)))
    file = scratch / suite.name
    write_rows(map(problem_row, sample), file)
    ours, _ = timed(*AFAZIO, "batch", file, "-o", scratch / f"out-{suite.name}", *options)
    theirs, loaded = timed(sys.executable, "-c", PEER, model, file)
    count = len(sample)
    print(
        f"{suite.stem}, {count} pairs: Afazio {count / ours:.1f} a second, "
        f"the model {count / theirs:.1f} ({count / float(loaded):.1f} once loaded); "
        f"ratio {theirs / ours:.2f} ({float(loaded) / ours:.2f})",
        flush=True,
    )


def latencies(suite: Path) -> None:
    from afazio import Judge

    def median_of(*words: str) -> float:
        return statistics.median(timed(*AFAZIO, *words)[0] for _ in range(3))

    print(f"--help: {median_of('--help'):.2f} s")
    print(f"first verdict: {median_of('judge', 'A dog barked.', 'An animal barked.'):.2f} s")
    judge, seconds = Judge(), []
    for problem in random.Random(2).sample(list(read_problems(suite)), 320):
        start = time.perf_counter()
        judge.judge(problem.premises, problem.hypothesis)
        seconds.append(time.perf_counter() - start)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(f"warm verdict, median: {1000 * statistics.median(seconds[20:]):.1f} ms; {peak:.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--pairs", type=int, default=3000, help="short pairs")
    parser.add_argument("--long-pairs", type=int, default=400)
    parser.add_argument("--model", default="cross-encoder/nli-deberta-v3-small")
    args = parser.parse_args()
    os.environ.pop("AFAZIO_PARSE_CACHE", None)
    timed(*AFAZIO, "doctor", "--warm")
    short = args.folder / "sick-train.jsonl"
    with tempfile.TemporaryDirectory() as scratch:
        compare(short, args.pairs, args.model, Path(scratch), "--same-scene")
        compare(args.folder / "rte3.jsonl", args.long_pairs, args.model, Path(scratch))
    latencies(short)


if __name__ == "__main__":
    main()

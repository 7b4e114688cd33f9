"""Pairs a second with `--assist`, against the same model alone in PyTorch, in one run.

    OMP_NUM_THREADS=1 python benchmarks/assist_speed.py FOLDER [SUITE...] [--sample N]

Time is CPU time, with parsing and without start-up.
"""

import argparse
import os
import time
from collections.abc import Callable, Iterable, Sequence

from harness import add_suite_arguments, at_most, conventions, peak_megabytes, run, suite_files

from afazio import Judge, Problem
from afazio.assist.neural import NliModel
from afazio.formats import read_problems
from afazio.options import DEFAULT_MODEL
from afazio.parsing import claim_process

WARMING = [
    Problem(("Every man who sings dances, although the council refused to pay.",), "A man left."),
    Problem(("No clinic has a physician on call.",), "No clinic has a cardiologist on duty."),
]


def seconds(answer: Callable[[Sequence[Problem]], Iterable[object]], problems: list) -> float:
    list(answer(WARMING))
    start = time.process_time()
    list(answer(problems))
    return time.process_time() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    add_suite_arguments(parser)
    args = parser.parse_intermixed_args()
    os.environ.pop("AFAZIO_PARSE_CACHE", None)
    claim_process()
    samples = {file: at_most(args.sample, list(read_problems(file))) for file in suite_files(args)}
    ours = [
        seconds(Judge(assist=True, **conventions(file)).judge_many, problems)
        for file, problems in samples.items()
    ]
    print(f"peak memory before PyTorch is loaded: {peak_megabytes():,.0f} MB")
    peer = NliModel(DEFAULT_MODEL)
    theirs = [seconds(peer.predict_many, problems) for problems in samples.values()]
    rows = [(file.stem, len(problems)) for file, problems in samples.items()]
    rows.append(("all", sum(count for _, count in rows)))
    for (name, count), own, other in zip(
        rows, [*ours, sum(ours)], [*theirs, sum(theirs)], strict=True
    ):
        print(f"{name}: {count / own:.1f} against {count / other:.1f}; ratio {other / own:.2f}")


if __name__ == "__main__":
    run(main)

"""For each built-in suite: the cost of generating it, its shortcuts, and the judge's accuracy.

python benchmarks/suite_generation.py [SUITE...] [--size 1000] [--seed 1] [--judge N] [--errors]
    [--peer MODEL]
"""

import argparse
import time
from collections.abc import Sequence

from harness import peak_megabytes

from afazio import Judge, Problem
from afazio.assist.models import load_model
from afazio.suites import SUITES, build_suite

DEEP = {f"depth:{depth}" for depth in range(5, 11)}


def ask_peer(model: str, problems: Sequence[Problem]) -> None:
    deep = [problem for problem in problems if DEEP.intersection(problem.tags)][:150]
    if deep:
        answers = load_model(model).predict_many(deep)
        right = sum(a.label == p.label for a, p in zip(answers, deep, strict=True))
        print(f"  {model}, depth 5 and more: {right / len(deep):.1%} of {len(deep)}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suites", nargs="*", default=SUITES)
    parser.add_argument("--size", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, help="CPU time and memory leave out any workers")
    parser.add_argument("--judge", type=int, default=0, metavar="N", help="judge N of each suite")
    parser.add_argument("--errors", action="store_true", help="print the disagreements")
    parser.add_argument("--peer", metavar="MODEL", help="a model to try on 150 deep proofs")
    args = parser.parse_args()
    judge = Judge() if args.judge else None
    for name in args.suites:
        wall, processor = time.perf_counter(), time.process_time()
        suite = build_suite(name, args.size, args.seed, jobs=args.jobs)
        wall, processor = time.perf_counter() - wall, time.process_time() - processor
        memory = peak_megabytes()
        shortcuts = ", ".join(f"{key} {score:.1%}" for key, score in suite.shortcuts.items())
        print(
            f"{name}: {args.size} of {suite.pool_size} in {wall:.0f} s, {processor:.0f} CPU s, "
            f"{memory:.0f} MB; {shortcuts}",
            flush=True,
        )
        if args.peer:
            ask_peer(args.peer, suite.problems)
        if judge:
            sample = suite.problems[: args.judge]
            verdicts = zip(sample, judge.judge_many(sample), strict=True)
            wrong = [(p, verdict) for p, verdict in verdicts if verdict.label != p.label]
            for problem, verdict in wrong if args.errors else ():
                texts = " | ".join([*problem.premises, problem.hypothesis])
                print(f"  {problem.label}, judged {verdict.label}: {texts}")
            print(
                f"  judge, three-way: {1 - len(wrong) / len(sample):.1%} of {len(sample)}",
                flush=True,
            )


if __name__ == "__main__":
    main()

"""Accuracy, precision, recall, share of unknown and pairs a second, for each suite in a folder.

    python benchmarks/accuracy.py FOLDER [SUITE...] [--tag TAG] [--sample N] [--by-tag] [--errors]

Suites whose names begin with `sick` are judged with `--same-scene`. Speed is in CPU time and
includes parsing, unless AFAZIO_PARSE_CACHE names a file of stored parses.
"""

import argparse
import time
from collections import Counter, defaultdict
from pathlib import Path

from harness import add_suite_arguments, at_most, is_one_scene, run, suite_files

from afazio.cli.judge_options import add_options, options_from
from afazio.evaluation.scoring import Tally, is_correct
from afazio.formats import read_problems
from afazio.judging.judge import Judge
from afazio.problem import Problem
from afazio.verdict import Verdict

COLUMNS = "{:<34} {:>6} {:>9} {:>9} {:>7} {:>8} {:>8}"


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    add_suite_arguments(parser)
    parser.add_argument("--tag", action="append", default=[], help="only problems with this tag")
    parser.add_argument("--without", action="append", default=[], help="leave out this tag")
    parser.add_argument("--seed", type=int, default=0, help="of the sample")
    parser.add_argument("--by-tag", action="store_true", help="add a row for each tag")
    parser.add_argument("--errors", action="store_true", help="list the wrong answers")
    parser.add_argument("--false-proofs", action="store_true", help="list only the wrong proofs")
    parser.add_argument("--unknown", action="store_true", help="count why answers are unknown")
    add_options(parser)
    return parser.parse_intermixed_args()


def chosen_problems(file: Path, args: argparse.Namespace) -> list[Problem]:
    problems = [
        problem
        for problem in read_problems(file)
        if problem.label
        and (not args.tag or set(args.tag) & set(problem.tags))
        and not set(args.without) & set(problem.tags)
    ]
    return at_most(args.sample, problems, args.seed)


def row(name: str, results: list[tuple[Problem, Verdict]], speed: str = "") -> str:
    tally = Tally()
    for problem, verdict in results:
        tally.add(str(problem.label), verdict.label)
    scores = tally.scores()
    unknown = sum(verdict.label == "unknown" for _, verdict in results) / len(results)
    shares = (scores.accuracy.value, scores.decided.precision, scores.decided.recall, unknown)
    return COLUMNS.format(name, len(results), *(f"{100 * share:.1f}" for share in shares), speed)


def print_tags(results: list[tuple[Problem, Verdict]]) -> None:
    groups = defaultdict(list)
    for result in results:
        for tag in result[0].tags:
            groups[tag].append(result)
    for tag, group in sorted(groups.items()):
        print(row(f"  {tag}"[:34], group))


def print_errors(results: list[tuple[Problem, Verdict]], proofs_only: bool) -> None:
    for problem, verdict in results:
        if is_correct(str(problem.label), verdict.label):
            continue
        if proofs_only and verdict.basis != "proof":
            continue
        print(f"\n  {problem.id} [{', '.join(problem.tags)}] {problem.label}, not {verdict.label}")
        for premise in problem.premises:
            print(f"    T  {premise}")
        print(f"    H  {problem.hypothesis}")
        notes = [verdict.message, *verdict.axioms, *(f"opaque: {u}" for u in verdict.opaque)]
        if any(notes):
            print(f"       {'; '.join(filter(None, notes))}")
    print()


def main() -> None:
    args = arguments()
    files, options = suite_files(args), options_from(args)
    # This keeps most loading out of the speed.
    Judge(options).judge("A dog barked.", "An animal barked.")
    print(COLUMNS.format("suite", "pairs", "accuracy", "precision", "recall", "unknown", "pairs/s"))
    for file in files:
        if not (problems := chosen_problems(file, args)):
            continue
        judge = Judge(options, same_scene=options.same_scene or is_one_scene(file))
        judge.settings()
        start = time.process_time()
        results = list(zip(problems, judge.judge_many(problems), strict=True))
        speed = len(results) / (time.process_time() - start)
        print(row(file.stem, results, f"{speed:.0f}"), flush=True)
        if args.by_tag:
            print_tags(results)
        if args.unknown:
            causes = Counter((v.basis, v.message[:100]) for _, v in results if v.label == "unknown")
            for (basis, message), count in causes.most_common(10):
                print(f"  {count:>5} {basis}: {message}")
        if args.errors or args.false_proofs:
            print_errors(results, args.false_proofs)


if __name__ == "__main__":
    run(main)

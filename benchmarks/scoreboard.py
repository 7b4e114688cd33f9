"""Accuracy, precision, recall, false proofs and opaque units for each suite in a folder.

    python benchmarks/scoreboard.py FOLDER [SUITE...] [--sample N] [--save RUN] [--since RUN]

Each suite is judged under the conventions of its labels. Speed is in CPU time and includes
parsing, unless AFAZIO_PARSE_CACHE names a file of stored parses.
"""

import argparse
import json
import re
import statistics
import time
from collections import Counter, defaultdict
from pathlib import Path

from harness import add_suite_arguments, at_most, conventions, run, suite_files

from afazio.cli.judge_options import add_options, options_from
from afazio.evaluation.scoring import Tally, is_correct
from afazio.formats import read_problems
from afazio.judging.judge import Judge
from afazio.parsing import claim_process
from afazio.problem import Problem
from afazio.verdict import Verdict

COLUMNS = "{:<34} {:>6} {:>9} {:>9} {:>7} {:>6} {:>7} {:>8} {:>8}"
HEADINGS = "suite pairs accuracy precision recall false opaque unknown pairs/s"
_OWN_WORDS = re.compile(r"""'.*'( is the .*)?|".*"|\(.*\)|\b[A-Z]\S*( [A-Z]\S*)*""")

Results = list[tuple[Problem, Verdict]]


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
    parser.add_argument("--assumptions", action="store_true", help="add each one's precision")
    parser.add_argument("--save", type=Path, metavar="RUN", help="add the labels to this file")
    parser.add_argument("--since", type=Path, metavar="RUN", help="list what differs from it")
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


def is_false_proof(problem: Problem, verdict: Verdict) -> bool:
    return verdict.basis == "proof" and not is_correct(str(problem.label), verdict.label)


def figures(results: Results) -> dict[str, float]:
    """Percentages, but for the count of false proofs."""
    tally = Tally()
    for problem, verdict in results:
        tally.add(str(problem.label), verdict.label)
    scores = tally.scores()
    return {
        "accuracy": 100 * scores.accuracy.value,
        "precision": 100 * scores.decided.precision,
        "recall": 100 * scores.decided.recall,
        "false": sum(is_false_proof(*result) for result in results),
        "opaque": 100 * statistics.fmean(bool(verdict.opaque) for _, verdict in results),
        "unknown": 100 * statistics.fmean(verdict.label == "unknown" for _, verdict in results),
    }


def row(name: str, results: Results, speed: str = "") -> str:
    cells = (f"{value:.{0 if key == 'false' else 1}f}" for key, value in figures(results).items())
    return COLUMNS.format(name, len(results), *cells, speed)


def print_tags(results: Results) -> None:
    groups = defaultdict(list)
    for result in results:
        for tag in result[0].tags:
            groups[tag].append(result)
    for tag, group in sorted(groups.items()):
        print(row(f"  {tag}"[:34], group))


def print_problem(problem: Problem, verdict: Verdict, remark: str = "") -> None:
    tags = ", ".join(problem.tags)
    print(f"\n  {problem.id} [{tags}] gold {problem.label}, got {verdict.label}{remark}")
    for premise in problem.premises:
        print(f"    T  {premise}")
    print(f"    H  {problem.hypothesis}")
    notes = [
        verdict.message,
        *verdict.axioms,
        *verdict.assumptions,
        *(f"opaque: {u}" for u in verdict.opaque),
    ]
    if any(notes):
        print(f"       {'; '.join(filter(None, notes))}")


def print_changes(results: Results, earlier: dict[str, str]) -> None:
    for problem, verdict in results:
        before = earlier.get(str(problem.id), verdict.label)
        if before != verdict.label:
            right = [is_correct(str(problem.label), label) for label in (before, verdict.label)]
            effect = {1: "gained", 0: "changed", -1: "lost"}[right[1] - right[0]]
            print_problem(problem, verdict, f", was {before}: {effect}")


def print_assumptions(results: Results) -> None:
    """Assumptions that differ only in their quoted words and names count as one."""
    uses: dict[str, list[bool]] = defaultdict(list)
    for problem, verdict in results:
        for kind in {_OWN_WORDS.sub("_", assumption) for assumption in verdict.assumptions}:
            uses[kind].append(not is_false_proof(problem, verdict))
    print("\nproofs precision assumption")
    for kind, right in sorted(uses.items(), key=lambda use: -len(use[1])):
        print(f"{len(right):>6} {100 * statistics.fmean(right):>9.1f} {kind}")


def print_details(results: Results, args: argparse.Namespace) -> None:
    if args.by_tag:
        print_tags(results)
    if args.unknown:
        causes = Counter((v.basis, v.message[:100]) for _, v in results if v.label == "unknown")
        for (basis, message), count in causes.most_common(10):
            print(f"  {count:>5} {basis}: {message}")
    for problem, verdict in results:
        wrong = not is_correct(str(problem.label), verdict.label)
        if (args.errors and wrong) or (args.false_proofs and is_false_proof(problem, verdict)):
            print_problem(problem, verdict)


def main() -> None:
    args = arguments()
    files, options = suite_files(args), options_from(args)
    earlier = json.loads(args.since.read_text("utf-8")) if args.since else {}
    saved = json.loads(args.save.read_text("utf-8")) if args.save and args.save.exists() else {}
    claim_process()
    # This keeps most loading out of the speed.
    Judge(options).judge("A dog barked.", "An animal barked.")
    print(COLUMNS.format(*HEADINGS.split()))
    accuracies, everything = [], []
    for file in files:
        if not (problems := chosen_problems(file, args)):
            continue
        judge = Judge(options, **conventions(file))
        judge.settings()
        start = time.process_time()
        results = list(zip(problems, judge.judge_many(problems), strict=True))
        speed = len(results) / (time.process_time() - start)
        print(row(file.stem, results, f"{speed:.0f}"), flush=True)
        accuracies.append(figures(results)["accuracy"])
        everything += results
        print_details(results, args)
        print_changes(results, earlier.get(file.stem, {}))
        if args.save:
            saved.setdefault(file.stem, {}).update((p.id, v.label) for p, v in results)
            args.save.write_text(json.dumps(saved), "utf-8")
    if len(accuracies) > 1:
        print(f"{'mean':<41} {statistics.fmean(accuracies):>9.1f}")
    if args.assumptions:
        print_assumptions(everything)


if __name__ == "__main__":
    run(main)

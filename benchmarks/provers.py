"""Ask each prover the same questions about the suites' problems, and compare.

    python benchmarks/provers.py FOLDER [SUITE...] [--sample N] [--provers z3,eprover]

Exits with status 1 if two of them, or one and the tableau, give opposite answers.
"""

import argparse
import os
from collections import Counter, defaultdict

from harness import add_suite_arguments, at_most, conventions, run, suite_files

from afazio.formats import read_problems
from afazio.judging.case import HYPOTHESIS, NEGATED_HYPOTHESIS, Case
from afazio.judging.judge import Judge
from afazio.provers import Budget, load_prover

COLUMNS = "{:<10} {:>10} {:>14} {:>12} {:>8} {:>14}"


def cpu_seconds() -> float:
    """Of this process and of the programs that it has run."""
    return sum(os.times()[:4])


def questions(case: Case) -> list[list[str]]:
    given = [*case.names("premise", "postulate"), *case.alternatives[0]]
    return [[*given, NEGATED_HYPOTHESIS], [*given, HYPOTHESIS]]


def tableau_statuses(case: Case) -> list[str]:
    known = {frozenset(names): answer.status for names, answer in case.known}
    return [known.get(frozenset(names), "unknown") for names in questions(case)]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    add_suite_arguments(parser)
    parser.add_argument("--provers", default="z3,cvc5,eprover")
    parser.add_argument("--timeout", type=float, default=1.0)
    args = parser.parse_intermixed_args()
    provers = {name: load_prover(name) for name in args.provers.split(",")}
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    seconds: dict[str, float] = defaultdict(float)
    opposite = 0
    for file in suite_files(args):
        problems = at_most(args.sample, list(read_problems(file)))
        judge = Judge(**conventions(file))
        for problem, prepared in zip(problems, judge.prepare(problems, detail=True), strict=True):
            for case in prepared.cases:
                answers = {"tableau": tableau_statuses(case)}
                for name, prover in provers.items():
                    start = cpu_seconds()
                    session = prover.open(case.encodings, Budget(args.timeout))
                    answers[name] = [session.check(names).status for names in questions(case)]
                    seconds[name] += cpu_seconds() - start
                for name, statuses in answers.items():
                    counts[name].update(statuses)
                for statuses in zip(*answers.values(), strict=True):
                    if {"satisfiable", "unsatisfiable"} <= set(statuses):
                        opposite += 1
                        print(f"opposite answers: {file.stem} {problem.id} {answers}")
    statuses = ["unsatisfiable", "satisfiable", "unknown"]
    print(COLUMNS.format("prover", "questions", *statuses, "ms a question"))
    for name, count in counts.items():
        time = f"{1000 * seconds[name] / count.total():.1f}" if name in seconds else ""
        print(COLUMNS.format(name, count.total(), *(count[status] for status in statuses), time))
    print(f"{opposite} opposite answers")
    return 1 if opposite else 0


if __name__ == "__main__":
    run(main)

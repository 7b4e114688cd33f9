"""`afazio judge PREMISE... HYPOTHESIS`"""

import argparse
import json

from afazio.cli.judging import add_options, options_from
from afazio.cli.problem import add_problem_arguments, problem_from
from afazio.verdict import opaque_note


def configure(parser: argparse.ArgumentParser) -> None:
    add_problem_arguments(parser)
    parser.add_argument("--json", action="store_true", help="print the verdict as JSON")
    add_options(parser)


def run(args: argparse.Namespace) -> None:
    from afazio.abduction import why_not
    from afazio.judging import Judge

    problem, judge = problem_from(args), Judge(options_from(args))
    verdict = judge.judge(*problem)
    gap = None
    if verdict.basis == "countermodel":
        gap = why_not(*problem, judge)
    if args.json:
        print(json.dumps(verdict.to_dict() | ({"why_not": gap.to_dict()} if gap else {})))
        return
    print(verdict.label)
    print(f"  {verdict.basis}: {verdict.reason}")
    for line in gap.lines() if gap else ():
        print(f"  {line}")
    for unit in verdict.opaque:
        print(f"  {opaque_note(unit)}")

"""`afazio judge PREMISE... HYPOTHESIS`"""

import argparse
import json

from afazio.cli.judge_options import add_options, options_from
from afazio.cli.problem_arguments import add_problem_arguments, problem_from
from afazio.verdict import opaque_note


def configure(parser: argparse.ArgumentParser) -> None:
    add_problem_arguments(parser)
    parser.add_argument("--json", action="store_true", help="print the verdict as JSON")
    add_options(parser)


def run(args: argparse.Namespace) -> None:
    from afazio.judging.abduction import why_not
    from afazio.judging.judge import Judge

    problem, judge = problem_from(args), Judge(options_from(args))
    verdict = judge.judge(*problem)
    if not args.json:
        # The verdict does not wait for the search for what is missing.
        print(f"{verdict.label}\n  {verdict.basis}: {verdict.reason}", flush=True)
    gap = why_not(*problem, judge) if verdict.basis == "countermodel" else None
    if args.json:
        print(json.dumps(verdict.to_dict() | ({"why_not": gap.to_dict()} if gap else {})))
        return
    for line in gap.lines() if gap else ():
        print(f"  {line}")
    for unit in verdict.opaque:
        print(f"  {opaque_note(unit)}")

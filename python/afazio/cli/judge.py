"""`afazio judge PREMISE... HYPOTHESIS`"""

import argparse
import json
import shutil
import sys
from dataclasses import replace

from afazio.cli.judge_options import add_options, options_from
from afazio.cli.problem_arguments import add_problem_arguments, problem_from
from afazio.support.output import without_controls
from afazio.verdict import opaque_note


def configure(parser: argparse.ArgumentParser) -> None:
    add_problem_arguments(parser)
    parser.add_argument("--json", action="store_true", help="print the verdict as JSON")
    add_options(parser)


def run(args: argparse.Namespace) -> None:
    from afazio.judging.abduction import why_not
    from afazio.judging.judge import Judge

    problem, judge = problem_from(args), Judge(options_from(args), steps=True)
    verdict = judge.judge(*problem)
    if not args.json:
        # The verdict does not wait for the search for what is missing.
        print(verdict.label)
        width = max(shutil.get_terminal_size((100, 24)).columns, 40)
        told = verdict.proof.lines(width - 2) if verdict.proof else None
        _print(told or [f"{verdict.basis}: {verdict.reason}"])
    gap = why_not(*problem, judge) if verdict.basis == "countermodel" else None
    if args.json:
        fields = (verdict if args.steps else replace(verdict, proof=None)).to_dict()
        print(json.dumps(fields | ({"why_not": gap.to_dict()} if gap else {})))
    else:
        _print([*(gap.lines() if gap else ()), *map(opaque_note, verdict.opaque)])
        if verdict.label == "neutral" and not (args.assist or args.formal):
            print("afazio: --assist lets a neural model fill the gaps in wording", file=sys.stderr)


def _print(lines: list[str]) -> None:
    for line in lines:
        print(f"  {without_controls(line)}", flush=True)

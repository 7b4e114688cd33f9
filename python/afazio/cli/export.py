"""`afazio export PREMISE... HYPOTHESIS`"""

import argparse

from afazio.cli.judge_options import add_options, options_from
from afazio.cli.problem_arguments import add_problem_arguments, problem_from


def configure(parser: argparse.ArgumentParser) -> None:
    add_problem_arguments(parser)
    parser.add_argument(
        "--format", choices=["tptp", "smtlib"], default="tptp", help="default: tptp"
    )
    parser.add_argument(
        "--question",
        choices=["entailment", "contradiction"],
        default="entailment",
        help="what a proof of the file shows (default: entailment)",
    )
    add_options(parser)


def run(args: argparse.Namespace) -> None:
    from afazio.export import export_problem
    from afazio.judging.judge import Judge

    judge = Judge(options_from(args))
    print(export_problem(*problem_from(args), args.format, args.question, judge), end="")

"""`afazio export PREMISE... HYPOTHESIS`"""

import argparse

from afazio.cli.judging import add_options, options_from


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("premises", nargs="+", metavar="PREMISE")
    parser.add_argument("hypothesis", metavar="HYPOTHESIS")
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
    from afazio.judging import Judge

    judge = Judge(options_from(args))
    print(export_problem(args.premises, args.hypothesis, args.format, args.question, judge), end="")

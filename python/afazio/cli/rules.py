"""afazio rules: check rule files, and list the names that they can use."""

import argparse

from afazio.cli.judge_options import add_options, options_from
from afazio.rules import catalogue, check_rules


def configure(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True, metavar="ACTION")
    check = actions.add_parser("check", help="run each example and inference of rule files")
    check.add_argument("files", metavar="FILE", nargs="+")
    add_options(check)
    actions.add_parser("show", help="list the facts, wrappers and ranks that a rule can use")


def run(args: argparse.Namespace) -> int:
    if args.action == "show":
        print(catalogue(), end="")
        return 0
    options = options_from(args)
    outcomes = [(file, found) for file in args.files for found in check_rules(file, options)]
    failures = [(file, outcome) for file, outcome in outcomes if not outcome.passed]
    for file, outcome in failures:
        print(f"{file}:{outcome.line}: {outcome.message}")
    print(f"{len(outcomes) - len(failures)} of {len(outcomes)} checks pass")
    return int(bool(failures))

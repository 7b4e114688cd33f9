"""afazio conflicts: list the sentences of documents that cannot hold together."""

import argparse
import json
import sys

from afazio.cli.theories import add_theory_arguments, load_theory


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--json", action="store_true", help="print one JSON object for each conflict")
    add("--fail", action="store_true", help="exit with status 1 if there is a conflict")
    add_theory_arguments(parser)


def run(args: argparse.Namespace) -> int:
    theory = load_theory(args)
    found = theory.conflicts()
    for conflict in found:
        print(json.dumps(conflict.to_dict()) if args.json else conflict)
    if theory.unsettled:
        numbers = ", ".join(str(sentence.number) for sentence in theory.unsettled)
        print(f"a conflict could not be ruled out among sentences {numbers}", file=sys.stderr)
    print(f"conflicts: {len(found)}; read {len(theory):,} sentences", file=sys.stderr)
    return int(args.fail and bool(found))

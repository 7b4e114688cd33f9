"""`afazio logic TEXT`"""

import argparse
import sys

from afazio.cli.judge_options import add_options, options_from
from afazio.logic import FORMATS
from afazio.verdict import opaque_note


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("text", metavar="TEXT")
    parser.add_argument("--format", choices=FORMATS, default="text", help="default: text")
    add_options(parser)


def run(args: argparse.Namespace) -> None:
    from afazio.judging.judge import Judge

    logic = Judge(options_from(args)).analyse(args.text)
    print("\n\n".join(reading[args.format] for reading in logic.readings))
    for unit in logic.opaque:
        print(opaque_note(unit), file=sys.stderr)

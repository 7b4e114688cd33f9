"""`afazio explain PREMISE... HYPOTHESIS`"""

import argparse
import json
import os
import shutil
import sys
from pathlib import Path

from afazio.cli.judging import add_options, options_from
from afazio.errors import InputError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("premises", nargs="+", metavar="PREMISE")
    parser.add_argument("hypothesis", metavar="HYPOTHESIS")
    parser.add_argument("--html", metavar="FILE", help="also write it as one web page")
    parser.add_argument("--json", action="store_true", help="print it as JSON")
    add_options(parser)


def run(args: argparse.Namespace) -> None:
    from afazio.explanation import explain
    from afazio.judging import Judge

    explanation = explain(args.premises, args.hypothesis, Judge(options_from(args)))
    if args.html:
        try:
            Path(args.html).write_text(explanation.to_html(), encoding="utf-8")
        except OSError as error:
            raise InputError(f"{args.html}: {error.strerror}") from error
    if args.json:
        print(json.dumps(explanation.to_dict()))
    else:
        colour = sys.stdout.isatty() and not os.environ.get("NO_COLOR")
        print(explanation.to_text(shutil.get_terminal_size((100, 24)).columns, colour))

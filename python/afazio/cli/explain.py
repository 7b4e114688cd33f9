"""`afazio explain PREMISE... HYPOTHESIS`"""

import argparse
import json
import os
import shutil
import sys

from afazio.cli.judge_options import add_options, options_from
from afazio.cli.problem_arguments import add_problem_arguments, problem_from
from afazio.support.output import write_text


def configure(parser: argparse.ArgumentParser) -> None:
    add_problem_arguments(parser)
    parser.add_argument("--html", metavar="FILE", help="also write it as one web page")
    parser.add_argument("--json", action="store_true", help="print it as JSON")
    add_options(parser)


def run(args: argparse.Namespace) -> None:
    from afazio.explanation import explain
    from afazio.judging.judge import Judge

    explanation = explain(*problem_from(args), Judge(options_from(args), steps=True))
    if args.html:
        write_text(args.html, explanation.to_html())
    if args.json:
        print(json.dumps(explanation.to_dict()))
    else:
        colour = sys.stdout.isatty() and not os.environ.get("NO_COLOR")
        print(explanation.to_text(shutil.get_terminal_size((100, 24)).columns, colour))

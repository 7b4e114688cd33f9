"""The arguments of the commands that take one problem."""

import argparse
import os
import sys


def add_problem_arguments(parser: argparse.ArgumentParser) -> None:
    """Add the premises and the hypothesis."""
    parser.add_argument("premises", nargs="+", metavar="PREMISE")
    parser.add_argument("hypothesis", metavar="HYPOTHESIS")


def problem_from(args: argparse.Namespace) -> tuple[list[str], str]:
    """The premises and the hypothesis, with a warning if they seem to be something else."""
    texts = [*args.premises, args.hypothesis]
    if file := next(filter(os.path.isfile, texts), None):
        _warn(f"{file} is taken as a text, not as a file; `batch` and `check` read files")
    elif len(texts) > 2 and all(len(text.split()) == 1 for text in texts):
        _warn("each argument is one text: put quotation marks around each sentence")
    return args.premises, args.hypothesis


def _warn(message: str) -> None:
    print(f"afazio: {message}", file=sys.stderr)

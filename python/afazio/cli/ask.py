"""afazio ask: answer a question from the rules and facts of documents."""

import argparse
import json
import sys

from afazio.cli.theories import add_theory_arguments, load_theory
from afazio.errors import InputError
from afazio.judging.limits import check_text


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "question",
        metavar="QUESTION",
        help="a statement or a question; - to read one a line from standard input",
    )
    parser.add_argument("--json", action="store_true", help="print the answer as one JSON object")
    add_theory_arguments(parser)


def run(args: argparse.Namespace) -> int:
    several = check_text(args.question, "the question") == "-"
    if several and "-" in args.documents:
        raise InputError("standard input can hold the questions or a document, not both")
    theory = load_theory(args)
    status = 0
    for question in filter(str.strip, sys.stdin) if several else [args.question]:
        try:
            answer = theory.ask(question)
        except InputError as error:
            if not several:
                raise
            status = 2
            print(f"afazio: {error}", file=sys.stderr)
            if args.json:
                fields = {"label": "unknown", "basis": "error", "message": str(error)}
                print(json.dumps({"question": question.strip(), **fields}), flush=True)
            continue
        heading = f"> {answer.question}\n" if several else ""
        print(json.dumps(answer.to_dict()) if args.json else f"{heading}{answer}", flush=True)
    return status

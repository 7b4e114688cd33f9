"""What `afazio ask` and `afazio conflicts` share."""

import argparse
import sys
from typing import TYPE_CHECKING

from afazio.cli.judge_options import add_options, options_from
from afazio.cli.reading_options import add_encoding_option
from afazio.errors import InputError

if TYPE_CHECKING:
    from afazio.theories import Theory

_MOST_WARNINGS = 50


def add_theory_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "documents",
        nargs="+",
        metavar="DOCUMENT",
        help="text, Markdown, HTML, PDF, DOCX, JSON or CSV; - for standard input",
    )
    add_encoding_option(parser)
    add_options(parser)


def load_theory(args: argparse.Namespace) -> "Theory":
    """The theory of the documents. What was skipped or not understood goes to standard error."""
    from afazio.documents.document import read_document
    from afazio.judging.judge import Judge
    from afazio.theories import Theory

    options = options_from(args)
    if options.assist:
        raise InputError("a theory answers by proof alone: leave out --assist")
    documents = [read_document(path, args.encoding) for path in args.documents]
    theory = Theory(documents, Judge(options))
    for name, skipped in theory.skipped[:_MOST_WARNINGS]:
        print(f"{name}: {skipped}", file=sys.stderr)
    if (more := len(theory.skipped) - _MOST_WARNINGS) > 0:
        print(f"and skipped {more:,} more", file=sys.stderr)
    if not len(theory):
        raise InputError("the documents hold no sentence")
    for unread in theory.unread:
        print(f"not wholly understood: {unread}", file=sys.stderr)
    return theory

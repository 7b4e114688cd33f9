"""afazio suite: realise formulas; generate and select test suites."""

import argparse
import json
import math
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict

from afazio.cli.judge_options import add_lexicon_option
from afazio.cli.reading_options import add_layout_options, layout_from
from afazio.suites import SUITES, read_constraints, realise, select, writing
from afazio.suites.pool_files import read_pool
from afazio.suites.reports import selection_report, suite_report


def configure(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True, metavar="ACTION")

    summary = "print every sentence of a flat formula, with its tags"
    realise = actions.add_parser("realise", aliases=["realize"], help=summary, description=summary)
    realise.add_argument("formula", help="such as 'l0:ann(A), l1:a(E,l2,h0), l2:sing(E,A)'")
    realise.add_argument("--json", action="store_true", help="a line of JSON for each sentence")
    add_lexicon_option(realise)
    realise.set_defaults(act=_realise)

    summary = "generate a suite whose labels are proved"
    generate = actions.add_parser("generate", help=summary, description=summary)
    generate.add_argument(
        "source",
        metavar="NAME_OR_SPEC",
        help=f"{', '.join(SUITES)}; a specification in a .json file; or a file of flat formulas",
    )
    _add_selection(generate, constraints_required=False)
    add_lexicon_option(generate)
    generate.add_argument(
        "--exclude",
        action="append",
        default=[],
        metavar="FILE",
        help="repeat no problem of this file, such as a training set; may be given again",
    )
    generate.add_argument("--prover", default="z3", help="the prover that labels the pairs")
    generate.add_argument("--jobs", type=int, metavar="N", help="workers; the suite is the same")
    generate.set_defaults(act=_generate)

    summary = "choose a balanced suite from a tagged pool"
    select = actions.add_parser("select", help=summary, description=summary)
    select.add_argument("pool", metavar="POOL", help="a file of problems, or - for standard input")
    _add_selection(select, constraints_required=True)
    add_layout_options(select)
    select.set_defaults(act=_select)


def _add_selection(parser: argparse.ArgumentParser, constraints_required: bool) -> None:
    add = parser.add_argument
    add("--size", type=int, required=True, metavar="N", help="how many problems")
    add("--seed", type=int, default=0, metavar="N", help="the same seed gives the same suite")
    add(
        "--constraints",
        required=constraints_required,
        metavar="FILE.json",
        help='shares of labels and tags, as in [{"entailment": 0.5, "other": 0.5}]',
    )
    add("--shrink", action="store_true", help="take fewer problems if the shares need it")
    add(
        "--tolerance",
        type=float,
        metavar="FRACTION",
        help="take fewer problems until each cell is within this fraction of its ideal count",
    )
    add("-o", "--output", metavar="OUT", help=".jsonl, .tsv, .csv or .xml (default: stdout)")
    add("--format", choices=writing.FORMATS, help="if the extension does not say")
    add("--overwrite", action="store_true", help="replace OUT if it exists")


def run(args: argparse.Namespace) -> None:
    args.act(args)


def _realise(args: argparse.Namespace) -> None:
    formula = sys.stdin.read() if args.formula == "-" else args.formula
    for sentence in realise(formula, args.lexicon):
        if args.json:
            print(json.dumps(asdict(sentence), ensure_ascii=False))
        else:
            print(sentence.text, " ".join(sentence.tags), sep="\t")


def _generate(args: argparse.Namespace) -> None:
    from afazio.suites import build_suite

    writing.check_destination(args.output, args.format, args.overwrite)
    with _progress() as progress:
        suite = build_suite(
            args.source,
            args.size,
            args.seed,
            lexicons=args.lexicon,
            constraints=read_constraints(args.constraints) if args.constraints else None,
            exclude=args.exclude,
            shrink=args.shrink,
            tolerance=args.tolerance,
            prover=args.prover,
            jobs=args.jobs,
            progress=progress,
        )
    writing.write_suite(suite.problems, args.output, format=args.format, overwrite=args.overwrite)
    _report(suite_report(suite), args)


@contextmanager
def _progress() -> Iterator[Callable[[int], object]]:
    """A counter on a terminal; in a log, a line every ten seconds."""
    from tqdm import tqdm

    live = sys.stderr.isatty()
    with tqdm(
        bar_format="proved {n} problems in {elapsed}" + ("" if live else "\n"),
        miniters=0,
        mininterval=0.2 if live else 10,
        maxinterval=math.inf,
        delay=0 if live else 10,
        leave=False,
    ) as counter:
        yield counter.update


def _select(args: argparse.Namespace) -> None:
    writing.check_destination(args.output, args.format, args.overwrite)
    constraints = read_constraints(args.constraints)
    pool = read_pool(args.pool, layout_from(args))
    selection = select(
        pool, args.size, constraints, args.seed, shrink=args.shrink, tolerance=args.tolerance
    )
    writing.write_suite(
        selection.problems, args.output, format=args.format, overwrite=args.overwrite
    )
    _report(selection_report(selection), args)


def _report(text: str, args: argparse.Namespace) -> None:
    """The report is the result, unless the suite itself is on standard output."""
    print(text, file=sys.stderr if args.output in (None, "-") else sys.stdout)

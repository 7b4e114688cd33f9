"""afazio batch: judge every problem of a file."""

import argparse
import sys
from collections.abc import Callable
from typing import Any

from afazio.cli.judge_options import add_options, options_from
from afazio.cli.reading_options import add_layout_options, layout_from
from afazio.formats.writers import OUTPUT_FORMATS


def configure(parser: argparse.ArgumentParser) -> None:
    kinds = "JSONL, CSV, TSV, xlsx, XML or gzip; - for standard input"
    parser.add_argument("file", metavar="FILE", help=kinds)
    add_job_options(parser)
    add_options(parser)


def add_job_options(parser: argparse.ArgumentParser) -> None:
    """The options of any job over a file's rows: its output, its workers and the file's layout."""
    add = parser.add_argument
    add("-o", "--output", metavar="OUT", help=".jsonl, .csv or .tsv (default: standard output)")
    add("--output-format", choices=OUTPUT_FORMATS, help="default: by OUT's extension, or jsonl")
    existing = parser.add_mutually_exclusive_group()
    existing.add_argument("--resume", action="store_true", help="finish an interrupted OUT")
    existing.add_argument("--overwrite", action="store_true", help="replace OUT if it exists")
    add("-j", "--jobs", type=int, metavar="N", help="the most workers to use (default: every core)")
    add("--scheduler", metavar="ADDRESS", help="run on the Dask cluster of this scheduler")
    add(
        "--problem-timeout",
        type=float,
        metavar="SECONDS",
        help="give a problem up after this long (default: 120, or 10 times --timeout if more)",
    )
    add(
        "--worker-memory",
        type=int,
        metavar="MB",
        help="give a problem up if its worker takes more memory (default: 6000)",
    )
    add("-q", "--quiet", action="store_true", help="no progress bar and no summary")
    add_layout_options(parser)


def run(args: argparse.Namespace) -> int:
    from afazio.batch import judge_file

    return run_job(args, judge_file, args.file)


def run_job(args: argparse.Namespace, job: Callable[..., object], file: str) -> int:
    """Run a function like `judge_file` on a file, showing its progress and then its summary."""
    from tqdm import tqdm

    from afazio.batch import WorkerLimits

    options = options_from(args)
    usual = WorkerLimits.for_options(options)
    limits = WorkerLimits(
        usual.seconds if args.problem_timeout is None else args.problem_timeout,
        usual.megabytes if args.worker_memory is None else args.worker_memory,
    )
    # A bar would garble results that go to the same terminal.
    hidden = args.quiet or not sys.stderr.isatty() or (not args.output and sys.stdout.isatty())
    bar: Any = None

    def show(done: int, total: int | None) -> None:
        nonlocal bar
        if bar is None:
            bar = tqdm(total=total, initial=done, unit=" problems", leave=False)
        bar.update(done - bar.n)

    try:
        try:
            summary = job(
                file,
                args.output,
                options,
                layout=layout_from(args),
                format=args.output_format,
                jobs=args.jobs,
                scheduler=args.scheduler,
                limits=limits,
                resume=args.resume,
                overwrite=args.overwrite,
                progress=None if hidden else show,
            )
        finally:
            if bar is not None:
                bar.close()
    except KeyboardInterrupt:
        if args.output:
            print(f"afazio: interrupted; --resume finishes {args.output}", file=sys.stderr)
        raise
    if not args.quiet:
        print(summary, file=sys.stderr)
    return 0

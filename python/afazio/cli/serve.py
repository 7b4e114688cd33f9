"""`afazio serve`"""

import argparse
import sys

from afazio.cli.judge_options import add_options, options_from


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--port", type=int, default=8732, help="0 takes a free one (default: %(default)s)"
    )
    add_service_options(parser)


def add_service_options(parser: argparse.ArgumentParser) -> None:
    """The judge's options. `assist` is None only with `--no-assist`, which also covers checks."""
    add_options(parser)
    parser.set_defaults(assist=False)


def run(args: argparse.Namespace) -> None:
    from afazio.serving import Workbench

    with Workbench(options_from(args), args.port, args.assist is not None) as server:
        print(f"Afazio is at {server.url} (Ctrl-C stops it)", file=sys.stderr, flush=True)
        server.serve_forever()

"""`afazio shell`"""

import argparse

from afazio.cli.judge_options import add_options, options_from


def configure(parser: argparse.ArgumentParser) -> None:
    add_options(parser)


def run(args: argparse.Namespace) -> None:
    from afazio.prolog.shell import run_shell

    run_shell(options_from(args))

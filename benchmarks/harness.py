"""What the benchmarks share: finding suites, sampling them, and measuring processes."""

import argparse
import os
import random
import resource
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NoReturn, TypeVar

import psutil

from afazio.errors import AfazioError, InputError

AFAZIO = [sys.executable, "-m", "afazio"]

_EXERCISES = {"folio", "prontoqa", "proofwriter", "proverqa", "syllogisms"}

Item = TypeVar("Item")


def run(main: Callable[[], int | None]) -> NoReturn:
    """Exit with the status of `main`, or with 2 and a message if the input is bad."""
    try:
        sys.exit(main())
    except (AfazioError, OSError) as error:
        print(f"{Path(sys.argv[0]).name}: {error}", file=sys.stderr)
        sys.exit(2)


def add_suite_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("folder", type=Path, help="a folder of JSONL suites")
    add("suites", nargs="*", help="names of suites (default: all)")
    add("--sample", type=int, metavar="N", help="at most N problems a suite")


def suite_files(args: argparse.Namespace) -> list[Path]:
    named = [args.folder / f"{name}.jsonl" for name in args.suites]
    if files := named or sorted(args.folder.glob("*.jsonl")):
        return files
    raise InputError(f"{args.folder}: no JSONL suites")


def conventions(suite: Path) -> dict[str, bool]:
    """The options under which a suite was labelled: captions of one picture, or logic exercises."""
    if suite.stem.startswith("sick"):
        return {"same_scene": True}
    return {"formal": True} if suite.stem in _EXERCISES else {}


def at_most(size: int | None, items: Sequence[Item], seed: int = 0) -> list[Item]:
    """A seeded sample, in the items' own order."""
    if size is None or size >= len(items):
        return list(items)
    return [items[at] for at in sorted(random.Random(seed).sample(range(len(items)), size))]


def children_seconds() -> float:
    """The CPU time of all the processes that this one has started, running or ended."""
    own = os.times()
    seconds = own.children_user + own.children_system
    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            seconds += sum(child.cpu_times()[:4])
    return seconds


def peak_megabytes(children: bool = False) -> float:
    """Of this process, or of the largest that it has waited for."""
    usage = resource.getrusage(resource.RUSAGE_CHILDREN if children else resource.RUSAGE_SELF)
    return usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)

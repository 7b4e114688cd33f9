"""Time each feature through each interface, on a small input and on one ten times larger.

    python benchmarks/interfaces.py SHARED [NAME...] [--interface NAME] [--cpu]

SHARED holds resources/en_ewt-ud-dev.conllu. A NAME selects the features that begin with it.

Each row starts a new process, with no stored parses. `first` is the wait for its first small input,
start-up included. `small` and `large` follow in the same process, on new inputs, except that a
command starts anew each time. `growth` is large / small. `gap` is the time from a new process to
the large input's result (first - small + large), over that of the feature's fastest interface.
Sentences differ much in cost, so where the small input is a handful of them, `growth` is rough.
"""

import argparse
import os
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

from harness import AFAZIO, children_seconds, run
from interface_clients import CLIENTS
from interface_inputs import Inputs
from interface_jobs import JOBS, Job

Clock = Callable[[], float]


class Times(NamedTuple):
    """Seconds."""

    first: float
    small: float
    large: float

    @property
    def from_cold(self) -> float:
        return self.first - self.small + self.large


def measure(job: Job, interface: str, inputs: Inputs, clock: Clock) -> Times:
    """Every interface gets the same inputs."""
    inputs.restart()
    with ExitStack() as stack:
        runs = []
        for size in (job.size, job.size, 10 * job.size):
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            for name, content in job.inputs(inputs, size).items():
                (folder / name).write_text(content, "utf-8")
            runs.append((getattr(job, interface).replace("SIZE", str(size)), folder))
        is_command = interface == "command"
        seconds, start = [], clock()
        ask = stack.enter_context(CLIENTS[interface]())
        for text, folder in runs[is_command:]:
            ask(text, folder)
            seconds.append(clock() - start)
            start = clock()
    return Times(seconds[0], *seconds[-2:])


def rows(job: Job, times: dict[str, Times]) -> Iterator[list[str]]:
    fastest = min(each.from_cold for each in times.values())
    sizes = f"{job.size:,} and {10 * job.size:,} {job.unit}" if job.size else ""
    for interface, (first, small, large) in times.items():
        growth = [f"{small:.2f}", f"{large:.2f}", f"{large / max(small, 0.001):.1f}"]
        gap = f"{times[interface].from_cold / fastest:.1f}"
        yield [job.name, interface, sizes, f"{first:.2f}", *(growth if job.size else [""] * 3), gap]


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("shared", type=Path)
    parser.add_argument("names", nargs="*", metavar="NAME")
    parser.add_argument("--interface", action="append", choices=CLIENTS, help="default: all")
    parser.add_argument("--cpu", action="store_true", help="CPU time, for a machine that is busy")
    args = parser.parse_args()
    for name in args.names:
        if not any(job.name.startswith(name) for job in JOBS):
            parser.error(f"{name} is none of: {', '.join(job.name for job in JOBS)}")
    os.environ.pop("AFAZIO_PARSE_CACHE", None)
    warm = [*AFAZIO, "doctor", "--warm"]
    subprocess.run(warm, check=True, stdout=subprocess.DEVNULL)
    inputs = Inputs(args.shared / "resources" / "en_ewt-ud-dev.conllu")
    clock = children_seconds if args.cpu else time.perf_counter
    print("| feature | interface | sizes | first, s | small, s | large, s | growth | gap |")
    print("|---|---|---|--:|--:|--:|--:|--:|")
    for job in JOBS:
        interfaces = [name for name in args.interface or CLIENTS if getattr(job, name)]
        if interfaces and job.name.startswith(tuple(args.names) or ""):
            times = {name: measure(job, name, inputs, clock) for name in interfaces}
            for row in rows(job, times):
                print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    run(main)

"""How `afazio batch` scales with the size of its input and with the number of workers.

    python benchmarks/scale.py [--size 100000]

Runs the command three times on distinct pairs: a tenth of them with one worker held to one core,
the same tenth with two workers, and all of them with two workers. Needs two idle cores.
Below a size of 6,000 the small runs start only one worker, so their ratios say nothing.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

PEOPLE = ["baker", "pilot", "nurse", "farmer", "tailor", "singer", "banker", "sailor", "poet"]
TRAITS = ["young", "tall", "cheerful", "tired", "famous", "polite", "clever", "quiet", "rich"]
VERBS = [
    ("paint", "painted"),
    ("clean", "cleaned"),
    ("repair", "repaired"),
    ("inspect", "inspected"),
    ("borrow", "borrowed"),
    ("move", "moved"),
    ("photograph", "photographed"),
    ("measure", "measured"),
]
COLOURS = ["red", "green", "blue", "yellow", "black", "white", "brown", "purple"]
THINGS = ["boat", "chair", "bicycle", "piano", "ladder", "table", "lamp", "wagon", "clock", "desk"]
PLACES = ["garden", "garage", "village", "barn", "yard", "cellar", "park", "workshop"]
SHAPES = [
    ("A {a} {n} {ed} a {c} {t} in the {p}.", "A {c} {t} was {ed} by a {a} {n} in the {p}."),
    ("No {a} {n} {ed} a {c} {t} in the {p}.", "Some {a} {n} {ed} a {c} {t} in the {p}."),
    ("The {a} {n} managed to {v} a {c} {t} in the {p}.", "The {n} {ed} a {c} {t} in the {p}."),
    ("Every {a} {n} {ed} a {c} {t} in the {p}.", "Every {n} in the {p} {ed} a {c} {t}."),
]


@dataclass(frozen=True)
class Run:
    seconds: float
    megabytes: float
    output: Path


def distinct_pairs(size: int) -> Iterator[dict[str, str]]:
    """Pairs with no premise repeated, so that no cache flatters the result."""
    chance, seen = random.Random(0), set()
    while len(seen) < size:
        verb, past = chance.choice(VERBS)
        slots = {"a": TRAITS, "n": PEOPLE, "c": COLOURS, "t": THINGS, "p": PLACES}
        words = {slot: chance.choice(choices) for slot, choices in slots.items()}
        premise, hypothesis = (
            shape.format(v=verb, ed=past, **words) for shape in chance.choice(SHAPES)
        )
        if premise not in seen:
            seen.add(premise)
            yield {"premise": premise, "hypothesis": hypothesis}


def run_batch(folder: Path, size: int, jobs: int) -> Run:
    """Wall time, and the peak of the summed resident memory of all the command's processes."""
    source, output = folder / f"{size}.jsonl", folder / f"{size}-{jobs}.jsonl"
    source.write_text("".join(json.dumps(pair) + "\n" for pair in distinct_pairs(size)))
    command = [sys.executable, "-m", "afazio", "batch", source, "-o", output, "-q", f"-j{jobs}"]
    # A parse cache on disk would let later runs profit from earlier ones.
    environment = {
        name: value for name, value in os.environ.items() if name != "AFAZIO_PARSE_CACHE"
    }
    start, peak = time.perf_counter(), 0
    process = psutil.Popen(command, env=environment)
    if hasattr(process, "cpu_affinity"):
        process.cpu_affinity(process.cpu_affinity()[:jobs])
    while process.poll() is None:
        with suppress(psutil.Error):
            family = [process, *process.children(recursive=True)]
            peak = max(peak, sum(member.memory_info().rss for member in family))
        time.sleep(0.2)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    run = Run(time.perf_counter() - start, peak / 1e6, output)
    verdicts = [json.loads(line) for line in output.read_text().splitlines()]
    unknown = sum(verdict["label"] == "unknown" for verdict in verdicts)
    print(
        f"{len(verdicts):>9,} pairs, {jobs} worker(s): {run.seconds:8.1f} s, "
        f"{run.megabytes:6,.0f} MB, {size / run.seconds:6.1f} pairs/s, {unknown:,} unknown",
        flush=True,
    )
    return run


def main() -> None:
    parser = argparse.ArgumentParser(description="How afazio batch scales.")
    parser.add_argument("--size", type=int, default=100_000, help="pairs in the large run")
    size = parser.parse_args().size
    if not 100 <= size <= 1_000_000:
        parser.error("--size must be from 100 to 1,000,000")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        print("warming the cache of compiled rules:")
        run_batch(folder, 1, 1)
        print("measuring:")
        alone = run_batch(folder, size // 10, 1)
        small = run_batch(folder, size // 10, 2)
        large = run_batch(folder, size, 2)
        same = alone.output.read_bytes() == small.output.read_bytes()
    print(f"two workers against one: {alone.seconds / small.seconds:.2f} times as fast")
    print(f"same bytes from one worker and two: {'yes' if same else 'NO'}")
    print(f"ten times the pairs: {large.seconds / small.seconds:.2f} times the time")
    print(f"ten times the pairs: {large.megabytes / small.megabytes:.2f} times the memory")


if __name__ == "__main__":
    main()

"""How `afazio check` scales with its source: 20 claims against 10,000 words, then 100,000.

    python benchmarks/documents.py SHARED

The claims are RTE-3 hypotheses and the source is its premises, one a paragraph. RTE-3 has too few
words for the larger source, so it is filled up with SICK's sentences and those of other suites.
"""

import argparse
import json
import os
import subprocess
import tempfile
import time
from collections import Counter
from pathlib import Path

from harness import AFAZIO, children_seconds, peak_megabytes, run

from afazio.formats import read_problems

CLAIMS = 20


def source_text(suites: Path, words: int) -> str:
    """Distinct premises, RTE-3's first, up to a number of words."""
    paragraphs: dict[str, None] = {}
    for path in [
        suites / "rte3.jsonl",
        suites / "sick-train.jsonl",
        *sorted(suites.glob("*.jsonl")),
    ]:
        for problem in read_problems(path):
            paragraph = " ".join(problem.premises)
            if words > 0 and paragraph not in paragraphs:
                paragraphs[paragraph] = None
                words -= len(paragraph.split())
    return "\n\n".join(paragraphs)


def run_check(summary: Path, source: Path) -> float:
    """Print a run's figures and return its CPU time."""
    command = [*AFAZIO, "check", summary, source, "--json"]
    environment = {
        name: value for name, value in os.environ.items() if name != "AFAZIO_PARSE_CACHE"
    }
    before, start = children_seconds(), time.perf_counter()
    output = subprocess.run(command, env=environment, stdout=subprocess.PIPE, check=True).stdout
    seconds, megabytes = children_seconds() - before, peak_megabytes(children=True)
    labels = Counter(json.loads(line)["label"] for line in output.splitlines())
    print(
        f"{len(source.read_text('utf-8').split()):>8,} words: {time.perf_counter() - start:.1f} s, "
        f"{seconds:.1f} CPU s, peak so far {megabytes:,.0f} MB, {dict(labels)}",
        flush=True,
    )
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description="How afazio check scales.")
    parser.add_argument("shared", type=Path, help="the folder that holds suites/")
    suites = parser.parse_args().shared / "suites"
    claims = [problem.hypothesis for problem in read_problems(suites / "rte3.jsonl")]
    with tempfile.TemporaryDirectory() as folder:
        summary, source = Path(folder, "summary.txt"), Path(folder, "source.txt")
        summary.write_text("\n\n".join(claims[: 5 * CLAIMS : 5]), "utf-8")
        times = []
        for words in 10_000, 100_000:
            source.write_text(source_text(suites, words), "utf-8")
            times.append(run_check(summary, source))
    print(f"ten times the source: {times[1] / times[0]:.2f} times the CPU time")


if __name__ == "__main__":
    run(main)

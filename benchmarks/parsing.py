"""Compare the cascade with single models: cost, and how its trees differ from the transformer's.

    python benchmarks/parsing.py SUITES_FOLDER [SUITE...] [--sample N]

Times are CPU time with the models loaded and no parse remembered. For what the choice of parser
does to verdicts, run benchmarks/scoreboard.py with --parser.
"""

import argparse
import os
import random
import time
from pathlib import Path

from afazio.formats import read_problems
from afazio.judging.judge import BATCH_SIZE
from afazio.parsing import claim_process, load_parser
from afazio.parsing.ranking import shape

PARSERS = ("trf", "spacy", "md", "sm")


def measure(name: str, groups: list[tuple[str, ...]]) -> tuple[float, float, list[object]]:
    """Seconds, the share of distinct sentences given to the transformer, and the best trees."""
    parser = load_parser(name)
    started = time.process_time()
    parsed = [
        group
        for start in range(0, len(groups), BATCH_SIZE)
        for group in parser.parse(groups[start : start + BATCH_SIZE])
    ]
    seconds = time.process_time() - started
    escalated = parser.strong.parsed / parser.cheap[0].parsed if parser.strong else name == "trf"
    trees = [
        tuple(map(shape, sentence.analyses[0].tokens))
        for group in parsed
        for text in group
        for sentence in text
    ]
    return seconds, escalated, trees


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    options.add_argument("folder", type=Path)
    options.add_argument("suites", nargs="*", default=["sick"])
    options.add_argument("--sample", type=int, default=500, help="problems of each suite")
    args = options.parse_args()
    os.environ.pop("AFAZIO_PARSE_CACHE", None)
    claim_process()
    load_parser().parse([["Ann loads the models."]], thorough=True)

    print("suite           parser  ms a problem  speed/trf  to trf  trees as trf")
    for suite in args.suites:
        groups = [
            (*problem.premises, problem.hypothesis)
            for problem in read_problems(args.folder / f"{suite}.jsonl")
        ]
        groups = random.Random(0).sample(groups, min(args.sample, len(groups)))
        results = {name: measure(name, groups) for name in PARSERS}
        slowest, _, reference = results["trf"]
        for name, (seconds, escalated, trees) in results.items():
            same = sum(a == b for a, b in zip(trees, reference, strict=False)) / len(reference)
            print(
                f"{suite:15} {name:7} {1000 * seconds / len(groups):12.1f}"
                f" {slowest / seconds:10.1f} {escalated:7.0%} {same:13.0%}"
            )


if __name__ == "__main__":
    main()

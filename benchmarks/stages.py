"""Where the time of a pair goes, in CPU milliseconds on one core.

    python benchmarks/stages.py FOLDER SUITE... [--pairs N]

One process judges a seeded sample with no stored parses, after a third as many other pairs.
"""

import argparse
import os
import random
import time
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path
from typing import Any

from harness import conventions, run

from afazio import Judge, Options
from afazio.formats import read_problems
from afazio.parsing import claim_process
from afazio.parsing.spacy import models
from afazio.prolog import bridge
from afazio.provers.z3_prover import Z3Session

seconds: defaultdict[str, float] = defaultdict(float)


def watch(owner: object, function: str, stage: Callable[..., str]) -> None:
    """Charge each call's time to the stage that its arguments name."""
    inner = getattr(owner, function)

    def timed(*arguments: Any) -> Any:
        start = time.process_time()
        try:
            return inner(*arguments)
        finally:
            seconds[stage(*arguments)] += time.process_time() - start

    setattr(owner, function, timed)


def stages(suite: Path, pairs: int) -> dict[str, float]:
    problems = list(read_problems(suite))
    sample = random.Random(1).sample(problems, min(pairs * 4 // 3, len(problems)))
    warming, measured = sample[: len(sample) // 4], sample[len(sample) // 4 :]
    judge = Judge(Options(**conventions(suite)))
    list(judge.judge_many(warming))
    bridge.call("stages", "stage_seconds")
    seconds.clear()
    start = time.process_time()
    list(judge.judge_many(measured))
    total, found = time.process_time() - start, dict(seconds)
    in_prolog = dict(bridge.call("stages", "stage_seconds"))
    rest = {
        "other Prolog, and the bridge": found["Prolog"] - sum(in_prolog.values()),
        "other Python": total - sum(found.values()),
    }
    outside = {name: found.get(name, 0) for name in ("md", "sm", "trf", "Z3")}
    times = outside | in_prolog | rest | {"all": total}
    return {name: 1000 * each / len(measured) for name, each in times.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("suites", nargs="+")
    parser.add_argument("--pairs", type=int, default=600, help="of each suite, at most")
    args = parser.parse_args()
    os.environ.pop("AFAZIO_PARSE_CACHE", None)
    os.environ["OMP_NUM_THREADS"] = "1"
    claim_process()
    watch(models, "parse", lambda model, _: model)
    watch(Z3Session, "check", lambda *_: "Z3")
    watch(bridge, "call", lambda *_: "Prolog")
    Judge().judge("A dog barked.", "An animal barked.")
    bridge.load(Path(__file__).with_suffix(".pl"))
    bridge.call("stages", "watch_stages")
    columns = [stages(args.folder / f"{name}.jsonl", args.pairs) for name in args.suites]
    print(f"| stage | {' | '.join(args.suites)} |\n|---|{'--:|' * len(columns)}")
    for stage in columns[0]:
        print(f"| {stage} | {' | '.join(f'{column[stage]:.1f}' for column in columns)} |")


if __name__ == "__main__":
    run(main)

"""Pairs a second against the fastest neural peer, and the latency of one verdict, in one run.

    python benchmarks/speed.py FOLDER [--pairs N] [--model NAME]

FOLDER holds sick-train.jsonl, med.jsonl and rte3.jsonl. Each system judges the same seeded sample
on every core. Start-up is left out: the clock starts once both have answered some other problems.
The peer is quantised by ONNX Runtime's own tools, and given batches of like length. Run it on an
idle machine.
"""

import argparse
import itertools
import os
import random
import statistics
import subprocess
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

from harness import AFAZIO, conventions, peak_megabytes, run

from afazio import Judge, Options, Problem
from afazio.batch import judge_problems
from afazio.formats import read_problems

WARMING = 256
PEER_BATCH = 32


class Peer:
    """A Hugging Face model with 8-bit weights in ONNX Runtime."""

    def __init__(self, name: str) -> None:
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        import onnxruntime
        import torch
        from onnxruntime.quantization import quantize_dynamic
        from transformers import AutoModelForSequenceClassification, AutoTokenizer

        self._tokenizer = AutoTokenizer.from_pretrained(name)
        model = AutoModelForSequenceClassification.from_pretrained(name).eval()
        names = ["input_ids", "attention_mask"]
        example = self._tokenizer(["A b.", "A."], ["A.", "A."], padding=True, return_tensors="pt")
        with tempfile.TemporaryDirectory() as scratch:
            whole, small = Path(scratch, "whole.onnx"), Path(scratch, "small.onnx")
            torch.onnx.export(
                model,
                tuple(example[name] for name in names),
                whole,
                input_names=names,
                dynamic_axes={name: {0: "pairs", 1: "pieces"} for name in names},
                dynamo=False,
            )
            quantize_dynamic(whole, small)
            self._session = onnxruntime.InferenceSession(small)

    def rate(self, problems: Sequence[Problem]) -> float:
        self._judge(problems[:WARMING])
        start = time.perf_counter()
        self._judge(problems[WARMING:])
        return (len(problems) - WARMING) / (time.perf_counter() - start)

    def _judge(self, problems: Sequence[Problem]) -> None:
        premises, claims = (
            [" ".join(p.premises) for p in problems],
            [p.hypothesis for p in problems],
        )
        pieces = sorted(self._tokenizer(premises, claims, truncation=True)["input_ids"], key=len)
        for start in range(0, len(pieces), PEER_BATCH):
            batch = {"input_ids": pieces[start : start + PEER_BATCH]}
            self._session.run(None, dict(self._tokenizer.pad(batch, return_tensors="np")))


def own_rate(problems: Sequence[Problem], options: Options) -> float:
    """Workers read ahead, so the rate is that of the verdicts after the first few hundred."""
    verdicts = iter(judge_problems(problems, options))
    list(itertools.islice(verdicts, WARMING))
    start = time.perf_counter()
    return sum(1 for _ in verdicts) / (time.perf_counter() - start)


def seconds_of(*words: str) -> float:
    def once() -> float:
        start = time.perf_counter()
        subprocess.run([*AFAZIO, *words], check=True, capture_output=True)
        return time.perf_counter() - start

    return statistics.median(once() for _ in range(3))


def latencies(suite: Path) -> None:
    print(f"--help: {seconds_of('--help'):.2f} s")
    print(f"first verdict: {seconds_of('judge', 'A dog barked.', 'An animal barked.'):.2f} s")
    judge, seconds = Judge(), []
    for problem in random.Random(2).sample(list(read_problems(suite)), 320):
        start = time.perf_counter()
        judge.judge(problem.premises, problem.hypothesis)
        seconds.append(time.perf_counter() - start)
    median = 1000 * statistics.median(seconds[20:])
    print(f"warm verdict, median: {median:.1f} ms; {peak_megabytes():.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--pairs", type=int, default=2600, help="of each suite, at most")
    parser.add_argument("--model", default="cross-encoder/nli-MiniLM2-L6-H768")
    args = parser.parse_args()
    os.environ.pop("AFAZIO_PARSE_CACHE", None)
    subprocess.run([*AFAZIO, "doctor", "--warm"], check=True, capture_output=True)
    latencies(args.folder / "sick-train.jsonl")
    peer = Peer(args.model)
    for name in ("sick-train", "med", "rte3"):
        suite = args.folder / f"{name}.jsonl"
        problems = list(read_problems(suite))
        sample = random.Random(1).sample(problems, min(args.pairs, len(problems)))
        ours, theirs = own_rate(sample, Options(**conventions(suite))), peer.rate(sample)
        print(
            f"{name}, {len(sample) - WARMING} pairs: Afazio {ours:.0f} a second,"
            f" the peer {theirs:.0f}; ratio {ours / theirs:.2f}",
            flush=True,
        )


if __name__ == "__main__":
    run(main)

"""What a lexicon learnt from one suite does on another, and what learning costs.

python benchmarks/learning.py FOLDER/sick-train.jsonl FOLDER/sick.jsonl --same-scene
"""

import argparse
import tempfile
import time
from pathlib import Path

from harness import run

from afazio import Judge, learn
from afazio.cli.judge_options import add_options, options_from
from afazio.evaluation.scoring import score_labels
from afazio.formats import read_problems
from afazio.problem import Problem


def summary(judge: Judge, problems: list[Problem]) -> str:
    answers = [verdict.label for verdict in judge.judge_many(problems)]
    return score_labels([str(problem.label) for problem in problems], answers).summary()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("training", type=Path)
    parser.add_argument("test", type=Path)
    parser.add_argument("--least-evidence", type=int, default=1, metavar="N")
    add_options(parser)
    args = parser.parse_args()

    judge = Judge(options_from(args))
    start = time.process_time()
    learnt = learn(read_problems(args.training), judge, args.least_evidence)
    print(f"learnt {len(learnt.facts)} facts in {time.process_time() - start:.0f} CPU seconds")
    print(f"training: {learnt.right_before}, then {learnt.right_after} of {learnt.problems} right")

    test = [problem for problem in read_problems(args.test) if problem.label]
    print("test, without:", summary(judge, test))
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "learnt.pl")
        path.write_text(learnt.text(), encoding="utf-8")
        taught = Judge(judge.options, lexicons=[*judge.options.lexicons, path])
        print("test, with:   ", summary(taught, test))


if __name__ == "__main__":
    run(main)

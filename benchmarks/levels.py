"""Fail if a sample of any suite scores below its level in levels.json.

    python benchmarks/levels.py FOLDER [--record]

`--record` writes the present scores, less a margin for machines whose parsers round otherwise.
"""

import argparse
import json
import random
import sys
from pathlib import Path

from afazio.evaluation.scoring import score_labels
from afazio.formats import read_problems
from afazio.judging.judge import Judge

LEVELS = Path(__file__).with_name("levels.json")
SAMPLE = 150
MARGIN = 2.0


def scores(file: Path) -> dict[str, float]:
    problems = [problem for problem in read_problems(file) if problem.label]
    sample = random.Random(0).sample(problems, min(SAMPLE, len(problems)))
    verdicts = Judge(same_scene=file.stem.startswith("sick")).judge_many(sample)
    found = score_labels([str(p.label) for p in sample], [v.label for v in verdicts])
    return {"accuracy": 100 * found.accuracy.value, "precision": 100 * found.decided.precision}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--record", action="store_true")
    args = parser.parse_args()
    measured = {file.stem: scores(file) for file in sorted(args.folder.glob("*.jsonl"))}
    if args.record:
        levels = {
            suite: {name: round(value - MARGIN, 1) for name, value in found.items()}
            for suite, found in measured.items()
        }
        LEVELS.write_text(json.dumps(levels, indent=2) + "\n", "utf-8")
    fallen = 0
    for suite, levels in json.loads(LEVELS.read_text("utf-8")).items():
        for name, level in levels.items():
            value = measured[suite][name]
            fallen += value < level
            print(f"{suite} {name}: {value:.1f}, {'BELOW' if value < level else 'level'} {level}")
    return 1 if fallen else 0


if __name__ == "__main__":
    sys.exit(main())

"""Fail if a sample of any suite scores below its level in levels.json, or has more false proofs.

    python benchmarks/levels.py FOLDER [--record]

`--record` writes the present figures, with a margin for machines whose parsers round otherwise.
"""

import argparse
import json
from pathlib import Path

from harness import at_most, conventions, run
from scoreboard import figures

from afazio.formats import read_problems
from afazio.judging.judge import Judge

LEVELS = Path(__file__).with_name("levels.json")
SAMPLE = 150
ACCURACY_MARGIN, FALSE_PROOF_MARGIN = 2.0, 1


def measure(file: Path) -> dict[str, float]:
    sample = at_most(SAMPLE, [problem for problem in read_problems(file) if problem.label])
    verdicts = Judge(**conventions(file)).judge_many(sample)
    return figures(list(zip(sample, verdicts, strict=True)))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--record", action="store_true")
    args = parser.parse_args()
    measured = {file.stem: measure(file) for file in sorted(args.folder.glob("*.jsonl"))}
    if args.record:
        levels = {
            suite: {
                "least_accuracy": round(max(found["accuracy"] - ACCURACY_MARGIN, 0), 1),
                "most_false_proofs": found["false"] + FALSE_PROOF_MARGIN,
            }
            for suite, found in measured.items()
        }
        LEVELS.write_text(json.dumps(levels, indent=2) + "\n", "utf-8")
    fallen = False
    for suite, level in json.loads(LEVELS.read_text("utf-8")).items():
        accuracy, false = measured[suite]["accuracy"], measured[suite]["false"]
        least, most = level["least_accuracy"], level["most_false_proofs"]
        kept = accuracy >= least and false <= most
        fallen |= not kept
        print(
            f"{suite}: accuracy {accuracy:.1f} (at least {least}),"
            f" false proofs {false} (at most {most}){'' if kept else ': FALLEN'}"
        )
    return int(fallen)


if __name__ == "__main__":
    run(main)

"""Accuracy and precision of Afazio and of neural models on the same sample of each suite.

    python benchmarks/peers.py FOLDER [SUITE...] --answers FILE [--system NAME]... [--sample N]

Prints a Markdown table. The models' answers are added to FILE as they come, so each is computed
once and an interrupted run goes on where it stopped; Afazio's are computed at every run. Suites
whose names begin with `sick` are judged with `--same-scene`.
"""

import argparse
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path

from assist import StoredModel, sample

from afazio.errors import AfazioError, InputError
from afazio.evaluation.scoring import score_labels
from afazio.judging import Judge
from afazio.problem import Problem

AFAZIO = "Afazio"
SYSTEMS = (
    AFAZIO,
    "cross-encoder/nli-deberta-v3-small",
    "cross-encoder/nli-deberta-v3-base",
    "facebook/bart-large-mnli",
)


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("folder", type=Path, help="a folder of JSONL suites")
    parser.add_argument("suites", nargs="*", help="names of suites (default: all but *-train)")
    parser.add_argument("--answers", type=Path, required=True, help="the models' stored answers")
    parser.add_argument(
        "--system",
        action="append",
        metavar="NAME",
        help=f"{AFAZIO} or a Hugging Face model; may be repeated (default: {', '.join(SYSTEMS)})",
    )
    parser.add_argument("--sample", type=int, default=200, metavar="N", help="problems a suite")
    return parser.parse_intermixed_args()


def cell(problems: Sequence[Problem], labels: Iterable[str]) -> str:
    scores = score_labels((str(problem.label) for problem in problems), labels)
    return f"{100 * scores.accuracy.value:.1f} ({100 * scores.decided.precision:.1f})"


def column(system: str, samples: dict[str, list[Problem]], answers: Path) -> list[str]:
    model = None if system == AFAZIO else StoredModel(system, answers)
    cells = []
    for suite, problems in samples.items():
        answer = model.predict_many if model else Judge(same_scene=suite[:4] == "sick").judge_many
        cells.append(cell(problems, (each.label for each in answer(problems))))
    return cells


def print_row(cells: Iterable[str]) -> None:
    print(f"| {' | '.join(cells)} |")


def main() -> None:
    args = arguments()
    files = [args.folder / f"{name}.jsonl" for name in args.suites] or [
        file for file in sorted(args.folder.glob("*.jsonl")) if not file.stem.endswith("-train")
    ]
    samples = {file.stem: found for file in files if (found := sample(file, args.sample))}
    if not samples:
        raise InputError(f"{args.folder}: no JSONL suites with labels")
    systems = args.system or SYSTEMS
    columns = [column(system, samples, args.answers) for system in systems]
    print("Accuracy in percent, with precision in brackets.\n")
    print_row(["suite", "pairs", *(system.rpartition("/")[2] for system in systems)])
    print("|---" * (2 + len(systems)) + "|")
    for (suite, problems), *cells in zip(samples.items(), *columns, strict=True):
        print_row([f"`{suite}`", str(len(problems)), *cells])


if __name__ == "__main__":
    try:
        main()
    except AfazioError as error:
        print(f"peers: {error}", file=sys.stderr)
        sys.exit(2)

"""Accuracy and precision of Afazio and of neural models on the same sample of each suite.

    python benchmarks/peers.py FOLDER [SUITE...] --answers FILE [--system NAME]... [--sample N]

Prints a Markdown table. The models' answers are added to FILE as they come, so each is computed
once and an interrupted run goes on where it stopped; Afazio's are computed at every run. Suites
whose names begin with `sick` are judged with `--same-scene`, and `*-train` only if it is named.
"""

import argparse
from collections.abc import Iterable, Sequence
from pathlib import Path

from assist import sample
from harness import add_suite_arguments, conventions, run, suite_files
from stored_model import StoredModel

from afazio.evaluation.scoring import score_labels
from afazio.judging.judge import Judge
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
    add_suite_arguments(parser)
    parser.add_argument("--answers", type=Path, required=True, help="the models' stored answers")
    parser.add_argument(
        "--system",
        action="append",
        metavar="NAME",
        help=f"{AFAZIO} or a Hugging Face model; may be repeated (default: {', '.join(SYSTEMS)})",
    )
    return parser.parse_intermixed_args()


def cell(problems: Sequence[Problem], labels: Iterable[str]) -> str:
    scores = score_labels((str(problem.label) for problem in problems), labels)
    return f"{100 * scores.accuracy.value:.1f} ({100 * scores.decided.precision:.1f})"


def column(system: str, samples: dict[Path, list[Problem]], answers: Path) -> list[str]:
    model = None if system == AFAZIO else StoredModel(system, answers)
    cells = []
    for suite, problems in samples.items():
        answer = model.predict_many if model else Judge(**conventions(suite)).judge_many
        cells.append(cell(problems, (each.label for each in answer(problems))))
    return cells


def print_row(cells: Iterable[str]) -> None:
    print(f"| {' | '.join(cells)} |")


def main() -> None:
    args = arguments()
    files = [file for file in suite_files(args) if args.suites or not file.stem.endswith("-train")]
    samples = {file: found for file in files if (found := sample(file, args.sample))}
    systems = args.system or SYSTEMS
    columns = [column(system, samples, args.answers) for system in systems]
    print("Accuracy in percent, with precision in brackets.\n")
    print_row(["suite", "pairs", *(system.rpartition("/")[2] for system in systems)])
    print("|---" * (2 + len(systems)) + "|")
    for (suite, problems), *cells in zip(samples.items(), *columns, strict=True):
        print_row([f"`{suite.stem}`", str(len(problems)), *cells])


if __name__ == "__main__":
    run(main)

"""Measure `--assist` against logic alone and the model alone, and refit its arbiter.

    python benchmarks/assist.py FOLDER [SUITE...] --answers FILE [--sample N] [--seed N] [--refit]

The model's answers are added to FILE as they come, so each is computed once. `--refit` fits the
arbiter on the sample and rewrites `arbiter.json`; it then also scores each suite with an arbiter
that was fitted without it.
"""

import argparse
import statistics
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from harness import add_suite_arguments, at_most, conventions, run, suite_files
from rule_fitting import calibration_error, fit_scorer
from stored_model import StoredModel

from afazio.assist.arbiter import DECIDED, RULES, Arbiter
from afazio.assist.assistance import Assistant
from afazio.assist.features import Features, guess_features
from afazio.assist.inquiry import Open
from afazio.assist.predictions import Prediction
from afazio.assist.scorer import dump_scorers
from afazio.assist.windows import guesses
from afazio.cli.judge_options import add_options, options_from
from afazio.evaluation.scoring import is_correct
from afazio.formats import read_problems
from afazio.judging.judge import Judge
from afazio.options import DEFAULT_MODEL
from afazio.parsing import claim_process
from afazio.problem import Problem
from afazio.verdict import Verdict

PENALTY = 5.0
DEPTH = 1
# Where the model gives another label the arbiter has no choice, and only states a probability.
WEIGHT_WITHOUT_CHOICE = 0.2
# Most suites probe one construction. This one stands for several genres of free text.
SUITE_WEIGHTS = {"mnli": 3}
COLUMNS = "{:<16} {:>6} {:>7} {:>7} {:>7} {:>9} {:>8} {:>8}"


@dataclass(frozen=True)
class Row:
    """A problem with what logic and the model each say."""

    case: Open
    guess: Prediction
    vouched: Verdict | None = None
    features: Features | None = None
    """Only if the arbiter has to decide."""

    def is_right(self, label: str) -> bool:
        return is_correct(str(self.case.problem.label), label)


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    add_suite_arguments(parser)
    parser.add_argument("--answers", type=Path, required=True, help="the model's stored answers")
    parser.add_argument("--seed", type=int, default=0, help="of the sample")
    parser.add_argument("--refit", action="store_true", help=f"rewrite {RULES.name}")
    add_options(parser)
    return parser.parse_intermixed_args()


def sample(file: Path, size: int | None, seed: int = 0) -> list[Problem]:
    return at_most(size, [problem for problem in read_problems(file) if problem.label], seed)


def gather(judge: Judge, assistant: Assistant, problems: Sequence[Problem]) -> list[Row]:
    cases = judge.attempt(problems)
    rows = list(map(Row, cases, guesses(assistant.model, problems)))
    unproved = [at for at, case in enumerate(cases) if case.verdict.basis != "proof"]
    for at, found in zip(unproved, assistant.findings([cases[at] for at in unproved]), strict=True):
        vouched = found.attempt.verdict()
        is_weighed = not vouched and rows[at].guess.label != "unknown"
        rows[at] = replace(
            rows[at], vouched=vouched, features=found.features if is_weighed else None
        )
    return rows


def fit(suites: Mapping[str, Sequence[Row]]) -> Arbiter:
    """A two-way suite does not say whether a pair is a contradiction."""
    weighed = [
        (row, SUITE_WEIGHTS.get(name, 1) / len(rows))
        for name, rows in suites.items()
        for row in rows
        if row.features
    ]
    scorers = {}
    for label in DECIDED:
        told = [(r, w) for r, w in weighed if not (r.is_right(label) and r.is_right("neutral"))]
        scorers[label] = fit_scorer(
            [row.features | guess_features(row.guess) for row, _ in told],
            [row.is_right(label) for row, _ in told],
            [w * (1 if row.guess.label == label else WEIGHT_WITHOUT_CHOICE) for row, w in told],
            {f"model_{label}": 1},
            PENALTY,
            DEPTH,
        )
    return Arbiter(scorers)


def answer(row: Row, arbiter: Arbiter) -> tuple[str, float | None]:
    if row.features is None:
        return (row.vouched or row.case.verdict).label, None
    return arbiter.decide(row.features, row.guess)


def family(suite: str) -> str:
    """`sick` and `sick-train` are left out together."""
    return suite.partition("-")[0]


def accuracy(rows: Sequence[Row], labels: Iterable[str]) -> float:
    return 100 * statistics.fmean(map(Row.is_right, rows, labels))


def tally(rows: Sequence[Row], verdicts: Sequence[Verdict], basis: str) -> tuple[int, int]:
    """How many verdicts with this basis are right, and how many there are."""
    pairs = zip(rows, verdicts, strict=True)
    found = [row.is_right(verdict.label) for row, verdict in pairs if verdict.basis == basis]
    return sum(found), len(found)


def print_calibration(title: str, answers: Sequence[tuple[Row, str, float | None]]) -> None:
    """On a two-way suite, only an entailment can be told right or wrong as stated."""
    stated = [
        (chance, row.is_right(label))
        for row, label, chance in answers
        if chance is not None and (label == "entailment" or "-" not in str(row.case.problem.label))
    ]
    error = calibration_error(*zip(*stated, strict=True))
    print(f"expected calibration error{title}: {error:.3f} over {len(stated):,} answers")


def report(suites: dict[str, list[Row]], assistants: dict[str, Assistant], refit: bool) -> None:
    print(
        COLUMNS.format(
            *["suite", "pairs", "logic", "model", "both", "left out", "proved", "vouched"]
        )
    )
    table, shipped, unseen = [], [], []
    for name, rows in suites.items():
        verdicts = [row.case.verdict for row in rows]
        both = assistants[name].verdicts([row.case for row in rows])
        shipped += [(row, v.label, v.probability) for row, v in zip(rows, both, strict=True)]
        systems = verdicts, [row.guess for row in rows], both
        scores = [accuracy(rows, (each.label for each in system)) for system in systems]
        if refit:
            other = fit({key: each for key, each in suites.items() if family(key) != family(name)})
            answers = [(row, *answer(row, other)) for row in rows]
            scores.append(accuracy(rows, (label for _, label, _ in answers)))
            unseen += answers
        table.append(scores)
        cells = [f"{score:.1f}" for score in scores] + [""] * (not refit)
        counts = ["{}/{}".format(*tally(rows, both, basis)) for basis in ("proof", "vouched")]
        print(COLUMNS.format(name, len(rows), *cells, *counts), flush=True)
    means = [f"{statistics.fmean(column):.1f}" for column in zip(*table, strict=True)]
    print(COLUMNS.format("mean", "", *means, "", "", ""))
    print_calibration("", shipped)
    if refit:
        print_calibration(", each suite left out", unseen)


def main() -> None:
    args = arguments()
    claim_process()
    model = StoredModel(args.assist or DEFAULT_MODEL, args.answers)
    suites, assistants = {}, {}
    for file in suite_files(args):
        judge = Judge(options_from(args), assist=model.name, **conventions(file))
        assistants[file.stem] = assistant = replace(judge.assistant(), model=model)
        suites[file.stem] = gather(judge, assistant, sample(file, args.sample, args.seed))
    if args.refit:
        arbiter = fit(suites)
        dump_scorers(arbiter.scorers, RULES)
        assistants = {name: replace(each, arbiter=arbiter) for name, each in assistants.items()}
    report(suites, assistants, args.refit)


if __name__ == "__main__":
    run(main)

"""How well `afazio check` judges claims against documents, and the refitting of its scorer.

    python benchmarks/claims.py FOLDER [SET...] --answers FILE [--sample N] [--errors] [--refit]

A row has `premises` and a `hypothesis`; or a `source` and a `summary`, with their files' suffixes.
The model's answers are added to FILE as they come. `--refit` rewrites `support.json`, and then
also scores each set with a scorer that was fitted without it.
"""

import argparse
import functools
import json
import statistics
import tempfile
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from harness import add_suite_arguments, at_most, run, suite_files
from rule_fitting import fit_scorer
from stored_model import StoredModel

from afazio.assist.scorer import Scorer, dump_scorers
from afazio.cli.judge_options import add_options, options_from
from afazio.documents import Claim, Collection, Document, Report, read_document
from afazio.documents.checking import CANDIDATES, collect
from afazio.documents.claims.checker import Checker
from afazio.documents.claims.support import RULES, Support, outcome, shipped_scorers
from afazio.errors import InputError
from afazio.evaluation.scoring import is_correct
from afazio.judging.judge import Judge
from afazio.parsing import claim_process

PENALTIES = {"entailment": 0.5, "contradiction": 0.5}
SLOPES = {
    "entailment": {
        **dict.fromkeys(["model_support", "model_sure", "long_source"], 1),
        **dict.fromkeys(["model_denial", "absent_numbers_or_names"], -1),
        **dict.fromkeys(["missing_things", "missing_things_in_long_source"], -1),
    },
    "contradiction": {"model_any_denial": 1, "model_denial": 1, "missing_words": -1},
}
COLUMNS = "{:<12} {:>5} {:>9} {:>9} {:>9} {:>10} {:>7} {:>8}"


@dataclass(frozen=True)
class Checked:
    """A row, its claims, and the model's view of each that it was asked about."""

    row: Mapping[str, object]
    claims: Sequence[tuple[Claim, Support | None]]

    @property
    def gold(self) -> str:
        return str(self.row["label"])

    def report(self, scorers: Mapping[str, Scorer]) -> Report:
        claims = [
            replace(claim, label=outcome(support, scorers)[0]) if claim.basis == "model" else claim
            for claim, support in self.claims
        ]
        return Report(tuple(claims))


class Recorder(Checker):
    last: Support | None = None

    def support(self, *arguments):
        self.last = super().support(*arguments)
        return self.last


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    add_suite_arguments(parser)
    parser.add_argument("--answers", type=Path, required=True, help="the model's stored answers")
    parser.add_argument("--errors", action="store_true", help="list the wrong answers")
    parser.add_argument("--refit", action="store_true", help=f"rewrite {RULES.name}")
    add_options(parser, assisted=True)
    return parser.parse_intermixed_args()


collected = functools.lru_cache(maxsize=16)(collect)


def documents(row: Mapping[str, object]) -> tuple[Document, Collection]:
    if "premises" in row:
        return Document(row["hypothesis"], markdown=True), collected(tuple(row["premises"]))
    with tempfile.TemporaryDirectory() as folder:
        files = {part: Path(folder, part + row[f"{part}_suffix"]) for part in ("summary", "source")}
        for part, file in files.items():
            file.write_text(row[part], "utf-8")
        return read_document(files["summary"]), Collection(files["source"])


def checked(row: Mapping[str, object], judge: Judge, model: StoredModel | None) -> Checked:
    claims = []
    try:
        summary, sources = documents(row)
        checker = Recorder(judge, sources, CANDIDATES)
        checker.assistant = model and replace(checker.assistant, model=model)
        for claim in checker.claims(summary):
            claims.append((claim, checker.last))
            checker.last = None
    except InputError as error:
        print(f"  {row['id']}: {error}")
    return Checked(row, claims)


def unrelated(rows: Sequence[Mapping[str, object]]) -> list[Mapping[str, object]]:
    """Claims against another row's document: neutral, though a model often finds them at odds."""
    moved = zip(rows, [*rows[len(rows) // 2 :], *rows], strict=False)
    return [
        {**row, "premises": other["premises"], "label": "neutral"}
        for row, other in moved
        if row["label"] == "contradiction" and row.get("premises") != other.get("premises")
    ]


def fit(sets: Sequence[Sequence[Checked]]) -> dict[str, Scorer]:
    """Each set counts alike, and so do its supported and its other rows."""
    examples = {"entailment": [], "contradiction": []}
    for rows in sets:
        sizes = Counter(row.gold == "entailment" for row in rows)
        for row in rows:
            if len(row.claims) != 1 or not (support := row.claims[0][1]):
                continue
            if not support.changes and len(sizes) > 1:
                is_true = row.gold == "entailment"
                examples["entailment"].append((support.features, is_true, 1 / sizes[is_true]))
            if row.gold in ("contradiction", "neutral"):
                is_refuted = row.gold == "contradiction"
                examples["contradiction"].append((support.features, is_refuted, 1))
    return {
        label: fit_scorer(*zip(*found, strict=True), SLOPES[label], PENALTIES[label], depth=0)
        for label, found in examples.items()
        if len({truth for _, truth, _ in found}) > 1
    }


def balanced_accuracy(rows: Sequence[Checked], labels: Sequence[str]) -> float:
    """Of telling supported rows from the others."""
    right = {True: [], False: []}
    for row, label in zip(rows, labels, strict=True):
        is_true = row.gold == "entailment"
        right[is_true].append((label == "entailment") == is_true)
    return 100 * statistics.fmean(map(statistics.fmean, filter(None, right.values())))


def print_row(name: str, rows: Sequence[Checked], scorers, others, errors: bool) -> None:
    reports = [row.report(scorers) for row in rows]
    labels = [report.label for report in reports]
    right = [is_correct(row.gold, label) for row, label in zip(rows, labels, strict=True)]
    left_out = others and balanced_accuracy(rows, [row.report(others).label for row in rows])
    confirmed = [ok for ok, label in zip(right, labels, strict=True) if label == "entailment"]
    bases = Counter(report.basis for report in reports)
    scores = 100 * statistics.fmean(right), balanced_accuracy(rows, labels), left_out
    cells = [f"{score:.1f}" if score else "" for score in scores]
    counts = confirmed.count(False), bases["proof"], bases["vouched"]
    print(COLUMNS.format(name, len(rows), *cells, *counts), flush=True)
    for row, report, ok in zip(rows, reports, right, strict=True):
        if errors and not ok:
            print(f"  {row.row['id']}: gold {row.gold}", *report.claims, sep="\n")


def main() -> None:
    args = arguments()
    claim_process()
    judge = Judge(options_from(args))
    model = StoredModel(args.assist, args.answers) if args.assist else None
    sets = {}
    for file in suite_files(args):
        rows = at_most(args.sample, list(map(json.loads, file.read_text("utf-8").splitlines())))
        sets[file.stem] = [checked(row, judge, model) for row in rows]
        if moved := unrelated(rows):
            sets["unrelated"] = sets.get("unrelated", []) + [
                checked(r, judge, model) for r in moved
            ]
    scorers = dict(shipped_scorers())
    if args.refit:
        scorers |= fit(list(sets.values()))
        dump_scorers(scorers, RULES)
    headings = "set,rows,accuracy,balanced,left out,false yes,proved,vouched"
    print(COLUMNS.format(*headings.split(",")))
    for name, rows in sets.items():
        rest = [each for each in sets.values() if each is not rows]
        print_row(name, rows, scorers, args.refit and scorers | fit(rest), args.errors)


if __name__ == "__main__":
    run(main)

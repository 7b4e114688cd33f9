"""A report's tables as CSV and LaTeX, and its figures as PDF."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from tabulate import tabulate

from afazio.errors import InputError
from afazio.evaluation import charts
from afazio.evaluation.glosses import gloss, gloss_all, is_bookkeeping
from afazio.evaluation.report import Analysis
from afazio.formats import write_rows
from afazio.support.output import write_text

Row = Mapping[str, object]


def write_paper(folder: str | Path, analysis: Analysis) -> None:
    """Write NAME.csv and NAME.tex for each table, and NAME.pdf for each figure."""
    target = Path(folder)
    try:
        target.mkdir(parents=True, exist_ok=True)
        for name, drawing in _figures(analysis):
            (target / f"{name}.pdf").write_bytes(charts.pdf(drawing))
    except OSError as error:
        raise InputError(f"{folder}: {error.strerror}") from error
    for name, rows in _tables(analysis):
        if rows:
            write_rows(rows, target / f"{name}.csv", overwrite=True)
            latex = tabulate(rows, "keys", "latex_booktabs", floatfmt=".3f")
            write_text(target / f"{name}.tex", latex + "\n")


def _tables(analysis: Analysis) -> Iterator[tuple[str, Sequence[Row]]]:
    scores = analysis.scores.items()
    yield (
        "scores",
        [
            {"system": name, "problems": score.accuracy.total, "accuracy": score.accuracy.value}
            | dict(zip(("low", "high"), score.accuracy.interval, strict=True))
            | {"precision": score.decided.precision, "recall": score.decided.recall}
            for name, score in scores
        ],
    )
    yield (
        "tags",
        [
            {"system": name, "tag": tag, "meaning": gloss(tag)}
            | {"problems": part.total, "accuracy": part.value}
            for name, score in scores
            for tag, part in score.by_tag.items()
            if not is_bookkeeping(tag)
        ],
    )
    yield (
        "suspects",
        [
            {"system": name, "gold label": label, "suspect": gloss_all(suspect.phenomena)}
            | {"suspicion": suspect.suspicion, "score": suspect.score}
            | {"failed": suspect.failures, "problems": suspect.count}
            for name, by_label in analysis.sections
            for label, suspects in by_label.items()
            for suspect in suspects
        ],
    )


def _figures(analysis: Analysis) -> Iterator[tuple[str, charts.Drawing]]:
    yield "accuracy", charts.comparison_chart(analysis.comparison)
    if analysis.depths:
        yield "depth", charts.depth_chart(analysis.depths)
    for number, (_, by_label) in enumerate(analysis.sections, 1):
        for label, suspects in by_label.items():
            if suspects:
                yield f"suspects-{number}-{label}", charts.suspect_chart(suspects[:10], "")
    if analysis.transitions:
        for run in range(len(analysis.scores)):
            yield f"transitions-{run + 1}", charts.transition_chart(analysis.transitions, run)

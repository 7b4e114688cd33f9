"""The report: one HTML file with no script and nothing to fetch."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from afazio.evaluation import charts
from afazio.evaluation.mining import Suspect, mine
from afazio.evaluation.overlap import baseline
from afazio.evaluation.runs import Evaluation
from afazio.evaluation.settings import MEASURE_FORMULAS, MiningSettings
from afazio.evaluation.transitions import ARROW, transitions
from afazio.support.output import write_text
from afazio.support.templates import template_environment

_COMPARED_TAGS = 15


def report_html(
    evaluation: Evaluation,
    settings: MiningSettings | None = None,
    suspects: Mapping[str, Sequence[Suspect]] | None = None,
) -> str:
    """The report on some runs. `suspects` saves mining them together again."""
    settings = settings or MiningSettings()
    problems, runs = evaluation.problems, evaluation.runs
    together = mine(problems, runs, settings) if suspects is None else suspects
    scores = {run.name: run.score(problems) for run in runs}
    if len(runs) == 1:
        sections = [(runs[0].name, together)]
    else:
        sections = [(run.name, mine(problems, [run], settings)) for run in runs]
        sections.append(("all systems at once", together))
    weakest = sorted(
        (tag for tag in scores[runs[0].name].by_tag if ARROW not in tag),
        key=lambda tag: min(score.by_tag[tag].interval[1] for score in scores.values()),
    )
    comparison = {
        name: {f"gold: {label}": part for label, part in score.by_label.items()}
        | {tag: score.by_tag[tag] for tag in weakest[:_COMPARED_TAGS]}
        for name, score in scores.items()
    }
    environment = template_environment("afazio.evaluation", ".")
    environment.filters["percent"] = "{:.1%}".format
    environment.filters["count"] = "{:,}".format
    return environment.get_template("report.html").render(
        evaluation=evaluation,
        scores=scores,
        baseline=baseline(problems),
        comparison=comparison,
        sections=sections,
        transitions=transitions(problems, runs),
        charts=charts,
        settings=settings,
        measure=MEASURE_FORMULAS[settings.measure],
    )


def write_report(
    path: str | Path,
    evaluation: Evaluation,
    settings: MiningSettings | None = None,
    suspects: Mapping[str, Sequence[Suspect]] | None = None,
) -> None:
    """Write `report_html` to a file."""
    write_text(path, report_html(evaluation, settings, suspects))

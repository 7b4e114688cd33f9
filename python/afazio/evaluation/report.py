"""The report: one HTML file with no script and nothing to fetch."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from afazio.evaluation import charts
from afazio.evaluation.findings import by_depth, finding
from afazio.evaluation.glosses import is_bookkeeping
from afazio.evaluation.mining import Suspect, mine
from afazio.evaluation.overlap import baseline
from afazio.evaluation.runs import Evaluation
from afazio.evaluation.scoring import Proportion, Scores
from afazio.evaluation.settings import MEASURE_FORMULAS, MiningSettings
from afazio.evaluation.transitions import ARROW, Transitions, transitions
from afazio.support.output import write_text
from afazio.support.templates import template_environment

_COMPARED_TAGS = 15

Suspects = Mapping[str, Sequence[Suspect]]


@dataclass(frozen=True, slots=True)
class Analysis:
    """What a report shows, by system."""

    findings: Sequence[str]
    scores: Mapping[str, Scores]
    comparison: Mapping[str, Mapping[str, Proportion]]
    depths: Mapping[str, Mapping[int, Proportion]]
    sections: Sequence[tuple[str, Suspects]]
    transitions: Transitions | None


def analyse(
    evaluation: Evaluation, settings: MiningSettings | None = None, suspects: Suspects | None = None
) -> Analysis:
    """Score and mine some runs. `suspects` saves mining them together again."""
    problems, runs = evaluation.problems, evaluation.runs
    together = mine(problems, runs, settings) if suspects is None else suspects
    scores = {run.name: run.score(problems) for run in runs}
    if len(runs) == 1:
        sections = [(runs[0].name, together)]
    else:
        sections = [(run.name, mine(problems, [run], settings)) for run in runs]
        sections.append(("all systems at once", together))
    sections = [(name, _scoring(found)) for name, found in sections]
    weakest = sorted(
        (t for t in scores[runs[0].name].by_tag if ARROW not in t and not is_bookkeeping(t)),
        key=lambda tag: min(score.by_tag[tag].interval[1] for score in scores.values()),
    )
    comparison = {
        name: {f"gold label {label}": part for label, part in score.by_label.items()}
        | {tag: score.by_tag[tag] for tag in weakest[:_COMPARED_TAGS]}
        for name, score in scores.items()
    }
    return Analysis(
        [finding(name, scores[name], found) for name, found in sections[: len(runs)]],
        scores,
        comparison,
        {name: depths for name, score in scores.items() if len(depths := by_depth(score)) > 1},
        sections,
        transitions(problems, runs),
    )


def _scoring(suspects: Suspects) -> Suspects:
    return {
        label: [suspect for suspect in ranked if suspect.is_notable]
        for label, ranked in suspects.items()
    }


def report_html(
    evaluation: Evaluation, settings: MiningSettings | None = None, suspects: Suspects | None = None
) -> str:
    """The report on some runs, as `analyse` finds them."""
    settings = settings or MiningSettings()
    environment = template_environment("afazio.evaluation", ".")
    environment.filters["percent"] = "{:.1%}".format
    environment.filters["count"] = "{:,}".format
    environment.filters["svg"] = charts.svg
    return environment.get_template("report.html").render(
        evaluation=evaluation,
        analysis=analyse(evaluation, settings, suspects),
        baseline=baseline(evaluation.problems),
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

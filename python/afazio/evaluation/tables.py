"""Scores, suspects and standings as plain text."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

from afazio.evaluation.glosses import gloss, gloss_all, is_bookkeeping
from afazio.evaluation.overlap import Baseline
from afazio.evaluation.ranking import Standing
from afazio.evaluation.scoring import Proportion, Scores
from afazio.support.output import without_controls

if TYPE_CHECKING:
    from afazio.evaluation.mining import Suspect

_MOST_TAGS = 40


def table(header: Sequence[str], rows: Iterable[Sequence[object]], *, left: int = 1) -> str:
    """Aligned columns: the first `left` of them to the left, the rest to the right."""
    cells = [[without_controls(str(cell)) for cell in row] for row in (header, *rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return "\n".join(
        "  ".join(
            cell.ljust(width) if index < left else cell.rjust(width)
            for index, (cell, width) in enumerate(zip(row, widths, strict=True))
        ).rstrip()
        for row in cells
    )


def scores_text(scores: Scores, baseline: Baseline) -> str:
    """A system's scores, with the tags on which it is surest to be weak first."""
    decided = scores.decided
    overlap = "none helps" if baseline.threshold is None else f"{baseline.threshold:.2f}"
    parts = [
        f"accuracy      {scores.accuracy}\n"
        f"decisions     precision {decided.precision:.1%}, recall {decided.recall:.1%}, "
        f"F {decided.f:.1%}\n"
        f"unknown       {scores.unknown:,}, counted as neutral\n"
        f"baselines     majority {baseline.majority.value:.1%}; "
        f"word overlap {baseline.overlap.value:.1%} two-way (best threshold: {overlap})",
        table(
            ["gold \\ answer", *next(iter(scores.confusion.values()), ())],
            ([gold, *row.values()] for gold, row in scores.confusion.items()),
        ),
        _accuracies("gold label", scores.by_label.items()),
    ]
    for name, view in ("two-way", scores.two_way), ("three-way", scores.three_way):
        if view:
            rows = [
                [label, f"{part.precision:.1%}", f"{part.recall:.1%}", f"{part.f:.1%}"]
                for label, part in view.labels.items()
            ]
            rows.append(["mean", "", "", f"{view.macro_f:.1%}"])
            parts.append(f"{name} {view.accuracy}\n{table(['', 'precision', 'recall', 'F'], rows)}")
    telling = ((tag, part) for tag, part in scores.by_tag.items() if not is_bookkeeping(tag))
    if tags := sorted(telling, key=lambda item: item[1].interval[1]):
        shown = tags[:_MOST_TAGS]
        parts.append(_glossed(_accuracies("tag", shown), [[tag] for tag, _ in shown]))
        if len(tags) > _MOST_TAGS:
            parts.append(f"{len(tags) - _MOST_TAGS:,} more tags: --json lists them all")
    return "\n\n".join(parts)


def suspects_text(suspects: Mapping[str, Sequence["Suspect"]]) -> str:
    """The suspects for each gold label."""
    header = ["suspect", "most blamed", "suspicion", "score", "failed", "of", "stability"]
    parts = []
    for label, listed in suspects.items():
        ranked = [suspect for suspect in listed if suspect.is_notable]
        rows = [
            [
                suspect.name + (f" (+{len(suspect.aliases)} alike)" if suspect.aliases else ""),
                " ".join(str(example.problem.id) for example in suspect.examples[:2]),
                f"{suspect.suspicion:.4f}",
                f"{suspect.score:.3f}",
                suspect.failures,
                suspect.count,
                "" if suspect.stability is None else f"{suspect.stability:.0%}",
            ]
            for suspect in ranked
        ]
        body = _glossed(table(header, rows, left=2), [suspect.phenomena for suspect in ranked])
        if not rows:
            body = "nothing stands out" if listed else "no tagged problem failed"
        parts.append(f"Gold label: {label}\n{body}")
    return "\n\n".join(parts)


def standings_text(standings: Sequence[Standing]) -> str:
    """Each team's best submission, with its score and rank on each corpus."""
    rows = (
        [
            *(standing.place, standing.team, standing.submission, f"{standing.rank_sum:g}"),
            *(
                f"{'absent' if score is None else f'{score:.4f}'} ({standing.ranks[corpus]:g})"
                for corpus, score in standing.scores.items()
            ),
        ]
        for standing in standings
    )
    return table(["place", "team", "submission", "rank sum", *standings[0].scores], rows, left=3)


def _glossed(text: str, tags: Sequence[Sequence[str]]) -> str:
    """A table, with what each row's tags mean after it, if they are ours."""
    header, *rows = text.split("\n")
    for number, own in enumerate(tags):
        if any(gloss(tag) != tag for tag in own):
            rows[number] = f"{rows[number].ljust(len(header))}  {without_controls(gloss_all(own))}"
    return "\n".join([header, *rows])


def _accuracies(title: str, parts: Iterable[tuple[str, Proportion]]) -> str:
    rows = (
        [name, part.total, f"{part.value:.1%}", "{:.1%}–{:.1%}".format(*part.interval)]
        for name, part in parts
    )
    return table([title, "problems", "accuracy", "95% CI"], rows)

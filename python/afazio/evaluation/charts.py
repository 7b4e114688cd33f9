"""The report's figures, as SVG elements or PDF files. Matplotlib escapes their text."""

import io
import re
import textwrap
import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import wraps
from typing import Any, Concatenate, ParamSpec

import matplotlib
import numpy as np
from markupsafe import Markup
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from afazio.evaluation.glosses import gloss
from afazio.evaluation.mining import Suspect
from afazio.evaluation.scoring import Proportion
from afazio.evaluation.transitions import Transitions

_Arguments = ParamSpec("_Arguments")

# Okabe and Ito's colours, which colour-blind readers can tell apart.
_COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000")


@dataclass(frozen=True, slots=True)
class _Page:
    """The room that a figure has."""

    name: str
    inches: float
    label_width: int
    label_lines: int
    legend_columns: int

    def label(self, text: str) -> str:
        return textwrap.fill(text, self.label_width, max_lines=self.label_lines, placeholder="…")

    def row_height(self, labels: Sequence[str]) -> float:
        return 0.15 * max(2, *(label.count("\n") + 1 for label in labels))


_WIDE = _Page("wide", 8.0, 48, 2, 3)
_NARROW = _Page("narrow", 3.6, 28, 4, 1)

Drawing = Callable[[_Page], Figure]
"""A figure that is drawn when it is rendered, so that the style is in force."""

_STYLE = {
    "svg.fonttype": "none",
    "pdf.fonttype": 42,
    "text.parse_math": False,
    "text.usetex": False,
    "font.size": 8.5,
    "axes.spines.top": False,
    "axes.spines.right": False,
}


def svg(drawing: Drawing) -> Markup:
    """The figure as two elements of a page, of the classes `wide` and `narrow`."""
    metadata = dict.fromkeys(["Date", "Creator", "Format", "Type"])
    elements = []
    for page in _WIDE, _NARROW:
        text = _rendered(drawing, page, "svg", metadata).decode()
        elements.append(f'<svg class="{page.name}"{text.partition("<svg")[2]}')
    # Matplotlib's links open a new tab, and ours lead within the page.
    return Markup(re.sub(r'(<a [^<>]*) target="_blank"', r"\1", "".join(elements)))


def pdf(drawing: Drawing) -> bytes:
    """The figure as a file."""
    return _rendered(drawing, _WIDE, "pdf", {"CreationDate": None})


def _rendered(drawing: Drawing, page: _Page, format: str, metadata: dict[str, Any]) -> bytes:
    output = io.BytesIO()
    # With ids of its own, the figure on show never refers into the hidden one.
    style = _STYLE | {"svg.hashsalt": page.name}
    with matplotlib.rc_context(style), warnings.catch_warnings():  # type: ignore[arg-type]
        warnings.filterwarnings("ignore", "Glyph")  # The browser supplies the fonts.
        drawing(page).savefig(output, format=format, metadata=metadata)
    return output.getvalue()


def _drawing(
    draw: Callable[Concatenate[_Page, _Arguments], Figure],
) -> Callable[_Arguments, Drawing]:
    @wraps(draw)
    def defer(*args: _Arguments.args, **kwargs: _Arguments.kwargs) -> Drawing:
        return lambda page: draw(page, *args, **kwargs)

    return defer


def _add_legend(figure: Figure, page: _Page, handles: Sequence[Any], names: Iterable[str]) -> None:
    labels = [textwrap.fill(name, 48, max_lines=2, placeholder="…") for name in names]
    figure.legend(
        handles, labels, loc="outside upper center", ncols=page.legend_columns, frameon=False
    )


@_drawing
def suspect_chart(page: _Page, suspects: Sequence[Suspect], anchor: str) -> Figure:
    """A bar for each suspect, which links to the element `anchor`-rank."""
    labels = [page.label(suspect.meaning) for suspect in suspects]
    height = 0.65 + page.row_height(labels) * len(suspects)
    figure = Figure((page.inches, height), layout="constrained")
    axes = figure.subplots()
    positions = range(len(suspects))
    bars = axes.barh(positions, [suspect.suspicion for suspect in suspects], color=_COLOURS[0])
    for rank, (bar, suspect) in enumerate(zip(bars, suspects, strict=True)):
        bar.set_url(f"#{anchor}-{rank + 1}" if anchor else None)
        low, high = suspect.interval or (suspect.suspicion, suspect.suspicion)
        axes.hlines(rank, low, high, color="#222222", linewidth=1)
        counts = f"{suspect.failures:,}/{suspect.count:,}"
        axes.text(max(high, suspect.suspicion) + 0.012, rank, counts, va="center", color="#555555")
    axes.set_yticks(positions, labels)
    axes.set(xlim=(0, 1.1), ylim=(len(suspects) - 0.4, -0.6), xlabel="suspicion")
    return figure


@_drawing
def comparison_chart(page: _Page, systems: Mapping[str, Mapping[str, Proportion]]) -> Figure:
    """Each system's accuracy on the same parts of a suite, with 95% intervals."""
    parts = list(next(iter(systems.values())))
    labels = [page.label(gloss(part)) for part in parts]
    height = 0.9 + len(parts) * max(page.row_height(labels), 0.26 + 0.05 * len(systems))
    figure = Figure((page.inches, height), layout="constrained")
    axes = figure.subplots()
    handles = []
    for index, accuracies in enumerate(systems.values()):
        rows = np.arange(len(parts)) + 0.7 * ((index + 0.5) / len(systems) - 0.5)
        colour = _COLOURS[index % len(_COLOURS)]
        lows, highs = zip(*(accuracies[part].interval for part in parts), strict=True)
        axes.hlines(rows, lows, highs, color=colour, linewidth=1)
        values = [accuracies[part].value for part in parts]
        handles += axes.plot(values, rows, "osD^v"[index % 5], color=colour, markersize=4)
    for row in range(0, len(parts), 2):
        axes.axhspan(row - 0.5, row + 0.5, color="#f3f3f3", zorder=0)
    axes.set_yticks(range(len(parts)), labels)
    axes.set(xlim=(-0.01, 1.01), ylim=(len(parts) - 0.5, -0.5), xlabel="accuracy")
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    _add_legend(figure, page, handles, systems)
    return figure


@_drawing
def depth_chart(page: _Page, systems: Mapping[str, Mapping[int, Proportion]]) -> Figure:
    """Each system's accuracy against the depth of the proof, with 95% intervals."""
    figure = Figure((page.inches, 3.0), layout="constrained")
    axes = figure.subplots()
    handles = []
    for index, parts in enumerate(systems.values()):
        colour, depths = _COLOURS[index % len(_COLOURS)], list(parts)
        lows, highs = zip(*(part.interval for part in parts.values()), strict=True)
        axes.fill_between(depths, lows, highs, color=colour, alpha=0.15, linewidth=0)
        handles += axes.plot(depths, [part.value for part in parts.values()], "o-", color=colour)
        axes.set_xticks(depths)
    axes.set(xlabel="depth of the proof", ylabel="accuracy", ylim=(0, 1.02))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    _add_legend(figure, page, handles, systems)
    return figure


@_drawing
def transition_chart(page: _Page, table: Transitions, run: int) -> Figure:
    """One run's failure rates, from constructions of T to those of H."""
    return _transition_bars(table, run) if page is _NARROW else _transition_map(table, run)


def _transition_bars(table: Transitions, run: int) -> Figure:
    """The cells with the most failures, since a phone has no room for the whole map."""
    cells = sorted(table.cells[run].items(), key=lambda cell: cell[1].correct - cell[1].total)[:10]
    figure = Figure((_NARROW.inches, 0.65 + 0.8 * len(cells)), layout="constrained")
    axes = figure.subplots()
    for row, ((source, target), cell) in enumerate(cells):
        label = textwrap.fill(f"{gloss(source)} → {gloss(target)}", 52, max_lines=3)
        axes.text(0.01, row - 0.05, label, va="bottom", in_layout=False)
        axes.barh(row + 0.1, 1 - cell.value, height=0.2, color=_COLOURS[1])
        failed = f"{cell.total - cell.correct}/{cell.total}"
        axes.text(1.02 - cell.value, row + 0.1, failed, va="center", color="#555555")
    axes.set(xlim=(0, 1.15), ylim=(len(cells) - 0.6, -0.7), yticks=[], xlabel="failure rate")
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    return figure


def _transition_map(table: Transitions, run: int) -> Figure:
    figure = Figure((_WIDE.inches, 2.6 + 0.33 * len(table.rows)), layout="constrained")
    axes = figure.subplots()
    rates = np.full((len(table.rows), len(table.columns)), np.nan)
    for (source, target), cell in table.cells[run].items():
        row, column = table.rows.index(source), table.columns.index(target)
        rates[row, column] = 1 - cell.value
        axes.text(
            column + 0.5,
            row + 0.5,
            f"{cell.total - cell.correct}/{cell.total}",
            ha="center",
            va="center",
            fontsize=6.5,
            color="white" if cell.value < 0.45 else "black",
        )
    mesh = axes.pcolormesh(rates, cmap="OrRd", vmin=0, vmax=1, edgecolors="white", linewidth=1)
    columns, rows = ([_WIDE.label(gloss(n)) for n in side] for side in (table.columns, table.rows))
    axes.set_xticks(np.arange(len(columns)) + 0.5, columns, rotation=40, ha="right")
    axes.set_yticks(np.arange(len(rows)) + 0.5, rows)
    axes.set(xlabel="in the hypothesis", ylabel="in the text", ylim=(len(table.rows), 0))
    figure.colorbar(mesh, label="failure rate", format=PercentFormatter(1), aspect=30)
    return figure

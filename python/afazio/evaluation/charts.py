"""The report's figures, as SVG elements or PDF files. Matplotlib escapes their text."""

import io
import re
import textwrap
import warnings
from collections.abc import Callable, Mapping, Sequence
from functools import partial, wraps
from typing import Any, ParamSpec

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
_WIDTH = 8.0

Drawing = Callable[[], Figure]
"""A figure that is drawn when it is rendered, so that the style is in force."""

_STYLE = {
    "svg.fonttype": "none",
    "svg.hashsalt": "afazio",
    "pdf.fonttype": 42,
    "text.parse_math": False,
    "text.usetex": False,
    "font.size": 8.5,
    "axes.spines.top": False,
    "axes.spines.right": False,
}


def svg(drawing: Drawing) -> Markup:
    """The figure as an element of a page."""
    text = _rendered(drawing, "svg", dict.fromkeys(["Date", "Creator", "Format", "Type"])).decode()
    # Matplotlib's links open a new tab, and ours lead within the page.
    return Markup(re.sub(r'(<a [^<>]*) target="_blank"', r"\1", text[text.index("<svg") :]))


def pdf(drawing: Drawing) -> bytes:
    """The figure as a file."""
    return _rendered(drawing, "pdf", {"CreationDate": None})


def _rendered(drawing: Drawing, format: str, metadata: dict[str, Any]) -> bytes:
    output = io.BytesIO()
    with matplotlib.rc_context(_STYLE), warnings.catch_warnings():  # type: ignore[arg-type]
        warnings.filterwarnings("ignore", "Glyph")  # The browser supplies the fonts.
        drawing().savefig(output, format=format, metadata=metadata)
    return output.getvalue()


def _drawing(draw: Callable[_Arguments, Figure]) -> Callable[_Arguments, Drawing]:
    @wraps(draw)
    def defer(*args: _Arguments.args, **kwargs: _Arguments.kwargs) -> Drawing:
        return partial(draw, *args, **kwargs)

    return defer


def _short(name: str, width: int = 48, lines: int = 2) -> str:
    return textwrap.fill(name, width, max_lines=lines, placeholder="…")


@_drawing
def suspect_chart(suspects: Sequence[Suspect], anchor: str) -> Figure:
    """A bar for each suspect, which links to the element `anchor`-rank."""
    figure = Figure((_WIDTH, 0.65 + 0.3 * len(suspects)), layout="constrained")
    axes = figure.subplots()
    positions = range(len(suspects))
    bars = axes.barh(positions, [suspect.suspicion for suspect in suspects], color=_COLOURS[0])
    for rank, (bar, suspect) in enumerate(zip(bars, suspects, strict=True)):
        bar.set_url(f"#{anchor}-{rank + 1}" if anchor else None)
        low, high = suspect.interval or (suspect.suspicion, suspect.suspicion)
        axes.hlines(rank, low, high, color="#222222", linewidth=1)
        counts = f"{suspect.failures:,}/{suspect.count:,}"
        axes.text(max(high, suspect.suspicion) + 0.012, rank, counts, va="center", color="#555555")
    axes.set_yticks(positions, [_short(suspect.meaning) for suspect in suspects])
    axes.set(xlim=(0, 1.1), ylim=(len(suspects) - 0.4, -0.6), xlabel="suspicion")
    return figure


@_drawing
def comparison_chart(systems: Mapping[str, Mapping[str, Proportion]]) -> Figure:
    """Each system's accuracy on the same parts of a suite, with 95% intervals."""
    parts = list(next(iter(systems.values())))
    height = 0.9 + len(parts) * (0.26 + 0.05 * len(systems))
    figure = Figure((_WIDTH, height), layout="constrained")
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
    axes.set_yticks(range(len(parts)), [_short(gloss(part)) for part in parts])
    axes.set(xlim=(-0.01, 1.01), ylim=(len(parts) - 0.5, -0.5), xlabel="accuracy")
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    names = [_short(name) for name in systems]
    figure.legend(handles, names, loc="outside upper center", ncols=3, frameon=False)
    return figure


@_drawing
def depth_chart(systems: Mapping[str, Mapping[int, Proportion]]) -> Figure:
    """Each system's accuracy against the depth of the proof, with 95% intervals."""
    figure = Figure((_WIDTH, 3.0), layout="constrained")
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
    names = [_short(name) for name in systems]
    figure.legend(handles, names, loc="outside upper center", ncols=3, frameon=False)
    return figure


@_drawing
def transition_chart(table: Transitions, run: int) -> Figure:
    """A heat map of one run's failure rates, from constructions of T to those of H."""
    figure = Figure((_WIDTH, 2.6 + 0.33 * len(table.rows)), layout="constrained")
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
    columns = [_short(gloss(name), 44, 2) for name in table.columns]
    axes.set_xticks(np.arange(len(columns)) + 0.5, columns, rotation=40, ha="right")
    axes.set_yticks(
        np.arange(len(table.rows)) + 0.5, [_short(gloss(name), 40) for name in table.rows]
    )
    axes.set(xlabel="in the hypothesis", ylabel="in the text", ylim=(len(table.rows), 0))
    figure.colorbar(mesh, label="failure rate", format=PercentFormatter(1), aspect=30)
    return figure

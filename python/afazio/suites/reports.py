"""How a selection or a generated suite came out, as text."""

from collections import Counter
from typing import TYPE_CHECKING

from afazio.suites.selection import Selection

if TYPE_CHECKING:
    from afazio.suites.generation import Suite


def selection_report(selection: Selection) -> str:
    """A table of each cell's pool, ideal and chosen counts."""
    names = [" & ".join(cell.keys) for cell in selection.cells]
    width = max(len("cell"), *map(len, names))
    lines = [f"{'cell':{width}}  {'pool':>8}  {'ideal':>9}  {'chosen':>7}"]
    lines += [
        f"{name:{width}}  {cell.pool:8}  {cell.ideal:9.1f}  {cell.chosen:7}"
        for name, cell in zip(names, selection.cells, strict=True)
    ]
    imbalance = selection.imbalance
    figure = f"{imbalance:.1f}" if imbalance < 10**9 else f"{imbalance:.3e}"
    quality = "optimal" if selection.optimal else "the best found"
    return "\n".join([*lines, f"{len(selection.problems)} chosen; f = {figure} ({quality})"])


def suite_report(suite: "Suite") -> str:
    """The counts of a generated suite, and how well shortcuts predict its labels."""
    labels = Counter(problem.label for problem in suite.problems)
    tags = {tag for problem in suite.problems for tag in problem.tags}
    dropped = ", ".join(f"{count} {reason}" for reason, count in sorted(suite.dropped.items()))
    shortcuts = ", ".join(f"{name} {score:.1%}" for name, score in suite.shortcuts.items())
    return "\n".join(
        [
            selection_report(suite.selection),
            f"labels: {', '.join(f'{count} {label}' for label, count in labels.most_common())}",
            f"pool: {suite.pool_size} problems; dropped: {dropped or 'none'}; tags: {len(tags)}",
            f"shortcuts, entailment against the rest: {shortcuts}",
        ]
    )

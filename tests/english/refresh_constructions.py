"""Rewrite the formula column of docs/constructions.md from its examples."""

import re
from pathlib import Path

from afazio import Judge

PAGE = Path(__file__).parents[2] / "docs" / "constructions.md"
ROW = re.compile(r"^\| ([^|\n]+) \| ([^|\n]+) \| `.*` \|$", re.MULTILINE)


def refreshed(judge):
    def row(found):
        formula = judge.analyse(found[2]).formula.replace("|", "\\|")
        return f"| {found[1]} | {found[2]} | `{formula}` |"

    return ROW.sub(row, PAGE.read_text("utf-8"))


if __name__ == "__main__":
    PAGE.write_text(refreshed(Judge()), "utf-8")

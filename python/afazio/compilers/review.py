"""Candidates that a reading of a compiled list found wrong. The reading was a model's."""

from pathlib import Path


def struck_out(name: str) -> frozenset[str]:
    """The entries of `struck/NAME.txt`, whose first lines say how they are written."""
    text = (Path(__file__).with_name("struck") / f"{name}.txt").read_text("utf-8")
    lines = (line for line in text.splitlines() if not line.startswith("#"))
    return words(" ".join(lines))


def words(text: str) -> frozenset[str]:
    """The words of a list that is written with spaces."""
    return frozenset(text.split())

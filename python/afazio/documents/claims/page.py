"""A report for a reviewer: the summary coloured claim by claim, beside its evidence."""

from collections import Counter
from itertools import groupby

from afazio.documents.claims.results import Report
from afazio.support.templates import template_environment

_LABELS = {
    "entailment": "supported",
    "contradiction": "refuted",
    "neutral": "not supported",
    "unknown": "undecided",
}
_BASES = {"proof": "proved", "vouched": "vouched", "model": "guessed", "countermodel": "no proof"}


def report_html(report: Report, fragment: bool = False) -> str:
    """A page that needs no other file; or a `fragment` with its own style, to put in another."""
    template = template_environment("afazio.documents.claims", "templates").get_template(
        "claims.html" if fragment else "report.html"
    )
    numbered = list(enumerate(report.claims, 1))
    lines = groupby(numbered, lambda each: (each[1].passage.page, each[1].passage.line))
    return template.render(
        report=report,
        paragraphs=[list(line) for _, line in lines],
        counts=Counter(claim.label for claim in report.claims),
        labels=_LABELS,
        bases=_BASES,
    )

"""Explanations and verdicts as HTML. Templates escape all text, and no page has a script."""

import functools
import re
from collections.abc import Iterator

from jinja2 import Environment

from afazio.explanation.diagram import diagram
from afazio.explanation.layout import formula_lines
from afazio.explanation.parts import Explanation
from afazio.explanation.terminal import ARROWS, POLARITIES
from afazio.support.templates import template_environment
from afazio.verdict import Verdict


def render(template: str, explanation: Explanation | None, **values: object) -> str:
    """Fill a template that shows an explanation."""
    links = _links(explanation) if explanation else {}
    verdict = explanation.verdict if explanation else None
    page = _environment().get_template(template)
    return page.render(explanation=explanation, verdict=verdict, links=links, **values)


def verdict_html(verdict: Verdict) -> str:
    """A verdict's card, with the words that the proof matched."""
    return _environment().get_template("verdict.html").render(verdict=verdict)


def _links(explanation: Explanation) -> dict[str, int]:
    """A number for each lemma, by which the style sheet lights it up in every layer."""
    links: dict[str, int] = {}
    for sentence in (sentence for text in explanation.texts for sentence in text.sentences):
        for word in sentence.words:
            links.setdefault(word.lemma, len(links))
        for proposition in sentence.propositions:
            links.setdefault(
                proposition.predicate, links[sentence.words[proposition.word - 1].lemma]
            )
    return links


def _stretches(verdict: Verdict, number: int) -> Iterator[tuple[str, bool]]:
    """A text in pieces, each with whether the proof matched it."""
    text, position = verdict.texts[number], 0
    for span in verdict.spans:
        if span.text == number and span.start >= position:
            yield text[position : span.start], False
            yield text[span.start : span.end], True
            position = span.end
    yield text[position:], False


@functools.cache
def _environment() -> Environment:
    environment = template_environment("afazio.explanation", "templates")
    environment.globals.update(
        arrows=ARROWS, polarities=POLARITIES, diagram=diagram, stretches=_stretches
    )
    environment.filters["laid_out"] = lambda text, width: "\n".join(formula_lines(text, width))
    environment.filters["pieces"] = re.compile(r"([\w-]+)").split
    return environment

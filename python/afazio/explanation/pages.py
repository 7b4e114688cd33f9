"""An explanation as HTML."""

from afazio.explanation.diagram import diagram
from afazio.explanation.layout import formula_lines
from afazio.explanation.parts import Findings
from afazio.explanation.terminal import ARROWS, POLARITIES
from afazio.pages import render


def render_findings(template: str, explanation: Findings | None, **values: object) -> str:
    """Fill a template that shows an explanation."""
    return render(
        template,
        explanation=explanation,
        verdict=explanation.verdict if explanation else None,
        links=_links(explanation) if explanation else {},
        unsupported=[(0, w.start, w.end) for w in explanation.gap.unsupported]
        if explanation
        else (),
        arrows=ARROWS,
        polarities=POLARITIES,
        diagram=diagram,
        laid_out=lambda formula, width: "\n".join(formula_lines(formula, width)),
        **values,
    )


def _links(explanation: Findings) -> dict[str, int]:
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

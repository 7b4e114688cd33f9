"""An explanation as text."""

import textwrap
from collections.abc import Iterator

from afazio.explanation.layout import formula_lines
from afazio.explanation.parts import Findings, SentenceLayers, TextLayers
from afazio.support.output import without_controls
from afazio.verdict import opaque_note

ARROWS = {"up": "↑", "down": "↓", "neither": "=", "": ""}
POLARITIES = {"+": "true", "-": "false", "?": "open", "": ""}

_MARGIN = 12
_LABEL_COLOURS = {"entailment": "32", "contradiction": "31", "neutral": "33", "unknown": "35"}


def explanation_text(explanation: Findings, width: int, colour: bool) -> str:
    """The verdict with its steps or what is missing, each text's layers, then the formulas."""
    verdict = explanation.verdict
    width = max(width, 40)
    # A user's text must not steer the terminal, so only these headings carry escape codes.
    sections: list[tuple[str, str, list[str]]] = []
    reasons = [] if verdict.proof else [f"{verdict.basis}: {verdict.reason}"]
    reasons += [*explanation.gap.lines(), *map(opaque_note, verdict.opaque)]
    steps = [f"  {line}" for line in verdict.proof.lines(width - 2)] if verdict.proof else []
    style = f"1;{_LABEL_COLOURS[verdict.label]}"
    told = [*steps, *(line for reason in reasons for line in _wrapped(reason, width))]
    sections.append((style, verdict.label, told))
    if explanation.countermodel:
        lines = [x for line in explanation.countermodel for x in _wrapped(line, width)]
        sections.append(("1", "For all that the premises say, this could be so:", lines))
    for text in explanation.texts:
        sections.append(("1", f"{text.title}: {text.text}", list(_layers(text, width))))
    if explanation.grounds:
        sections.append(("1", "These cannot all be true:", list(_grounds(explanation, width))))
    blocks = []
    for style, *parts in ((style, title, *lines) for style, title, lines in sections):
        title, *lines = map(without_controls, parts)
        blocks.append("\n".join([f"\x1b[{style}m{title}\x1b[0m" if colour else title, *lines]))
    return "\n\n".join(blocks)


def _wrapped(text: str, width: int) -> list[str]:
    return textwrap.wrap(text, width, initial_indent="  ", subsequent_indent="    ")


def _labelled(label: str, lines: list[str]) -> Iterator[str]:
    for number, line in enumerate(lines):
        yield f"  {'' if number else label:<{_MARGIN - 2}}{line}".rstrip()


def _layers(text: TextLayers, width: int) -> Iterator[str]:
    room = width - _MARGIN
    for sentence in text.sentences:
        yield from _columns(sentence, room)
        roles = [x for line in _roles(sentence) for x in textwrap.wrap(line, room)]
        yield from _labelled("roles", roles)
    yield from _labelled("formula", formula_lines(text.formula, room))


def _columns(sentence: SentenceLayers, room: int) -> Iterator[str]:
    """A column for each word, in as many bands as the width needs."""
    arcs = {arc.dependent: arc for arc in sentence.arcs if not arc.enhanced}
    forms = {word.number: word.form for word in sentence.words}
    labels = ("word", "class", "relation", "head", "polarity")
    rows = [""] * len(labels)
    for word in sentence.words:
        arc = arcs.get(word.number)
        mark = f"{ARROWS[word.monotonicity]} {POLARITIES[word.polarity]}".strip()
        parse = (arc.relation, forms.get(arc.head, "")) if arc else ("", "")
        cells = (word.form, word.word_class, *parse, mark)
        size = max(map(len, cells))
        if rows[0] and len(rows[0]) + size > room:
            for label, row in zip(labels, rows, strict=True):
                yield from _labelled(label, [row])
            yield ""
            rows = [""] * len(labels)
        rows = [row + cell.ljust(size + 2) for row, cell in zip(rows, cells, strict=True)]
    for label, row in zip(labels, rows, strict=True):
        yield from _labelled(label, [row])


def _roles(sentence: SentenceLayers) -> Iterator[str]:
    forms = [word.form for word in sentence.words]
    for proposition in sentence.propositions:
        arguments = (
            f"{argument.role}: {' '.join(forms[argument.first - 1 : argument.last])}"
            for argument in proposition.arguments
        )
        yield f"{proposition.predicate}({', '.join(arguments)})"


def _grounds(explanation: Findings, width: int) -> Iterator[str]:
    for ground in explanation.grounds:
        yield f"  {ground.title}"
        yield from (f"      {line}" for line in formula_lines(ground.formula, width - 6))

"""Gather a problem's layers, and its proof or countermodel."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from afazio.explanation.pages import render_findings
from afazio.explanation.parts import (
    Arc,
    Argument,
    Findings,
    Ground,
    Proposition,
    SentenceLayers,
    TextLayers,
    Word,
)
from afazio.explanation.terminal import explanation_text
from afazio.judging import limits
from afazio.judging.abduction import Gap, find_gap
from afazio.judging.case import Case, Statement
from afazio.judging.judge import Judge, Prepared, shared_judge
from afazio.judging.steps import with_steps
from afazio.options import Options
from afazio.parsing import Sentence, text_term
from afazio.problem import Problem
from afazio.prolog import bridge
from afazio.verdict import Verdict

MOST_SENTENCES_IN_LAYERS = 100

_TITLES = {
    "negated_hypothesis": "the denial of the hypothesis",
    "hypothesis": "the hypothesis",
    "premise": "premise {}",
    "postulate": "true by meaning: {}",
    "assumption": "assuming that {}",
}


class Explanation(Findings):
    """A verdict with all that is behind it, which shows itself as text or as a page."""

    __slots__ = ()

    def to_text(self, width: int = 100, colour: bool = False) -> str:
        """The explanation for a terminal."""
        return explanation_text(self, width, colour)

    def to_html(self) -> str:
        """A whole page, with no script and nothing to fetch."""
        return render_findings("file.html", self)

    def _repr_html_(self) -> str:
        return render_findings("explanation.html", self)

    def __repr__(self) -> str:
        return self.to_text()


def explain(
    premises: str | Iterable[str], hypothesis: str, judge: Judge | None = None
) -> Explanation:
    """Judge one problem and show why. Raises InputError if a text is empty."""
    judge = judge or shared_judge(Options())
    problem = limits.make_problem(premises, hypothesis)
    verdict = judge.judge(problem.premises, problem.hypothesis)
    [prepared] = judge.prepare([problem])
    if verdict.basis == "proof" and not verdict.proof:
        case, decision = judge.decide(prepared)
        verdict = with_steps(judge, problem, prepared, case, decision, verdict) if case else verdict
    gap = find_gap(judge, prepared) if verdict.basis == "countermodel" else Gap()
    grounds = _grounds(judge, problem) if verdict.basis in ("proof", "inconsistent") else ()
    return Explanation(verdict, tuple(_texts(judge, prepared, verdict, gap)), tuple(grounds), gap)


def _grounds(judge: Judge, problem: Problem) -> list[Ground]:
    [prepared] = judge.prepare([problem], detail=True)
    case, decision = judge.decide(prepared, minimal=True)
    return [_ground(case, statement) for statement in decision.used] if case else []


def _ground(case: Case, statement: Statement) -> Ground:
    title = _TITLES.get(statement.kind, "{}").format(statement.source)
    kind = statement.kind if statement.kind in _TITLES else "lexical"
    return Ground(kind, title, case.formulas[statement.name])


def _texts(judge: Judge, prepared: Prepared, verdict: Verdict, gap: Gap) -> Iterator[TextLayers]:
    numbers = [*range(1, len(verdict.texts)), 0]
    if not prepared.cases:
        yield from (TextLayers(number, verdict.texts[number]) for number in numbers)
        return
    texts = prepared.texts
    if sum(map(len, texts)) > MOST_SENTENCES_IN_LAYERS:
        yield from (TextLayers(number, verdict.texts[number]) for number in numbers[:-1])
        numbers, texts = numbers[-1:], texts[-1:]
    terms = list(map(text_term, texts))
    layers = bridge.call("layers", "texts_layers", judge.settings(), terms)
    for number, parsed, found in zip(numbers, texts, layers, strict=True):
        parts = {span.start: "matched" for span in verdict.spans if span.text == number}
        parts |= {word.start: "unsupported" for word in gap.unsupported if number == 0}
        sentences = tuple(
            _sentence(sentence, own, parts)
            for sentence, own in zip(parsed, found["sentences"], strict=True)
        )
        yield TextLayers(number, verdict.texts[number], sentences, found["flat"], found["formula"])


def _sentence(parsed: Sentence, found: Mapping[str, Any], parts: dict[int, str]) -> SentenceLayers:
    own = {token.number: parts.get(token.start, "") for token in parsed.analyses[0].tokens}
    words = tuple(replace(Word(*entry), part=own.get(entry[0], "")) for entry in found["words"])
    arcs = tuple(
        Arc(head, relation, dependent, kind == "enhanced")
        for head, relation, dependent, kind in sorted(found["arcs"], key=lambda arc: arc[2])
    )
    propositions = tuple(
        Proposition(word, predicate, tuple(_arguments(word, roles, arcs)))
        for word, predicate, roles in found["propositions"]
    )
    return SentenceLayers(words, arcs, propositions)


def _arguments(
    predicate: int, roles: Sequence[tuple[str, int]], arcs: Sequence[Arc]
) -> Iterator[Argument]:
    """A phrase is the unbroken run of its head's descendants, short of the other arguments."""
    others = {predicate, *(head for _, head in roles)}
    for role, head in roles:
        phrase = [head]
        for node in phrase:
            phrase += [
                arc.dependent
                for arc in arcs
                if arc.head == node
                and not arc.enhanced
                and arc.relation not in ("punct", "ref")
                and arc.dependent not in (*others, *phrase)
            ]
        first = last = head
        while first - 1 in phrase:
            first -= 1
        while last + 1 in phrase:
            last += 1
        yield Argument(role, head, first, last)

"""Number the links of a proof, and put their grounds in English."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from afazio.judging.case import Case, Statement
from afazio.judging.steps.arranging import Link
from afazio.judging.steps.engine import Engine, Text, ask, bare, notes
from afazio.judging.steps.narrowing import Found
from afazio.parsing import text_term
from afazio.proof import Reason, ReasonKind, Source, Step

# In a problem this small, a reader has the rules in view and needs them only cited.
_MOST_PREMISES_IN_VIEW = 3
_LONG_QUOTATION = re.compile(r' "((?:[^" ]+ ){2,}[^"]+)"')


class Claim(NamedTuple):
    """A lemma or the goal."""

    text: str
    formula: str
    parsed: Text
    """The sentence that it affirms or denies."""
    stance: Literal["affirmed", "denied"] = "affirmed"
    is_claimed: bool = False
    """Whether it is a part of the hypothesis, or the denial of one."""
    refuting: str = ""
    """For a conditional, the name of the claim whose opposite it supposes."""


class Teller:
    """Writes the steps of one proof."""

    def __init__(
        self, judge: Engine, found: Found, case: Case, claims: Mapping[str, Claim]
    ) -> None:
        self._judge = judge
        self._found = found
        self._claims = claims
        self._statements = case.statements
        self._formulas = case.encodings["smtlib"].formulas
        self._steps: list[Step] = []
        self._numbers: dict[str, int] = {}
        self._sources: dict[str, Source] = {}

    def tell(self, links: Sequence[Link]) -> tuple[tuple[Step, ...], tuple[Source, ...]]:
        """The steps, and the sentences that they cite."""
        requests = [self._request(link) for link in links]
        for link, remarks in zip(links, ask(self._judge, "step_remarks", requests), strict=True):
            self._tell(link, *remarks)
        sources = sorted(self._sources.values(), key=lambda source: source.place)
        return tuple(self._steps), tuple(sources)

    def _given(self, link: Link, *kinds: str) -> list[Statement]:
        return [s for name in link.given if (s := self._statements[name]).kind in kinds]

    def _facts(self, link: Link) -> list[Statement]:
        statements = (self._statements[name] for name in link.given)
        return [s for s in statements if s.kind not in ("premise", "assumption")]

    def _parsed(self, premise: Statement) -> Text:
        return self._found.texts[int(premise.source) - 1]

    def _request(self, link: Link) -> list[object]:
        grounds = [s for premise in self._given(link, "premise") for s in self._parsed(premise)]
        grounds += [s for lemma in link.lemmas for s in self._claims[lemma].parsed]
        facts = list(dict.fromkeys(fact.source for fact in self._facts(link)))
        claim = self._claims[link.name]
        return [text_term(grounds), text_term(claim.parsed), claim.stance, facts]

    def _tell(
        self,
        link: Link,
        sums: Sequence[tuple[str, str]],
        meanings: Sequence[str],
        wordings: Sequence[tuple[str, str, Sequence[int]]],
    ) -> None:
        claim = self._claims[link.name]
        cited = [self._numbers[lemma] for lemma in link.lemmas]
        places, reasons = [], list(self._reasons(link, wordings))
        for premise in self._given(link, "premise"):
            source = self._source(premise)
            presumed = tuple(Reason(text, "assumption") for text in premise.presumed)
            if bare(source.text) == bare(claim.text) or self._is_in_view(premise, link):
                places.append(source.place)
                reasons += presumed
            else:
                quote = Step(source.text, source.formula, "premise", (source.place,), (), presumed)
                cited.append(self._add(premise.name, quote))
        cited += [self._add(text, Step(text, formula, "arithmetic")) for text, formula in sums]
        if cited or len(places) > 1:
            reasons[:0] = (Reason(text, "meaning") for text in meanings)
        if any(self._claims[lemma].refuting == link.name for lemma in link.lemmas):
            reasons.insert(0, Reason("supposing the opposite leads to a clash", "meaning"))
        step = Step(
            claim.text, claim.formula, "inference", tuple(places), tuple(sorted(cited)), (*reasons,)
        )
        self._add(link.name, step)

    def _is_in_view(self, premise: Statement, link: Link) -> bool:
        """Whether the premise is a rule that is applied to something, in a small problem."""
        units, text = self._found.units, self._parsed(premise)
        return (
            all(not u.place.sentence and u.place.premise <= _MOST_PREMISES_IN_VIEW for u in units)
            and premise.name not in self._numbers
            and bool(link.lemmas)
            and len(text) == 1
            and notes(self._judge, text)[0].kind == "rule"
        )

    def _reasons(
        self, link: Link, wordings: Sequence[tuple[str, str, Sequence[int]]]
    ) -> Iterator[Reason]:
        facts = self._facts(link)
        sources = list(dict.fromkeys(fact.source for fact in facts))
        told: dict[tuple[str, ReasonKind], list[str]] = {}
        for text, owner, positions in wordings:
            own = [f for f in facts if sources.index(f.source) + 1 in positions]
            shipped: ReasonKind = "meaning" if own[0].kind == "postulate" else "lexicon"
            kind: ReasonKind = "user" if owner == "user" else shipped
            told.setdefault((text, kind), []).extend(fact.name for fact in own)
        for statement in self._given(link, "assumption"):
            text = self._unrepeated(statement.source, link)
            told.setdefault((text, "assumption"), []).append(statement.name)
        for (text, kind), names in told.items():
            yield Reason(text, kind, tuple(self._formulas[name] for name in names))

    def _unrepeated(self, assumption: str, link: Link) -> str:
        """Without a quotation of the one sentence that the step cites."""
        quoted = _LONG_QUOTATION.search(assumption)
        cited = (bare(self._source(premise).text) for premise in self._given(link, "premise"))
        if quoted and sum(bare(quoted[1]) in text for text in cited) == 1:
            return assumption.replace(quoted[0], "", 1)
        return assumption

    def _source(self, premise: Statement) -> Source:
        unit = self._found.units[int(premise.source) - 1]
        end, text = unit.start + len(unit.text), " ".join(unit.text.split())
        source = Source(unit.place, unit.start, end, text, self._formulas[premise.name])
        return self._sources.setdefault(premise.name, source)

    def _add(self, name: str, step: Step) -> int:
        if name not in self._numbers:
            self._steps.append(step)
            self._numbers[name] = len(self._steps)
        return self._numbers[name]

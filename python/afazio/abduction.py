"""Why a hypothesis does not follow: its unsupported words, and the facts that would prove it."""

import dataclasses
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from afazio import bridge, limits
from afazio.case import HYPOTHESIS, NEGATED_HYPOTHESIS, Case
from afazio.decision import decide
from afazio.judging import Judge, Parsed, Prepared
from afazio.provers import Budget

Goal = Literal["entailment", "contradiction"]

MOST_FACTS = 3
MOST_COMPLETIONS = 3
_GOALS = {"entailment": NEGATED_HYPOTHESIS, "contradiction": HYPOTHESIS}


class Unsupported(NamedTuple):
    """A word, which is the characters `start:end` of the hypothesis."""

    word: str
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Gap:
    """What stands between the premises and a proof of the hypothesis."""

    unsupported: tuple[Unsupported, ...] = ()
    """Words without which the hypothesis would follow; none of them is spare."""
    completions: tuple[tuple[str, ...], ...] = ()
    """Sets of lexical facts, each of which would complete a proof. They may well be false."""

    def to_dict(self) -> dict[str, Any]:
        """The gap as JSON holds it."""
        return {
            "unsupported": [word._asdict() for word in self.unsupported],
            "completions": [list(facts) for facts in self.completions],
        }

    def lines(self) -> list[str]:
        """The gap in words."""
        words = ", ".join(word.word for word in self.unsupported)
        return [
            *([f"not supported by the premises: {words}"] if words else []),
            *(f"it would follow from: {' and '.join(facts)}" for facts in self.completions),
        ]


def why_not(premises: str | Iterable[str], hypothesis: str, judge: Judge | None = None) -> Gap:
    """The gap of a problem. It is empty if the hypothesis follows or cannot be analysed."""
    judge = judge or Judge()
    [prepared] = judge.prepare([limits.make_problem(premises, hypothesis)])
    return find_gap(judge, prepared)


def find_gap(judge: Judge, prepared: Prepared) -> Gap:
    """As `why_not`, for a problem that `judge.prepare` has already parsed."""
    search = Abduction.of(judge, prepared.texts) if prepared.cases else None
    if search is None or search.follows():
        return Gap()
    completions = search.completions("entailment")[:MOST_COMPLETIONS]
    return Gap(search.unsupported(), tuple(completions))


class Abduction:
    """Questions to the prover about one problem, with the guesses and grants of `abduction.pl`."""

    def __init__(self, judge: Judge, texts: Parsed, case: Case, grants: Sequence[Any]) -> None:
        self._judge = judge
        self._hypothesis = texts[-1]
        self._case = case
        *choices, guesses, granted = case.alternatives
        self._known = choices[0]
        self._choices = choices
        self._given = case.names("premise", "postulate")
        self._grants = dict(zip(granted, grants, strict=True))
        self._guesses: dict[str, list[str]] = {}
        for name in guesses:
            self._guesses.setdefault(case.statements[name].source, []).append(name)
        self._session = judge.prover.open(case.encodings, Budget(judge.options.timeout))

    @classmethod
    def of(cls, judge: Judge, texts: Parsed) -> "Abduction | None":
        """None if the texts have no formula."""
        terms = [[[a.to_term() for a in sentence.analyses] for sentence in text] for text in texts]
        reply = bridge.call("abduction", "gap_case", judge.settings(), [terms[:-1], terms[-1]])
        return cls(judge, texts, Case.from_term(reply[0]), reply[1]) if reply else None

    def follows(self) -> bool:
        """Whether nothing is missing."""
        return any(
            self._core([*axioms, NEGATED_HYPOTHESIS]) is not None for axioms in self._choices
        )

    def unsupported(self) -> tuple[Unsupported, ...]:
        """A minimal set of the hypothesis's words to concede, preferring those that are new."""
        ranked = sorted(self._grants, key=lambda name: self._grants[name][0])
        needed = self._minimal({name: [name] for name in ranked}, NEGATED_HYPOTHESIS) or ()
        places = {tuple(place) for name in needed for place in self._grants[name][1]}
        tokens = (
            token
            for sentence, number in sorted(places)
            for token in self._hypothesis[sentence - 1].analyses[0].tokens[number - 1 : number]
        )
        return tuple(Unsupported(token.form, token.start, token.end) for token in tokens)

    def completions(
        self, goal: Goal, among: Collection[str] | None = None
    ) -> list[tuple[str, ...]]:
        """Every single fact that would prove `goal`; failing that, one small set of facts."""
        facts = {
            fact: names
            for fact, names in self._guesses.items()
            if (among is None or fact in among)
            # Only a contradiction is sought from guessed opposites.
            and (goal == "contradiction" or self._case.statements[names[0]].kind == "inclusion")
        }
        if not facts or self._proof(facts.values(), _GOALS[goal]) is None:
            return []
        singles = [
            (fact,)
            for fact, names in facts.items()
            if self._proof([names], _GOALS[goal]) is not None and self._confirmed(goal, [fact])
        ]
        if singles:
            return list(singles)
        several = self._minimal(dict(reversed(facts.items())), _GOALS[goal])
        if several and len(several) <= MOST_FACTS and self._confirmed(goal, several):
            return [tuple(sorted(several))]
        return []

    def _minimal(self, groups: dict[str, list[str]], goal: str) -> list[str] | None:
        """Keys of `groups` that prove `goal` and have none to spare; early ones go first."""
        kept = dict(groups)
        core = self._proof(kept.values(), goal)
        if core is None:
            return None
        for key, names in groups.items():
            del kept[key]
            if not core.isdisjoint(names):
                without = self._proof(kept.values(), goal)
                if without is None:
                    kept[key] = names
                else:
                    core = without
        return list(kept)

    def _proof(self, groups: Iterable[Sequence[str]], goal: str) -> frozenset[str] | None:
        return self._core([*self._known, *(name for names in groups for name in names), goal])

    def _core(self, names: Sequence[str]) -> frozenset[str] | None:
        answer = self._session.check([*self._given, *names])
        return answer.core if answer.status == "unsatisfiable" else None

    def _confirmed(self, goal: Goal, facts: Iterable[str]) -> bool:
        """Whether the judge would give this label: the facts must not make the premises absurd."""
        axioms = [*self._known, *(name for fact in facts for name in self._guesses[fact])]
        case = dataclasses.replace(self._case, alternatives=[axioms])
        return decide(case, self._judge.prover, self._judge.options.timeout).label == goal

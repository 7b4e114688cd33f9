"""Why a hypothesis does not follow: its unsupported words, and the facts that would prove it."""

import dataclasses
import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from afazio.judging import limits
from afazio.judging.case import HYPOTHESIS, NEGATED_HYPOTHESIS, Case
from afazio.judging.decision import decide
from afazio.judging.judge import Judge, Parsed, Prepared, shared_judge
from afazio.judging.steps.engine import ask, notes
from afazio.judging.steps.missing import Missing, find_missing, nearest
from afazio.judging.tableau import Tableau
from afazio.options import Options
from afazio.parsing import text_term
from afazio.prolog import bridge
from afazio.provers.interface import Budget, Encoding, Language, Session

Goal = Literal["entailment", "contradiction"]

MOST_FACTS = 3
MOST_COMPLETIONS = 3
# A search asks dozens of questions, and where the prover gives up on some it does so on many.
MOST_TIMEOUTS = 2
GOALS = {"entailment": NEGATED_HYPOTHESIS, "contradiction": HYPOTHESIS}
"""For each label, the statement that its proof refutes."""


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
    questions: tuple[str, ...] = ()
    """Each of `completions`, put as a question."""
    unknown: tuple[str, ...] = ()
    """The common words of the texts that no lexicon has."""
    missing: tuple[tuple[str, ...], ...] = ()
    """Sets of sentences, each of which fits the premises and would complete a proof."""
    countermodel: tuple[str, ...] = ()
    """Sentences that can all be true with the premises. The last denies the hypothesis."""

    def to_dict(self) -> dict[str, Any]:
        """The gap as JSON holds it."""
        return {
            "unsupported": [word._asdict() for word in self.unsupported],
            "completions": [list(facts) for facts in self.completions],
            "questions": list(self.questions),
            "unknown": list(self.unknown),
            "missing": [list(sentences) for sentences in self.missing],
            "countermodel": list(self.countermodel),
        }

    def lines(self) -> list[str]:
        """The gap in words."""
        words = ", ".join(word.word for word in self.unsupported)
        return [
            *([f"not supported by the premises: {words}"] if words else []),
            *([f"not in the dictionary: {', '.join(self.unknown)}"] if self.unknown else []),
            *(f"it would follow if the premises added: {' '.join(s)}" for s in self.missing),
            *(
                f"{question} If so, it would follow from: {' and '.join(facts)}"
                for question, facts in zip(self.questions, self.completions, strict=True)
            ),
        ]


def why_not(premises: str | Iterable[str], hypothesis: str, judge: Judge | None = None) -> Gap:
    """The gap of a problem. It is empty if the hypothesis follows or cannot be analysed."""
    judge = judge or shared_judge(Options())
    [prepared] = judge.prepare([limits.make_problem(premises, hypothesis)])
    return find_gap(judge, prepared)


def find_gap(judge: Judge, prepared: Prepared) -> Gap:
    """As `why_not`, for a problem that `judge.prepare` has already parsed."""
    search = Abduction.of(judge, prepared.texts) if prepared.cases else None
    if search is None or search.follows():
        return Gap()
    unsupported = search.unsupported()
    questions = search.keep_plausible(judge)
    singles = search.single_facts("entailment")[:MOST_COMPLETIONS]
    completions: list[tuple[str, ...]] = [(fact,) for fact in singles]
    sentences = [] if judge.options.formal else [*nearest(prepared.texts, 20), *prepared.texts[-1]]
    unknown = tuple(dict.fromkeys(word for n in notes(judge, sentences) for word in n.unknown))
    # Among known words, a few guesses that happen to fit together are nearly always false.
    if unknown and not completions:
        completions = [search.several_facts("entailment")]
    completions = [facts for facts in completions if facts]
    case, decision = judge.decide(prepared) if search.is_tractable else (None, None)
    is_open = decision and decision.basis == "countermodel" and case is prepared.cases[0]
    missing = find_missing(judge, prepared.texts, decision) if decision and is_open else Missing()
    return Gap(
        unsupported,
        tuple(completions),
        tuple(" ".join(questions[fact] for fact in facts) for facts in completions),
        unknown,
        *missing,
    )


class Abduction:
    """Questions to the prover about one problem, with the guesses and grants of `abduction.pl`."""

    def __init__(self, judge: Judge, texts: Parsed, reply: Sequence[Any]) -> None:
        self._hypothesis = texts[-1]
        term, grants, conventions = reply
        self._case = case = Case.from_term(term)
        *choices, guesses, phrases, granted = case.alternatives
        self._known = choices[0]
        self._choices = choices
        self._given = case.names("premise", "postulate")
        self._grants = dict(zip(granted, grants, strict=True))
        self._phrases = dict(zip(phrases, conventions, strict=True))
        self._guesses: dict[str, list[str]] = {}
        for name in guesses:
            self._guesses.setdefault(case.statements[name].source, []).append(name)
        self._timeouts = 0
        self._tableau = Tableau(case)
        self._session = judge.prover.open(case.encodings, Budget(judge.options.timeout))

    @classmethod
    def of(cls, judge: Judge, texts: Parsed) -> "Abduction | None":
        """None if the texts have no formula."""
        terms = list(map(text_term, texts))
        reply = bridge.call("abduction", "gap_case", judge.settings(), [terms[:-1], terms[-1]])
        return cls(judge, texts, reply) if reply else None

    @property
    def is_tractable(self) -> bool:
        """Whether the prover has answered enough questions to be asked more."""
        return self._timeouts < MOST_TIMEOUTS

    def keep_plausible(self, judge: Judge) -> dict[str, str]:
        """Drop the guesses that the lexicons speak against, and word the others as questions."""
        wordings = zip(self._guesses, ask(judge, "fact_wordings", list(self._guesses)), strict=True)
        questions = {fact: question for fact, (_, question) in wordings if question}
        self._guesses = {fact: self._guesses[fact] for fact in questions}
        return questions

    def follows(self) -> bool:
        """Whether nothing is missing."""
        return any(
            self._core([*axioms, NEGATED_HYPOTHESIS]) is not None for axioms in self._choices
        )

    def unsupported(self) -> tuple[Unsupported, ...]:
        """A minimal set of the hypothesis's words to concede, preferring those that are new."""
        grammar, known, new = (
            [name for name, (own, _) in self._grants.items() if own == rank] for rank in range(3)
        )
        runs = [grammar, known, *([name] for name in new)]
        needed = self._minimal({name: [name] for name in self._grants}, runs, NEGATED_HYPOTHESIS)
        places = {tuple(place) for name in needed for place in self._grants[name][1]}
        tokens = (
            token
            for sentence, number in sorted(places)
            for token in self._hypothesis[sentence - 1].analyses[0].tokens[number - 1 : number]
        )
        return tuple(Unsupported(token.form, token.start, token.end) for token in tokens)

    def single_facts(self, goal: Goal) -> list[str]:
        """Every fact on two words that would prove `goal` alone."""
        guesses = self._guesses_for(goal)
        untried = dict(guesses)
        found = set()
        # A fact that suffices is in some proof from the untried ones, until it has been tried.
        while untried and (core := self._proof(untried.values(), GOALS[goal])) is not None:
            used = [fact for fact, names in untried.items() if not core.isdisjoint(names)]
            if not used:
                break
            for fact in used:
                names = untried.pop(fact)
                alone = len(used) == 1 or self._proof([names], GOALS[goal]) is not None
                if alone and self._labels(goal, names):
                    found.add(fact)
        return [fact for fact in guesses if fact in found]

    def several_facts(self, goal: Goal) -> tuple[str, ...]:
        """A few facts that would prove `goal` together, with none to spare; else nothing."""
        guesses = self._guesses_for(goal)
        facts = self._minimal(guesses, [list(reversed(guesses))], GOALS[goal], MOST_FACTS)
        names = [name for fact in facts for name in guesses[fact]]
        return tuple(sorted(facts)) if facts and self._labels(goal, names) else ()

    def _guesses_for(self, goal: Goal) -> dict[str, list[str]]:
        """Only a contradiction is sought from guessed opposites."""
        return {
            fact: names
            for fact, names in self._guesses.items()
            if goal == "contradiction" or self._case.statements[names[0]].kind == "inclusion"
        }

    def phrase(self, goal: Goal) -> tuple[str, str] | None:
        """A convention on whole phrases that would prove `goal`: as proofs name it, and in full."""
        for name, convention in self._phrases.items():
            if self._proof([[name]], GOALS[goal]) is not None and self._labels(goal, [name]):
                return self._case.statements[name].source, convention
        return None

    def _minimal(
        self, groups: dict[str, list[str]], runs: list[list[str]], goal: str, most: float = math.inf
    ) -> list[str]:
        """Up to `most` keys of `groups` that prove `goal` and have none to spare; else nothing.

        The keys are given up in the order of `runs`: a whole run if it can be, else by halves.
        """
        kept, needed = dict(groups), 0
        core = self._proof(kept.values(), goal)
        waiting = runs[::-1]
        while waiting and core is not None and needed <= most:
            run = waiting.pop()
            rest = {key: names for key, names in kept.items() if key not in run}
            is_unused = all(core.isdisjoint(groups[key]) for key in run)
            without = core if is_unused else self._proof(rest.values(), goal)
            if without is not None:
                kept, core = rest, without
            elif len(run) > 1:
                waiting += [run[len(run) // 2 :], run[: len(run) // 2]]
            else:
                needed += 1
        is_complete = core is not None and needed <= most and self.is_tractable
        return list(kept) if is_complete else []

    def _proof(self, groups: Iterable[Sequence[str]], goal: str) -> frozenset[str] | None:
        return self._core([*self._known, *(name for names in groups for name in names), goal])

    def _core(self, names: Sequence[str]) -> frozenset[str] | None:
        if not self.is_tractable:
            return None
        question = [*self._given, *names]
        answer = self._tableau.answer(question) or self._session.check(question)
        self._timeouts += answer.status == "unknown"
        return answer.core if answer.status == "unsatisfiable" else None

    def _labels(self, goal: Goal, axioms: Sequence[str]) -> bool:
        """Whether the judge would give this label: the axioms must not make the premises absurd."""
        case = dataclasses.replace(self._case, alternatives=[[*self._known, *axioms]])
        return decide(case, _OpenProver(self._session)).label == goal


@dataclass(frozen=True, slots=True)
class _OpenProver:
    """Answers from a session that has already read the formulas."""

    session: Session
    languages: frozenset[Language] = frozenset()

    def open(self, encodings: Mapping[Language, Encoding], budget: Budget) -> Session:
        return self.session

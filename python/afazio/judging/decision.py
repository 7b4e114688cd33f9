"""From a prover's answers to a label: the table of verdicts."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from afazio.judging.case import HYPOTHESIS, NEGATED_HYPOTHESIS, Case, Statement
from afazio.judging.tableau import Tableau
from afazio.provers import Answer, Budget, Prover, Session
from afazio.verdict import Basis, Label

# What gives way to the premises, the first before the others.
_DEFEASIBLE = ("assumption", "exclusion", "inclusion")


@dataclass(frozen=True, slots=True)
class Decision:
    """A label and what it rests on."""

    label: Label
    basis: Basis
    used: tuple[Statement, ...] = ()
    """The statements of the proof, or those that are inconsistent."""
    assumed: tuple[str, ...] = ()
    """The names of the premises, postulates and axioms that the prover was given."""
    message: str = ""

    @property
    def premises(self) -> tuple[int, ...]:
        """The numbers, from 1, of the premises used."""
        return tuple(sorted({int(s.source) for s in self.used if s.kind == "premise"}))

    @property
    def axioms(self) -> tuple[str, ...]:
        """The lexical facts used."""
        facts = (s.source for s in self.used if s.kind in ("inclusion", "exclusion"))
        return tuple(dict.fromkeys(facts))

    @property
    def assumptions(self) -> tuple[str, ...]:
        """The assumptions used, in English."""
        texts = ((s.source,) if s.kind == "assumption" else s.presumed for s in self.used)
        return tuple(dict.fromkeys(text for some in texts for text in some))


def decide(case: Case, prover: Prover, timeout: float = 1.0, minimal: bool = False) -> Decision:
    """Label a case, trying each choice of word senses until one gives a proof.

    `timeout` bounds each question to the prover. With `minimal`, further questions remove
    from the proof every premise and axiom that it can do without.
    """
    inquiry = _Inquiry(case, prover, Budget(timeout))
    if len(case.alternatives) > 2 and not case.known:
        inquiry.try_all_senses_at_once()
    open_decisions: list[Decision] = []
    for axioms in case.alternatives:
        decision = inquiry.decide(axioms)
        if decision.basis == "proof":
            return inquiry.minimise(decision) if minimal else decision
        if decision.basis != "inconsistent":
            open_decisions.append(decision)
        elif not open_decisions:
            return decision
    # Neutral means that no choice of senses has a proof.
    return next((d for d in open_decisions if d.label == "unknown"), open_decisions[0])


def combine_readings(decisions: Sequence[Decision], readings: str) -> int | None:
    """The position of the decision that stands for `any` or `all` of a problem's readings.

    None if they conflict: some readings entail the hypothesis and others contradict it.
    """
    labels = [decision.label for decision in decisions]
    if readings == "all" and "neutral" in labels:
        return labels.index("neutral")
    if readings == "all" and "unknown" in labels:
        return labels.index("unknown")
    if "entailment" in labels and "contradiction" in labels:
        return None
    ranks = {"entailment": 0, "contradiction": 0, "unknown": 1, "neutral": 2}
    return min(range(len(labels)), key=lambda position: ranks[labels[position]])


class _Inquiry:
    """The questions about one case. None is asked whose answer follows from an earlier one."""

    def __init__(self, case: Case, prover: Prover, budget: Budget) -> None:
        self._case = case
        self._prover = prover
        self._budget = budget
        self._tableau = Tableau(case)
        self._session: Session | None = None
        self._answers = [(frozenset(names), answer) for names, answer in case.known]
        self._premises = case.names("premise")
        self._postulates = case.names("postulate")

    def try_all_senses_at_once(self) -> None:
        """If there are models even then, no single choice needs a question of its own."""
        everything = self._case.names("premise", "postulate", *_DEFEASIBLE)
        for goal in (NEGATED_HYPOTHESIS, HYPOTHESIS):
            self._ask([*everything, goal])

    def decide(self, axioms: Sequence[str]) -> Decision:
        """The decision under one choice of senses."""
        knowledge = [*self._postulates, *axioms]
        given = (*self._premises, *knowledge)
        denied = self._ask([*given, NEGATED_HYPOTHESIS])
        affirmed = self._ask([*given, HYPOTHESIS])
        if denied.status == affirmed.status == "satisfiable":
            return Decision("neutral", "countermodel", assumed=given)
        if "unsatisfiable" not in (denied.status, affirmed.status):
            reason = denied.reason or affirmed.reason
            return Decision("unknown", "timeout", assumed=given, message=reason)

        # Knowledge that makes one text absurd by itself ("The dog is a cat") is left out.
        alone = self._ask(given)
        absurd = self._yielding(alone)
        if not absurd and self._defeasible(affirmed.core):
            absurd = self._yielding(self._ask([*knowledge, HYPOTHESIS]))
        if absurd:
            return self.decide([axiom for axiom in axioms if axiom not in absurd])

        if alone.status == "unsatisfiable":
            message = "the premises are inconsistent, so anything would follow"
            return Decision("unknown", "inconsistent", self._used(alone.core), given, message)
        if denied.status != affirmed.status:
            if denied.status == "unsatisfiable":
                return Decision("entailment", "proof", self._used(denied.core), given)
            return Decision("contradiction", "proof", self._used(affirmed.core), given)
        if alone.status == "unknown":
            return Decision("unknown", "timeout", assumed=given, message=alone.reason)
        message = (
            "a reference is ambiguous: the hypothesis is true of one referent, false of another"
        )
        return Decision("unknown", "unanalysed", assumed=given, message=message)

    def minimise(self, decision: Decision) -> Decision:
        """Drop each statement without which the proof still goes through."""
        names = [statement.name for statement in decision.used]
        spare = [name for name in names if name not in (NEGATED_HYPOTHESIS, HYPOTHESIS)]
        return replace(decision, used=self._used(self._pared(names, spare[::-1])))

    def _pared(self, core: Sequence[str], spare: Sequence[str]) -> Sequence[str]:
        """An unsatisfiable `core`, less those of `spare` that it can do without."""
        for name in spare:
            if name in core:
                answer = self._ask([other for other in core if other != name])
                if answer.status == "unsatisfiable":
                    core = [other for other in core if other in answer.core]
        return core

    def _yielding(self, answer: Answer) -> Sequence[str]:
        """The weakest of the axioms that an inconsistency needs."""
        core = [statement.name for statement in self._used(answer.core)]
        needed = self._defeasible(self._pared(core, self._defeasible(core)))
        ranks = {s.name: (_DEFEASIBLE.index(s.kind), -s.weakness) for s in self._used(needed)}
        return [name for name in needed if ranks[name] == min(ranks.values())]

    def _defeasible(self, names: Collection[str]) -> list[str]:
        used = self._used(names) if names else ()
        return [s.name for kind in _DEFEASIBLE for s in used if s.kind == kind]

    def _used(self, names: Collection[str]) -> tuple[Statement, ...]:
        return tuple(s for name, s in self._case.statements.items() if name in names)

    def _ask(self, names: Sequence[str]) -> Answer:
        question = frozenset(names)
        for asked, answer in self._answers:
            if (
                asked == question
                or (answer.status == "satisfiable" and question <= asked)
                or (answer.status == "unsatisfiable" and answer.core <= question)
            ):
                return answer
        answer = self._tableau.answer(names) or self._opened().check(names)
        self._answers.append((question, answer))
        return answer

    def _opened(self) -> Session:
        if self._session is None:
            encodings = self._case.encodings or self._case.encode()
            self._session = self._prover.open(encodings, self._budget)
        return self._session

"""Learn facts on words and phrases from the proofs that are missed.

Each missed proof proposes the facts that would complete it: on single words if those suffice, else
on whole phrases. A fact is kept if, with the others, it gives no problem a wrong proof.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain

from afazio.evaluation.scoring import is_correct
from afazio.learning.crew import Crew
from afazio.learning.lexicon import LearntFact
from afazio.learning.shard import Proposal, Shard
from afazio.problem import Problem
from afazio.verdict import Verdict

Statements = dict[str, set[str]]
"""The text of each fact, under the name that proofs give it."""
Progress = Callable[[str], None]


def is_right(problem: Problem, verdict: Verdict) -> bool:
    return is_correct(problem.label or "", verdict.label)


@dataclass(frozen=True, slots=True)
class Trial:
    """Labelled problems and their verdicts under the `known` facts, on which more are tried."""

    crew: Crew
    problems: Sequence[Problem]
    known: Collection[str]
    before: Sequence[Verdict]
    least_evidence: int

    def learn(self, progress: Progress) -> tuple[list[LearntFact], list[Verdict]]:
        """Facts on words and phrases, and the verdicts under them."""
        unproved = [n for n, verdict in enumerate(self.before) if verdict.label == "neutral"]
        progress(f"seeking the facts that {len(unproved)} open problems lack")
        proposals = self.crew.ask(Shard.proposals, self.known, unproved)

        facts = _likeliest_words(proposals.values(), self.least_evidence)
        progress(f"trying {len(facts)} facts on words")
        after = self._prune(facts, unproved)

        for number, proposal in proposals.items():
            if proposal.phrase and not is_right(self.problems[number], after[number]):
                name, convention = proposal.phrase
                facts.setdefault(name, set()).add(convention)
        progress(f"trying {len(facts)} facts on words and phrases")
        after = self._prune(facts, range(len(self.problems)))

        evidence = self._evidence(facts, after)
        learnt = [
            LearntFact(text, tuple(evidence[name]))
            for name in sorted(facts)
            for text in sorted(facts[name])
        ]
        return learnt, after

    def _prune(self, facts: Statements, numbers: Iterable[int]) -> list[Verdict]:
        """Drop the `facts` that break a numbered problem or help too few. Gives the verdicts."""
        after = list(self.before)
        while facts:
            for number, verdict in self.crew.ask(
                Shard.verdicts, self._texts(facts), numbers
            ).items():
                after[number] = verdict
            dropped = self._unwanted(facts, after)
            if not dropped:
                return after
            for fact in dropped:
                del facts[fact]
            # With fewer facts, only a verdict that the facts had changed can change again.
            numbers = [
                number
                for number, verdict in enumerate(after)
                if verdict.label != self.before[number].label
                and (verdict.basis != "proof" or dropped.intersection(_used(verdict)))
            ]
        return list(self.before)

    def _unwanted(self, facts: Statements, after: Sequence[Verdict]) -> set[str]:
        """For each verdict gone wrong, the least useful fact that it used, or else that its prover
        was given. If none went wrong, the facts that help too few."""
        evidence = self._evidence(facts, after)
        blamed: Mapping[int, Iterable[str]] = {
            number: _used(new)
            for number, (problem, old, new) in enumerate(
                zip(self.problems, self.before, after, strict=True)
            )
            if is_right(problem, old) and not is_right(problem, new)
        }
        unexplained = [number for number, used in blamed.items() if facts.keys().isdisjoint(used)]
        blamed = {**blamed, **self.crew.ask(Shard.sources, self._texts(facts), unexplained)}
        harmful = {
            min(suspects, key=lambda fact: (len(evidence[fact]), fact))
            for used in blamed.values()
            if (suspects := facts.keys() & used)
        }
        return harmful or {fact for fact in facts if len(evidence[fact]) < self.least_evidence}

    def _evidence(self, facts: Statements, after: Sequence[Verdict]) -> dict[str, list[Problem]]:
        evidence: dict[str, list[Problem]] = {fact: [] for fact in facts}
        for problem, old, new in zip(self.problems, self.before, after, strict=True):
            if is_right(problem, new) and not is_right(problem, old):
                for fact in facts.keys() & _used(new):
                    evidence[fact].append(problem)
        return evidence

    def _texts(self, facts: Statements) -> list[str]:
        return list(chain(self.known, *facts.values()))


def _used(verdict: Verdict) -> tuple[str, ...]:
    """A convention of captions is an assumption, and is listed as one."""
    return (*verdict.axioms, *verdict.assumptions)


def _likeliest_words(proposals: Collection[Proposal], least: int) -> Statements:
    """For each problem, the fact that most other problems propose too."""
    support = Counter(fact for proposal in proposals for fact in proposal.words)
    best = (max(one.words, key=support.__getitem__) for one in proposals if one.words)
    return {fact: {fact} for fact in best if support[fact] >= least}

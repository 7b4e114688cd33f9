"""Learn lexical facts from labelled problems, by abduction.

Each missed proof proposes the facts that would complete it. A fact is kept if it gives no problem
a wrong proof, first alone and then together with the others.
"""

import dataclasses
import tempfile
import textwrap
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from afazio.abduction import Abduction, Goal
from afazio.errors import InputError
from afazio.evaluation.scoring import is_correct
from afazio.judging import BATCH_SIZE, Judge, Parsed
from afazio.problem import Problem
from afazio.verdict import Verdict

Facts = tuple[str, ...]
Progress = Callable[[str], None]

PROVABLE: tuple[Goal, ...] = ("entailment", "contradiction")
SHOWN_EVIDENCE = 3


@dataclass(frozen=True, slots=True)
class LearntFact:
    """A fact as Prolog text, and the problems that it helps to prove."""

    fact: str
    evidence: tuple[Problem, ...]


@dataclass(frozen=True, slots=True)
class LearntLexicon:
    """The facts, and how many of the training problems are right without and with them."""

    facts: tuple[LearntFact, ...]
    problems: int
    right_before: int
    right_after: int

    def text(self) -> str:
        """A lexicon file, with each fact's evidence above it."""
        summary = (
            f"Learnt by `afazio learn` from {self.problems} problems, of which "
            f"{self.right_before} were right without these facts and {self.right_after} with "
            "them. A fact that fits the labels may still be false: read before you rely on it."
        )
        blocks = [_comment(summary), *(_fact_block(learnt) for learnt in self.facts)]
        return "\n\n".join(blocks) + "\n"


def learn(
    problems: Iterable[Problem],
    judge: Judge | None = None,
    least_evidence: int = 1,
    progress: Progress = lambda message: None,
) -> LearntLexicon:
    """Facts that each help to prove at least `least_evidence` problems, and break none."""
    judge = judge or Judge()
    if judge.options.assist:
        raise InputError("learning works from proofs alone; leave out the assisting model")
    if least_evidence < 1:
        raise InputError("the least evidence must be at least 1")
    labelled = [problem for problem in problems if problem.label]
    if not labelled:
        raise InputError("no problem has a gold label, so there is nothing to learn from")

    progress(f"judging {len(labelled)} problems")
    before, unproved = _baseline(judge, labelled)
    progress(f"seeking the facts that {len(unproved)} open problems lack")
    proposals = _proposals(judge, labelled, unproved)
    proposed = {fact for options in proposals.values() for facts in options for fact in facts}
    progress(f"testing {len(proposed)} facts against the other problems")
    harmful = set(_harmful(judge, labelled, unproved, proposed))
    facts = _cover(proposals, harmful, least_evidence)
    progress(f"judging again with {len(facts)} facts together")
    after = _without_breakage(judge, labelled, before, facts, least_evidence)

    evidence = _evidence(labelled, before, after, facts)
    learnt = (LearntFact(fact, tuple(evidence[fact])) for fact in sorted(facts))
    return LearntLexicon(
        tuple(sorted(learnt, key=lambda one: -len(one.evidence))),
        len(labelled),
        sum(map(_right, labelled, before)),
        sum(map(_right, labelled, after)),
    )


def _right(problem: Problem, verdict: Verdict) -> bool:
    return is_correct(problem.label or "", verdict.label)


def _baseline(judge: Judge, problems: Sequence[Problem]) -> tuple[list[Verdict], dict[int, Parsed]]:
    """Every verdict, and by position the parses of the problems that are left open."""
    verdicts: list[Verdict] = []
    unproved: dict[int, Parsed] = {}
    for start in range(0, len(problems), BATCH_SIZE):
        for prepared in judge.prepare(problems[start : start + BATCH_SIZE]):
            verdict = judge.verdict(prepared, *judge.decide(prepared))
            if verdict.label == "neutral":
                unproved[len(verdicts)] = prepared.texts
            verdicts.append(verdict)
    return verdicts, unproved


def _proposals(
    judge: Judge, problems: Sequence[Problem], unproved: Mapping[int, Parsed]
) -> dict[int, list[Facts]]:
    return {
        number: search.completions(goal)
        for number, texts in unproved.items()
        for goal in PROVABLE
        if problems[number].label == goal and (search := Abduction.of(judge, texts))
    }


def _harmful(
    judge: Judge, problems: Sequence[Problem], unproved: Mapping[int, Parsed], proposed: set[str]
) -> Iterator[str]:
    """The proposed facts that would give some problem a wrong proof."""
    for number, texts in unproved.items():
        if search := Abduction.of(judge, texts):
            for goal in PROVABLE:
                if not is_correct(problems[number].label or "", goal):
                    for facts in search.completions(goal, among=proposed):
                        yield from facts


def _cover(proposals: Mapping[int, list[Facts]], harmful: set[str], least: int) -> set[str]:
    """One harmless completion for each problem: the one that most other problems propose too."""
    harmless = [
        [facts for facts in options if harmful.isdisjoint(facts)] for options in proposals.values()
    ]
    support: dict[str, int] = defaultdict(int)
    for options in harmless:
        for fact in {fact for facts in options for fact in facts}:
            support[fact] += 1

    def weakest(facts: Facts) -> int:
        return min(support[fact] for fact in facts)

    best = (max(options, key=weakest) for options in harmless if options)
    # One problem that needs several facts at once is poor evidence for any of them.
    return {fact for facts in best if weakest(facts) >= max(least, len(facts)) for fact in facts}


def _without_breakage(
    judge: Judge,
    problems: Sequence[Problem],
    before: Sequence[Verdict],
    facts: set[str],
    least: int,
) -> list[Verdict]:
    """Drop from `facts` those that break a problem or help too few. Returns the last verdicts."""
    after = list(before)
    pending = list(range(len(problems)))
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "learnt.pl")
        while facts:
            path.write_text("".join(f"{fact}.\n" for fact in sorted(facts)), encoding="utf-8")
            taught = Judge(judge.options, lexicons=[*judge.options.lexicons, path])
            verdicts = taught.judge_many(problems[number] for number in pending)
            for number, verdict in zip(pending, verdicts, strict=True):
                after[number] = verdict
            broken = [
                n for n in pending if _right(problems[n], before[n]) > _right(problems[n], after[n])
            ]
            evidence = _evidence(problems, before, after, facts)
            dropped = {
                fact for n in broken for fact in _suspects(problems[n], after[n], facts, evidence)
            } or {fact for fact in facts if len(evidence[fact]) < least}
            if not dropped:
                return after
            facts -= dropped
            # With fewer facts, only a verdict that the facts had changed can change again.
            pending = [n for n, verdict in enumerate(after) if verdict.label != before[n].label]
    return list(before)


def _suspects(
    problem: Problem, verdict: Verdict, facts: set[str], evidence: Mapping[str, Sequence[Problem]]
) -> list[str]:
    """The least useful learnt fact of a wrong proof; of a lost proof, those on its words."""
    if used := facts.intersection(verdict.axioms):
        return [min(sorted(used), key=lambda fact: len(evidence[fact]))]
    text = " ".join([*problem.premises, problem.hypothesis]).lower()
    return [
        fact for fact in facts if fact.rstrip(")").rsplit(", ", 1)[-1].strip("'")[:4] in text
    ] or list(facts)


def _evidence(
    problems: Sequence[Problem],
    before: Sequence[Verdict],
    after: Sequence[Verdict],
    facts: set[str],
) -> dict[str, list[Problem]]:
    evidence: dict[str, list[Problem]] = {fact: [] for fact in facts}
    for problem, old, new in zip(problems, before, after, strict=True):
        if _right(problem, new) and not _right(problem, old):
            for fact in facts.intersection(new.axioms):
                evidence[fact].append(dataclasses.replace(problem, columns={}))
    return evidence


def _fact_block(learnt: LearntFact) -> str:
    lines = [
        _comment(f"{p.id + ', ' if p.id else ''}{p.label}: {' '.join(p.premises)} / {p.hypothesis}")
        for p in learnt.evidence[:SHOWN_EVIDENCE]
    ]
    if len(learnt.evidence) > SHOWN_EVIDENCE:
        lines.append(_comment(f"and {len(learnt.evidence) - SHOWN_EVIDENCE} more"))
    return "\n".join([*lines, f"{learnt.fact}."])


def _comment(text: str) -> str:
    """Line breaks in a problem must not let its text out of the comment."""
    return textwrap.fill(" ".join(text.split()), 100, initial_indent="% ", subsequent_indent="%   ")

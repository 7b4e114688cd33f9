"""Learn lexical facts from labelled problems, by abduction.

Predicates that take a clause are tried in each implicative class. Then each missed proof proposes
the facts that would complete it: on single words if those suffice, else on whole phrases.
A fact is kept if, with the others, it gives no problem a wrong proof.
"""

import dataclasses
import tempfile
import textwrap
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from afazio.errors import InputError
from afazio.evaluation.scoring import is_correct
from afazio.judging.abduction import Abduction, Goal
from afazio.judging.judge import BATCH_SIZE, Judge, Parsed, shared_judge
from afazio.learning_classes import learn_classes, open_embedders
from afazio.options import Options
from afazio.parsing import Parser, Sentence
from afazio.problem import Problem
from afazio.verdict import Verdict

Statements = dict[str, set[str]]
"""The text of each fact, under the name that proofs give it."""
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


@dataclass(frozen=True, slots=True)
class _Proposal:
    """What would complete one proof: any one of some facts on words, or a convention."""

    words: Sequence[str]
    phrase: tuple[str, str] | None


class _LastingParser:
    """Parses each problem once, however often it is judged."""

    def __init__(self, parser: Parser) -> None:
        self._parser = parser
        self._parsed: dict[tuple[bool, tuple[str, ...]], list[list[Sentence]]] = {}

    def parse(
        self, groups: Sequence[Sequence[str]], thorough: bool = False
    ) -> list[list[list[Sentence]]]:
        keys = [(thorough, tuple(group)) for group in groups]
        if new := [key for key in keys if key not in self._parsed]:
            found = self._parser.parse([texts for _, texts in new], thorough)
            self._parsed.update(zip(new, found, strict=True))
        return [self._parsed[key] for key in keys]


def learn(
    problems: Iterable[Problem],
    judge: Judge | None = None,
    least_evidence: int = 1,
    progress: Progress = lambda message: None,
) -> LearntLexicon:
    """Facts that each help to prove at least `least_evidence` problems, and break none."""
    judge = judge or shared_judge(Options())
    if judge.options.assist:
        raise InputError("learning works from proofs alone; leave out the assisting model")
    if least_evidence < 1:
        raise InputError("the least evidence must be at least 1")
    labelled = [problem for problem in problems if problem.label]
    if not labelled:
        raise InputError("no problem has a gold label, so there is nothing to learn from")

    judge = _variant(judge, _LastingParser(judge.parser))
    progress(f"judging {len(labelled)} problems")
    first, parsed = _baseline(judge, labelled)
    progress("trying implicative classes")
    classes = _classes(judge, labelled, first, parsed, least_evidence)
    with _taught(judge, {fact: {fact} for fact in classes}) as taught:
        before = list(first)
        helped = sorted(set(chain(*classes.values())))
        for number, verdict in zip(
            helped, taught.judge_many(labelled[n] for n in helped), strict=True
        ):
            before[number] = verdict
        unproved = {n: texts for n, texts in parsed.items() if before[n].label == "neutral"}
        relations, after = _relations(taught, labelled, before, unproved, least_evidence, progress)

    learnt = [
        *(
            LearntFact(fact, tuple(dataclasses.replace(labelled[n], columns={}) for n in numbers))
            for fact, numbers in classes.items()
        ),
        *relations,
    ]
    return LearntLexicon(
        tuple(sorted(learnt, key=lambda one: -len(one.evidence))),
        len(labelled),
        sum(map(_right, labelled, first)),
        sum(map(_right, labelled, after)),
    )


def _classes(
    judge: Judge,
    problems: Sequence[Problem],
    verdicts: Sequence[Verdict],
    parsed: Mapping[int, Parsed],
    least_evidence: int,
) -> dict[str, list[int]]:
    def judged(facts: Iterable[str], numbers: Sequence[int]) -> list[bool]:
        chosen = [problems[number] for number in numbers]
        with _taught(judge, {fact: {fact} for fact in facts}) as taught:
            return list(map(_right, chosen, taught.judge_many(chosen)))

    embedders = {number: open_embedders(judge, texts) for number, texts in parsed.items()}
    return learn_classes(embedders, list(map(_right, problems, verdicts)), judged, least_evidence)


def _relations(
    judge: Judge,
    labelled: Sequence[Problem],
    before: Sequence[Verdict],
    unproved: Mapping[int, Parsed],
    least_evidence: int,
    progress: Progress,
) -> tuple[list[LearntFact], list[Verdict]]:
    """Facts on words and phrases, and the verdicts under them."""
    progress(f"seeking the facts that {len(unproved)} open problems lack")
    proposals = dict(_proposals(judge, labelled, unproved))
    trial = _Trial(judge, labelled, before, least_evidence)

    facts = _likeliest_words(proposals.values(), least_evidence)
    progress(f"trying {len(facts)} facts on words")
    after = trial.prune(facts, list(unproved))

    for number, proposal in proposals.items():
        if proposal.phrase and not _right(labelled[number], after[number]):
            name, convention = proposal.phrase
            facts.setdefault(name, set()).add(convention)
    progress(f"trying {len(facts)} facts on words and phrases")
    after = trial.prune(facts, range(len(labelled)))

    evidence = _evidence(labelled, before, after, facts)
    learnt = [
        LearntFact(text, tuple(evidence[name]))
        for name in sorted(facts)
        for text in sorted(facts[name])
    ]
    return learnt, after


def _right(problem: Problem, verdict: Verdict) -> bool:
    return is_correct(problem.label or "", verdict.label)


def _used(verdict: Verdict) -> tuple[str, ...]:
    """A convention of captions is an assumption, and is listed as one."""
    return (*verdict.axioms, *verdict.assumptions)


def _baseline(judge: Judge, problems: Sequence[Problem]) -> tuple[list[Verdict], dict[int, Parsed]]:
    """Every verdict, and by position the parses of the problems that have formulas."""
    verdicts: list[Verdict] = []
    parsed: dict[int, Parsed] = {}
    for start in range(0, len(problems), BATCH_SIZE):
        for prepared in judge.prepare(problems[start : start + BATCH_SIZE]):
            verdict = judge.verdict(prepared, *judge.decide(prepared))
            if prepared.cases:
                parsed[len(verdicts)] = prepared.texts
            verdicts.append(verdict)
    return verdicts, parsed


def _proposals(
    judge: Judge, problems: Sequence[Problem], unproved: Mapping[int, Parsed]
) -> Iterator[tuple[int, _Proposal]]:
    for number, texts in unproved.items():
        for goal in PROVABLE:
            if problems[number].label == goal and (search := Abduction.of(judge, texts)):
                yield number, _Proposal(search.single_facts(goal), search.phrase(goal))


def _likeliest_words(proposals: Collection[_Proposal], least: int) -> Statements:
    """For each problem, the fact that most other problems propose too."""
    support = Counter(fact for proposal in proposals for fact in proposal.words)
    best = (max(one.words, key=support.__getitem__) for one in proposals if one.words)
    return {fact: {fact} for fact in best if support[fact] >= least}


@dataclass(frozen=True, slots=True)
class _Trial:
    """Labelled problems and their verdicts before learning, against which facts are tried."""

    judge: Judge
    problems: Sequence[Problem]
    before: Sequence[Verdict]
    least_evidence: int

    def prune(self, facts: Statements, numbers: Sequence[int]) -> list[Verdict]:
        """Drop the `facts` that break a numbered problem or help too few. Gives the verdicts."""
        after = list(self.before)
        while facts:
            with _taught(self.judge, facts) as taught:
                verdicts = taught.judge_many(self.problems[number] for number in numbers)
                for number, verdict in zip(numbers, verdicts, strict=True):
                    after[number] = verdict
                dropped = self._unwanted(taught, facts, after)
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

    def _unwanted(self, taught: Judge, facts: Statements, after: Sequence[Verdict]) -> set[str]:
        evidence = _evidence(self.problems, self.before, after, facts)
        harmful = {
            fact
            for problem, old, new in zip(self.problems, self.before, after, strict=True)
            if _right(problem, old) and not _right(problem, new)
            for fact in _suspects(taught, problem, new, evidence)
        }
        return harmful or {fact for fact in facts if len(evidence[fact]) < self.least_evidence}


@contextmanager
def _taught(judge: Judge, facts: Statements) -> Iterator[Judge]:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "learnt.pl")
        lines = sorted(f"{text}.\n" for text in chain(*facts.values()))
        path.write_text("".join(lines), encoding="utf-8")
        yield _variant(judge, judge.parser, path)


def _variant(judge: Judge, parser: Parser, *lexicons: Path) -> Judge:
    variant = Judge(judge.options, lexicons=[*judge.options.lexicons, *lexicons])
    variant.parser = parser
    return variant


def _suspects(
    taught: Judge, problem: Problem, verdict: Verdict, evidence: Mapping[str, Sequence[Problem]]
) -> list[str]:
    """The least useful learnt fact that a wrong verdict used, or else that its prover was given."""
    used = [fact for fact in _used(verdict) if fact in evidence] or [
        statement.source
        for case in taught.prepare([problem])[0].cases
        for statement in case.statements.values()
        if statement.source in evidence
    ]
    return sorted(used, key=lambda fact: (len(evidence[fact]), fact))[:1]


def _evidence(
    problems: Sequence[Problem],
    before: Sequence[Verdict],
    after: Sequence[Verdict],
    facts: Statements,
) -> dict[str, list[Problem]]:
    evidence: dict[str, list[Problem]] = {fact: [] for fact in facts}
    for problem, old, new in zip(problems, before, after, strict=True):
        if _right(problem, new) and not _right(problem, old):
            for fact in facts.keys() & _used(new):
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

"""Some of the training problems, and all that learning asks the judge about them."""

import tempfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from afazio.judging.abduction import Abduction, Goal
from afazio.judging.judge import BATCH_SIZE, Judge, Parsed
from afazio.learning.classes import Embedder, open_embedders
from afazio.parsing import Parser, Sentence
from afazio.problem import Problem
from afazio.verdict import Verdict

PROVABLE: tuple[Goal, ...] = ("entailment", "contradiction")


@dataclass(frozen=True, slots=True)
class Proposal:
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


class Shard:
    """Each question takes the text of some facts to assume, and the numbers of some problems."""

    def __init__(self, judge: Judge, problems: Mapping[int, Problem]) -> None:
        self._options = judge.options
        self._parser = _LastingParser(judge.parser)
        self._problems = problems
        self._parsed: dict[int, Parsed] = {}

    def survey(
        self, facts: Iterable[str], numbers: Sequence[int]
    ) -> dict[int, tuple[Verdict, list[Embedder]]]:
        """Each verdict, and the predicates with a clause and no class. It must be asked first."""
        found = {}
        with self._taught(facts) as judge:
            for start in range(0, len(numbers), BATCH_SIZE):
                batch = numbers[start : start + BATCH_SIZE]
                prepared = judge.prepare([self._problems[number] for number in batch])
                for number, one in zip(batch, prepared, strict=True):
                    embedders = []
                    if one.cases:
                        self._parsed[number] = one.texts
                        embedders = open_embedders(judge, one.texts)
                    found[number] = judge.verdict(one, *judge.decide(one)), embedders
        return found

    def verdicts(self, facts: Iterable[str], numbers: Sequence[int]) -> dict[int, Verdict]:
        with self._taught(facts) as judge:
            verdicts = judge.judge_many(self._problems[number] for number in numbers)
            return dict(zip(numbers, verdicts, strict=True))

    def proposals(self, facts: Iterable[str], numbers: Sequence[int]) -> dict[int, Proposal]:
        """For those that have formulas, and a gold label that a proof could give."""
        found = {}
        with self._taught(facts) as judge:
            for number in filter(self._parsed.__contains__, numbers):
                for goal in (goal for goal in PROVABLE if goal == self._problems[number].label):
                    if search := Abduction.of(judge, self._parsed[number]):
                        found[number] = Proposal(search.single_facts(goal), search.phrase(goal))
        return found

    def sources(self, facts: Iterable[str], numbers: Sequence[int]) -> dict[int, list[str]]:
        """The sources of the statements that the prover is given."""
        with self._taught(facts) as judge:
            prepared = judge.prepare([self._problems[number] for number in numbers])
        return {
            number: [each.source for case in one.cases for each in case.statements.values()]
            for number, one in zip(numbers, prepared, strict=True)
        }

    @contextmanager
    def _taught(self, facts: Iterable[str]) -> Iterator[Judge]:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "learnt.pl")
            text = "".join(sorted(f"{fact}.\n" for fact in facts))
            path.write_text(text, encoding="utf-8")
            lexicons = [*self._options.lexicons, *([path] if text else [])]
            judge = Judge(self._options, lexicons=lexicons)
            judge.parser = self._parser
            yield judge

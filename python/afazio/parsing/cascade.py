"""Parse with cheap models, and with the strong one only where they cannot be trusted."""

import threading
from collections.abc import Iterable, Sequence
from functools import partial

from afazio.parsing.analysis import Sentence
from afazio.parsing.consultation import are_two, find_names
from afazio.parsing.doubts import Parses
from afazio.parsing.inspection import inspect
from afazio.parsing.preparation import locate, prepare
from afazio.parsing.ranking import Candidate, rank
from afazio.parsing.store import Remembered


class Cascade:
    """A parser made of cheap models, the best first, and optionally a strong one."""

    def __init__(self, cheap: Sequence[Remembered], strong: Remembered | None = None) -> None:
        self.cheap = cheap
        self.strong = strong
        self._lock = threading.Lock()

    def parse(
        self, groups: Sequence[Sequence[str]], thorough: bool = False
    ) -> list[list[list[Sentence]]]:
        """See `Parser.parse`."""
        with self._lock:
            models = self.cheap[0], self.strong
            prepared = prepare(groups, partial(are_two, *models), partial(find_names, *models))
            problems = [Parses([[s.text for s in text] for text in group]) for group in prepared]
            _ask(self.cheap[0], 1, [(p, p.candidates) for p in problems])
            inspect(tree for problem in problems for tree in problem.compared())
            for doubt, model in enumerate(self.cheap[1:], 2):
                wanted = [(p, p.candidates if thorough else p.unsettled()) for p in problems]
                _ask(model, doubt, wanted)
            if self.strong:
                hard = [(p, p.candidates if thorough else p.doubtful()) for p in problems]
                _ask(self.strong, 0, hard)
            inspect(tree for problem in problems for tree in problem.compared())
        return [
            locate(texts, group, rank(problem.candidates, problem.pairs))
            for texts, group, problem in zip(groups, prepared, problems, strict=True)
        ]


def _ask(model: Remembered, doubt: int, wanted: Sequence[tuple[Parses, Iterable[str]]]) -> None:
    trees = model(sentence for _, sentences in wanted for sentence in sentences)
    for problem, sentences in wanted:
        for sentence in sentences:
            problem.candidates[sentence].append(Candidate(doubt, model.name, trees[sentence]))

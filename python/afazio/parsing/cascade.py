"""Parse with cheap models, and with the strong one only where they cannot be trusted."""

import threading
from collections.abc import Iterable, Sequence

from afazio.parsing.analysis import Sentence, Token, Tree
from afazio.parsing.doubts import Parses
from afazio.parsing.faults import faults
from afazio.parsing.normalise import as_sentence, normalise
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
            prepared = prepare(groups, self._are_two, self._find_names)
            problems = [Parses([[s.text for s in text] for text in group]) for group in prepared]
            _ask(self.cheap[0], 1, [(p, p.candidates) for p in problems])
            for doubt, model in enumerate(self.cheap[1:], 2):
                wanted = [(p, p.candidates if thorough else p.unsettled()) for p in problems]
                _ask(model, doubt, wanted)
            if self.strong:
                hard = [(p, p.candidates if thorough else p.doubtful()) for p in problems]
                _ask(self.strong, 0, hard)
        return [
            locate(texts, group, rank(problem.candidates, problem.pairs))
            for texts, group, problem in zip(groups, prepared, problems, strict=True)
        ]

    def _find_names(self, sentences: Iterable[str]) -> dict[str, Tree]:
        """Trees in which names are tagged although they lack their capital."""
        guessed = self.cheap[0](sentences)
        if not self.strong:
            return guessed
        # The transformer relies on capitals; word vectors know some names without them.
        return {
            sentence: tuple(
                guess if guess.upos == "PROPN" and _is_bare_singular(word, tree) else word
                for word, guess in zip(tree, guessed[sentence], strict=True)
            )
            for sentence, tree in self.strong(guessed).items()
        }

    def _are_two(self, before: str, after: str) -> bool:
        """Whether both are sentences, and the first one's last word is no part of a name."""
        first, second, whole = (
            as_sentence(normalise(text)).text for text in (before, after, f"{before} {after}")
        )
        trees = self.cheap[0]([first, second])
        if faults(trees[first]) or faults(trees[second]):
            return False
        tree = (self.strong or self.cheap[0])([whole])[whole]
        return not any(
            word.relation in ("compound", "nmod", "amod")
            and word.start < len(before) < tree[word.head - 1].start
            for word in tree
        )


def _ask(model: Remembered, doubt: int, wanted: Sequence[tuple[Parses, Iterable[str]]]) -> None:
    trees = model(sentence for _, sentences in wanted for sentence in sentences)
    for problem, sentences in wanted:
        for sentence in sentences:
            problem.candidates[sentence].append(Candidate(doubt, model.name, trees[sentence]))


def _is_bare_singular(word: Token, tree: Tree) -> bool:
    is_head = any(other.head == word.number for other in tree)
    return word.xpos == "NN" and word.relation != "compound" and not is_head

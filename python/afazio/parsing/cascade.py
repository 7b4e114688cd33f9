"""Parse with cheap models, and with the strong one only where they cannot be trusted."""

import threading
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import chain

from afazio.parsing.agreement import conflicts
from afazio.parsing.alignment import Alignment
from afazio.parsing.analysis import Sentence, Token, Tree
from afazio.parsing.faults import faults, is_risky
from afazio.parsing.normalise import as_sentence, normalise
from afazio.parsing.preparation import Group, locate, prepare
from afazio.parsing.ranking import Candidate, neighbours, rank, shape
from afazio.parsing.store import Remembered

# When each side has this many content words that the other lacks, a proof is so rare that a better
# parse is not worth its cost.
_DISTANT = 2
_CONTENT = frozenset({"NOUN", "PROPN", "VERB", "ADJ"})


class _Problem:
    """The sentences of a group, with the trees that have been asked for on its behalf."""

    def __init__(self, group: Group) -> None:
        self._texts = [[piece.text for piece in text] for text in group]
        self.candidates: dict[str, list[Candidate]] = {s: [] for text in self._texts for s in text}
        self.pairs = neighbours(self._texts)

    @cached_property
    def is_distant(self) -> bool:
        premises, hypothesis = (
            {
                word.lemma.lower()
                for sentence in chain(*texts)
                for word in self._first(sentence)
                if word.upos in _CONTENT
            }
            for texts in (self._texts[:-1], self._texts[-1:])
        )
        return min(len(premises - hypothesis), len(hypothesis - premises)) >= _DISTANT

    def doubtful(self) -> set[str]:
        """The sentences that the strong model should parse."""
        if self.is_distant:
            return {sentence for sentence in self.candidates if faults(self._first(sentence))}
        found = {s for s, trees in self.candidates.items() if not _is_trusted(trees)}
        for pair in self.pairs:
            if found.isdisjoint(pair) and conflicts(Alignment(*map(self._first, pair))):
                found.update(pair)
        return found

    def _first(self, sentence: str) -> Tree:
        return self.candidates[sentence][0].tree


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
            problems = [_Problem(group) for group in prepared]
            _ask(self.cheap[0], 1, [(p, p.candidates) for p in problems])
            for doubt, model in enumerate(self.cheap[1:], 2):
                wanted = [(p, p.candidates) for p in problems if thorough or not p.is_distant]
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


def _ask(model: Remembered, doubt: int, wanted: Sequence[tuple[_Problem, Iterable[str]]]) -> None:
    trees = model(sentence for _, sentences in wanted for sentence in sentences)
    for problem, sentences in wanted:
        for sentence in sentences:
            problem.candidates[sentence].append(Candidate(doubt, model.name, trees[sentence]))


def _is_bare_singular(word: Token, tree: Tree) -> bool:
    is_head = any(other.head == word.number for other in tree)
    return word.xpos == "NN" and word.relation != "compound" and not is_head


def _is_trusted(candidates: Sequence[Candidate]) -> bool:
    tree = candidates[0].tree
    agreed = len({tuple(map(shape, candidate.tree)) for candidate in candidates}) == 1
    return agreed and not faults(tree) and not is_risky(tree)

"""Tell which sentences of a problem are worth another model's parse."""

from collections.abc import Sequence
from functools import cached_property
from itertools import chain

from afazio.parsing.agreement import conflicts
from afazio.parsing.alignment import align, word_class
from afazio.parsing.analysis import Token, Tree
from afazio.parsing.distance import Distance, distance, matters
from afazio.parsing.inspection import faults, is_risky
from afazio.parsing.ranking import Candidate, neighbours

# Sentences that differ only by such words have one structure, be it right or wrong.
_PLAIN = frozenset({"det", "aux", "neg", "amod"})


class Parses:
    """The sentences of a problem's texts, with the trees that have been asked for on its behalf."""

    def __init__(self, texts: Sequence[Sequence[str]]) -> None:
        self._texts = texts
        self.candidates: dict[str, list[Candidate]] = {s: [] for s in chain(*texts)}

    @cached_property
    def pairs(self) -> list[tuple[str, str]]:
        """The sentences whose shared words should be analysed alike."""
        return [] if self._distance is Distance.REMOTE else neighbours(self._texts)

    def compared(self) -> list[Tree]:
        """The trees so far whose faults are likely to be asked about."""
        paired = set(chain(*self.pairs))
        return [
            candidate.tree
            for sentence, candidates in self.candidates.items()
            if sentence in paired or len(candidates) > 1
            for candidate in candidates
        ]

    def unsettled(self) -> list[str]:
        """The sentences on which a second opinion could change the verdict."""
        if self._distance is not Distance.NEAR:
            return []
        return [sentence for sentence in self._relevant if sentence in self._unmatched]

    def doubtful(self) -> list[str]:
        """The sentences that the strong model should parse."""
        if self._distance is Distance.REMOTE:
            return []
        found = {sentence for sentence in self._relevant if faults(self._first(sentence))}
        if self._distance is Distance.NEAR:
            found.update(filter(self._is_suspect, self._relevant))
            for pair in self.pairs:
                if found.isdisjoint(pair) and conflicts(align(*map(self._first, pair))):
                    found.update(pair)
        return [sentence for sentence in self._relevant if sentence in found]

    def _is_suspect(self, sentence: str) -> bool:
        tree, *others = (candidate.tree for candidate in self.candidates[sentence])
        if tree[0].upos != "PROPN" and tree[0].form in self._names:
            return True
        if not (unmatched := self._unmatched.get(sentence)):
            return False
        words = unmatched | {tree[n - 1].head for n in unmatched} - {0}
        return is_risky(tree) or any(
            _role(tree[n - 1]) != _role(other[n - 1]) for other in others for n in words
        )

    @cached_property
    def _hypothesis(self) -> list[Tree]:
        return [self._first(sentence) for sentence in chain(*self._texts[-1:])]

    @cached_property
    def _distance(self) -> Distance:
        return distance([self._first(s) for s in chain(*self._texts[:-1])], self._hypothesis)

    @cached_property
    def _relevant(self) -> list[str]:
        claims = set(chain(*self._texts[-1:]))
        return [
            sentence
            for sentence in self.candidates
            if sentence in claims or matters(self._first(sentence), self._hypothesis)
        ]

    @cached_property
    def _names(self) -> set[str]:
        """Those whose capital is not merely the sentence's."""
        return {w.form for s in self.candidates for w in self._first(s)[1:] if w.upos == "PROPN"}

    @cached_property
    def _unmatched(self) -> dict[str, set[int]]:
        """The words that the other side lacks or analyses otherwise, if any is not plain.

        A mistake about any other word is made on both sides, where it seldom alters the verdict.
        """
        found = {
            sentence: {word.number for word in self._first(sentence) if word.upos != "PUNCT"}
            for sentence in self.candidates
        }
        for premise, claim in self.pairs:
            alignment = align(self._first(premise), self._first(claim))
            for left, right in alignment.words():
                if alignment.attached_alike(left, right) and _tagged_alike(left, right):
                    found[premise].discard(left.number)
                    found[claim].discard(right.number)
        return {
            sentence: words
            for sentence, words in found.items()
            if any(self._first(sentence)[n - 1].relation not in _PLAIN for n in words)
        }

    def _first(self, sentence: str) -> Tree:
        return self.candidates[sentence][0].tree


def _tagged_alike(left: Token, right: Token) -> bool:
    are_nouns = word_class(left) == word_class(right) == "noun"
    return left.xpos == right.xpos or (
        are_nouns and (left.upos == right.upos or left.form != right.form)
    )


def _role(word: Token) -> tuple[object, ...]:
    """What two models must agree on. How the modifiers before a noun nest is not part of it."""
    if word.relation in ("amod", "compound"):
        return (word.upos == "PROPN",)
    return word.head, word.relation, word_class(word)

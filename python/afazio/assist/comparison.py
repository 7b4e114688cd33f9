"""How a hypothesis differs from its premises, word by word."""

from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cached_property
from typing import NamedTuple

from afazio.assist.marking import Marked, Wording, lemma
from afazio.parsing import Token

MOST_GAP_WORDS = 4
_UNWEIGHED_CLASSES = ("PUNCT", "AUX")


class Gap(NamedTuple):
    """Words of the hypothesis, and those that stand in their place in a premise, if any do."""

    claimed: tuple[Token, ...]
    given: tuple[Token, ...]


@dataclass(frozen=True)
class Comparison:
    """A sentence of the hypothesis beside the sentences of the premises that are most like it."""

    claim: Marked
    premises: Sequence[Marked]
    """The closest first."""
    known: frozenset[str]
    """The stems of all the premises' words."""
    wording: Wording

    @property
    def closest(self) -> Marked:
        return self.premises[0]

    @cached_property
    def content(self) -> list[Token]:
        return list(filter(self.wording.is_content, self.claim.tokens))

    @cached_property
    def new(self) -> list[Token]:
        """The claim's content words that no premise has."""
        return [word for word in self.content if self.claim.stems[word.number] not in self.known]

    @cached_property
    def shared(self) -> list[Token]:
        """The closest sentence's content words that the claim has too."""
        claimed = set(self.claim.stems.values())
        content = filter(self.wording.is_content, self.closest.tokens)
        return [word for word in content if self.closest.stems[word.number] in claimed]

    @cached_property
    def matcher(self) -> "SequenceMatcher[str]":
        """The alignment of the claim's words with those of the closest sentence."""
        claimed, given = (list(each.stems.values()) for each in (self.claim, self.closest))
        return SequenceMatcher(None, claimed, given, autojunk=False)

    @cached_property
    def gaps(self) -> list[Gap]:
        """The smallest aligned phrases that hold the claim's new words."""
        gaps = []
        for kind, start, end, given_start, given_end in self.matcher.get_opcodes():
            claimed = self.claim.tokens[start:end]
            if kind == "equal" or not any(word in self.new for word in claimed):
                continue
            gap = self._trimmed(claimed, self.closest.tokens[given_start:given_end])
            is_moved = any(map(self._is_old, gap.claimed)) or set(gap.given) & set(self.shared)
            if is_moved or len(gap.given) > MOST_GAP_WORDS or not gap.given:
                gaps += [Gap(run, self._partner(run)) for run in self._new_runs(gap.claimed)]
            else:
                gaps.append(gap)
        return gaps

    def _is_old(self, word: Token) -> bool:
        return word in self.content and word not in self.new

    def _trimmed(self, claimed: tuple[Token, ...], given: tuple[Token, ...]) -> Gap:
        """Leave to logic the grammar at the edges; two forms of one article go with their nouns."""
        kinds = {
            self.wording.quantifiers.get(side[0].form.lower()) for side in (claimed, given) if side
        }
        keeps_article = bool(given) and kinds == {"a"}

        def is_grammar(word: Token) -> bool:
            is_article = word.upos == "DET" and not keeps_article
            return is_article or word.upos in _UNWEIGHED_CLASSES or self.wording.is_operator(word)

        def core(words: tuple[Token, ...]) -> tuple[Token, ...]:
            kept = [at for at, word in enumerate(words) if not is_grammar(word)]
            return words[kept[0] : kept[-1] + 1] if kept else ()

        return Gap(core(claimed), core(given))

    def _new_runs(self, words: Sequence[Token]) -> list[tuple[Token, ...]]:
        runs: list[tuple[Token, ...]] = []
        for word in filter(self.new.__contains__, words):
            if runs and runs[-1][-1].number == word.number - 1:
                runs[-1] += (word,)
            else:
                runs.append((word,))
        return runs

    def _partner(self, run: Sequence[Token]) -> tuple[Token, ...]:
        """Where the order differs: the word of the same class that has most of its neighbours."""
        head = self.claim.common_head(run)
        wanted = _neighbours(self.claim, head)
        scored = [
            (len(wanted & _neighbours(self.closest, word)), -word.number, word)
            for word in filter(self.wording.is_content, self.closest.tokens)
            if word.upos == head.upos and word not in self.shared
        ]
        count, _, best = max(scored, default=(0, 0, head))
        return (best,) if count and head in run else ()

    @cached_property
    def drops_condition(self) -> bool:
        """Whether the claim asserts what the closest sentence has under a condition or an `or`."""
        claim, closest, supposing = self.claim, self.closest, self.wording.supposing
        if any(word.form.lower() in supposing for word in claim.tokens):
            return False
        links = [word for word in closest.tokens if word.form.lower() in supposing and word.head]
        heads = [closest.ancestors(link)[1:] for link in links]
        clauses = {
            word
            for head, *above in heads
            for word in (
                head,
                *above[: self.wording.role(head) == "clause"],
                *closest.dependents(head),
            )
            if word.upos in ("VERB", "AUX") and closest.mark(word).polarity != "true"
        }
        main = claim.stems[claim.ancestors(claim.tokens[0])[-1].number]
        return any(closest.stems[word.number] == main for word in clauses)

    def denials(self, sentence: Marked) -> list[Token]:
        """A sentence's negative words."""
        return [word for word in sentence.tokens if lemma(word) in self.wording.denying]


def _neighbours(sentence: Marked, word: Token) -> set[str]:
    """The stems of the words that a role or a dependency ties to this one, bar the grammatical."""
    linked = {other for _, *ends in sentence.links if word.number in ends for other in ends} | {
        word.head,
        *(each.number for each in sentence.dependents(word)),
    }
    return {
        sentence.stems[number]
        for number in linked - {word.number}
        if number in sentence.stems and number in sentence.marks
    }

"""Tell from their words alone how likely a proof is between premises and a hypothesis."""

from collections.abc import Sequence
from enum import IntEnum

from afazio.parsing.analysis import Sentence, Tree

_CONTENT = frozenset({"NOUN", "PROPN", "VERB", "ADJ"})
_SHORT_TOKENS = 20


class Distance(IntEnum):
    """Each new word of the hypothesis needs a lexical fact, so proofs grow rare quickly."""

    NEAR = 1
    FAR = 2
    REMOTE = 3


def distance(premises: Sequence[Tree], hypothesis: Sequence[Tree]) -> Distance:
    """By the number of the hypothesis's new content words."""
    if not _new_words(premises, hypothesis):
        return Distance.NEAR  # under negation, a hypothesis may add any number
    return Distance(min(max(_new_words(hypothesis, premises), Distance.NEAR), Distance.REMOTE))


def matters(sentence: Tree, hypothesis: Sequence[Tree]) -> bool:
    """Whether a sentence is short, or else has nearly all the words of the hypothesis."""
    return len(sentence) <= _SHORT_TOKENS or _new_words(hypothesis, [sentence]) <= Distance.NEAR


def rewards_thoroughness(texts: Sequence[Sequence[Sentence]]) -> bool:
    """Whether to parse a problem again if the rules miss part of it.

    Not if a proof is most unlikely; nor for a long sentence, part of which they miss in any tree.
    """
    premises, hypothesis = (
        [sentence.analyses[0].tokens for text in side for sentence in text if sentence.analyses]
        for side in (texts[:-1], texts[-1:])
    )
    longest = max(map(len, [*premises, *hypothesis]), default=0)
    return longest <= _SHORT_TOKENS and distance(premises, hypothesis) is not Distance.REMOTE


def _new_words(trees: Sequence[Tree], others: Sequence[Tree]) -> int:
    known = {text.lower() for tree in others for word in tree for text in (word.form, word.lemma)}
    content = (word for tree in trees for word in tree if word.upos in _CONTENT)
    return len({word.lemma.lower() for word in content if word.form.lower() not in known} - known)

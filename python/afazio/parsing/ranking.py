"""Rank the analyses that several models give to the sentences of one problem."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from afazio.parsing.agreement import carry, conflicts, share_lemmas
from afazio.parsing.alignment import Alignment
from afazio.parsing.analysis import Analysis, Token, Tree
from afazio.parsing.faults import faults

# A long document is not compared with the hypothesis sentence by sentence: only its closest are.
_MOST_NEIGHBOURS = 8
_FEWEST_SHARED_WORDS = 3


class Candidate(NamedTuple):
    """A model's tree. The lower its `doubt`, the more the model is trusted."""

    doubt: int
    source: str
    tree: Tree


def neighbours(texts: Sequence[Sequence[str]]) -> list[tuple[str, str]]:
    """Pairs of a premise's sentence and a like sentence of the last text, the closest first."""
    premises = {sentence: _words(sentence) for text in texts[:-1] for sentence in text}
    pairs = []
    for claim in dict.fromkeys(texts[-1] if texts else ()):
        words = _words(claim)
        shared = {p: len(words & premises[p]) for p in premises if p != claim}
        closest = sorted(shared, key=lambda premise: -shared[premise])[:_MOST_NEIGHBOURS]
        pairs += [(premise, claim) for premise in closest if shared[premise]]
    return pairs


def rank(
    candidates: Mapping[str, Sequence[Candidate]], pairs: Sequence[tuple[str, str]]
) -> dict[str, list[Analysis]]:
    """Each sentence's distinct analyses. The first ones agree across `pairs` where they can."""
    ordered = {sentence: _best_first(found) for sentence, found in candidates.items()}
    best = {sentence: found[0] for sentence, found in ordered.items()}
    settled: set[str] = set()
    for pair in pairs:
        donor, receiver = sorted(pair, key=lambda s: (s not in settled, _weakness(best[s])))
        if receiver not in settled:
            best[donor], best[receiver] = _reconciled(
                best[donor], best[receiver], ordered[receiver], donor in settled
            )
        settled.update(pair)
    return {sentence: _distinct([best[sentence], *ordered[sentence]]) for sentence in ordered}


def shape(word: Token) -> tuple[object, ...]:
    """What matters of a word's analysis."""
    return () if word.upos == "PUNCT" else (word.lemma, word.xpos, word.head, word.relation)


def _words(sentence: str) -> set[str]:
    return set(sentence.lower().rstrip(".!?").split())


def _best_first(candidates: Sequence[Candidate]) -> list[Candidate]:
    """A trusted model's tree gives way only to one that has no fault at all."""
    if len(candidates) == 1:
        return list(candidates)
    return sorted(candidates, key=lambda c: (bool(faults(c.tree)), c.doubt))


def _weakness(candidate: Candidate) -> tuple[int, ...]:
    # The longer sentence gives: its tree holds for a part of it, but not the other way round.
    return bool(faults(candidate.tree)), candidate.doubt, -len(candidate.tree)


def _reconciled(
    donor: Candidate, receiver: Candidate, others: Sequence[Candidate], donor_is_fixed: bool
) -> tuple[Candidate, Candidate]:
    given, taken = donor.tree, carry(donor.tree, receiver.tree)
    if not donor_is_fixed:
        if conflicts(Alignment(given, taken)) and not faults(taken):
            given = carry(taken, given)
    taken = share_lemmas(given, taken)
    if not donor_is_fixed:
        given = share_lemmas(taken, given)
    return _revised(donor, given), _revised(receiver, taken)


def _revised(candidate: Candidate, tree: Tree) -> Candidate:
    if tree == candidate.tree:
        return candidate
    return Candidate(candidate.doubt, candidate.source.partition("+")[0] + "+aligned", tree)


def _distinct(candidates: Sequence[Candidate]) -> list[Analysis]:
    analyses: dict[object, Analysis] = {}
    for _, source, tree in candidates:
        analyses.setdefault(tuple(map(shape, tree)), Analysis("spacy", tree, source))
    return list(analyses.values())

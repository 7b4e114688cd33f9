"""Rank the analyses that several models give to the sentences of one problem."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from afazio.parsing.agreement import carry, differ_in_nouns_only, share_lemmas
from afazio.parsing.analysis import Analysis, Token, Tree
from afazio.parsing.inspection import faults

# A long document is not compared with the hypothesis sentence by sentence: only its closest are.
_MOST_NEIGHBOURS = 8
# Aligning takes cubic time at worst.
_LONGEST_ALIGNED = 500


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
            best[receiver] = _agreeing(best[donor].tree, ordered[receiver])
        if donor not in settled:
            best[donor] = _agreeing(best[receiver].tree, ordered[donor])
        settled.update(pair)
    return {sentence: _distinct([best[sentence], *ordered[sentence]]) for sentence in ordered}


def shape(word: Token) -> tuple[object, ...]:
    """What matters of a word's analysis."""
    return () if word.upos == "PUNCT" else (word.lemma, word.xpos, word.head, word.relation)


def _words(sentence: str) -> set[str]:
    if len(sentence) > _LONGEST_ALIGNED:
        return set()
    return set(sentence.lower().rstrip(".!?").split())


def _best_first(candidates: Sequence[Candidate]) -> list[Candidate]:
    """A trusted model's tree gives way only to one that has no fault at all."""
    if len(candidates) == 1:
        return list(candidates)
    return sorted(candidates, key=lambda c: (bool(faults(c.tree)), c.doubt))


def _weakness(candidate: Candidate) -> tuple[int, ...]:
    return bool(faults(candidate.tree)), candidate.doubt, len(candidate.tree)


def _agreeing(other: Tree, candidates: Sequence[Candidate]) -> Candidate:
    """The candidate that mirrors `other` if there is one, or else the best, adapted to it."""
    chosen = candidates[0]
    if faults(other) and not faults(chosen.tree):
        return chosen
    tree = carry(other, chosen.tree)
    if not differ_in_nouns_only(other, tree):
        for candidate in candidates[1:]:
            if differ_in_nouns_only(other, candidate.tree):
                chosen, tree = candidate, carry(other, candidate.tree)
                break
    tree = share_lemmas(other, tree)
    if tree == chosen.tree:
        return chosen
    return Candidate(chosen.doubt, f"{chosen.source}+aligned", tree)


def _distinct(candidates: Sequence[Candidate]) -> list[Analysis]:
    analyses: dict[object, Analysis] = {}
    for _, source, tree in candidates:
        analyses.setdefault(tuple(map(shape, tree)), Analysis("spacy", tree, source))
    return list(analyses.values())

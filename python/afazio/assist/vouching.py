"""Proofs with steps that a neural model vouches for. Logic handles structure, the model words.

Either the prover decides the hypothesis reworded with the premise's words, and the model vouches
for each rewording in the direction that monotonicity asks; or the prover derives a short clause
from the premises, and the model vouches that it gives the hypothesis, with any negation taken off.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import permutations

from afazio.assist.comparison import MOST_GAP_WORDS, Comparison, Gap
from afazio.assist.marking import Marked, lemma
from afazio.assist.predictions import Model
from afazio.assist.questions import excerpt, filled, in_context, made_positive, spelt
from afazio.parsing import Token
from afazio.problem import Problem
from afazio.verdict import Verdict, Vouched

LEAST_PROBABILITY = 0.9
MOST_GAPS = 3
# A longer clause is no small step, and the model's word for it would be only a guess.
_MOST_CLAUSE_WORDS = 30
_MOST_SHARE_OF_PREMISES = 0.85

Prove = Callable[[Sequence[Problem]], list[Verdict]]
"""Logic alone."""


@dataclass(frozen=True, slots=True)
class Attempt:
    """What the prover made of a rewording, and the steps that lead from it to the hypothesis."""

    proof: Verdict | None = None
    steps: tuple[Vouched, ...] = ()
    tried: bool = False

    @property
    def probability(self) -> float:
        """That of the weakest step."""
        return min((step.probability for step in self.steps), default=0.0)

    def verdict(self) -> Verdict | None:
        """The vouched verdict, if the proof is closed and the model accepts every step."""
        if self.proof is None or self.probability < LEAST_PROBABILITY:
            return None
        # Spans of the hypothesis would point into its rewording.
        spans = tuple(span for span in self.proof.spans if span.text)
        return replace(self.proof, basis="vouched", vouched=self.steps, spans=spans)


def by_rewording(
    cases: Sequence[tuple[Problem, Comparison]], prove: Prove, model: Model
) -> list[Attempt]:
    """Put the premise's phrases into each hypothesis, prove that, and ask about each phrase."""
    attempts = [Attempt()] * len(cases)
    reworded = {
        at: Problem(problem.premises, spelt(each.claim.tokens, filled(each.gaps)))
        for at, (problem, each) in enumerate(cases)
        if 0 < len(each.gaps) <= MOST_GAPS and all(_is_wording(each, gap) for gap in each.gaps)
    }
    proofs = dict(zip(reworded, prove(list(reworded.values())), strict=True))
    questions = {
        at: [pair for gap in cases[at][1].gaps for pair in _pairs(cases[at][1], gap, proof.label)]
        for at, proof in proofs.items()
        if proof.basis == "proof"
    }
    answers = iter(_asked(model, [pair for pairs in questions.values() for pair in pairs]))
    for at, proof in proofs.items():
        steps = tuple(next(answers) for _ in questions.get(at, ()))
        attempts[at] = Attempt(proof if steps else None, steps, tried=True)
    return [_without_narrowing(attempt, prove) for attempt in attempts]


def _without_narrowing(attempt: Attempt, prove: Prove) -> Attempt:
    """Models take a narrower word for a synonym. Logic knows better, if it proves one way only."""
    if attempt.verdict() is None:
        return attempt
    steps = []
    for step in attempt.steps:
        both_ways = permutations((step.premise, step.hypothesis))
        there, back = prove([Problem((first,), second) for first, second in both_ways])
        is_refuted = there.label == "contradiction" and not there.assumptions
        is_narrower = back.label == "entailment" and there.label != "entailment"
        steps.append(step._replace(probability=0.0) if is_refuted or is_narrower else step)
    return replace(attempt, steps=tuple(steps))


def by_clause(
    cases: Sequence[tuple[Problem, Comparison, str]], prove: Prove, model: Model
) -> list[Attempt]:
    """Seek a proof of each label through a clause of the premises."""
    attempts = [Attempt()] * len(cases)
    pairs = {at: pair for at, case in enumerate(cases) if (pair := _clause_pair(*case))}
    steps = dict(zip(pairs, _asked(model, list(pairs.values())), strict=True))
    steps = {at: step for at, step in steps.items() if step.probability >= LEAST_PROBABILITY}
    denied = [at for at in steps if cases[at][2] == "contradiction"]
    closings = prove([Problem((steps[at].hypothesis,), cases[at][0].hypothesis) for at in denied])
    for at, closing in zip(denied, closings, strict=True):
        if (closing.label, closing.basis) != ("contradiction", "proof"):
            del steps[at]
    openings = prove([Problem(cases[at][0].premises, step.premise) for at, step in steps.items()])
    closed = dict(zip(denied, closings, strict=True))
    for (at, step), opening in zip(steps.items(), openings, strict=True):
        if (opening.label, opening.basis) == ("entailment", "proof"):
            last = closed.get(at, opening)
            assumptions = tuple(dict.fromkeys(opening.assumptions + last.assumptions))
            proof = replace(opening, label=last.label, assumptions=assumptions)
            attempts[at] = Attempt(proof, (step,), tried=True)
    return attempts


def _asked(model: Model, pairs: Sequence[tuple[str, str]]) -> list[Vouched]:
    answers = model.predict_many(Problem((premise,), conclusion) for premise, conclusion in pairs)
    return [
        Vouched(*pair, round(answer.probabilities.get("entailment", 0.0), 4))
        for pair, answer in zip(pairs, answers, strict=True)
    ]


def _is_exact(word: Token) -> bool:
    """Numbers and names have no paraphrase that a model can be trusted with."""
    return word.upos in ("NUM", "PROPN") or any(map(str.isdigit, word.form))


def _is_wording(comparison: Comparison, gap: Gap) -> bool:
    words = [*gap.claimed, *gap.given]
    if any(_is_exact(word) or comparison.wording.is_operator(word) for word in words):
        return False
    head = comparison.claim.common_head(gap.claimed)
    # Only a whole modifier can be left out.
    is_whole = comparison.claim.phrase(head) == list(gap.claimed)
    can_go = is_whole and comparison.wording.role(head) == "modifier"
    return 0 < len(gap.claimed) <= MOST_GAP_WORDS and (bool(gap.given) or can_go)


def _pairs(comparison: Comparison, gap: Gap, label: str) -> list[tuple[str, str]]:
    """What must hold for the hypothesis to follow from its rewording, or to imply it."""
    claimed, given = in_context(comparison.claim, gap, comparison.wording)
    marks = {comparison.claim.mark(word).monotonicity for word in gap.claimed if word.upos != "DET"}
    to_claim, to_given = (given, claimed), (claimed, given)
    if marks == {"given"}:
        # A looser description finds the same referent, whatever is said of it.
        return [to_claim]
    if marks in ({"up"}, {"down"}):
        return [to_claim if (marks == {"up"}) == (label == "entailment") else to_given]
    return [to_claim, to_given]


def _clause_pair(problem: Problem, comparison: Comparison, label: str) -> tuple[str, str] | None:
    """A positive clause of a premise, and the hypothesis made positive."""
    claim, wording = comparison.claim, comparison.wording
    operators = list(filter(wording.is_operator, claim.tokens))
    denials = comparison.denials(claim)
    if operators != denials or len(denials) != (label == "contradiction"):
        return None
    if not comparison.shared or any(map(_is_exact, comparison.new)):
        return None
    clause = excerpt(comparison.closest, comparison.shared, wording)
    if not _keeps_commitments(comparison):
        return None
    length = sum(word.upos != "PUNCT" for word in clause)
    whole = sum(len(premise.split()) for premise in problem.premises)
    is_smaller = bool(denials) or length <= _MOST_SHARE_OF_PREMISES * whole
    if not is_smaller or length > _MOST_CLAUSE_WORDS or any(map(wording.is_operator, clause)):
        return None
    return spelt(clause), spelt(claim.tokens, made_positive(claim.tokens, wording))


def _keeps_commitments(comparison: Comparison) -> bool:
    """Whether the premise asserts each word that the claim takes up, and bounds numbers alike."""
    claim, closest = comparison.claim, comparison.closest

    def bounded(sentence: Marked) -> set[tuple[str, ...]]:
        numbers = (word for word in sentence.tokens if word.upos == "NUM")
        return {tuple(map(lemma, sentence.phrase(word))) for word in numbers}

    def is_doubted(word: Token) -> bool:
        """A clause that is not asserted, or a noun after a word such as `planned`."""
        if word.number not in closest.marks or closest.mark(word).polarity == "true":
            return False
        before = closest.tokens[word.number - 2]
        is_qualified = before.head == word.number and before.upos in ("ADJ", "VERB")
        return word.upos == "VERB" or (is_qualified and before not in comparison.shared)

    asserted = {claim.stems[w.number] for w in claim.tokens if claim.mark(w).polarity != "indef"}
    doubted = {closest.stems[word.number] for word in comparison.shared if is_doubted(word)}
    return bounded(claim) <= bounded(closest) and asserted.isdisjoint(doubted)

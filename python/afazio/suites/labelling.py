"""Label pairs of generated sentences by proof on their formulas."""

import functools
import hashlib
import sys
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from afazio.errors import InputError
from afazio.judging.case import Case
from afazio.judging.decision import decide
from afazio.problem import Problem
from afazio.prolog import bridge
from afazio.provers import Prover, load_prover
from afazio.suites.ground_prover import GroundZ3
from afazio.suites.inputs import load_lexicons
from afazio.suites.proving import proved_problem

Labelled = tuple[list[Problem], Counter[str]]
"""The problems, and how many pairs were dropped for each reason."""

_Candidate = Mapping[str, Any] | str
_FAILED_DRAWS = {
    "too_large": "too large to realise (lower the depth or the chances)",
    "no_sentence": "with no fitting sentence or edit",
}
_UNDRAFTED = "with too few distinct words or statements"

_prover = functools.cache(load_prover)


@dataclass(frozen=True, slots=True)
class Labeller:
    """What a worker needs in order to make and label pairs."""

    lexicons: tuple[str, ...]
    prover: str
    overlap: float

    def sampled(self, kind: str, recipe: Mapping[str, object], seed: str, draws: range) -> Labelled:
        """The problems of some draws. Each draw has its own seed, so workers can share them out."""
        digests = (hashlib.sha256(f"{seed} {kind} {draw}".encode()).digest() for draw in draws)
        seeds = [int.from_bytes(digest[:7]) for digest in digests]
        tags = (f"kind:{kind}",)
        if "topic" in recipe:
            return self._composed(recipe, seeds, tags)
        candidates = bridge.call("suites", "sampled_candidates", self._settings(), recipe, seeds)
        return self._label(candidates, tags)

    def paired(self, pairs: Sequence[Sequence[str]]) -> Labelled:
        """The problems of pairs of sentences that `formula_bank` has realised."""
        return self._label(bridge.call("suites", "bank_candidates", self._settings(), pairs), ())

    def _composed(
        self, recipe: Mapping[str, object], seeds: Sequence[int], tags: tuple[str, ...]
    ) -> Labelled:
        # A context for each task, so that no proof depends on which worker had the task before.
        prover: Prover = GroundZ3() if self.prover == "z3" else _prover(self.prover)
        if "smtlib" not in prover.languages:
            raise InputError(f"{recipe['topic']} needs a prover that reads SMT-LIB, such as z3")
        lexicons = load_lexicons(self.lexicons)
        candidates = bridge.call("suites", "composed_candidates", lexicons, recipe, seeds)
        proved = [proved_problem(candidate, prover, tags) for candidate in candidates]
        return _sorted_out([*proved, *[_UNDRAFTED] * (len(seeds) - len(candidates))])

    def _settings(self) -> dict[str, object]:
        return {
            "lexicons": load_lexicons(self.lexicons),
            "formats": sorted(_prover(self.prover).languages),
            "overlap": self.overlap,
        }

    def _label(self, candidates: Iterable[_Candidate], tags: tuple[str, ...]) -> Labelled:
        return _sorted_out([_labelled(each, _prover(self.prover), tags) for each in candidates])


def _sorted_out(results: Sequence[Problem | str]) -> Labelled:
    problems = [result for result in results if isinstance(result, Problem)]
    return problems, Counter(result for result in results if isinstance(result, str))


def _labelled(candidate: _Candidate, prover: Prover, tags: tuple[str, ...]) -> Problem | str:
    """The problem, or why there is none."""
    if isinstance(candidate, str):
        return _FAILED_DRAWS[candidate]
    surface, *rivals = map(Case.from_term, candidate["cases"])
    decision = decide(surface, prover, minimal=any(surface.alternatives))
    if decision.label == "unknown":
        return "undecided"
    if not set(decision.axioms) <= set(candidate["vouched"]):
        return "proved by an unintended sense"
    if any(decide(rival, prover).label != decision.label for rival in rivals):
        return "readings disagree"
    premise, hypothesis = candidate["texts"]
    needed = [f"needs:{axiom.partition('(')[0]}" for axiom in decision.axioms]
    gold: dict[str, object]
    if decision.label == "neutral":
        gold = {"missing": _missing(candidate["gaps"], prover) or hypothesis}
    else:
        settled = hypothesis if decision.label == "entailment" else candidate["denial"]
        gold = {"steps": [{"text": settled, "premises": [1], "steps": []}]}
    return Problem(
        (premise,),
        hypothesis,
        label=decision.label,
        tags=tuple(map(sys.intern, dict.fromkeys([*tags, *needed, *candidate["tags"]]))),
        columns={
            "axioms": list(decision.axioms),
            "premise_formula": candidate["formulas"][0],
            "hypothesis_formula": candidate["formulas"][1],
            "lemma_overlap": _overlap(*candidate["lemmas"]),
            "content_overlap": _overlap(*candidate["content"]),
        }
        | gold,
    )


def _missing(gaps: Iterable[Sequence[Any]], prover: Prover) -> str | None:
    """The first further premise that settles the question."""
    for text, case in gaps:
        if decide(Case.from_term(case), prover).label in ("entailment", "contradiction"):
            return str(text)
    return None


def _overlap(premise: Sequence[str], hypothesis: Sequence[str]) -> float:
    return round(len(set(premise) & set(hypothesis)) / len(set(hypothesis)), 3)

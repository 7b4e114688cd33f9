"""Gather what logic and the model can each say of problems that have no proof."""

from collections.abc import Sequence
from dataclasses import dataclass

from afazio.assist.comparison import Comparison
from afazio.assist.features import Features, lexical_features, logic_features
from afazio.assist.marking import Settings, Wording, lemma, mark_sentences
from afazio.assist.predictions import Model
from afazio.assist.vouching import Attempt, Prove, by_rewording
from afazio.judging.case import Case
from afazio.parsing import Sentence
from afazio.problem import Problem
from afazio.support.stemming import stemmer
from afazio.verdict import Verdict

_SENTENCES_COMPARED = 3

Parsed = Sequence[Sequence[Sentence]]


@dataclass(frozen=True, slots=True)
class Open:
    """A problem, and the verdict of logic alone."""

    problem: Problem
    texts: Parsed
    """The sentences of each premise, then of the hypothesis; none if it was not parsed."""
    verdict: Verdict
    formulas: Case | None = None


@dataclass(frozen=True, slots=True)
class Findings:
    """How the texts differ, and whether rewording the hypothesis gives a proof."""

    comparison: Comparison | None
    can_be_vouched: bool
    attempt: Attempt
    features: Features


def inquire(
    cases: Sequence[Open], settings: Settings, wording: Wording, prove: Prove, model: Model
) -> list[Findings]:
    """The findings on each case. With `--formal` no word means another, so none is vouched for."""
    comparisons = [compare(case.texts, settings, wording) for case in cases]
    eligible = {
        at: (case.problem, comparison)
        for at, (case, comparison) in enumerate(zip(cases, comparisons, strict=True))
        if comparison and len(case.texts[-1]) == 1 and not settings["formal"]
        if case.verdict.basis == "countermodel"
    }
    tried = dict(zip(eligible, by_rewording(list(eligible.values()), prove, model), strict=True))
    found = []
    for at, (case, comparison) in enumerate(zip(cases, comparisons, strict=True)):
        attempt = tried.get(at, Attempt())
        features = logic_features(case.verdict, comparison, attempt)
        features["formal"] = float(bool(settings["formal"]))
        if comparison and case.formulas:
            features |= lexical_features(comparison, case.formulas)
        found.append(Findings(comparison, at in eligible, attempt, features))
    return found


def compare(texts: Parsed, settings: Settings, wording: Wording) -> Comparison | None:
    """Compare the sentence of the hypothesis that has most new words. None if there is no parse."""
    given = [sentence for text in texts[:-1] for sentence in text if sentence.analyses]
    claimed = [sentence for text in texts[-1:] for sentence in text if sentence.analyses]
    if not given or not claimed:
        return None
    stem = stemmer()

    def stems(sentence: Sentence, only_content: bool = False) -> set[str]:
        tokens = sentence.analyses[0].tokens
        return {stem(lemma(t)) for t in tokens if not only_content or wording.is_content(t)}

    known = frozenset().union(*map(stems, given))
    claim = max(claimed, key=lambda sentence: len(stems(sentence, True) - known))
    content, every = stems(claim, True), stems(claim)
    given.sort(key=lambda each: (-len(content & stems(each)), -len(every & stems(each))))
    marked, *premises = mark_sentences(settings, [claim, *given[:_SENTENCES_COMPARED]])
    return Comparison(marked, premises, known, wording)

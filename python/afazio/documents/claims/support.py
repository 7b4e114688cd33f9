"""Weigh a neural model's answers on a claim, and on its parts, into one probability of support."""

import functools
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from afazio.assist.assistance import Assistant
from afazio.assist.features import Features, log_odds
from afazio.assist.inquiry import Findings
from afazio.assist.marking import NOMINAL_CLASSES, Marked
from afazio.assist.predictions import Prediction
from afazio.assist.scorer import Scorer, load_scorers
from afazio.assist.windows import guesses
from afazio.documents.claims.amounts import unrounded
from afazio.documents.claims.evidence import Evidence, candidates, gather
from afazio.documents.claims.guards import absences
from afazio.documents.collection import Collection
from afazio.problem import Problem

RULES = Path(__file__).with_name("support.json")
_WORDS_NEAR, _WORDS_GATHERED, _WORDS_A_PART = 0, 170, 80
_CHANGES = {"flipped_polarity": "polarity", "drops_condition": "a condition or an alternative"}
# Whatever else speaks for a label, the model must give it this much on some evidence.
_LEAST_CHANCE = 0.1
_LOG_ODDS_WHEN_SURE = 2
_SENTENCES_WHEN_SHORT, _SENTENCES_WHEN_LONG = 20, 90


@dataclass(frozen=True, slots=True)
class Reading:
    """The model's answer on one text, given some evidence."""

    text: str
    evidence: Evidence
    guess: Prediction

    @property
    def is_read(self) -> bool:
        return self.guess.label != "unknown"

    def chance(self, label: str) -> float:
        return self.guess.probabilities.get(label, 0.0)


@dataclass(frozen=True, slots=True)
class Support:
    """The readings of a claim, on its closest sentence and all its evidence, and of its parts."""

    near: Reading
    gathered: Reading
    parts: Sequence[Reading]
    changes: tuple[str, ...]
    """The numbers, dates and names that the sources give otherwise, and other changes of sense."""
    unsupported: tuple[str, ...]
    """The claim's words that none of its evidence has."""
    features: Features

    def chance(self, label: str) -> float:
        """The model's best for the whole claim; or for a contradiction, for any part too."""
        parts = self.parts if label == "contradiction" else ()
        return max(reading.chance(label) for reading in (self.near, self.gathered, *parts))


@functools.cache
def shipped_scorers() -> Mapping[str, Scorer]:
    """`benchmarks/claims.py` fits them."""
    return load_scorers(RULES)


def outcome(support: Support, scorers: Mapping[str, Scorer]) -> tuple[str, float, float]:
    """The label, its probability, and that of support, which a change keeps under a half.

    The scorer of `contradiction` tells it from `neutral`, given that there is no support.
    """
    supported = scorers["entailment"].probability(support.features)
    if support.changes or support.chance("entailment") < _LEAST_CHANCE:
        supported *= 0.49
    if supported >= 0.5:
        return "entailment", supported, supported
    refuted = scorers["contradiction"].probability(support.features)
    if not support.changes and support.chance("contradiction") < _LEAST_CHANCE:
        refuted *= 0.49
    label = "contradiction" if refuted > 0.5 else "neutral"
    return label, (1 - supported) * max(refuted, 1 - refuted), supported


def weigh(
    text: str,
    claim: Marked,
    parts: Sequence[str],
    collection: Collection,
    assistant: Assistant,
    found: Findings | None,
) -> Support | None:
    """None if no sentence of the sources can be evidence for the claim."""
    wording = assistant.wording
    content = [word for word in claim.tokens if wording.is_content(word)]
    terms = [collection.terms.of_parsed_word(word.form, word.lemma) for word in content]
    if not (ranked := candidates(collection, text, terms)):
        return None
    sizes = _WORDS_NEAR, _WORDS_GATHERED
    asked = [(text, gather(collection, text, terms, ranked, size)) for size in sizes]
    for part in parts:
        own = [term for term in collection.terms.of_text(part) if term in terms]
        closest = candidates(collection, part, own) or ranked
        asked.append((part, gather(collection, part, own, closest, _WORDS_A_PART)))
    pairs = [Problem((each.text,), unrounded(said, each.text, wording)) for said, each in asked]
    distinct = list(dict.fromkeys(pairs))
    answers = dict(zip(distinct, guesses(assistant.model, distinct), strict=True))
    near, gathered, *pieces = (
        Reading(*each, answers[pair]) for each, pair in zip(asked, pairs, strict=True)
    )
    absent = absences(claim, gathered.evidence, near.evidence, collection, assistant)
    ungathered = [term for term in terms if term not in gathered.evidence.terms]
    things = [
        term for word, term in zip(content, terms, strict=True) if word.upos in NOMINAL_CLASSES
    ]
    missing = _lacking(things, gathered.evidence.terms)
    length = _length(collection)
    features = _model_features(near, gathered, pieces) | {
        "missing_words": _lacking(terms, gathered.evidence.terms),
        "missing_things": missing,
        "long_source": length,
        "missing_things_in_long_source": missing * length,
        "absent_numbers_or_names": bool(absent.numbers) + bool(absent.names),
    }
    logic = found.features if found else {}
    changes = (*absent.changed, *(what for name, what in _CHANGES.items() if logic.get(name)))
    unsupported = [word.form for word, t in zip(content, terms, strict=True) if t in ungathered]
    return Support(near, gathered, pieces, changes, tuple(dict.fromkeys(unsupported)), features)


def _lacking(terms: Sequence[str], known: frozenset[str]) -> float:
    return sum(term not in known for term in terms) / (len(terms) or 1)


def _length(collection: Collection) -> float:
    """From 0 to 1. Of a long source the model sees little, so its doubt means less."""
    growth = math.log(len(collection.sentences) / _SENTENCES_WHEN_SHORT)
    return min(max(growth / math.log(_SENTENCES_WHEN_LONG / _SENTENCES_WHEN_SHORT), 0), 1)


def _model_features(near: Reading, gathered: Reading, parts: Sequence[Reading]) -> Features:
    """The whole claim on its better evidence counts as much as its weakest part."""
    whole = max(log_odds(reading.chance("entailment")) for reading in (near, gathered))
    weakest = min(log_odds(reading.chance("entailment")) for reading in parts or [gathered])
    support = (whole + weakest) / 2
    denials = (log_odds(each.chance("contradiction")) for each in (near, gathered, *parts))
    return {
        "model_support": support,
        "model_sure": max(support - _LOG_ODDS_WHEN_SURE, 0),
        "model_denial": max(log_odds(gathered.chance("contradiction")), 0),
        "model_any_denial": max(denials),
    }

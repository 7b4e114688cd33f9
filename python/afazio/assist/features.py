"""What the arbiter is told of a problem: how its texts differ, and what logic and the model found.

Nothing here depends on a particular word, or on where a problem comes from.
"""

import math
import re
from collections import Counter
from collections.abc import Iterable, Sequence

from afazio.assist.comparison import Comparison
from afazio.assist.marking import Marked
from afazio.assist.predictions import Prediction
from afazio.assist.vouching import Attempt
from afazio.judging.case import Case
from afazio.parsing import Token
from afazio.support.stemming import stemmer
from afazio.verdict import Verdict

Features = dict[str, float]

MOST_LOG_ODDS = 7.0


def log_odds(probability: float) -> float:
    """Within bounds, since a network's certainty beyond them means nothing."""
    least = 1 / (1 + math.exp(MOST_LOG_ODDS))
    bounded = min(max(probability, least), 1 - least)
    return math.log(bounded / (1 - bounded))


def guess_features(guess: Prediction) -> Features:
    """The model's odds on the whole pair."""
    return {
        f"model_{label}": log_odds(guess.probabilities.get(label, 0.0))
        for label in ("entailment", "contradiction")
    }


def logic_features(verdict: Verdict, comparison: Comparison | None, attempt: Attempt) -> Features:
    """All that is known before the model sees the whole pair."""
    features: Features = {"no_countermodel": verdict.basis != "countermodel"}
    features["opaque_units"] = min(len(verdict.opaque), 3)
    if comparison is None:
        return {**features, "unparsed": 1}
    features |= _words(comparison) | _structure(comparison) | _polarity(comparison)
    features["rewording_unproved"] = attempt.tried and attempt.proof is None
    if attempt.proof:
        features[f"rewording_{attempt.proof.label}"] = 1
        features[f"step_to_{attempt.proof.label}"] = log_odds(attempt.probability)
    return {name: float(value) for name, value in features.items()}


def lexical_features(comparison: Comparison, case: Case) -> Features:
    """If the lexicons relate the new words to the premises', then no missing word is to blame."""
    new, stem = {comparison.claim.stems[word.number] for word in comparison.new}, stemmer()
    related: set[str] = set()
    for name in case.names("inclusion"):
        stems = set(map(stem, re.findall(r"[^\W_]+", case.statements[name].source)))
        related |= stems if stems & comparison.known else set()
    return {"all_words_known": float(new <= related), "related_word": float(bool(new & related))}


def _share(part: int, whole: int) -> float:
    return part / whole if whole else 0.0


def _words(comparison: Comparison) -> Features:
    new, closest = comparison.new, comparison.closest
    given = list(filter(comparison.wording.is_content, closest.tokens))
    lost = [word for word in given if word not in comparison.shared]
    has_new_number = any(word.upos == "NUM" for word in new)
    has_new_name = any(word.upos == "PROPN" for word in new)
    blocks = comparison.matcher.get_matching_blocks()
    return {
        "new_words": min(len(new), 6),
        "new_share": _share(len(new), len(comparison.content)),
        "lost_words": min(len(lost), 6),
        "lost_share": _share(len(lost), len(given)),
        "added_phrases": min(sum(not gap.given for gap in comparison.gaps), 3),
        "new_number": has_new_number,
        "changed_number": has_new_number and any(word.upos == "NUM" for word in lost),
        "new_name": has_new_name,
        "changed_name": has_new_name and any(word.upos == "PROPN" for word in lost),
        "copied_share": _share(sum(block.size for block in blocks), len(comparison.claim.tokens)),
        "likeness": comparison.matcher.ratio(),
        "claim_length": math.log(len(comparison.claim.tokens)),
        "premise_length": math.log(len(closest.tokens)),
        "premise_vocabulary": math.log(len(comparison.known)),
        "spread_evidence": _is_spread(comparison),
    }


def _is_spread(comparison: Comparison) -> bool:
    """Whether some word of the claim is only in another sentence than the closest."""
    near = set(comparison.closest.stems.values())
    stems = (comparison.claim.stems[word.number] for word in comparison.content)
    return any(stem in comparison.known and stem not in near for stem in stems)


def _links(sentence: Marked) -> set[tuple[str, str, str]]:
    stems = sentence.stems
    return {(r, stems[a], stems[b]) for r, a, b in sentence.links if a in stems and b in stems}


def _structure(comparison: Comparison) -> Features:
    claim, wording = comparison.claim, comparison.wording
    given = {link for premise in comparison.premises for link in _links(premise)}
    claimed = {link for link in _links(claim) if comparison.known.issuperset(link[1:])}
    broken = claimed - given
    stems = set(claim.stems.values())
    rivals = {(relation, head) for relation, head, word in given - claimed if word in stems}
    subjects = [word for word in claim.tokens if wording.role(word) == "subject"][:1]
    sentences = claim, comparison.closest
    return {
        "broken_roles": _share(len(broken), len(claimed)),
        "swapped_roles": any((relation, head) in rivals for relation, head, _ in broken),
        "indefinite_subject": any(_is_indefinite(comparison, word) for word in subjects),
        "new_subject": any(word in comparison.new for word in subjects),
        "names": min(sum(word.upos == "PROPN" for word in claim.tokens), 3),
        "pronouns": any("PronType=Prs" in word.feats for s in sentences for word in s.tokens),
        "comparison": any("Degree=Cmp" in word.feats for s in sentences for word in s.tokens),
        "clauses": min(sum(word.upos == "VERB" for word in comparison.closest.tokens), 4),
        "unread_share": _share(*_unread(comparison)),
    }


def _unread(comparison: Comparison) -> tuple[int, int]:
    """How many of the two sentences' nouns and verbs have no symbol, and how many there are."""
    found = [
        word.number not in sentence.marks
        for sentence in (comparison.claim, comparison.closest)
        for word in sentence.tokens
        if word.upos in ("NOUN", "VERB")
    ]
    return sum(found), len(found)


def _is_indefinite(comparison: Comparison, noun: Token) -> bool:
    """Two such subjects need not be one thing, so what is said of them need not clash."""
    mark = comparison.claim.marks.get(noun.number)
    return noun.upos == "NOUN" and mark is not None and mark.monotonicity == "up"


def _operators(comparison: Comparison, sentence: Marked) -> Counter[str]:
    wording = comparison.wording
    words = filter(wording.is_operator, sentence.tokens)
    return Counter(wording.quantifiers.get(word.form.lower(), word.lemma) for word in words)


def _directions(sentence: Marked, words: Iterable[Token]) -> set[str]:
    return {sentence.mark(word).monotonicity for word in words}


def _verb_polarities(sentences: Sequence[Marked]) -> dict[str, set[str]]:
    found: dict[str, set[str]] = {}
    for sentence in sentences:
        for number, mark in sentence.marks.items():
            if number in sentence.stems and sentence.tokens[number - 1].upos in ("VERB", "ADJ"):
                found.setdefault(sentence.stems[number], set()).add(mark.polarity)
    return found


def _claims_a_complement(comparison: Comparison) -> bool:
    """What a verb implies of its infinitive or gerund is lexical, and logic may not know it."""
    claim, closest = comparison.claim, comparison.closest
    main = claim.stems[claim.ancestors(claim.tokens[0])[-1].number]
    verbs = (word for word in closest.tokens if closest.stems[word.number] == main and word.head)
    roles = comparison.wording.role
    return any(verb.xpos in ("VB", "VBG") and not roles(verb) for verb in verbs)


def _polarity(comparison: Comparison) -> Features:
    claim, closest = comparison.claim, comparison.closest
    claimed, given = _verb_polarities([claim]), _verb_polarities(comparison.premises)
    changes = [(given[stem], own) for stem, own in claimed.items() if stem in given]
    content = filter(comparison.wording.is_content, closest.tokens)
    lost = [word for word in content if word not in comparison.shared]
    own, others = _operators(comparison, claim), _operators(comparison, closest)
    denials = [bool(comparison.denials(sentence)) for sentence in (claim, closest)]
    return {
        "claims_what_is_open": any(a == {"indef"} and "indef" not in b for a, b in changes),
        "drops_condition": comparison.drops_condition,
        "claims_a_complement": _claims_a_complement(comparison),
        "flipped_polarity": any(a | b == {"true", "false"} and a != b for a, b in changes),
        "new_word_not_upward": bool(_directions(claim, comparison.new) & {"down", "none"}),
        "lost_word_not_upward": bool(_directions(closest, lost) & {"down", "none"}),
        "new_operator": bool(own - others),
        "shared_operator": bool(own & others),
        "one_denial": denials[0] != denials[1],
        "two_denials": all(denials),
    }

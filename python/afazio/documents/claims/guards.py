"""The numbers, dates and names of a claim that its sources lack, or give otherwise."""

import re
from collections.abc import Collection as Among
from dataclasses import dataclass
from difflib import get_close_matches

from afazio.assist.assistance import Assistant
from afazio.assist.marking import Marked, Settings, Wording
from afazio.assist.questions import phrase_text
from afazio.documents.claims.amounts import amounts
from afazio.documents.claims.evidence import Evidence
from afazio.documents.collection import Collection
from afazio.parsing import Token
from afazio.prolog import bridge

_LEAST_LIKENESS_OF_SPELLING = 0.85


@dataclass(frozen=True, slots=True)
class Absences:
    """Words of the claim. Those that are `changed` have a rival in the evidence."""

    numbers: tuple[str, ...] = ()
    names: tuple[str, ...] = ()
    changed: tuple[str, ...] = ()


def absences(
    claim: Marked, evidence: Evidence, near: Evidence, collection: Collection, assistant: Assistant
) -> Absences:
    """A number must be in the evidence, rounded or not; a name may be anywhere in the sources.

    A rival counts if it is in the `near` evidence, the closest sentence, or is of the same unit.
    """
    text, wording = phrase_text(claim.tokens), assistant.wording
    stated, given = (list(amounts(each, wording)) for each in (text, evidence.text))
    # "One" is seldom a number, and whether a bound holds is not told by looking for it.
    exact = [
        each for each in stated if not each.is_bound and wording.numbers.get(each.text.lower()) != 1
    ]
    numbers = [each for each in exact if not any(map(each.fits, given))]
    rivals = [other for other in given if not any(each.fits(other) for each in stated)]
    changed = [
        each.text
        for each in numbers
        if any(each.is_like(r) and (r.text in near.text or r.unit == each.unit) for r in rivals)
    ]
    names = [word for word in claim.tokens if _is_absent_name(word, evidence, collection, wording)]
    names = _without_synonyms(names, claim, evidence, assistant.settings)
    changed += [word.form for word in names if _has_rival(word, claim, near, wording)]
    return Absences(
        tuple(amount.text for amount in numbers), tuple(w.form for w in names), tuple(changed)
    )


def _is_absent_name(
    word: Token, evidence: Evidence, collection: Collection, wording: Wording
) -> bool:
    if word.upos != "PROPN" or word.form.islower() or not word.form[0].isalpha():
        return False
    if date := _date(word.form, wording):
        return date not in {_date(each, wording) for each in re.findall(r"\w+", evidence.text)}
    if word.form.isupper() and _are_initials(word.form.replace(".", ""), evidence.text):
        return False
    terms = collection.terms.of_text(word.form)
    return not any(_is_spelt(term, collection.vocabulary, evidence.terms) for term in terms)


def _without_synonyms(
    words: list[Token], claim: Marked, evidence: Evidence, settings: Settings
) -> list[Token]:
    """Less the words of names that the lexicons know in another form: `U.K.` for `British`."""
    if not words:
        return []
    claimed, given = (_names(text) for text in (phrase_text(claim.tokens), evidence.text))
    keys = {word: word.form.lower().removesuffix(".") for word in words}
    claimed = [name for name in claimed if any(key in name for key in keys.values())]
    known = bridge.call("word_marks", "names_among", settings, claimed, given)
    return [word for word in words if not any(keys[word] in str(name) for name in known)]


def _names(text: str) -> list[str]:
    """Each capitalised word, and each two in a row, as the lexicons spell them."""
    runs = (run.split() for run in re.findall(r"(?:\b[A-Z][\w.]* ?)+", text))
    pieces = (run[at : at + size] for run in runs for at in range(len(run)) for size in (1, 2))
    return sorted({"_".join(piece).lower().removesuffix(".") for piece in pieces})


def _date(word: str, wording: Wording) -> str:
    """The month or day that a word names, with or without an abbreviation's full stop."""
    found = wording.dates.get(word.lower()) or wording.dates.get(f"{word.lower()}.", "")
    return "" if word.islower() else found


def _are_initials(letters: str, text: str) -> bool:
    return letters in "".join(re.findall(r"\b[A-Z]", text))


def _is_spelt(term: str, anywhere: Among[str], near: Among[str]) -> bool:
    """Near the claim's place, a derived form will do: Kenya for Kenyan."""
    is_derived = any(len(each) > 3 and (each in term or term in each) for each in near)
    return (
        term in anywhere
        or (len(term) > 3 and is_derived)
        or bool(get_close_matches(term, near, 1, _LEAST_LIKENESS_OF_SPELLING))
    )


def _has_rival(word: Token, claim: Marked, evidence: Evidence, wording: Wording) -> bool:
    """Whether the evidence has another month or day; or another name between the same words."""
    own = {each.form.lower() for each in claim.tokens}
    words = re.findall(r"[^\W_]+", evidence.text)
    if date := _date(word.form, wording):
        kinds = (_date(each, wording) for each in words if each.lower() not in own)
        return any(kind.partition("(")[0] == date.partition("(")[0] for kind in kinds)
    forms = [each for token in claim.tokens for each in re.findall(r"[^\W_]+", token.form)]
    at = forms.index(re.findall(r"[^\W_]+", word.form)[0])
    around = [each.lower() for each in ["", *forms, ""]]
    lower = ["", *map(str.lower, words), ""]
    return any(
        rival[0].isupper()
        and rival.lower() not in own
        and (lower[place] == around[at] != "" or lower[place + 2] == around[at + 2] != "")
        for place, rival in enumerate(words)
    )

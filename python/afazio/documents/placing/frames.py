"""Frames: the words around a sentence that keep it from being asserted."""

import re
from dataclasses import dataclass, replace
from typing import Literal

from afazio.documents import english

Reach = Literal["all", "facts", "present"]

_MOST_WORDS_IN_A_WEAK_LABEL = 4
_HEDGES = "doubting|doubting_label|prospective|reporting|hedging_condition|unreal_modal"
_TAG = (
    r"[(\[](?P<a>[^()\[\]]{1,30})[)\]]\W*$|^[(\[](?P<b>[^()\[\]]{1,30})[)\]]"
    r"|\s[-–—]\s(?P<c>[\w ]{1,20})\W*$"
)


@dataclass(frozen=True, slots=True)
class Frame:
    """`wording` names the lexicon's way to put a sentence under `words`.

    It covers `all` sentences, only `facts` (no rule with a modal), or only facts in the `present`.
    """

    words: str
    wording: str = "framed"
    reach: Reach = "all"
    is_label: bool = False

    def covers(self, sentence: str) -> bool:
        if self.reach == "all":
            return True
        if english.has("modal|reporting|prospective", sentence):
            return False
        return self.reach == "facts" or all(t.xpos != "VBD" for t in english.tokens(sentence))

    def around(self, sentence: str) -> str:
        if self.wording == "within":
            return sentence
        content = re.sub('["“”]', "'", sentence)
        words = re.sub('["“”]', "'", self.words).rstrip(":. ")
        phrase = english.as_phrase(sentence)
        return english.wording(self.wording, frame=words, content=content, phrase=phrase)


def is_affirming(label: str) -> bool:
    return english.is_only("affirming", re.sub(r"[\d#]", "", label)) or (
        english.starts("affirming", label) and len(label.split()) <= 3 and not label_frame(label)
    )


def label_frame(label: str) -> Frame | None:
    """The frame of a heading, a field's name or a column's header."""
    frame = _label_frame(label.strip(" :"))
    return frame and replace(frame, is_label=frame.wording == "framed")


def _label_frame(label: str) -> Frame | None:
    bare = re.sub(r"\s*[#(]?\b(?:\d+|[A-Z])\)?$", "", label)
    if english.starts("supposition", label) and not label.endswith("?") and "," not in label:
        return Frame(
            english.as_noun(label).capitalize() if label.isupper() else label, "conditional"
        )
    if english.is_only("exception", bare):
        return Frame(label, "exception")
    is_short = len(bare.split()) <= _MOST_WORDS_IN_A_WEAK_LABEL
    denies = english.has("negation", label) and english.has("affirming|truth_word", label)
    reports = english.ends("reporting", bare) and not english.ends(
        "doubting_label|prospective", bare
    )
    if english.has("doubting", label) or denies or english.is_only("denying", bare):
        # A headline that mentions a rumour does not make a rumour of its article.
        return Frame(label) if is_short or not _is_headline(label) else None
    if english.starts("source_preface", label) and english.starts("reporting", label):
        return Frame(label, "conditional")
    if reports and (is_short or english.starts("what", label)):
        return Frame(label)
    is_account = english.pattern(r"(?:['’]s|s['’])\s+<own_account>$").search(bare)
    if is_account or (is_short and english.ends("doubting_label", bare)):
        return Frame(label, reach="facts")
    if is_short and (english.ends("prospective", bare) or english.starts("prospective", bare)):
        return Frame(label, reach="present")
    return None


def _is_headline(label: str) -> bool:
    if len(label.split()) > 9:
        return True
    plain = english.as_sentence(english.as_noun(label))
    return not english.has("forward_pointer|copula", label) and english.is_clause(plain)


def lead_frame(lead: str) -> Frame | None:
    """The frame of a whole clause that introduces other sentences."""
    lead = lead.rstrip(": ")
    if english.has("doubting|denying", lead):
        return Frame(lead)
    if english.has("reporting", lead):
        return Frame(lead, "reported")
    if english.has("negation|unreal_modal|alternative|supposition", lead):
        opens = english.starts("supposition", lead) or not english.has("auxiliary", lead)
        if opens or english.has("negation|unreal_modal|alternative|sufficient_condition", lead):
            return Frame(lead)
    if english.has("doubting_label", lead):
        return Frame(lead, reach="facts")
    return Frame(lead, reach="present") if english.has("prospective", lead) else None


def announces_doubt(sentence: str) -> bool:
    """Whether a sentence warns that what comes next is not so."""
    points = sentence.endswith(":") or english.has("forward_pointer", sentence)
    untrue = english.has("negation", sentence) and english.has("truth_word|affirming", sentence)
    reports = english.has("following", sentence) and english.has("reporting", sentence)
    return points and (english.has("doubting|denying", sentence) or untrue or reports)


def tag_frame(sentence: str) -> Frame | None:
    """The frame of a tag on a sentence, such as `(unconfirmed)` or `- false`."""
    if match := re.search(_TAG, sentence):
        tag = match["a"] or match["b"] or match["c"]
        if english.is_only("doubting|denying|doubting_label", tag) or (
            english.starts("negation", tag) and english.ends("affirming|truth_word", tag)
        ):
            return Frame(tag)
    return None


def retracts(sentence: str) -> bool:
    """Whether a sentence takes back the one before it."""
    match = english.pattern(r"(?:<filler>\W+)*(?:<dissent>\W+)?<retraction>(?P<rest>.*)").match(
        sentence
    )
    return bool(match and re.match(r"\s*(?:[,.:;!–—-]|$)", match["rest"]))


def retracts_all(sentence: str) -> bool:
    """Whether a sentence takes back the whole list or paragraph before it."""
    subject = r"(?:<none_of|group_quantifier>\s+)?<backward_pointer>(?:\s+\w+){0,2}?\s+<copula>\s"
    if not (match := english.pattern(subject).match(sentence)):
        return False
    rest = sentence[match.end() :]
    if english.has("negation", sentence):
        return english.has("truth_word|affirming", rest[:20])
    return bool(english.pattern(r"(?:\w+\s+){0,2}<doubting|denying>").match(rest))


def repeats(frame: str, content: str, claim: str) -> bool:
    """Whether a claim is itself about the frame, and not only about what stands in it."""
    inner = {word.lower() for word in english.WORD.findall(content)}
    own = [word.lower() for word in english.WORD.findall(claim) if word.lower() not in inner]
    if english.has(_HEDGES, " ".join(own)) or english.has("disjunction", claim):
        return True
    cues = {word.lower() for word in english.WORD.findall(frame)} - inner
    denial = english.has("negation", frame) and english.has("negation", " ".join(own))
    return denial and len(cues.intersection(own)) > 1

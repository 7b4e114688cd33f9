"""Read the items of a list with the words that introduce them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from afazio.documents import english
from afazio.documents.placing.courtesy import is_courtesy
from afazio.documents.placing.frames import Frame, label_frame, lead_frame

_POINTER = r"(?P<how><group_quantifier|none_of>\s+)?<forward_pointer>"
_LINK = r"(?:[,;]\s*|\s+)(?P<link><conjunction|disjunction|nor>)[\s,;]*$"
_LEADING_LINK = r"(?P<link><conjunction|disjunction|nor>)\s+"
_PREDICATE = (
    r"(?:<what>(?:['’]s|\s+<copula>)\s+|\w+\s+(?=<negation>))?"
    r"(?P<predicate>(?:<negation>\s+)?<predicate_label>(?:\s+<preposition>\s.*)?)"
)


@dataclass(frozen=True, slots=True)
class Reading:
    """How a lead-in takes its items: each between `before` and `after`, or all at once."""

    before: str = ""
    after: str = ""
    frame: Frame | None = None
    link: str = ""
    """The word that joins all items in one gap, if no item holds alone."""
    stands: bool = False
    """Whether the lead-in is a statement of its own."""
    predicate: str = ""
    """What is said of each item."""
    is_loose: bool = False
    """Whether it needs no item to be whole, so that a field or a sentence stands without it."""

    @property
    def takes_items(self) -> bool:
        return bool(self.before or self.after or self.predicate)

    def of(self, *items: str) -> str:
        if not self.takes_items:
            return items[0]
        phrase = f" {self.link} ".join(english.as_phrase(without_link(item)) for item in items)
        after = self.after
        if self.predicate:
            verb = "are" if english.is_plural(phrase) else "is"
            return english.wording(verb, subject=phrase, predicate=self.predicate)
        if after and not self.before and not english.is_plural(phrase):
            verb, _, rest = after.partition(" ")
            after = f"{english.swapped('singular', verb) or verb} {rest}"
        return " ".join(f"{self.before} {phrase} {after}".split())


def without_link(item: str) -> str:
    item = english.pattern(_LINK).sub("", item)
    opening = english.pattern(_LEADING_LINK).match(item)
    return item[opening.end() :] if opening else item


def read_lead_in(lead: str, items: Sequence[str], is_heading: bool = False) -> Reading:
    """`items` holds the first sentence of each item."""
    ended = english.is_terminated(lead) and not lead.endswith("...")
    text = lead.rstrip(":.…–— ")
    if is_courtesy(lead) or not text or not items:
        return Reading()
    sample = [english.as_sentence(without_link(item)) for item in items[:3]]
    clauses = 2 * sum(map(_is_clause, items[:3], sample)) > len(sample) - 1
    link = _link(text, items)
    pointer = english.pattern(_POINTER).search(text)
    if predicate := _predicate(text):
        return Reading(frame=label_frame(text)) if clauses else Reading(predicate=predicate)
    if is_heading and not lead.endswith((":", "...", "…")) and not english.starts("what", text):
        return Reading()
    if ended and not pointer:
        doubt = Frame(text) if english.has("doubting", text) else _alternatives(text, items)
        return Reading(stands=True, frame=doubt)
    if not clauses and (subject := _shared_subject(text, sample)):
        return Reading(subject, stands=not pointer, link=link, frame=lead_frame(text))
    if clauses and _is_only_condition(text) and not pointer:
        return Reading(frame=Frame(text, "conditional"))
    if conditions := _conditions(text, pointer, clauses, link):
        return conditions
    if pointer and not clauses:
        return _substitution(text, pointer, link)
    if (opened := _opened(text, sample[0], clauses)) is not None:
        hedged = english.has("reporting|doubting|condition", opened)
        denies = english.pattern(r"\w+ <copula> <denying> <complementiser>").fullmatch(opened)
        framed = not denies and (hedged or (clauses and (lead_frame(opened) or link)))
        return Reading(opened, frame=Frame(opened, "within") if framed else None, link=link)
    is_clause = english.is_clause(text)
    if clauses:
        if english.starts("none_of", text) and english.ends("truth_word", text):
            return Reading(frame=Frame(text, "denied"))
        frame = lead_frame(text) if is_clause else label_frame(text) or _long_label_frame(text)
        if not frame and not is_clause and english.starts("preposition", text):
            return Reading(f"{text},")
        return Reading(frame=frame or _alternatives(text, items), stands=is_clause and not pointer)
    if is_clause:
        before = english.wording("example", lead=text, item="")
        return Reading(before, link=link, stands=True, is_loose=True)
    frame = label_frame(text)
    if english.is_plural(text) and not english.has("negation|section_title", text):
        before = english.wording("member", label=_bare(text), item="")
        return Reading(before, frame=frame, link=link, is_loose=True)
    if english.has("section_title", text):
        return Reading(frame=frame)
    return Reading(f"{text}:", frame=frame, is_loose=True)


def _is_clause(item: str, as_sentence: str) -> bool:
    written_as_one = english.is_terminated(item) and item[:1].isupper()
    return english.is_sentence(item) if written_as_one else english.is_clause(as_sentence[:-1])


def _bare(label: str) -> str:
    return english.pattern(r"^<definite>\s+").sub("", english.as_noun(label))


def _shared_subject(text: str, items: Sequence[str]) -> str:
    """The lead-in's subject, if it is a whole clause and its items are deeds without a doer."""
    parsed = english.tokens(text)
    if not parsed or parsed[-1].upos != "NOUN" or not english.is_clause(text):
        return ""
    verb = next(t for t in parsed if t.head == 0 or t.relation.startswith("aux"))
    subject = text[: verb.start].strip()
    for item in items:
        trial = english.tokens(f"{subject} {item[0].lower()}{item[1:]}")
        own = [token for token in trial if token.start > len(subject)][:2]
        if len(own) < 2 or own[0].xpos != "VBD" or own[1].upos == "NOUN":
            return ""
    return subject


def _long_label_frame(text: str) -> Frame | None:
    return Frame(text) if english.has("reporting|negation|doubting", text) else None


def _alternatives(text: str, items: Sequence[str]) -> Frame | None:
    return Frame(text) if english.is_only("disjunction", _written_link(items)) else None


def _written_link(items: Sequence[str]) -> str:
    for item in items:
        if match := english.pattern(_LINK).search(item) or english.pattern(_LEADING_LINK).match(
            item
        ):
            return match["link"].lower()
    return ""


def _link(text: str, items: Sequence[str]) -> str:
    """The word that joins items of which none holds alone."""
    if english.ends("neither", text):
        return english.wording("nor")
    chooses = english.ends("either", text) or english.pattern(
        r"<alternative>(?:\s+<forward_pointer>|\W*$)"
    ).search(text)
    if english.has("negation", text) and not english.has("condition", text):
        return ""
    is_choice = chooses or english.is_only("disjunction", _written_link(items))
    return english.wording("or") if is_choice else ""


def _predicate(text: str) -> str | None:
    label = english.swapped("label", text) or text
    match = english.pattern(_PREDICATE).fullmatch(label)
    return english.as_noun(match["predicate"]) if match else None


def _is_only_condition(text: str) -> bool:
    opens = english.starts("supposition|condition", text) and len(text.split()) > 2
    return opens and "," not in text.rstrip(",") and not english.ends("dangling", text)


def _conditions(
    text: str, pointer: re.Match[str] | None, clauses: bool, link: str
) -> Reading | None:
    """Items that are conditions of the lead-in, or that narrow its noun, only count together."""
    words = list(english.pattern("<condition>").finditer(text, 1))
    last = words[-1] if words else None
    narrows = english.pattern(r"<restrictor>(?:\s+<auxiliary|negation>)*$").search(text)
    if not last and not (narrows and not clauses):
        return None
    if last and pointer and pointer.start() > last.start() and clauses:
        stem = text[: last.end()]
    elif last and clauses and text[last.end() :].strip() and not english.ends("dangling", text):
        return None
    elif pointer:
        reading = _substitution(text, pointer, link)
        return Reading(reading.before, reading.after, link=link or english.wording("and"))
    else:
        stem = text
    if not last:
        return Reading(stem, link=link or english.wording("and"))
    if link and english.is_only("sufficient_condition", last[0]):
        return Reading(stem, frame=Frame(stem, "within"))
    return Reading(stem, frame=Frame(stem, "within"), link=link or english.wording("and"))


def _substitution(text: str, pointer: re.Match[str], link: str) -> Reading:
    """Put the item in the place of "the following items"."""
    before, end = text[: pointer.start()].rstrip(), pointer.end()
    for token in english.tokens(text):
        if token.start >= end and not text[end : token.start].strip():
            if token.upos not in ("NOUN", "ADJ", "NUM", "PROPN"):
                break
            end = token.end
    after = text[end:].strip()
    if not english.has("definite", pointer[0]) and end == pointer.end():
        # "Listed below" and "as follows" are no noun phrases.
        opened = english.ends("copula", before)
        return Reading(before) if opened else Reading(f"{text}:", frame=lead_frame(text))
    if english.has("none_of", pointer["how"] or ""):
        phrase = english.wording("denied", phrase=english.as_phrase(before)).rstrip(". ")
        return Reading(phrase, after)
    frame = Frame(text, "within") if english.has("doubting|reporting", text) else None
    return Reading(before, after, frame, link)


def _opened(text: str, item: str, clauses: bool) -> str | None:
    """The lead-in as the start of a sentence that its item ends, if it is one."""
    if english.ends("complementiser|either|neither", text):
        return text
    if clauses:
        if english.ends("condition|conjunction|disjunction", text) or english.ends(
            "dangling", text
        ):
            return None if english.ends("copula", text) else text
        reports = english.ends("reporting", text) and english.is_clause(
            f"{text} {item[0].lower()}{item[1:]}"
        )
        return english.wording("that_clause", lead=text) if reports and " " in text else None
    if asked := english.pattern(r"<what>\s+(?!<auxiliary>)(?=\S+\s)").match(text):
        return english.as_sentence(english.as_noun(text[asked.end() :]))[:-1]
    if english.ends("dangling|lead_in_end|preposition", text) and not english.is_only(
        "preposition", text
    ):
        return text
    if len(text.split()) < 2:
        return None
    parsed = english.tokens(f"{text} {english.as_phrase(item)}.")
    own = [token for token in parsed if token.end <= len(text)]
    while own and own[-1].upos in ("ADV", "ADP", "PART"):
        own.pop()
    is_open = own and own[-1].upos in ("VERB", "AUX") and len(own) > 1
    last = text.split()[-1]
    # A verb's final s may be a plural's, but its past tense is plain to see.
    looks_past = (
        last.islower() and "verb" in english.classes(last) and "noun" not in english.classes(last)
    )
    return text if (is_open and last.islower()) or looks_past else None

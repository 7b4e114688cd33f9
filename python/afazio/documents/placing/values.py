"""Put a labelled value as a sentence: a field of a form, or a cell of a table."""

import re

from afazio.documents import english

_NUMBER = re.compile(r"[-−+]?\d[\d,]*(?:\.\d+)?")
_BRACKETED = re.compile(r"\s*[(\[]([^()\[\]]{1,25})[)\]]")
_YEAR = r"\b(?:FY ?)?(?:1[5-9]|20)\d\d\b"
_PERIOD = (
    rf"(?:\d\d? )?<period>(?: \d\d?\b,?)?(?: {_YEAR})?|{_YEAR}(?:[-/]\d\d){{0,2}}(?: <period>)?"
)
_YES, _NO = "✓✔✅☑☒", "✗✘❌×☐"


def is_period(text: str) -> bool:
    return bool(english.pattern(_PERIOD).fullmatch(text.strip(" :")))


def split_period(label: str) -> tuple[str, str]:
    """A label without the period that it names, and that period."""
    match = english.pattern(rf"(?:<unit_opener>\s+)?\(?(?P<period>{_PERIOD})\)?").search(label)
    if not match or match["period"].islower():
        return label, ""
    return f"{label[: match.start()]} {label[match.end() :]}".strip(" ,"), match["period"]


def split_unit(label: str) -> tuple[str, str]:
    """A label without the unit that it gives, and that unit."""
    trailing = english.pattern(r"(?:,?\s+<unit_opener>\s+|,\s+|\s+(?=[%$€£]))([^\s\d]+(?: \w+)?)$")
    for match in (*_BRACKETED.finditer(label), *trailing.finditer(label)):
        unit = english.pattern(r"^<unit_opener>\s+").sub("", match[1])
        is_noun = all(_may_be_unit(word) for word in english.WORD.findall(unit))
        is_place = match.re is trailing and unit.istitle()
        if (
            is_noun
            and not is_place
            and not is_period(unit)
            and not english.has("prospective", unit)
        ):
            return (label[: match.start()] + label[match.end() :]).strip(), unit
    return label, ""


def _may_be_unit(word: str) -> bool:
    found = english.classes(word)
    return len(word) < 4 or "noun" in found or not found


def with_unit(value: str, unit: str) -> str:
    """A bare number in the unit that its header gives."""
    sign, number = re.fullmatch(r"([$€£¥]?)(.*)", value, re.DOTALL).groups()  # type: ignore[union-attr]
    if sign or re.search("[$€£¥]", unit):
        # Accountants write a loss in brackets.
        number = re.sub(r"^\((.*)\)$", r"-\1", number)
    if not unit or not _NUMBER.fullmatch(number):
        return value
    words = list(re.findall(r"[$€£¥%]|[^\s$€£¥%',]+", unit))
    words = [english.swapped("currency", word) or word for word in words]
    sign = next((word for word in words if word in "$€£¥"), sign)
    rest = [word for word in words if word != sign and not english.is_only("page_of", word)]
    scaled = [
        ((sign or english.is_only("scale", w)) and english.swapped("scale", w)) or w for w in rest
    ]
    return f"{sign}{number} {' '.join(scaled)}".replace(" %", "%").strip()


def as_owner(name: str, kind: str = "") -> str:
    """The header of a row as a noun phrase; `kind` is the header of its column."""
    words = english.WORD.findall(name)
    if kind and (len(name) == 1 or name.isdigit()):
        return f"{kind} {name}"
    is_noun = words and all(map(english.is_common, words)) and "noun" in english.classes(words[-1])
    is_plain = is_noun and all(word.islower() for word in words[1:]) and not name.isupper()
    if is_plain and not english.starts("function_word", name) and not english.has("bearer", kind):
        return english.wording("definite", noun=english.as_noun(name))
    return name


def statement(
    label: str, value: str, owner: str = "", period: str = "", unit: str = ""
) -> str | None:
    """The sentence that gives `owner` this value; None if there is no value."""
    value = english.as_phrase(value) if english.is_terminated(value) else value.strip()
    if not re.search(rf"[^\W_]|[{_YES}{_NO}]", value) or english.is_only("no_value", value):
        return None
    label, own_unit = split_unit(label) if _NUMBER.search(value) else (label, "")
    label, own_period = split_period(label) if not is_period(label) else (label, "")
    period = own_period or period
    measured = with_unit(value, own_unit or unit)
    label = english.pattern(r"^<definite>\s+").sub("", english.as_noun(label.rstrip("?")))
    if not label:
        return None
    if (answer := _answer(value)) is not None:
        return in_period(period, _yes_or_no(label, answer, owner))
    if _is_participle(label):
        return in_period(period, _event(label, measured, owner))
    if owner and english.is_only("age_label", label) and value.isdigit():
        return in_period(period, english.wording("aged", owner=owner, value=value))
    if owner and english.is_only("kind_label", label) and _is_kind(kind := english.as_noun(value)):
        article = "kind_before_vowel" if kind[0] in "aeiou" else "kind"
        return in_period(period, english.wording(article, owner=owner, value=kind))
    plural = english.is_plural(label)
    if plural and measured.replace(",", "").isdigit():
        counted = "count" if owner else "number"
        return in_period(period, english.wording(counted, owner=owner, value=measured, label=label))
    subject = in_period(period, english.wording("of", label=label, owner=owner) if owner else label)
    is_past = re.search(_YEAR, period)
    name = ("plural_" if plural else "") + ("past_value" if is_past else "value")
    return english.wording(name, label=subject, value=measured)


def in_period(period: str, text: str) -> str:
    if not period:
        return text
    is_day = english.has("weekday", period) or re.search(r"(?<![\w-])\d\d?\b|-\d\d-", period)
    return english.wording("on_day" if is_day else "in_period", rest=text, period=period)


def is_answer(value: str) -> bool:
    """Whether it is a yes or a no."""
    return _answer(value) is not None


def _answer(value: str) -> bool | None:
    mark = value.rstrip("\ufe0f")
    if mark in tuple(_YES) or english.is_only("assent", value):
        return True
    return False if mark in tuple(_NO) or english.is_only("dissent|nothing", value) else None


def _is_kind(phrase: str) -> bool:
    words = phrase.split()
    is_noun = "noun" in english.classes(words[-1]) and not english.is_plural(phrase)
    return is_noun and phrase.islower() and not english.has("function_word", phrase)


def _is_participle(label: str) -> bool:
    words = label.split()
    found = english.classes(words[0])
    alone = len(words) == 1 or (len(words) == 2 and english.is_only("preposition", words[1]))
    return alone and "verb" in found and "noun" not in found


def _yes_or_no(label: str, answer: bool, owner: str) -> str:
    is_said = english.starts("copula", label) or english.ends("predicate_label", label)
    label = english.pattern(r"^<auxiliary>\s+").sub("", label)
    *subject, last = label.split()
    found = english.classes(last)
    if is_said or "noun" not in found or {"adj", "verb"} <= found:
        whole = english.is_only("predicate_label", label) or not subject or owner
        predicate = label if whole else last
        if not whole:
            owner = english.wording("definite", noun=" ".join(subject))
        predicate = predicate if answer else english.wording("negated", rest=predicate)
        owner = owner or english.wording("unnamed_subject")
        verb = "are" if english.is_plural(owner) else "is"
        return english.wording(verb, subject=owner, predicate=predicate)
    if owner or answer:
        owner = owner or english.wording("unnamed_subject")
        return english.wording("has" if answer else "lacks", owner=owner, label=label)
    return english.wording(
        "there_are_none" if english.is_plural(label) else "there_is_none", label=label
    )


def _event(label: str, value: str, owner: str) -> str:
    dated = is_period(value) and " " not in label
    predicate = in_period(value, label) if dated else f"{label} {value}"
    return english.wording(
        "was", subject=owner or english.wording("unnamed_subject"), predicate=predicate
    )

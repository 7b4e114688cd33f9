"""Words that a line break, a tokeniser or a slip of the hand has cut up or run together."""

import re
from collections.abc import Container
from functools import cache

from afazio.parsing.normalise import Normalised
from afazio.parsing.typed.word_lists import any_of, is_small_word, spelt_out, word_lists

_HYPHEN = "[-‐‑]"
_BREAK = r"[ \t]{0,9}(?:\r\n?|[\n\f\u2028])\s{0,40}"
_CUT = re.compile(rf"\b([^\W\d_]{{1,30}})({_HYPHEN}|[\u00ad¬])(?:{_BREAK}| )(?=([^\W\d_]{{1,30}}))")
_SPACED_HYPHEN = re.compile(rf"\b([^\W\d_]{{1,30}})( {_HYPHEN} ?| – |–)(?=([^\W\d_]{{1,30}}))")
_TOKENISED = re.compile(r"\w [.!?]\s*$")
_LOOSE_PREFIX = re.compile(rf"\b({any_of('bound_prefix')}) (?=([a-z]{{3,30}}))", re.IGNORECASE)
_APOSTROPHE = r"""(?: ?['"?;,\ufffd]{1,3} ?| )"""
_NEGATIVE = re.compile(
    rf"\b({any_of('negated')}) ?(?:(n){_APOSTROPHE}?(t)|'(n)(t))\b(?!-)", re.IGNORECASE
)
_RUN_IN_NOT = re.compile(rf"\b(?!can|ca|ai|wo){any_of('negated')}(?=not\b)")
_CLITIC = re.compile(r"(?<=[^\W\d_]) ?(?:' |\ufffd+)(?=(?:s|ll|re|ve|m|d)\b(?!'))")
_SPACED_LETTERS = re.compile(r"\b(?:[a-z] ){2,20}[a-z]\b|\b(?:[A-Z] ){2,20}[A-Z]\b")
_SHORTHAND = re.compile(rf"(?<![\w/.'-]){any_of('shorthand')}(?![\w/])")
_OPENER = any_of("opener")
_RUN_ON = re.compile(
    r"(?<!\S)[\"(]?[A-Za-z0-9'-]{0,40}[a-z0-9]{2}"
    r"(?:[.!?](?=(?:[A-Z][a-z']+|A|I|the|this|he|she|they|we),? \w)|[;:](?=[a-z]+ ))"
)
_LATE_STOP = re.compile(rf"(?<=\w) \.(?={_OPENER} )")
_LOST_STOP = re.compile(rf"(?<!\S)[a-z]{{3,30}}(?=(?=[A-Z][a-z]{{2}}){_OPENER} [a-z])")
_BARE_TITLE = re.compile(rf"\b{any_of('title')}(?= [A-Z][a-z])")
_MIXED_SCRIPT = re.compile(r"\b(?=\w*[A-Za-z])[A-Za-z]*[аеіорсухο][A-Za-zаеіорсухο]*\b")
_WORD = re.compile(r"[\w'-]+")
_LATIN = str.maketrans("аеіорсухο", "aeiopcyxo")


def rejoined(text: Normalised) -> Normalised:
    """With the parts of each word together. The text must still have its line breaks."""
    is_tokenised = bool(_TOKENISED.search(text.text))
    text = text.rewrite(_CUT, _across_break)
    return text.rewrite(_SPACED_HYPHEN, lambda match: _across_spaces(match, is_tokenised))


def respelt(text: Normalised) -> Normalised:
    """With whole contractions, shorthand written out, and a space between sentences."""
    if not text.text.isascii():
        text = text.replace(_MIXED_SCRIPT, lambda word: word.translate(_LATIN))
    text = text.replace(_SPACED_LETTERS, _closed_up).rewrite(_LOOSE_PREFIX, _prefixed)
    text = text.rewrite(_NEGATIVE, _negative).rewrite(_CLITIC, "'").rewrite(_RUN_IN_NOT, r"\g<0> ")
    if not _slips().keys().isdisjoint(_WORD.findall(text.text)):
        text = text.replace(_WORD, lambda word: _slips().get(word, word))
    text = text.replace(_SHORTHAND, spelt_out("shorthand").__getitem__)
    text = text.rewrite(_BARE_TITLE, r"\g<0>.")
    text = text.rewrite(_LATE_STOP, ". ").rewrite(_LOST_STOP, r"\g<0>. ")
    return text.rewrite(_RUN_ON, r"\g<0> ")


def _across_break(match: re.Match[str]) -> str:
    first, mark, second = match.groups()
    if mark in "\u00ad¬":
        return first
    if second.lower() in word_lists("typing")["link"] and not (
        "\n" in match[0] and _is_word(first + second)
    ):
        return match[0]  # "pre- and post-war"
    return _joined(first, second)


def _joined(first: str, second: str) -> str:
    """The first part, with a hyphen if the whole word has one."""
    if second[0].isupper() and not (first + second).isupper():
        return f"{first}-"
    if _is_word(second) and len(second) > 3 and first.lower() in word_lists("typing")["prefix"]:
        is_whole = first.lower() not in word_lists("typing")["hyphenated"]
        return first if is_whole and _is_word(first + second) else f"{first}-"
    is_free = _is_word(second) and (_is_word(first) or len(second) > 5)
    has_two_words = is_free and not _is_word(first + second)
    return f"{first}-" if has_two_words else first


def _across_spaces(match: re.Match[str], is_tokenised: bool) -> str:
    """A hyphen between spaces is a dash, unless a neighbour cannot stand alone."""
    first, mark, second = match.groups()
    lists = word_lists("typing")
    if first.lower() in lists["prefix"] and not is_small_word(second):
        return _joined(first, second)
    is_plain = all(w.islower() and len(w) > 1 and not is_small_word(w) for w in (first, second))
    if second in lists["suffix"] or (is_tokenised and is_plain and "–" not in mark):
        return f"{first}-"
    return match[0]


def _prefixed(match: re.Match[str]) -> str:
    is_name = match[1].isupper() or not _is_word(match[2])
    return match[0] if is_name else _joined(match[1], match[2])


def _negative(match: re.Match[str]) -> str:
    is_initial = match[0].endswith("T") and not match[0].isupper()
    if is_initial or match[0].lower() in word_lists("typing")["not_negative"]:
        return match[0]
    return f"{match[1]}{match[2] or match[4]}'{match[3] or match[5]}"


def _closed_up(letters: str) -> str:
    word = letters.replace(" ", "")
    return word if _is_word(word) and word.lower() not in "abcdefghijklmnopqrstuvwxyz" else letters


@cache
def _slips() -> dict[str, str]:
    """Each word of denial with a letter left out, doubled, or swapped with the next."""
    lists = word_lists("typing")
    return {
        slip: word
        for word in sorted(lists["negative"])
        for n in range(len(word))
        for start, end in [(word[:n], word[n:])]
        for slip in (start + end[1:], start + end[0] + end, start + end[1:2] + end[0] + end[2:])
        if slip not in lists["negative"] and slip not in lists["not_slips"] and len(slip) > 2
    }


def _is_word(word: str) -> bool:
    return word.lower() in _dictionary()


@cache
def _dictionary() -> Container[str]:
    from spellchecker import SpellChecker

    return frozenset(SpellChecker().word_frequency.keys())

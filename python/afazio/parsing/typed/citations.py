"""Marks that point to a source or a footnote, and say nothing themselves."""

import re

from afazio.parsing.normalise import Normalised
from afazio.parsing.typed.word_lists import any_of, word_before, word_lists

_NUMBER = r"[1-9]\d{0,3}"
_NUMBERS = rf"{_NUMBER}(?: ?[-–,;] ?{_NUMBER}){{0,20}}"
_NAME = r"[A-Z][\w'’-]{1,30}"
_YEAR = r"(?:1[6-9]|20)\d\d[a-z]?"
_PAGE = r"(?:(?:, ?pp?\. ?|: ?)[\d–-]{1,9})?"
_WORK = rf"{_NAME}(?: et al\.?,?|(?:, {_NAME}){{0,4}},? (?:&|and) {_NAME},?|,)? {_YEAR}{_PAGE}"
_BRACKETED = re.compile(
    rf"""[ \u00a0]? (?: \[\ ?(?: \^\w{{1,20}} | (?-x:{_NUMBERS}) | [a-w] | (?-x:{_WORK})
                            | (?i:{any_of("source")})[ :]{{0,2}}(?-x:{_NUMBERS})
                            | (?i:{any_of("editorial").replace("_", "[ ]")}) )\ ?\]
                      (?:,?\ ?(?=\[\d))?
                    | 【[^【】]{{1,40}}】 )+""",
    re.VERBOSE,
)
_IN_PARENTHESES = re.compile(
    rf" ?\((?:(?:see|cf\.|e\.g\.,?) )?(?:{_WORK}(?:; ?{_WORK}){{0,9}}"
    rf"|(?i:{any_of('source')})\.?:? ?{_NUMBERS}[a-z]?"
    rf"|(?i:sources?): [^()]{{1,80}}|see|sic|ibid\.?)\)"
)
_YEAR_OF_WORK = re.compile(rf"(?<=et al\.) \({_YEAR}\)")
_RAISED = "[⁰¹²³⁴⁵⁶⁷⁸⁹]"
_FOOTNOTE = re.compile(
    rf"(?:(?<=[^\W\d]{{3}})|(?<=[.,;!?\"”]))(?:{_RAISED}+(?:[,⁻]{_RAISED}+)*|[†‡]+|\^\d\d?\b)"
    r"|(?<=[a-z]{2}[.!?])(?:\*{1,2}|\([1-9]\d?\)|[1-9]\d?(?:[,–]\d\d?)*)(?=\s+[A-Z]|\s*$)"
)
_SURE_WORK = re.compile(r"et al|&| and |;|\bpp?\.|\((?:see|cf|e\.g|[Ss]ource)")


def without_citations(text: Normalised) -> Normalised:
    """Without `[1]`, `(Lind et al., 2004)`, a footnote's number and their like."""
    text = text.rewrite(_BRACKETED, _bracketed).rewrite(_IN_PARENTHESES, _in_parentheses)
    return text.rewrite(_YEAR_OF_WORK, "").rewrite(_FOOTNOTE, _footnote)


def _bracketed(match: re.Match[str]) -> str:
    """In "the result is [1, 2]" and "x[1]" the brackets are part of what is said."""
    before = word_before(match).lower()
    lists = word_lists("typing")
    is_index = (
        match[0].startswith("[") and (len(before) < 3 or "_" in before) and before[-1:] != "."
    )
    if before and (before in lists["operand"] | lists["collection"] or is_index):
        return match[0]
    is_year = re.fullmatch(rf" ?\[{_YEAR}\]", match[0])
    if is_year and word_before(match).islower() and before != "al.":
        return match[0]  # an editor's date: "two years ago [1969]"
    following = match.string[match.end() : match.end() + 1]
    return " " if following.isalpha() else ""


def _in_parentheses(match: re.Match[str]) -> str:
    """One name and a year may be a place and a date: "(Oslo, 2004)"."""
    is_doubtful = re.search(_YEAR, match[0]) and not _SURE_WORK.search(match[0])
    return match[0] if is_doubtful else ""


def _footnote(match: re.Match[str]) -> str:
    before = word_before(match).lower().rstrip(".")
    is_power = (
        match[0] in ("²", "³", "^2", "^3") and before.rstrip("s") in word_lists("typing")["length"]
    )
    is_label = match[0][0].isascii() and before in word_lists("abbreviations")["numbered"]
    return match[0] if is_power or is_label else ""

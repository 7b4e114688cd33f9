"""Signs and short forms around numbers, written as the words that they are read as."""

import re
from decimal import Decimal

from afazio.parsing.normalise import Normalised
from afazio.parsing.typed.word_lists import (
    any_of,
    is_small_word,
    spelt_out,
    word_before,
    word_lists,
)

_CURRENCY = "[$€£¥₹]"
_NUMBER = r"\d{1,15}(?:,\d{3}){0,5}(?:\.\d{1,9})?"
_START = r"(?<![\w.,:/^+–$€£¥₹-])"
_BOUND = re.compile(rf"(?<![-<>=~≈!])({any_of('bound')}) ?(?={_CURRENCY}?[-.]?\d)")
_OR_MORE = re.compile(rf"{_START}({_CURRENCY}?{_NUMBER}%?)\+(?= [a-z]|[.,;]|$)")
_SPACED_THOUSANDS = re.compile(rf"{_START}(?<!\d )[1-9]\d{{0,2}}(?:[ ']\d{{3}})+(?![\w,-]| \d)")
_DOTTED_THOUSANDS = re.compile(rf"{_START}[1-9]\d{{0,2}}(?:\.000|(?:\.\d{{3}}){{2}})(?= [a-z])")
_CURRENCY_CODE = re.compile(rf"\b({any_of('currency')}) ?(?=\d)")
_CURRENCY_AFTER = re.compile(rf"{_START}({_NUMBER}(?: [mb]illion)?) ?({_CURRENCY})(?! ?\d)")
_RATE = re.compile(
    rf"(?<=\d )(?!km/h)({any_of('unit')})/(?=(?:{any_of('unit')}|{any_of('period')})\b)"
)
_MINUS = re.compile(rf"(?<![^ (])(?:–|[-–] )(?={_CURRENCY}?\d)")
_RANGE = re.compile(
    rf"{_START}({_NUMBER})(%?) ?[-–] ?({_CURRENCY}?)({_NUMBER})(?=%| [a-z]|(?<=\d)[a-z]{{2}})"
)
_MULTIPLIED = re.compile(
    rf"{_START}({_CURRENCY} ?|US\$)?({_NUMBER}) ?({any_of('multiplier')})\b(?![/-])( [a-z]+)?"
)
_ATTACHED_UNIT = re.compile(rf"(?<![\w.:/^#]){_NUMBER}(?={any_of('unit')}(?![\w-]))")
_FRACTION = re.compile(r"(?<![\w.])(\d{0,9}) ?([½¼¾])(?= (?!of\b)[a-z])")
_DECIMALS = {"½": ".5", "¼": ".25", "¾": ".75"}
_AMPERSAND = re.compile(r"(?<=[a-z,] )&(?= [a-z])")
_LONGEST_YEAR = 2100


def in_words(text: Normalised) -> Normalised:
    """`<5k` as "less than 5,000", `10mg` as "10 mg", `5–10` as "5 to 10"."""
    text = text.rewrite(_AMPERSAND, "and")
    if not re.search(r"[\d½¼¾]", text.text):
        return text
    text = text.rewrite(_CURRENCY_CODE, lambda match: spelt_out("currency")[match[1]])
    text = text.rewrite(_CURRENCY_AFTER, r"\2\1").replace(_DOTTED_THOUSANDS, _with_commas)
    text = text.rewrite(_SPACED_THOUSANDS, _thousands).rewrite(_MINUS, _minus)
    text = text.rewrite(_FRACTION, _fraction).rewrite(_BOUND, _bound).rewrite(_RANGE, _range)
    text = (
        text.rewrite(_MULTIPLIED, _multiplied)
        .rewrite(_ATTACHED_UNIT, r"\g<0> ")
        .rewrite(_RATE, r"\1 per ")
    )
    return text.rewrite(_OR_MORE, lambda match: f"{spelt_out('bound')['≥']} {match[1]}")


def _bound(match: re.Match[str]) -> str:
    before = word_before(match)
    if before[-1:].isdigit() and match[1] in "~∼":
        return match[0]  # "5~10" is a range
    is_spaced = match.string[match.start() - 1 : match.start()] in ("", " ", "(", '"')
    return f"{'' if is_spaced else ' '}{spelt_out('bound')[match[1]]} "


def _thousands(match: re.Match[str]) -> str:
    """Not after a word that a number may label: "On May 5 200 people came"."""
    before = word_before(match)
    is_labelled = before.lower() in word_lists("typing")["labelled"]
    if is_labelled and not re.search(r"[ ']0", match[0]):
        return match[0]
    return _with_commas(match[0])


def _with_commas(number: str) -> str:
    return re.sub("[ '.]", ",", number)


def _minus(match: re.Match[str]) -> str:
    before = word_before(match).lower()
    if before[-1:].isdigit():
        return match[0]
    is_sign = match[0] == "–" or before in word_lists("typing")["operand"]
    return "-" if is_sign else match[0]


def _fraction(match: re.Match[str]) -> str:
    space = " " if match[0].startswith(" ") else ""
    return f"{space}{match[1] or 0}{_DECIMALS[match[2]]}"


def _range(match: re.Match[str]) -> str:
    """Not a score, a span of years, or the numbers of pages."""
    low, high = (Decimal(match[n].replace(",", "")) for n in (1, 4))
    before = word_before(match).lower()
    following = match.string[match.end() :][:30].split()[0]
    lists = word_lists("typing")
    are_years = match[1].isdecimal() and 1000 < low < _LONGEST_YEAR and high < _LONGEST_YEAR
    is_labelled = before.rstrip("s") in lists["labelled"] or before in ("a", "an", "the")
    if low >= high or are_years or is_labelled or is_small_word(following):
        return match[0]
    share = "%" if following.startswith("%") else match[2]
    link = "and" if before == "between" else "to"
    return f"{match[1]}{share} {link} {match[3]}{match[4]}"


def _multiplied(match: re.Match[str]) -> str:
    """Without a currency, "5m" may be metres, "a 5k" a race and "4K" a screen."""
    currency, number, short, following = match.groups("")
    word = spelt_out("multiplier")[short]
    noun = following.strip()
    is_counted = noun.endswith("s") or noun in word_lists("typing")["plural"]
    if not currency and noun.rstrip("s") in word_lists("typing")["screen"]:
        return match[0]
    if not currency and len(short) == 1:
        is_sure = short == "k" and word_before(match).lower() not in ("a", "an", "the")
        if not is_sure and (not is_counted or is_small_word(noun)):
            return match[0]
    if word.isdecimal():
        value = (Decimal(number.replace(",", "")) * int(word)).normalize()
        return f"{currency}{value:,f}{following}"
    return f"{currency}{number} {word}{following}"

"""The numbers of a text, found without a parse, so that a claim's can be sought in its evidence."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from unicodedata import category

from afazio.assist.marking import Wording

_FIGURE = r"\d{1,3}(?:,\d{3}){1,6}(?!\d)(?:\.\d{1,9})?|\d{1,20}(?:\.\d{1,9})?"
_WORD_OR_FIGURE = re.compile(rf"(?P<figure>{_FIGURE})|[^\W\d_]+")
# "22 cents" is "$0.22", and a table's header may hold the "million".
_CHANGES_OF_UNIT = tuple(Decimal(10) ** power for power in (2, -2, 3, -3, 6, -6, 9, -9))
_LEAST_MULTIPLIER = 100
_SHARE_WHEN_APPROXIMATE = Decimal("0.05")
_HALF = Decimal("0.5")
_YEARS = range(1000, 2200)


@dataclass(frozen=True, slots=True)
class Amount:
    """A number, where it is written, and how far from it another may be that it rounds."""

    text: str
    start: int
    value: Decimal
    tolerance: Decimal
    is_scaled: bool
    """Whether it has decimals or a word such as `million`, so that its unit may differ."""
    is_bound: bool = False
    unit: str = ""
    """The sign before it, or else the word after it."""

    @property
    def is_year(self) -> bool:
        return self.text.isdigit() and int(self.value) in _YEARS

    @property
    def _sign(self) -> str:
        """That of a percentage or a currency."""
        return "".join(each for each in self.unit if each == "%" or category(each) == "Sc")

    def rounds(self, other: "Amount") -> bool:
        return abs(self.value - other.value) <= self.tolerance

    def fits(self, other: "Amount") -> bool:
        """Whether it is the other, perhaps rounded, or exactly so in another unit."""
        units = _CHANGES_OF_UNIT if self.is_scaled or other.is_scaled else ()
        return self.rounds(other) or any(self.value == other.value * unit for unit in units)

    def is_like(self, other: "Amount") -> bool:
        """A year can only be mistaken for a year, and an amount for one of about its size."""
        is_near = self.value <= 20 * other.value and other.value <= 20 * self.value
        return is_near and self.is_year == other.is_year and self._sign == other._sign


def amounts(text: str, wording: Wording) -> Iterator[Amount]:
    """The numbers of a text, in figures or in words."""
    for amount in _written(text, wording):
        before = re.findall(r"[^\W_]+", text[max(amount.start - 30, 0) : amount.start].lower())
        hedges = {"_".join(before[-size:]) for size in (1, 2, 3)}
        if hedges & wording.approximating and not amount.is_year:
            tolerance = max(amount.tolerance, _SHARE_WHEN_APPROXIMATE * amount.value)
            amount = replace(amount, tolerance=tolerance)
        sign = text[amount.start - 1 : amount.start].strip()
        unit = sign or "".join(text[amount.start + len(amount.text) :][:30].split()[:1]).lower()
        yield replace(amount, is_bound=bool(hedges & wording.bounding), unit=unit)


def unrounded(claim: str, evidence: str, wording: Wording) -> str:
    """The claim with the evidence's figure for each that rounds it, since a model can't round."""
    given = [each for each in amounts(evidence, wording) if not each.is_bound]
    for amount in reversed(list(amounts(claim, wording))):
        exact = {other.value: other.text for other in given if amount.rounds(other)}
        is_rough = amount.is_scaled or amount.tolerance > _HALF
        if is_rough and len(exact) == 1 and amount.value not in exact and not amount.is_bound:
            [figure] = exact.values()
            claim = claim[: amount.start] + figure + claim[amount.start + len(amount.text) :]
    return claim


def _written(text: str, wording: Wording) -> Iterator[Amount]:
    last: Amount | None = None
    for match in _WORD_OR_FIGURE.finditer(text):
        word = match[0].lower()
        value = Decimal(word.replace(",", "")) if match["figure"] else wording.numbers.get(word)
        follows = last and text[last.start + len(last.text) : match.start()] in (" ", "-")
        if last and follows and value and not match["figure"]:
            last, first = replace(last, text=text[last.start : match.end()]), last
            if value >= _LEAST_MULTIPLIER:
                tolerance = last.tolerance * value
                last = replace(last, value=last.value * value, tolerance=tolerance, is_scaled=True)
                continue
            if value < last.value and not last.text[0].isdigit():
                last = replace(last, value=last.value + value, tolerance=_HALF)
                continue
            last = first
        if last:
            yield last
        last, places = None, len(word.partition(".")[2])
        if value is not None:
            last = Amount(match[0], match.start(), Decimal(value), _HALF / 10**places, places > 0)
    if last:
        yield last

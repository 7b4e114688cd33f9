"""The meaning of one text."""

from collections.abc import Mapping
from dataclasses import dataclass

from afazio.errors import InputError, MissingComponentError
from afazio.parsing import Sentence

FORMATS = ("text", "flat", "tptp", "smtlib", "latex", "nltk")


@dataclass(frozen=True, slots=True)
class Logic:
    """A text's parses, and its formula under each reading that was asked for."""

    text: str
    sentences: tuple[Sentence, ...]
    readings: tuple[Mapping[str, str], ...]
    """For each reading, surface scope first, the formula in each of FORMATS."""
    opaque: tuple[str, ...] = ()

    @property
    def formula(self) -> str:
        """The first reading's formula, for people to read."""
        return self.format("text")

    def format(self, name: str, reading: int = 0) -> str:
        """A reading's formula in one of FORMATS."""
        if name not in FORMATS:
            raise InputError(f"unknown format {name!r}; choose from {', '.join(FORMATS)}")
        return self.readings[reading][name]

    def to_nltk(self, reading: int = 0) -> object:
        """A reading's formula as an `nltk.sem.Expression`."""
        try:
            from nltk.sem import Expression
        except ImportError as error:
            raise MissingComponentError("NLTK is not installed: pip install nltk") from error
        return Expression.fromstring(self.format("nltk", reading))

    def __str__(self) -> str:
        return self.formula

"""Bring typing habits to the one spelling that the models were trained on, keeping offsets."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass

_PLAIN = {
    **dict.fromkeys("‘’‚‛′ʼ`´", "'"),
    **dict.fromkeys("“”„‟″«»", '"'),
    **dict.fromkeys("‐‑‒−", "-"),
    "。": ".",
    "⁄": "/",
}
_UNUSUAL = re.compile(r"[^ -_a-~][\u0300-\u036f]*|.[\u0300-\u036f]+", re.DOTALL)
_DOUBLED_QUOTE = re.compile(r"''")
_SPACES = re.compile(r" {2,}")
_STRAY_SPACE = re.compile(
    r"""^\ | \ $ | (?<=[(\[])[ ]
    | \ (?= [,;:!?)\]%]+ (?:[ ."']|$) | \.+ (?:[ "')]|$) )  # before punctuation, but not .5
    | \ (?= (?i: '(?:[sdm]|ll|re|ve) | n't ) \b (?!') )      # before a clitic
    """,
    re.VERBOSE,
)
_CLOSED = re.compile(r"[.!?][\"')\]]*$")
_FIRST_LETTER = re.compile(r"^[\"'(\[ ]*[^\W\d_](?![^\W\d_]*[A-Z])")


@dataclass(frozen=True, slots=True)
class Normalised:
    """Text in which character `i` stands for `original[starts[i]:ends[i]]`."""

    text: str
    starts: tuple[int, ...]
    ends: tuple[int, ...]

    def span(self, start: int, end: int) -> tuple[int, int]:
        """Where the non-empty slice `start:end` lies in the original."""
        return self.starts[start], self.ends[end - 1]

    def slice(self, start: int, end: int) -> "Normalised":
        return Normalised(self.text[start:end], self.starts[start:end], self.ends[start:end])

    def replace(self, pattern: re.Pattern[str], new: Callable[[str], str]) -> "Normalised":
        """Rewrite each match, which must not be empty."""
        text, done = "", 0
        starts: list[int] = []
        ends: list[int] = []
        for match in pattern.finditer(self.text):
            start, end = match.span()
            written = new(match.group())
            text += self.text[done:start] + written
            if len(written) == end - start:
                starts += self.starts[done:end]
                ends += self.ends[done:end]
            else:
                starts += self.starts[done:start] + (self.starts[start],) * len(written)
                ends += self.ends[done:start] + (self.ends[end - 1],) * len(written)
            done = end
        if not done:
            return self
        return Normalised(
            text + self.text[done:], (*starts, *self.starts[done:]), (*ends, *self.ends[done:])
        )


def normalise(text: str, keep_accents: bool = False) -> Normalised:
    """Straighten quotes; drop invisible characters, stray spaces and Latin letters' accents."""
    result = Normalised(text, tuple(range(len(text))), tuple(range(1, len(text) + 1)))
    result = result.replace(_UNUSUAL, _plain if keep_accents else _unaccented)
    result = result.replace(_DOUBLED_QUOTE, lambda _: '"')
    return result.replace(_SPACES, lambda _: " ").replace(_STRAY_SPACE, lambda _: "")


def as_sentence(sentence: Normalised) -> Normalised:
    """Supply the first capital and the full stop if they are missing."""
    sentence = sentence.replace(_FIRST_LETTER, str.upper)
    if _CLOSED.search(sentence.text):
        return sentence
    if len(unfinished := sentence.text.rstrip(",;: ")) > 0:
        sentence = sentence.slice(0, len(unfinished))
    end = sentence.ends[-1]
    return Normalised(sentence.text + ".", (*sentence.starts, end), (*sentence.ends, end))


def _plain(character: str) -> str:
    if character in _PLAIN:
        return _PLAIN[character]
    if character.isspace():
        return " "
    category = unicodedata.category(character[0])
    if category in ("Cc", "Cf", "Cs"):
        return ""
    # Compatibility forms would turn the numbers 2² and 1½ into 22 and 11/2.
    return unicodedata.normalize("NFC" if category == "No" else "NFKC", character)


def _unaccented(character: str) -> str:
    plain = _plain(character)
    base = unicodedata.normalize("NFD", plain)[:1]
    return base if base.isascii() and base.isalpha() and not plain.isascii() else plain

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
    "―": "—",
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
        """Rewrite the text of each match, which must not be empty."""
        return self.rewrite(pattern, lambda match: new(match.group()))

    def rewrite(
        self, pattern: re.Pattern[str], new: str | Callable[[re.Match[str]], str]
    ) -> "Normalised":
        """As `re.sub`. The characters that stay at either end of a match keep their places."""
        parts: list[str] = []
        starts: list[int] = []
        ends: list[int] = []
        done = 0
        for match in pattern.finditer(self.text):
            written = match.expand(new) if isinstance(new, str) else new(match)
            start, end, written = _difference(match, written)
            parts += self.text[done:start], written
            if len(written) == end - start:
                starts += self.starts[done:end]
                ends += self.ends[done:end]
            else:
                span = self.span(start, end) if end > start else self._gap(start)
                starts += self.starts[done:start] + span[:1] * len(written)
                ends += self.ends[done:start] + span[1:] * len(written)
            done = end
        if not parts:
            return self
        return Normalised(
            "".join(parts) + self.text[done:],
            (*starts, *self.starts[done:]),
            (*ends, *self.ends[done:]),
        )

    def _gap(self, position: int) -> tuple[int, int]:
        """The place of what is inserted before a character."""
        if position == len(self.text):
            return self.ends[-1], self.ends[-1]
        return self.starts[position], self.starts[position]


def as_typed(text: str) -> Normalised:
    """Text in which each character stands for itself."""
    return Normalised(text, tuple(range(len(text))), tuple(range(1, len(text) + 1)))


def normalise(text: str | Normalised, keep_accents: bool = False) -> Normalised:
    """Straighten quotes; drop invisible characters, stray spaces and Latin letters' accents."""
    result = as_typed(text) if isinstance(text, str) else text
    result = result.replace(_UNUSUAL, _plain if keep_accents else _unaccented)
    return tidy_spaces(result.rewrite(_DOUBLED_QUOTE, '"'))


def tidy_spaces(text: Normalised) -> Normalised:
    """Without doubled spaces, or spaces before punctuation and clitics."""
    return text.rewrite(_SPACES, " ").rewrite(_STRAY_SPACE, "")


def as_sentence(sentence: Normalised) -> Normalised:
    """Supply the first capital and the full stop if they are missing."""
    sentence = sentence.replace(_FIRST_LETTER, str.upper)
    if _CLOSED.search(sentence.text):
        return sentence
    if len(unfinished := sentence.text.rstrip(",;: ")) > 0:
        sentence = sentence.slice(0, len(unfinished))
    end = sentence.ends[-1]
    return Normalised(sentence.text + ".", (*sentence.starts, end), (*sentence.ends, end))


def _difference(match: re.Match[str], written: str) -> tuple[int, int, str]:
    """The part of a match that changes, and what it becomes."""
    old = match.group()
    if len(old) == len(written) or not written:
        return *match.span(), written
    same = _shared_start(old, written)
    last = _shared_start(old[same:][::-1], written[same:][::-1])
    start, end = match.start() + same, match.end() - last
    # An accent that is dropped stays in its letter's span.
    if start < end and unicodedata.combining(match.string[start]):
        return *match.span(), written
    return start, end, written[same : len(written) - last]


def _shared_start(one: str, other: str) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((n for n, (a, b) in pairs if a != b), min(len(one), len(other)))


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

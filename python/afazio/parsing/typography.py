"""Give a hypothesis the typography that its premises give to the same run of words.

Writers differ on *long-time*, *long time* and *longtime*, on dashes, capitals and the comma before
*and*. Parsers follow the typography, and so would give the two texts different trees.
"""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from afazio.parsing.normalise import Normalised

_WORD = re.compile(r"[^\W_]+")
_SPACED_WORD = re.compile(r"(?P<gap>[\W_]*)(?P<word>[^\W_]+)")
_HYPHENED = re.compile(r"\b([^\W\d_]{3,})-([^\W\d_]{3,})\b")
_DASH = re.compile(r" ?(?:--?|–|—) ?")
# In so long a shared run, a difference of capitals or dashes is no difference of meaning.
_LONG_RUN = 6


class _Word(NamedTuple):
    gap: str
    form: str
    key: str


def typeset_alike(premises: Sequence[str], hypothesis: list[Normalised]) -> list[Normalised]:
    """The sentences of the hypothesis, respelt where they share a long run with a premise."""
    if all(sentence.text.count(" ") < _LONG_RUN for sentence in hypothesis):
        return hypothesis
    given = [_words(sentence) for sentence in premises]
    places: dict[str, list[tuple[list[_Word], int]]] = defaultdict(list)
    for words in given:
        for place, word in enumerate(words):
            places[word.key].append((words, place))
    whole = " ".join(premises)
    return [_retyped(_joined_alike(sentence, whole), places) for sentence in hypothesis]


def _words(sentence: str) -> list[_Word]:
    return [_Word(gap, form, form.lower()) for gap, form in _SPACED_WORD.findall(sentence)]


def _joined_alike(sentence: Normalised, premises: str) -> Normalised:
    """A hyphen is kept or dropped as in the premises. A short prefix keeps its own: *re-sign*."""
    if "-" not in premises and "-" not in sentence.text:
        return sentence
    known = set(_WORD.findall(premises.lower()))
    hyphened = {(m[1] + m[2]).lower(): m[0] for m in _HYPHENED.finditer(premises)}

    def solid(match: re.Match[str]) -> str:
        key = (match[1] + match[2]).lower()
        return match[1] + match[2].lower() if key in known and key not in hyphened else match[0]

    def parted(word: str) -> str:
        return word if word.lower() in known else hyphened.get(word.lower(), word)

    return sentence.rewrite(_HYPHENED, solid).replace(_WORD, parted)


def _retyped(sentence: Normalised, places: dict[str, list[tuple[list[_Word], int]]]) -> Normalised:
    own = _words(sentence.text)
    written = []
    for place, word in enumerate(own):
        found = places.get(word.key, ()) if place else ()
        if all(words[at] != word for words, at in found):
            for words, at in found:
                if at and _shared_run(own, place, words, at) >= _LONG_RUN:
                    follows = own[place - 1].key == words[at - 1].key
                    alike = follows and _gaps_alike(own[place - 1], word, words[at].gap)
                    alike = alike and not _hyphen_moves(own, place, words, at)
                    word = words[at]._replace(gap=words[at].gap if alike else word.gap)
                    break
        written.append(word)
    if written == own:
        return sentence
    rest = iter(written)
    return sentence.replace(_SPACED_WORD, lambda _: "".join(next(rest)[:2]))


def _shared_run(ours: list[_Word], here: int, theirs: list[_Word], there: int) -> int:
    length = 1
    for step in (-1, 1):
        i, j = here + step, there + step
        while length < _LONG_RUN and 0 <= i < len(ours) and 0 <= j < len(theirs):
            if ours[i].key != theirs[j].key:
                break
            length, i, j = length + 1, i + step, j + step
    return length


def _hyphen_moves(ours: list[_Word], here: int, theirs: list[_Word], there: int) -> bool:
    """*Twenty four-hour shifts* are not *twenty-four hour shifts*."""
    gaps = ours[here].gap, theirs[there].gap
    return gaps[0] != gaps[1] and any(
        (theirs[there + step].gap, ours[here + step].gap) == gaps
        for step in (-1, 1)
        if here + step < len(ours) and there + step < len(theirs)
    )


def _gaps_alike(before: _Word, word: _Word, other: str) -> bool:
    """*A man eating fish* is no *man-eating fish*, and *3 -4* may have a minus sign."""
    gaps = {word.gap, other}
    if before.form[-1].isdigit() or word.form[0].isdigit():
        return all(_DASH.fullmatch(gap) and gap == gap[::-1] for gap in gaps)
    if word.key in ("and", "or"):
        return gaps == {" ", ", "}
    return not word.key.endswith("ing") and all(gap == " " or _DASH.fullmatch(gap) for gap in gaps)

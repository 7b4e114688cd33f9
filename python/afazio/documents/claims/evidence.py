"""Gather a claim's evidence from several places, and set it out for a neural model."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from afazio.documents.collection import Collection

_RANKED = 20
_SENTENCES_TAKEN_BY_RANK = 2
_MOST_WORDS_A_SENTENCE = 130


@dataclass(frozen=True, slots=True)
class Evidence:
    """Some sentences as a model reads them."""

    telling: tuple[int, ...]
    """The positions of the best sentence, and of each that adds a word of the claim."""
    text: str
    terms: frozenset[str]


def candidates(collection: Collection, text: str, terms: Sequence[str]) -> list[int]:
    """The sentences most like a claim, less those that are not asserted as it is."""
    distinct: dict[tuple[str, ...], int] = {}
    for position in collection.ranked(terms, 2 * _RANKED, text):
        if (sentence := collection.sentences[position]).admits(text):
            distinct.setdefault((*sentence.headings[-1:], *sentence.terms), position)
    return list(distinct.values())[:_RANKED]


def gather(
    collection: Collection, text: str, terms: Sequence[str], ranked: Sequence[int], words: int
) -> Evidence:
    """The best sentences, those that add the claim's other terms, and more up to so many words."""
    missing = set(terms)
    telling: list[int] = []
    shown: set[int] = set()

    def take(position: int) -> None:
        needed = {position, *_antecedents(collection, position, text)} - shown
        size = sum(len(collection.sentences[at].text.split()) for at in shown | needed)
        if size <= words or not shown:
            if not shown or missing.intersection(collection.sentences[position].terms):
                telling.append(position)
            shown.update(needed)
            missing.difference_update(*(collection.sentences[at].terms for at in needed))

    for position in ranked[:_SENTENCES_TAKEN_BY_RANK]:
        take(position)
    for name, _, position in collection.aliases_of(terms):
        if name & missing and collection.sentences[position].admits(text):
            take(position)
    rest = list(ranked[_SENTENCES_TAKEN_BY_RANK:])
    while rest:
        rest.sort(key=lambda at: -len(missing.intersection(collection.sentences[at].terms)))
        take(rest.pop(0))
        rest.sort(key=ranked.index)
    # What no sentence has in the claim's own words, the next best may say in others.
    if missing and len(telling) == 1:
        telling += [each for each in ranked[1:_SENTENCES_TAKEN_BY_RANK] if each in shown]
    read = _set_out(collection, terms, sorted(shown))
    return Evidence(tuple(telling), read, frozenset(collection.terms.of_text(read)))


def _antecedents(collection: Collection, position: int, claim: str) -> list[int]:
    if not collection.sentences[position].refers_back:
        return []
    first = collection.context(position)[0]
    return [first] if collection.sentences[first].admits(claim) else []


def _set_out(collection: Collection, terms: Sequence[str], shown: Sequence[int]) -> str:
    """In the documents' order, each under those of its headings that have a word of the claim."""
    lines: list[str] = []
    above: Sequence[str] = ()
    for sentence in (collection.sentences[at] for at in shown):
        # Once a heading is shown, so must its end be, or it would cover the next section too.
        has_ended = bool(above) and above[-1] not in sentence.headings
        headings = [
            heading
            for heading in sentence.headings
            if set(collection.terms.of_text(heading)) & set(terms)
            or (has_ended and heading == sentence.headings[-1])
        ]
        lines += [_closed(heading) for heading in headings if heading not in above]
        is_heading = sentence.kind == "heading"
        above = [*headings, sentence.text] if is_heading else headings
        lines.append(_closed(_around(collection, sentence.text, terms)))
    return " ".join(line for line, _ in groupby(lines))


def _closed(text: str) -> str:
    return f"{text}." if text[-1:].isalnum() else text


def _around(collection: Collection, text: str, terms: Sequence[str]) -> str:
    """Of an endless sentence, the stretch that has most of the claim's terms."""
    words, most = text.split(), _MOST_WORDS_A_SENTENCE
    if len(words) <= most:
        return text
    stretches = (" ".join(words[at : at + most]) for at in range(0, len(words), most // 2))
    return max(stretches, key=lambda each: len(set(collection.terms.of_text(each)) & set(terms)))

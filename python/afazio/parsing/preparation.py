"""From the texts of a problem to the sentences that models parse, and back to the user's text."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence

from afazio.errors import InputError
from afazio.parsing import casing
from afazio.parsing.analysis import Analysis, Sentence, Token, Tree
from afazio.parsing.capitals import capitalised_alike
from afazio.parsing.normalise import Normalised, as_sentence, as_typed, normalise
from afazio.parsing.sentences import split
from afazio.parsing.typed import clean_paragraphs
from afazio.parsing.typed.encodings import decoded
from afazio.parsing.typography import typeset_alike

MAX_SENTENCE_CHARACTERS = 3_000

Group = list[list[Normalised]]
"""The sentences of each text of a problem."""


class SentenceTooLongError(InputError):
    """One sentence is past the limit; a longer text is fine if it has several."""


def prepare(
    groups: Sequence[Sequence[str]],
    are_two: Callable[[str, str], bool],
    tag: Callable[[Iterable[str]], Mapping[str, Tree]],
) -> list[Group]:
    """Normalise and split every text. `tag` finds the names in sentences without capitals."""
    pieces: dict[str, list[Normalised]] = {}
    caseless = set()
    for text in dict.fromkeys(text for group in groups for text in group):
        paragraphs = clean_paragraphs(text)
        if casing.is_caseless(" ".join(paragraph.text for paragraph in paragraphs).strip()):
            caseless.add(text)
            paragraphs = list(map(casing.lowered, paragraphs))
        pieces[text] = [as_sentence(s) for each in paragraphs for s in split(text, each, are_two)]
        if (size := max((len(p.text) for p in pieces[text]), default=0)) > MAX_SENTENCE_CHARACTERS:
            raise SentenceTooLongError(
                f"a sentence has {size:,} characters; the limit is {MAX_SENTENCE_CHARACTERS:,}"
            )
    tagged = tag(piece.text for text in pieces if text in caseless for piece in pieces[text])

    def recase(group: Sequence[str]) -> Group:
        if caseless.isdisjoint(group):
            return [pieces[text] for text in group]
        spelling = casing.spellings(
            (piece.text for text in group if text not in caseless for piece in pieces[text]),
            (tagged[piece.text] for text in group if text in caseless for piece in pieces[text]),
        )
        return [
            [as_sentence(casing.recased(piece, spelling)) for piece in pieces[text]]
            if text in caseless
            else pieces[text]
            for text in group
        ]

    return [_spelt_alike(recase(group)) for group in groups]


def _spelt_alike(group: Group) -> Group:
    if len(group) < 2:
        return group
    *premises, hypothesis = group
    sentences = [piece.text for text in premises for piece in text]
    return [*premises, capitalised_alike(sentences, typeset_alike(sentences, hypothesis))]


def locate(
    texts: Sequence[str], group: Group, analyses: Mapping[str, Sequence[Analysis]]
) -> list[list[Sentence]]:
    """Each text's sentences, with their `analyses` pointing into the text as it was written."""
    accented = _accented_words(texts)

    def placed(token: Token, piece: Normalised) -> Token:
        if token.upos == "PROPN" and (name := accented.get(token.form.lower())):
            token = token._replace(form=name, lemma=name)
        span = piece.span(token.start, token.end)
        return token if span == token[-2:] else Token(*token[:-2], *span)

    def sentence(text: str, piece: Normalised) -> Sentence:
        start, end = piece.span(0, len(piece.text))
        ranked = tuple(
            Analysis(a.scheme, tuple(placed(t, piece) for t in a.tokens), a.source, a.constituents)
            for a in analyses[piece.text]
        )
        return Sentence(text[start:end], start, end, ranked)

    return [
        [sentence(text, piece) for piece in pieces]
        for text, pieces in zip(texts, group, strict=True)
    ]


def _accented_words(texts: Sequence[str]) -> dict[str, str]:
    """Names get their accents back, and the same ones wherever they occur in a problem."""
    return {
        normalise(word).text.lower(): word.capitalize()
        for text in texts
        if not text.isascii()
        for word in re.findall(r"\w+", normalise(decoded(as_typed(text)), keep_accents=True).text)
        if not word.isascii()
    }

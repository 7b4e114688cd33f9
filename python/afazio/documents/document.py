"""A document, and its sentences as retrieval needs them."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from afazio.documents.blocks import block_spans, without_markdown
from afazio.formats import source_name
from afazio.formats.texts import read_text
from afazio.parsing import Parser, Token
from afazio.segments.documents import html_blocks, markup_of

_BLOCKS_PARSED_TOGETHER = 50
_CONTENT_CLASSES = ("NOUN", "PROPN", "VERB", "ADJ", "ADV", "NUM", "X")


@dataclass(frozen=True, slots=True)
class Document:
    """A named text. Every offset into it counts characters."""

    text: str
    name: str = "text"
    markdown: bool = False
    extracted: bool = False
    """Whether the text was taken out of HTML, so that its lines are not the file's."""


@dataclass(frozen=True, slots=True)
class Sentence:
    """A sentence without markup, its place in its document, and its content words."""

    text: str
    start: int
    end: int
    line: int | None
    opens_block: bool
    words: tuple[str, ...]
    lemmas: tuple[str, ...]
    refers_back: bool
    """Whether it has a third-person pronoun, whose antecedent may be in an earlier sentence."""


DocumentSource = Document | str | os.PathLike[str]
"""A document, the path of one, or "-" for standard input."""


def read_document(source: DocumentSource, encoding: str | None = None) -> Document:
    """Read plain text, Markdown or HTML, by the path's extension."""
    if isinstance(source, Document):
        return source
    name, markup = source_name(source), markup_of(source)
    text = read_text(source, encoding)
    if markup == "html":
        blocks = html_blocks(text)
        return Document("\n\n".join(block.text for block in blocks), name, extracted=True)
    return Document(text, name, markdown=markup == "markdown")


def read_sentences(document: Document, parser: Parser) -> Iterator[Sentence]:
    """A document's sentences, in order."""
    text = without_markdown(document.text) if document.markdown else document.text
    spans = block_spans(text)
    line, counted = 1, 0
    while blocks := list(islice(spans, _BLOCKS_PARSED_TOGETHER)):
        parses = parser.parse([[text[start:end]] for start, end in blocks])
        for (offset, _), (sentences,) in zip(blocks, parses, strict=True):
            for position, sentence in enumerate(sentences):
                if not any(map(str.isalnum, sentence.text)):
                    continue
                start = offset + sentence.start
                line, counted = line + text.count("\n", counted, start), start
                tokens = sentence.analyses[0].tokens if sentence.analyses else ()
                content = [token for token in tokens if token.upos in _CONTENT_CLASSES]
                yield Sentence(
                    text=" ".join(sentence.text.split()),
                    start=start,
                    end=offset + sentence.end,
                    line=None if document.extracted else line,
                    opens_block=position == 0,
                    words=tuple(token.form for token in content),
                    lemmas=tuple(token.lemma.lower() for token in content),
                    refers_back=any(map(_is_anaphor, tokens)),
                )


def _is_anaphor(token: Token) -> bool:
    personal = {"PronType=Prs", "Person=3"} <= set(token.feats)
    return personal and "Reflex=Yes" not in token.feats

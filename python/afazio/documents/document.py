"""A document, and its sentences as retrieval needs them."""

import os
from collections.abc import Iterator
from dataclasses import dataclass

from afazio.documents.blocks import block_spans, without_markdown
from afazio.documents.terms import Terms
from afazio.formats import source_name
from afazio.formats.texts import read_text
from afazio.parsing import Parser, Token
from afazio.parsing.normalise import normalise
from afazio.parsing.sentences import split
from afazio.segments.documents import html_blocks, markup_of

_CONTENT_CLASSES = ("NOUN", "PROPN", "VERB", "ADJ", "ADV", "NUM", "X")

_Piece = tuple[int, int, list[Token]]
"""Where a sentence starts and ends in its block, and its content words."""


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
    """A sentence without markup, its place in its document, and its terms."""

    text: str
    start: int
    end: int
    line: int | None
    opens_block: bool
    words: tuple[str, ...]
    """Its content words, if it was parsed."""
    terms: tuple[str, ...]
    """One for each of `words`; or if it was not parsed, those of all its words."""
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


def read_sentences(
    document: Document, terms: Terms, parser: Parser | None = None
) -> Iterator[Sentence]:
    """A document's sentences, in order. Without a parser, this is several times as fast."""
    text = without_markdown(document.text) if document.markdown else document.text
    line, counted = 1, 0
    for offset, limit in block_spans(text):
        block = text[offset:limit]
        pieces = _parsed(block, parser) if parser else _unparsed(block)
        for position, (start, end, content) in enumerate(pieces):
            own = " ".join(block[start:end].split())
            if not any(map(str.isalnum, own)):
                continue
            line, counted = line + text.count("\n", counted, offset + start), offset + start
            chosen = tuple(terms.of_parsed_word(token.form, token.lemma) for token in content)
            yield Sentence(
                text=own,
                start=offset + start,
                end=offset + end,
                line=None if document.extracted else line,
                opens_block=position == 0,
                words=tuple(token.form for token in content),
                terms=chosen if parser else terms.of_text(own),
                refers_back=terms.refers_back(own),
            )


def _parsed(block: str, parser: Parser) -> Iterator[_Piece]:
    [[sentences]] = parser.parse([[block]])
    for sentence in sentences:
        tokens = sentence.analyses[0].tokens if sentence.analyses else ()
        yield sentence.start, sentence.end, [t for t in tokens if t.upos in _CONTENT_CLASSES]


def _unparsed(block: str) -> Iterator[_Piece]:
    """Where only syntax could tell that a sentence ends, the judge is left to tell it."""
    for sentence in split(block, normalise(block), lambda before, after: False):
        yield *sentence.span(0, len(sentence.text)), []

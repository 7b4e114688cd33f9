"""A document, and its sentences as retrieval needs them."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from afazio.documents.blocks import block_spans, without_markdown
from afazio.errors import InputError
from afazio.formats import source_name
from afazio.formats.streams import open_bytes, text_encoding
from afazio.parsing import Parser, Token
from afazio.segments.documents import read_blocks

MAX_DOCUMENT_BYTES = 20_000_000

_BLOCKS_PARSED_TOGETHER = 50
_CONTENT_CLASSES = ("NOUN", "PROPN", "VERB", "ADJ", "ADV", "NUM", "X")
_SUFFIXES_TO_CONVERT = (".pdf", ".doc", ".docx", ".odt", ".rtf", ".epub")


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
    name, suffix = source_name(source), Path(source).suffix.lower()
    try:
        if suffix in _SUFFIXES_TO_CONVERT:
            raise InputError(f"convert {suffix} to text, Markdown or HTML first, as with pandoc")
        with open_bytes(os.fspath(source)) as stream:
            content = stream.read(MAX_DOCUMENT_BYTES + 1)
        if len(content) > MAX_DOCUMENT_BYTES:
            raise InputError(f"over the limit of {MAX_DOCUMENT_BYTES:,} bytes: split it")
        encoding = text_encoding(content, encoding)
        text = content.decode(encoding).removeprefix("\ufeff")
        if "\0" in text:
            raise InputError("not text, or in an encoding that needs naming with --encoding")
    except (UnicodeError, LookupError) as error:
        raise InputError(f"{name}: {error}; name its encoding, as in --encoding cp1252") from error
    except InputError as error:
        raise InputError(f"{name}: {error}") from error
    if suffix in (".html", ".htm", ".xhtml"):
        blocks = read_blocks(Path(source), encoding)
        return Document("\n\n".join(block.text for block in blocks), name, extracted=True)
    return Document(text, name, markdown=suffix in (".md", ".markdown"))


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

"""A document, and its sentences, each read in its place."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import PurePath
from typing import Literal, cast, get_args

from afazio.documents.blocks import Layout, Skipped
from afazio.documents.placing.frames import repeats
from afazio.documents.placing.reader import read_statements
from afazio.documents.placing.statement import SentenceKind
from afazio.documents.readers.files import binary_layout, markup_of, text_layout
from afazio.documents.terms import Terms
from afazio.errors import InputError
from afazio.formats import source_name
from afazio.formats.texts import read_text
from afazio.parsing import Parser, SentenceTooLongError, Token

Markup = Literal["text", "markdown", "html", "json", "csv", "tsv", "pdf", "docx"]

_CONTENT_CLASSES = ("NOUN", "PROPN", "VERB", "ADJ", "ADV", "NUM", "X")


@dataclass(frozen=True, slots=True)
class Document:
    """A named text. Every offset into it counts characters.

    Given HTML, JSON or a table, it holds their visible text, and still knows their lines.
    """

    text: str
    name: str = "text"
    markdown: bool = False
    extracted: bool = False
    """Whether the text was taken out of a file whose own characters are others."""
    markup: Markup = "text"
    layout: Layout = field(default_factory=Layout, repr=False, compare=False)

    def __post_init__(self) -> None:
        markup = "markdown" if self.markdown else self.markup
        if markup not in get_args(Markup):
            raise InputError(f"unknown markup {markup!r}; choose text, markdown, html, json or csv")
        if self.layout.text is not self.text:
            try:
                object.__setattr__(self, "layout", text_layout(self.text, markup))
            except InputError as error:
                raise InputError(f"{self.name}: {error}") from error
        object.__setattr__(self, "text", self.layout.text)
        object.__setattr__(self, "markup", markup)
        object.__setattr__(self, "markdown", markup == "markdown")
        object.__setattr__(self, "extracted", self.extracted or markup not in ("text", "markdown"))

    @property
    def skipped(self) -> tuple[Skipped, ...]:
        """What was not read: hidden and struck-out text, images, code, running heads."""
        return tuple(self.layout.skipped)


@dataclass(frozen=True, slots=True)
class Sentence:
    """A sentence as it reads in its place, that place, and its terms."""

    text: str
    """With its lead-in, its headers, its speaker's name and its frame; without citation marks."""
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
    page: int | None = None
    kind: SentenceKind = "statement"
    """A `heading` or a `courtesy`, such as a greeting, states nothing."""
    headings: tuple[str, ...] = ()
    """Outermost first."""
    frame: str = ""
    """The words that keep it from being asserted, such as `Myths` or `The union alleges that`."""
    speaker: str = ""
    content: str = ""
    """What stands in the frame."""
    quoted: bool = False
    """Whether `text` only quotes `content`, for want of a sentence that says both."""

    def admits(self, claim: str) -> bool:
        """Whether it is evidence for a claim: it is asserted, or the claim is framed too."""
        return not self.frame or repeats(self.frame, self.content, claim)


DocumentSource = Document | str | os.PathLike[str]
"""A document, the path of one, or "-" for standard input."""


def read_document(source: DocumentSource, encoding: str | None = None) -> Document:
    """Read text, Markdown, HTML, JSON, CSV, PDF or DOCX, by the path's extension."""
    if isinstance(source, Document):
        return source
    name = source_name(source)
    markup = cast(Markup, markup_of(PurePath(name)))
    if markup in ("pdf", "docx"):
        layout = binary_layout(source, name, markup)
        return Document(layout.text, name, markup=markup, layout=layout)
    return Document(read_text(source, encoding), name, markup=markup)


def read_sentences(
    document: Document,
    terms: Terms | None = None,
    parser: Parser | None = None,
    *,
    summary: bool = False,
    careful: bool = False,
) -> Iterator[Sentence]:
    """A document's sentences, in order. A `parser` finds their content words.

    In a `summary`, prefaces such as "The document states that" are left out. With a parser, or
    if `careful`, syntax tells whether an abbreviation ends a sentence.
    """
    for statement in read_statements(document.layout.blocks, summary, careful or bool(parser)):
        text, frame, quoted = statement.read()
        setting, place = statement.setting, document.layout.place(statement.start)
        content = _content_words(text, parser) if parser else []
        found: tuple[str, ...] = ()
        if terms:
            chosen = tuple(terms.of_parsed_word(token.form, token.lemma) for token in content)
            found = chosen if parser else terms.of_text(text)
        inner = statement.content
        for each in setting.frames:
            inner = inner.removeprefix(each.words)
        yield Sentence(
            text=text,
            start=statement.start,
            end=statement.end,
            line=place.line,
            opens_block=statement.opens_block,
            words=tuple(token.form for token in content),
            terms=found,
            refers_back=bool(terms and terms.refers_back(text)),
            page=place.page,
            kind=setting.kind,
            headings=setting.headings,
            frame=frame,
            speaker=setting.speaker,
            content=inner,
            quoted=quoted,
        )


def _content_words(text: str, parser: Parser) -> list[Token]:
    try:
        [[sentences]] = parser.parse([[text]])
    except SentenceTooLongError:
        # The judge will say so of this sentence alone.
        return []
    trees = [sentence.analyses[0].tokens for sentence in sentences if sentence.analyses]
    return [token for tree in trees for token in tree if token.upos in _CONTENT_CLASSES]

"""FraCaS and RTE XML. Entities are never expanded, and no other file is ever opened."""

import shutil
import tempfile
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import IO, BinaryIO
from xml.sax import SAXParseException
from xml.sax.handler import ContentHandler
from xml.sax.xmlreader import AttributesImpl

from defusedxml.common import DefusedXmlException
from defusedxml.expatreader import DefusedExpatParser

from afazio.errors import InputError
from afazio.formats.layout import MAX_NESTING, MAX_ROW_CHARACTERS, ROW_TOO_LONG, Row

_BLOCK_BYTES = 2**16
_PROBLEM_ELEMENTS = ("pair", "problem")
_PREMISE_ELEMENTS = ("t", "p", "text", "premise")
_ELEMENT_NAMES = {"h": "hypothesis", "q": "question", "a": "full_answer"}
_LABEL_ATTRIBUTES = ("fracas_answer", "entailment", "value")
_GOLD = {
    "yes": "entailment",
    "true": "entailment",
    "no": "non-entailment",
    "false": "non-entailment",
    "unknown": "neutral",
    "undef": "",
}


def read_xml(stream: BinaryIO) -> Iterator[Row]:
    """Read each `pair` or `problem` element as a row."""
    with tempfile.TemporaryFile() as copy:
        shutil.copyfileobj(stream, copy)
        # NO is a contradiction only in a file that also uses UNKNOWN, so it takes two passes.
        three_way = any(_answer(row.fields) == "unknown" for row in _rows(copy))
        for row in _rows(copy):
            fields = dict(row.fields)
            if _answer(fields) == "no" and (three_way or "fracas_answer" in fields):
                fields["gold_label"] = "contradiction"
            elif any(name in fields for name in _LABEL_ATTRIBUTES):
                fields["gold_label"] = _GOLD.get(_answer(fields), _answer(fields))
            yield Row(row.line, fields, row.error)


def _answer(fields: Mapping[str, object]) -> str:
    answers = (fields[name] for name in _LABEL_ATTRIBUTES if name in fields)
    return str(next(answers, "")).strip().lower()


def _rows(file: IO[bytes]) -> Iterator[Row]:
    file.seek(0)
    parser = _Parser(forbid_external=False)
    handler = _Handler(parser)
    parser.setContentHandler(handler)
    try:
        while block := file.read(_BLOCK_BYTES):
            parser.feed(block)
            handler.bytes_since_event += len(block)
            if handler.bytes_since_event > 4 * MAX_ROW_CHARACTERS:
                raise InputError("a tag or comment is over the size limit of a row")
            yield from handler.take_rows()
        parser.close()
        yield from handler.take_rows()
    except SAXParseException as error:
        raise InputError(
            f"line {error.getLineNumber()}: not well-formed XML: {error.getMessage()}"
        ) from error
    except DefusedXmlException as error:
        raise InputError(
            f"line {parser.getLineNumber()}: XML entity declarations are not accepted: "
            "write the text in their place"
        ) from error
    except (LookupError, ValueError) as error:
        raise InputError(f"line {parser.getLineNumber()}: {error}") from error


class _Parser(DefusedExpatParser):
    def external_entity_ref(self, *_reference: object) -> int:
        """FraCaS and RTE name a DTD; carry on without reading it."""
        return 1


@dataclass
class _Draft:
    line: int
    depth: int
    fields: dict[str, object]
    premises: list[str] = field(default_factory=list)
    size: int = 0
    error: str | None = None


class _Handler(ContentHandler):
    def __init__(self, parser: _Parser) -> None:
        super().__init__()
        self.bytes_since_event = 0
        self._parser = parser
        self._rows: list[Row] = []
        self._depth = 0
        self._draft: _Draft | None = None
        self._text: list[str] = []
        self._in_section_title = False
        self._section = ""

    def take_rows(self) -> list[Row]:
        rows, self._rows = self._rows, []
        return rows

    def startElement(self, name: str, attrs: AttributesImpl) -> None:
        self.bytes_since_event = 0
        self._depth += 1
        if self._depth > MAX_NESTING:
            raise InputError(f"the XML is nested over the limit of {MAX_NESTING} levels")
        if self._draft is None:
            self._text = []
            self._in_section_title = name == "comment" and attrs.get("class") == "section"
            if _local(name) in _PROBLEM_ELEMENTS:
                fields: dict[str, object] = {key.lower(): value for key, value in attrs.items()}
                self._draft = _Draft(self._parser.getLineNumber() or 0, self._depth, fields)
        elif self._depth == self._draft.depth + 1:
            self._text = []

    def characters(self, content: str) -> None:
        self.bytes_since_event = 0
        if self._draft is not None:
            if self._fits(self._draft, len(content)):
                self._text.append(content)
        elif self._in_section_title and len(self._text) < 100:
            self._text.append(content)

    def skippedEntity(self, name: str) -> None:
        if self._draft is not None:
            self._draft.error = f"the entity &{name}; is not defined: write its text in its place"

    def endElement(self, name: str) -> None:
        draft, name = self._draft, _local(name)
        if draft is None:
            if self._in_section_title:
                self._section = "-".join(self._words().lstrip("0123456789. ").lower().split())
            self._in_section_title = False
        elif self._depth == draft.depth:
            section = {"section": self._section} if self._section else {}
            fields = {"premises": draft.premises} | draft.fields | section
            self._rows.append(Row(draft.line, fields, draft.error))
            self._draft = None
        elif self._depth == draft.depth + 1 and self._fits(draft, len(name)):
            if name in _PREMISE_ELEMENTS:
                draft.premises.append(self._words())
            else:
                draft.fields[_ELEMENT_NAMES.get(name, name)] = self._words()
        self._depth -= 1

    def _words(self) -> str:
        return " ".join("".join(self._text).split())

    @staticmethod
    def _fits(draft: _Draft, size: int) -> bool:
        draft.size += size
        if draft.size > MAX_ROW_CHARACTERS:
            draft.error = ROW_TOO_LONG
        return draft.size <= MAX_ROW_CHARACTERS


def _local(name: str) -> str:
    return name.rpartition(":")[2].lower()

"""From a path or standard input to bytes, and from bytes to numbered lines."""

import codecs
import gzip
import io
import re
import sys
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from typing import BinaryIO, cast

from afazio.errors import InputError
from afazio.formats.layout import MAX_ROW_CHARACTERS

STANDARD_INPUT = "-"
# Windows' `copy a+b` ends a file with this.
END_OF_FILE = "\x1a"
_SURROGATE = re.compile(r"[\ud800-\udfff]")

Line = tuple[int, str | None]
"""A line's number and its text, which is None if the line is over the limit."""


@dataclass(frozen=True, slots=True)
class CopiedPath:
    """A temporary copy of a pipe, which messages call by the pipe's name."""

    path: str
    name: str

    def __fspath__(self) -> str:
        return self.path


@contextmanager
def open_bytes(path: str) -> Iterator[io.BufferedReader]:
    """Open a file or standard input, through gzip if it is compressed."""
    try:
        with ExitStack() as stack:
            raw = (
                sys.stdin.buffer
                if path == STANDARD_INPUT
                else stack.enter_context(open(path, "rb"))
            )
            stream = cast(io.BufferedReader, raw)
            if not hasattr(stream, "peek"):
                stream = io.BufferedReader(cast(io.RawIOBase, raw))
            if stream.peek(2).startswith(b"\x1f\x8b"):
                unzipped = stack.enter_context(gzip.GzipFile(fileobj=stream))
                stream = io.BufferedReader(cast(io.RawIOBase, unzipped))
            yield stream
    except (gzip.BadGzipFile, zlib.error, EOFError) as error:
        raise InputError(f"the gzip data is damaged or cut short ({error})") from error
    except OSError as error:
        raise InputError(error.strerror or str(error)) from error


def text_encoding(head: bytes, asked: str | None) -> str:
    """The encoding that was asked for or that a byte-order mark declares, or else UTF-8."""
    if asked:
        return asked
    if head.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    return "utf-16" if head.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8"


def read_lines(stream: BinaryIO, encoding: str, limit: int = MAX_ROW_CHARACTERS) -> Iterator[Line]:
    """Decode lines of bounded length. Undecodable bytes become surrogates, to spoil one row."""
    try:
        text = io.TextIOWrapper(stream, encoding=encoding, errors="surrogateescape")
    except LookupError as error:
        raise InputError(f"{encoding!r} is not a text encoding") from error
    number = 0
    try:
        while line := text.readline(limit + 1):
            number += 1
            if len(line) <= limit:
                yield number, line.removeprefix("\ufeff").removesuffix(END_OF_FILE)
                continue
            yield number, None
            while line and not line.endswith("\n"):
                line = text.readline(limit)
    except UnicodeError as error:
        raise InputError(f"the text after line {number} is not valid {encoding}") from error
    finally:
        if not stream.closed:
            text.detach()


def in_one_encoding(lines: Iterator[Line]) -> Iterator[Line]:
    """The same lines. If the first beyond ASCII can't be decoded, the file's encoding is wrong."""
    for number, text in lines:
        if text and not text.isascii() and not _SURROGATE.sub("", text).isascii():
            yield number, text
            break
        if text and (error := decoding_error(text)):
            raise InputError(f"line {number}: {error}")
        yield number, text
    yield from lines


def decoding_error(text: str) -> str | None:
    """What to tell the user if text from `read_lines` holds bytes that could not be decoded."""
    if text.isascii() or not _SURROGATE.search(text):
        return None
    return (
        "the text is not valid in its encoding: save the file as UTF-8, "
        "or name its encoding, as in --encoding cp1252"
    )

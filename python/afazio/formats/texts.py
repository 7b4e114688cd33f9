"""A whole file as text."""

import os

from afazio.errors import InputError
from afazio.formats.rows import source_name
from afazio.formats.streams import open_bytes, text_encoding
from afazio.options import FilePath

MAX_TEXT_BYTES = 20_000_000

_ADVICE = "save it as UTF-8, or name its encoding, as in --encoding cp1252"


def read_text(
    path: FilePath, encoding: str | None = None, *, any_size: bool = False, advice: str = _ADVICE
) -> str:
    """In UTF-8, unless `encoding` or a byte-order mark says otherwise. Line ends are kept."""
    try:
        with open_bytes(os.fspath(path)) as stream:
            content = stream.read(None if any_size else MAX_TEXT_BYTES + 1)
        if len(content) > MAX_TEXT_BYTES and not any_size:
            raise InputError(f"over the limit of {MAX_TEXT_BYTES:,} bytes: split it")
        encoding = text_encoding(content, encoding)
        text = content.decode(encoding).removeprefix("\ufeff")
        if "\0" in text:
            raise InputError(f"not text in {encoding}: {advice}")
    except LookupError as error:
        raise InputError(f"{encoding!r} is not a text encoding") from error
    except UnicodeError as error:
        raise InputError(f"{source_name(path)}: {error}: {advice}") from error
    except InputError as error:
        raise InputError(f"{source_name(path)}: {error}") from error
    return text

"""A whole file as text."""

import codecs
import os
import re

import webencodings

from afazio.errors import InputError
from afazio.formats.rows import source_name
from afazio.formats.streams import END_OF_FILE, open_bytes, text_encoding
from afazio.options import FilePath

MAX_TEXT_BYTES = 20_000_000

_HEAD_BYTES = 4096
_CHARSET = re.compile(rb"""<(?:meta[^<>]*charset|\?xml[^<>]*encoding)\s*=["' ]*([\w-]+)""", re.I)
_ADVICE = "save it as UTF-8, or name its encoding, as in --encoding cp1252"


def read_text(
    path: FilePath, encoding: str | None = None, *, any_size: bool = False, advice: str = _ADVICE
) -> str:
    """In UTF-8, unless `encoding`, a byte-order mark or an HTML page says otherwise.

    A carriage return alone becomes a line feed. Other line ends are kept, and so are offsets.
    """
    try:
        with open_bytes(os.fspath(path)) as stream:
            content = stream.read(None if any_size else MAX_TEXT_BYTES + 1)
        if len(content) > MAX_TEXT_BYTES and not any_size:
            raise InputError(f"over the limit of {MAX_TEXT_BYTES:,} bytes: split it")
        encoding = text_encoding(content, encoding or _declared_encoding(path, content))
        text = content.decode(encoding).removeprefix("\ufeff").removesuffix(END_OF_FILE)
        if text.startswith("{\\rtf1"):
            raise InputError("this is rich text (RTF): save it as plain text")
        if "\0" in text:
            raise InputError(f"not text in {encoding}: {advice}")
    except LookupError as error:
        raise InputError(f"{encoding!r} is not a text encoding") from error
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        place = f"{source_name(path)}: line {line}"
        raise InputError(f"{place}: the text is not valid {encoding}: {advice}") from error
    except UnicodeError as error:
        raise InputError(f"{source_name(path)}: {error}: {advice}") from error
    except InputError as error:
        raise InputError(f"{source_name(path)}: {error}") from error
    return re.sub(r"\r(?!\n)", "\n", text)


def _declared_encoding(path: FilePath, content: bytes) -> str | None:
    is_page = re.search(r"\.x?html?(\.gz)?$", os.fspath(path), re.IGNORECASE)
    if not is_page or content.startswith(codecs.BOM_UTF8):
        return None
    label = _CHARSET.search(content[:_HEAD_BYTES])
    known = webencodings.lookup(label[1].decode()) if label else None
    # A page that can be searched as ASCII is not UTF-16, whatever it says.
    return known.codec_info.name if known and not known.name.startswith("utf-16") else None

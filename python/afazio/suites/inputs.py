"""The small files that describe a suite: specifications, constraints and formulas."""

import json
import math
import os
from collections.abc import Iterable
from pathlib import Path

from afazio import bridge
from afazio.errors import InputError
from afazio.options import FilePath

_MAX_BYTES = 20_000_000


def read_text(path: FilePath) -> str:
    """A UTF-8 file's text, with or without a byte order mark."""
    try:
        with open(path, "rb") as file:
            content = file.read(_MAX_BYTES + 1)
        if len(content) > _MAX_BYTES:
            raise InputError(f"{path}: over the limit of {_MAX_BYTES:,} bytes")
        return content.decode("utf-8-sig")
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        raise InputError(f"{path}: not UTF-8 text; save it as UTF-8") from error


def read_json(path: FilePath) -> object:
    """A JSON file's value."""
    try:
        return json.loads(read_text(path))
    except json.JSONDecodeError as error:
        raise InputError(f"{path}:{error.lineno}: not JSON: {error.msg}") from error
    except RecursionError as error:
        raise InputError(f"{path}: nested too deeply") from error


def is_number(value: object) -> bool:
    """Whether a JSON value is a finite number."""
    if isinstance(value, float):
        return math.isfinite(value)
    return isinstance(value, int) and not isinstance(value, bool)


def load_lexicons(files: Iterable[FilePath]) -> str:
    """The name by which this process's Prolog knows the lexicons with a user's files."""
    paths = [os.fspath(Path(file).absolute()) for file in files]
    return str(bridge.call("lexicon", "load_lexicons", paths))

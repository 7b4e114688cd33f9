"""The small files that describe a suite: specifications, constraints and formulas."""

import json
import math
import os
from collections.abc import Iterable
from pathlib import Path

from afazio.errors import InputError
from afazio.formats.texts import read_text
from afazio.options import FilePath
from afazio.prolog import bridge


def read_source(path: FilePath) -> str:
    """The text of such a file. No option names its encoding."""
    return read_text(path, advice="save it as UTF-8")


def read_json(path: FilePath) -> object:
    """A JSON file's value."""
    try:
        return json.loads(read_source(path))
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

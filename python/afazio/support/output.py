"""Write to files and terminals. Errors name the file and the cause."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import BinaryIO, cast

from afazio.errors import InputError
from afazio.options import FilePath

_ADVICE = "choose another name, or use --overwrite"
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def check_writable(
    path: FilePath, overwrite: bool, source: FilePath | None = None, advice: str = _ADVICE
) -> None:
    """Refuse, before a long job, a path that can't be written, or is the job's `source`."""
    file = Path(path)
    if file.is_dir():
        raise InputError(f"{path} is a folder: name a file")
    if not file.parent.is_dir():
        raise InputError(f"{path}: there is no folder {file.parent}")
    if source and file.is_file() and os.path.exists(source) and file.samefile(source):
        raise InputError(f"{path} is the input: choose another name for the output")
    if file.is_file() and not overwrite:
        raise _exists(path, advice)
    if not os.access(file if file.exists() else file.parent, os.W_OK):
        raise InputError(f"{path}: permission denied")


@contextmanager
def open_output(path: FilePath | None, overwrite: bool = True) -> Iterator[BinaryIO]:
    """A file to write bytes to; standard output for None."""
    mode = "wb" if overwrite else "xb"
    try:
        sys.stdout.flush()
        with open(path, mode) if path else nullcontext(sys.stdout.buffer) as file:
            yield cast(BinaryIO, file)
            file.flush()
    except FileExistsError as error:
        raise _exists(path) from error
    except BrokenPipeError:
        raise
    except OSError as error:
        raise InputError(f"{path or 'standard output'}: {error.strerror}") from error


def write_text(path: FilePath | None, text: str) -> None:
    """Write UTF-8 to a file, or to standard output."""
    with open_output(path) as file:
        file.write(text.encode(errors="replace"))


def without_controls(text: str) -> str:
    """Text with a space in place of each character that a terminal would obey."""
    return _CONTROLS.sub(" ", text)


def _exists(path: FilePath | None, advice: str = _ADVICE) -> InputError:
    return InputError(f"{path} exists: {advice}")

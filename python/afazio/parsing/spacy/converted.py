"""The transformer's converted files in the user's cache: made once, and again if damaged."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from filelock import FileLock

from afazio.errors import MissingComponentError
from afazio.support.paths import cache_directory

GRAPH, EMBEDDINGS, PIECES = "encoder.onnx", "embeddings.npy", "pieces.msgpack"

_SIZES = "sizes.json"
_EXPORT_VERSION = 3


def converted_folder(model: Path) -> Path:
    """Where the converted `model` is kept. It may not exist yet."""
    return cache_directory() / f"{model.name}-onnx-{_EXPORT_VERSION}"


def is_whole(folder: Path) -> bool:
    """Whether each file has the size that it was written with."""
    try:
        return bool(json.loads((folder / _SIZES).read_bytes()) == _sizes(folder))
    except (OSError, ValueError):
        return False


def exported(model: Path) -> Path:
    """The folder that holds the converted `model`, which is converted now if need be."""
    folder = converted_folder(model)
    if is_whole(folder):
        return folder
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{folder}.lock"):
            if not is_whole(folder):
                _export(model, folder)
    except OSError as error:
        raise MissingComponentError(
            f"cannot write the converted parser model to {folder}: {error.strerror};"
            " set AFAZIO_CACHE to a folder with 200 MB free"
        ) from error
    return folder


def _sizes(folder: Path) -> dict[str, int]:
    return {name: (folder / name).stat().st_size for name in (GRAPH, EMBEDDINGS, PIECES)}


def _export(model: Path, folder: Path) -> None:
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        unfinished = Path(scratch) / "model"
        unfinished.mkdir()
        program = [sys.executable, "-P", "-m", "afazio.parsing.spacy.transformer_export"]
        result = subprocess.run(
            [*program, model / "transformer" / "model", unfinished],
            env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
            capture_output=True,
            text=True,
        )
        if result.returncode:
            cause = result.stderr.strip().rpartition("\n")[2] or f"status {result.returncode}"
            raise MissingComponentError(f"cannot convert {model.name} into {folder}: {cause}")
        (unfinished / _SIZES).write_text(json.dumps(_sizes(unfinished)))
        if folder.exists():
            shutil.rmtree(folder)
        unfinished.rename(folder)

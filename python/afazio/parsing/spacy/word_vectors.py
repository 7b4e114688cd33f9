"""A model's word vectors, mapped from disk: spaCy would build a table of 685,000 keys."""

import os
import re
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
import srsly
from spacy.strings import get_string_id

from afazio.support.paths import cache_directory


class WordVectors:
    """The vectors of the model in `folder`."""

    def __init__(self, folder: Path) -> None:
        self._vectors = np.asarray(np.load(folder / "vocab" / "vectors", mmap_mode="r"))
        self._keys, self._rows = np.asarray(_index(folder))

    def __call__(self, words: Sequence[str]) -> Any:
        """Each word's vector. An unknown word gets the mean of its hyphenated parts, or zeros."""
        keys = np.array([get_string_id(word) for word in words], np.uint64)
        places = np.searchsorted(self._keys, keys) % len(self._keys)
        vectors = self._vectors[self._rows[places]]
        for n in np.flatnonzero(self._keys[places] != keys).tolist():
            parts = re.findall("-|[^-]+", words[n])
            vectors[n] = self(parts).mean(axis=0) if len(parts) > 1 else 0
        return vectors


def _index(folder: Path) -> Any:
    """The sorted keys, and their rows. It is kept in the user's cache, if that can be written."""
    file = cache_directory() / f"{folder.name}-vector-index.npy"
    with suppress(OSError, ValueError, EOFError):
        return np.load(file, mmap_mode="r")
    rows = srsly.read_msgpack(folder / "vocab" / "key2row")
    index = np.array([list(rows), list(rows.values())], np.uint64)
    index = np.ascontiguousarray(index[:, index[0].argsort()])
    with suppress(OSError):
        file.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=file.parent) as scratch:
            np.save(Path(scratch) / file.name, index)
            os.replace(Path(scratch) / file.name, file)
    return index

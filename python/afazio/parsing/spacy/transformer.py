"""Run the encoder of spaCy's transformer model with ONNX Runtime."""

import os
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate, chain
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
import srsly
from filelock import FileLock
from numpy.typing import NDArray

from afazio.errors import MissingComponentError
from afazio.support.paths import cache_directory

if TYPE_CHECKING:
    from spacy.tokens import Doc

GRAPH, EMBEDDINGS, PIECES = "encoder.onnx", "embeddings.npy", "pieces.msgpack"

_EXPORT_VERSION = 2
# The model was trained on windows of this many pieces, this far apart.
_WINDOW, _STRIDE = 144, 104
_BATCH_PIECES = 256
_PADDING_STEP = 8

Vectors = NDArray[np.float32]


def exported(model: Path) -> Path:
    """The folder in the user's cache that holds the converted `model`; made on first use."""
    folder = cache_directory() / f"{model.name}-onnx-{_EXPORT_VERSION}"
    if folder.is_dir():
        return folder
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{folder}.lock"):
            if not folder.is_dir():
                _export(model, folder)
    except OSError as error:
        raise MissingComponentError(
            f"cannot write the converted parser model to {folder}: {error.strerror};"
            " set AFAZIO_CACHE to a folder with 200 MB free"
        ) from error
    return folder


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
        unfinished.rename(folder)


class Transformer:
    """Gives each token a vector that depends on its own sentence alone, to the last bit."""

    def __init__(self, model: Path) -> None:
        os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")  # It is read on import.
        try:
            import onnxruntime
            from curated_tokenizers import ByteBPEProcessor  # type: ignore[attr-defined]
        except ModuleNotFoundError as error:
            raise MissingComponentError(
                f"the transformer parser needs {error.name};"
                " run: python -m pip install 'afazio[transformer]'"
            ) from error

        folder = exported(model)
        pieces = srsly.read_msgpack(folder / PIECES)
        self._pieces = ByteBPEProcessor(pieces["vocab"], [tuple(m) for m in pieces["merges"]])
        self._marks = [pieces["vocab"][mark] for mark in ("<s>", "</s>")]
        self._embeddings = np.load(folder / EMBEDDINGS, mmap_mode="r")
        options = onnxruntime.SessionOptions()
        threads = os.environ.get("OMP_NUM_THREADS", "")
        options.intra_op_num_threads = int(threads) if threads.isdecimal() else 0
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        options.enable_mem_pattern = False
        self._session = onnxruntime.InferenceSession(
            folder / GRAPH, options, providers=["CPUExecutionProvider"]
        )

    def predict(self, docs: Sequence["Doc"]) -> list[Vectors]:
        """For each sentence, the mean of each token's pieces in the last layer."""
        tokens = [self._split(doc) for doc in docs]
        sentences = [[self._marks[0], *chain(*words), self._marks[1]] for words in tokens]
        starts = [range(0, max(len(s) - _WINDOW + _STRIDE, 1), _STRIDE) for s in sentences]
        windows = [
            sentence[start : start + _WINDOW]
            for sentence, offsets in zip(sentences, starts, strict=True)
            for start in offsets
        ]
        encoded = iter(self._encode(windows))
        results: list[Vectors] = []
        for words, offsets in zip(tokens, starts, strict=True):
            vectors = next(encoded)
            for start in offsets[1:]:
                window, shared = next(encoded), len(vectors) - start
                overlap = (vectors[start:] + window[:shared]) / 2
                vectors = np.concatenate([vectors[:start], overlap, window[shared:]])
            sizes = [len(word) for word in words]
            sums = np.add.reduceat(vectors[1:-1], [0, *accumulate(sizes[:-1])])
            results.append(np.divide(sums, np.array(sizes)[:, None], dtype=np.float32))
        return results

    def _split(self, doc: "Doc") -> list[list[int]]:
        spaces = ["", *(token.whitespace_ for token in doc)]
        return [self._pieces.encode_as_ids(spaces[token.i] + token.text) for token in doc]

    def _encode(self, windows: Sequence[list[int]]) -> list[Vectors]:
        vectors: dict[int, Vectors] = {}
        for width, batch in _batches(windows):
            sizes = np.array([len(windows[i]) for i in batch])
            real = np.arange(width) < sizes[:, None]
            rows = np.flatnonzero(real)
            pieces = [piece for i in batch for piece in windows[i]]
            inputs = {
                "words": self._embeddings[pieces].astype(np.float32),
                "positions": rows % width,
                "slots": np.cumsum(real).reshape(real.shape) - 1,
                "mask": np.where(real, 0, -1e9).astype(np.float32)[:, None, None, :],
                "rows": rows,
            }
            (output,) = self._session.run(None, inputs)
            vectors.update(zip(batch, np.split(output, np.cumsum(sizes)[:-1]), strict=True))
        return [vectors[i] for i in range(len(windows))]


def _batches(windows: Sequence[list[int]]) -> Iterator[tuple[int, list[int]]]:
    """Group windows by padded width. Their own length sets it, since it affects rounding."""
    by_width = defaultdict(list)
    for i, window in enumerate(windows):
        by_width[len(window) + -len(window) % _PADDING_STEP].append(i)
    for width, members in by_width.items():
        size = max(_BATCH_PIECES // width, 1)
        for start in range(0, len(members), size):
            yield width, members[start : start + size]

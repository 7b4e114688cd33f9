"""Run an encoder with 8-bit weights in ONNX Runtime."""

import hashlib
import json
import os
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from filelock import FileLock
from numpy.typing import NDArray
from tokenizers import Encoding, Tokenizer

from afazio.assist.networks.architecture import Architecture
from afazio.assist.networks.fetching import CONFIG, TOKENIZER, WEIGHTS, model_file
from afazio.assist.networks.marks import defused
from afazio.errors import InputError, MissingComponentError
from afazio.support import padding
from afazio.support.paths import cache_directory

_GRAPH, _EMBEDDINGS = "encoder.onnx", "embeddings.npy"
_CONVERSION_VERSION = 2
_BATCH_PIECES = 384

Vectors = NDArray[np.float32]


def read_config(model: str) -> dict[str, Any]:
    """A model's `config.json`."""
    if (file := model_file(model, CONFIG)) is None:
        raise InputError(f"cannot use the model {model}: it has no {CONFIG}")
    try:
        return dict(json.loads(file.read_bytes()))
    except (OSError, ValueError, TypeError) as error:
        raise InputError(f"cannot use the model {model}: {file}: {error}") from error


def load_encoder(model: str, config: Mapping[str, Any]) -> "Encoder | None":
    """None if the model's architecture or files are of another kind."""
    try:
        shape = Architecture.of(config)
    except (KeyError, TypeError):
        return None
    is_brain_float = "bfloat16" in (config.get("dtype"), config.get("torch_dtype"))
    if not shape or is_brain_float or not (tokenizer := model_file(model, TOKENIZER)):
        return None
    weights = model_file(model, WEIGHTS)
    return Encoder(shape, tokenizer, _converted(model, weights, shape)) if weights else None


def _converted(model: str, weights: Path, shape: Architecture) -> Path:
    """The folder in the user's cache that holds the converted weights; made on first use."""
    status = weights.stat()
    key = repr((weights.resolve(), status.st_size, status.st_mtime_ns, shape, _CONVERSION_VERSION))
    digest = hashlib.sha256(key.encode(errors="replace")).hexdigest()[:16]
    folder = cache_directory() / "models" / f"{Path(model).resolve().name}-{digest}"
    if folder.is_dir():
        return folder

    from safetensors import SafetensorError

    from afazio.assist.networks.conversion import convert

    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{folder}.lock"), tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
            if not folder.is_dir():
                unfinished = Path(scratch, "model")
                unfinished.mkdir()
                convert(weights, shape, unfinished / _GRAPH, unfinished / _EMBEDDINGS)
                unfinished.rename(folder)
    except OSError as error:
        raise MissingComponentError(
            f"cannot write the converted model to {folder}: {error.strerror};"
            " set AFAZIO_CACHE to a folder with 400 MB free"
        ) from error
    except (SafetensorError, KeyError, ValueError, TypeError) as error:
        raise InputError(f"cannot use the model {model}: {weights} is damaged: {error}") from error
    return folder


class Encoder:
    """Gives each text a result that depends on that text alone, to the last bit."""

    def __init__(self, shape: Architecture, tokenizer: Path, folder: Path) -> None:
        os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")  # It is read on import.
        import onnxruntime

        self.shape = shape
        self._tokenizer = Tokenizer.from_file(str(tokenizer))
        self._tokenizer.no_truncation()
        self._tokenizer.no_padding()
        added = self._tokenizer.get_added_tokens_decoder().values()
        self._marks = tuple(token.content for token in added if token.special)
        self._embeddings = np.load(folder / _EMBEDDINGS, mmap_mode="r")
        options = onnxruntime.SessionOptions()
        threads = os.environ.get("OMP_NUM_THREADS", "")
        options.intra_op_num_threads = int(threads) if threads.isdecimal() else 0
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        options.enable_mem_pattern = False
        self._session = onnxruntime.InferenceSession(
            folder / _GRAPH, options, providers=["CPUExecutionProvider"]
        )
        self._inputs = {each.name for each in self._session.get_inputs()}

    @property
    def classifies(self) -> bool:
        """Whether a result is a row of logits, and not a vector for each piece."""
        return "firsts" in self._inputs

    def split(self, text: str, second: str | None = None) -> Encoding:
        """The word pieces of a text or a pair, however many."""
        other = None if second is None else defused(second, self._marks)
        return self._tokenizer.encode(defused(text, self._marks), other)

    def run(self, texts: Sequence[Encoding]) -> list[Vectors]:
        """Each text's result. Pieces beyond the architecture's positions are not read."""
        pieces = [text.ids[: self.shape.positions] for text in texts]
        results: dict[int, Vectors] = {}
        for width, batch in padding.batches(pieces, _BATCH_PIECES):
            sizes = np.array([len(pieces[i]) for i in batch])
            inputs = self._layout(sizes, width)
            ids = [piece for i in batch for piece in pieces[i]]
            inputs["words"] = self._embeddings[ids].astype(np.float32)
            types = [texts[i].type_ids[: self.shape.positions] for i in batch]
            inputs["types"] = np.concatenate(types) * (self.shape.kind == "bert")
            (output,) = self._session.run(None, {name: inputs[name] for name in self._inputs})
            parts = output[:-1] if self.classifies else np.split(output, np.cumsum(sizes)[:-1])
            results.update(zip(batch, parts, strict=True))
        return [results[i] for i in range(len(texts))]

    def _layout(self, sizes: NDArray[np.int64], width: int) -> dict[str, Any]:
        inputs = padding.layout(sizes, width)
        # One more than is needed, since a product of a single row is rounded another way.
        inputs["firsts"] = np.append(np.cumsum(sizes) - sizes, 0)
        if self.shape.buckets:
            distances = self.shape.relative_positions(width)
            inputs["buckets"] = np.arange(distances.min(), distances.max() + 1)
            inputs["distances"] = (distances - distances.min()).astype(np.int32)
        return inputs

"""Run the encoder of spaCy's transformer model with ONNX Runtime."""

import os
from collections.abc import Sequence
from itertools import accumulate, chain
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
import srsly
from numpy.typing import NDArray

from afazio.parsing.spacy.converted import EMBEDDINGS, GRAPH, PIECES, exported
from afazio.support import padding

if TYPE_CHECKING:
    from spacy.tokens import Doc

# The model was trained on windows of this many pieces, this far apart.
_WINDOW, _STRIDE = 144, 104
_BATCH_PIECES = 256

Vectors = NDArray[np.float32]


class Transformer:
    """Gives each token a vector that depends on its own sentence alone, to the last bit."""

    def __init__(self, model: Path) -> None:
        os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")  # It is read on import.
        import onnxruntime
        from curated_tokenizers import ByteBPEProcessor  # type: ignore[attr-defined]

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
        for width, batch in padding.batches(windows, _BATCH_PIECES):
            sizes = np.array([len(windows[i]) for i in batch])
            pieces = [piece for i in batch for piece in windows[i]]
            inputs = padding.layout(sizes, width)
            inputs["words"] = self._embeddings[pieces].astype(np.float32)
            (output,) = self._session.run(None, inputs)
            vectors.update(zip(batch, np.split(output, np.cumsum(sizes)[:-1]), strict=True))
        return [vectors[i] for i in range(len(windows))]

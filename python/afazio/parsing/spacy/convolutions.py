"""The encoder of spaCy's small models, made cheaper and independent of the batch."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from spacy.ml.models import MaxoutWindowEncoder, MultiHashEmbed, build_Tok2Vec_model
from spacy.tokens import Doc
from thinc.api import Model, NumpyOps, Ragged

from afazio.parsing.spacy.internals import wrap_forward
from afazio.parsing.spacy.word_vectors import WordVectors

_BLOCK_ROWS = 48
_TYPE: Any = ["ORTH", "NORM", "SPACY"]
_MOST_TYPES = 30_000

Layer = Model[Any, Any]


def encoder(embed: dict[str, Any], encode: dict[str, Any], folder: Path) -> Layer:
    """The network with these settings, ready for the saved weights of the model in `folder`."""
    embedding = MultiHashEmbed(**embed | {"width": encode["width"]})
    wrap_forward(embedding, _ByType)
    model = build_Tok2Vec_model(embedding, MaxoutWindowEncoder(**encode))
    operations = _BlockOps()
    for layer in model.walk():
        layer.ops = operations
        if layer.name == "static_vectors":
            wrap_forward(layer, lambda _: partial(_projected, WordVectors(folder)))
    return model


def _projected(
    vectors: WordVectors, layer: Layer, docs: Sequence[Doc], is_train: bool
) -> tuple[Ragged, None]:
    found = vectors([word.text for doc in docs for word in doc])
    weights: Any = layer.get_param("W")
    lengths = layer.ops.asarray1i([len(doc) for doc in docs])
    return Ragged(layer.ops.gemm(found, weights, trans2=True), lengths), None


class _ByType:
    """Runs the embedding layer, which sees no context, once for each type of word."""

    def __init__(self, forward: Any) -> None:
        self._forward = forward
        self._known: dict[tuple[int, ...], Any] = {}

    def __call__(self, layer: Layer, docs: Sequence[Doc], is_train: bool) -> tuple[Any, None]:
        known = self._known
        if len(known) > _MOST_TYPES:
            known.clear()
        types = [list(map(tuple, doc.to_array(_TYPE).tolist())) for doc in docs]
        if new := list({each for sentence in types for each in sentence if each not in known}):
            words, norms, spaces = zip(*new, strict=True)
            vocab = docs[0].vocab
            doc = Doc(vocab, [vocab.strings[word] for word in words], list(map(bool, spaces)))
            for token, norm in zip(doc, norms, strict=True):
                token.norm_ = vocab.strings[norm]
            (vectors,), _ = self._forward(layer, [doc], is_train)
            known.update(zip(new, vectors, strict=True))
        return [np.array([known[each] for each in sentence]) for sentence in types], None


class _BlockOps(NumpyOps):  # type: ignore[misc]
    """Multiplies with NumPy's BLAS, which is faster than spaCy's own.

    Every call has the same number of rows, so that rounding does not depend on the batch.
    """

    def gemm(self, x: Any, y: Any, trans2: bool = False) -> Any:
        blocks = np.zeros((-(-len(x) // _BLOCK_ROWS), _BLOCK_ROWS, x.shape[1]), np.float32)
        blocks.reshape(-1, x.shape[1])[: len(x)] = x
        product = blocks @ (y.T if trans2 else y)
        return product.reshape(-1, product.shape[2])[: len(x)]

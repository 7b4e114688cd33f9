"""Convert an encoder's weights to an 8-bit ONNX graph. It needs no PyTorch, and runs once."""

import math
from pathlib import Path

import numpy as np
import onnx
from onnx import TensorProto
from safetensors.numpy import load_file

from afazio.assist.networks.architecture import Architecture
from afazio.support.onnx_graph import Floats, Graph

_PREFIXES = ("deberta.", "roberta.", "bert.")
_EMBEDDING_NORM = "embeddings.LayerNorm"
_LEAST_MAPPED_BYTES = 1024


def convert(source: Path, shape: Architecture, graph: Path, embeddings: Path) -> None:
    """Write the graph and the word embeddings of the safetensors file `source`.

    The graph gives a classifier's logits, or if the model has none the last layer's rows.
    """
    weights = {_unprefixed(name): value for name, value in load_file(source).items()}
    np.save(embeddings, weights.pop("embeddings.word_embeddings.weight").astype(np.float16))
    weights = {name: value.astype(np.float32) for name, value in weights.items()}
    # Weights in a file of their own are mapped into memory, so that workers share them.
    onnx.save(
        _Encoder(weights, shape).model(),
        graph,
        save_as_external_data=True,
        location=f"{graph.name}.data",
        size_threshold=_LEAST_MAPPED_BYTES,
    )


def _unprefixed(name: str) -> str:
    return name.partition(".")[2] if name.startswith(_PREFIXES) else name


class _Encoder:
    """Rows are the pieces of several texts, end to end, without padding.

    Only attention needs a rectangle: `slots` lays the rows out in one, `mask` hides its padding
    and `rows` reads them back. `firsts` are the rows that open a text.
    """

    def __init__(self, weights: dict[str, Floats], shape: Architecture) -> None:
        self._weights, self._shape = weights, shape
        self._graph = Graph(weights, shape.epsilon)
        self._op = self._graph.op
        self._inputs = dict.fromkeys(["words", "mask"], TensorProto.FLOAT)
        self._inputs |= dict.fromkeys(["slots", "rows"], TensorProto.INT64)
        self._classifies = any(name.startswith("classifier.") for name in weights)

    def model(self) -> onnx.ModelProto:
        graph, op, norm = self._graph, self._op, _EMBEDDING_NORM
        x = graph.norm(norm, self._embedded())
        distances = self._distances() if self._shape.buckets else None
        for layer in range(self._shape.layers):
            name = f"encoder.layer.{layer}."
            attended = self._attention(name + "attention.self", x, norm, distances)
            if self._classifies and layer == self._shape.layers - 1:
                self._inputs["firsts"] = TensorProto.INT64
                x, attended = op("Gather", x, "firsts"), op("Gather", attended, "firsts")
            norm = name + "attention.output.LayerNorm"
            attended = graph.linear(name + "attention.output.dense", attended)
            x = graph.norm(norm, op("Add", x, attended))
            hidden = op("Gelu", graph.linear(name + "intermediate.dense", x, norm))
            norm = name + "output.LayerNorm"
            hidden = graph.linear(name + "output.dense", hidden, gelu=True)
            x = graph.norm(norm, op("Add", x, hidden))
        return graph.model(self._inputs, self._logits(x) if self._classifies else x)

    def _embedded(self) -> str:
        if self._shape.buckets:
            return "words"
        self._inputs |= dict.fromkeys(["positions", "types"], TensorProto.INT64)
        places = self._weights["embeddings.position_embeddings.weight"]
        types = self._weights["embeddings.token_type_embeddings.weight"]
        placed = self._op("Gather", places[self._shape.first_position :], "positions")
        return self._op("Sum", "words", placed, self._op("Gather", types, "types"))

    def _distances(self) -> str:
        """Each two pieces' row among `buckets`, for every text and head."""
        self._inputs |= {"buckets": TensorProto.INT64, "distances": TensorProto.INT32}
        texts = self._op("Shape", "slots", end=1)
        size = self._op("Concat", texts, np.array([self._shape.heads, 1, 1]), axis=0)
        return self._op("Expand", "distances", size)

    def _attention(self, name: str, x: str, norm: str, distances: str | None) -> str:
        op, shape, weights = self._op, self._shape, self._weights
        parts = [f"{name}.{part}{'_proj' * bool(distances)}" for part in ("query", "key", "value")]
        scale = np.float32(1 / math.sqrt(shape.width / shape.heads * (3 if distances else 1)))
        for kind in ".weight", ".bias":
            weights[parts[0] + kind] = weights[parts[0] + kind] * scale
            weights[name + kind] = np.concatenate([weights[part + kind] for part in parts])
        laid_out = op("Gather", self._graph.linear(name, x, norm), "slots")
        heads = op("Reshape", laid_out, np.array([0, 0, 3, shape.heads, -1]))
        query, key, value = (
            op("Transpose", op("Gather", heads, np.array(part), axis=2), perm=order)
            for part, order in enumerate([(0, 2, 1, 3), (0, 2, 3, 1), (0, 2, 1, 3)])
        )
        scores = op("Add", op("MatMul", query, key), "mask")
        if distances:
            keys = op("Gather", self._projected_distances(parts[1]), "buckets", axis=1)
            queries = op("Gather", self._projected_distances(parts[0]), "buckets", axis=1)
            to_place = op("MatMul", query, op("Transpose", keys, perm=(0, 2, 1)))
            scores = op("Add", scores, op("GatherElements", to_place, distances, axis=3))
            from_place = op("MatMul", queries, key)
            scores = op("Add", scores, op("GatherElements", from_place, distances, axis=2))
        joined = op(
            "Transpose", op("MatMul", self._graph.softmax(scores), value), perm=(0, 2, 1, 3)
        )
        return op("Gather", op("Reshape", joined, np.array([-1, shape.width])), "rows")

    def _projected_distances(self, layer: str) -> Floats:
        """DeBERTa's table of distances as each head sees it, which no text changes."""
        weights = self._weights
        table = weights["encoder.rel_embeddings.weight"]
        spread = np.sqrt(table.var(axis=1, keepdims=True) + self._shape.epsilon)
        table = (table - table.mean(axis=1, keepdims=True)) / spread
        table = table * weights["encoder.LayerNorm.weight"] + weights["encoder.LayerNorm.bias"]
        table = table @ weights[layer + ".weight"].T + weights[layer + ".bias"]
        by_head = table.reshape(len(table), self._shape.heads, -1).transpose(1, 0, 2)
        return np.ascontiguousarray(by_head, np.float32)

    def _logits(self, x: str) -> str:
        is_roberta = self._shape.kind == "roberta"
        pooler = "classifier.dense" if is_roberta else "pooler.dense"
        pooled = self._op("Gelu" if self._shape.buckets else "Tanh", self._dense(pooler, x))
        return self._dense("classifier.out_proj" if is_roberta else "classifier", pooled)

    def _dense(self, name: str, x: str) -> str:
        weight, bias = self._weights[name + ".weight"], self._weights[name + ".bias"]
        return self._op("Gemm", x, weight, bias, transB=1)

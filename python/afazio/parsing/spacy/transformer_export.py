"""Convert the RoBERTa encoder of spaCy's transformer model to an 8-bit ONNX graph.

ONNX Runtime's own quantiser scales activations by the range of a whole batch, so a sentence's
parse would depend on its neighbours. This graph scales each word piece by itself.

It runs once, as a program of its own, so that PyTorch never enters the process that parses.
"""

import io
import math
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import srsly
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

from afazio.parsing.spacy.converted import EMBEDDINGS, GRAPH, PIECES

Floats = NDArray[np.float32]

_HEADS = 12
_LEAST_GELU, _GELU_ZERO = -0.17, 12
_FIRST_POSITION = 2
_OUTLIERS = 8
# Without VNNI, two products of a byte and a weight are summed in 16 bits; larger weights overflow.
_LARGEST_WEIGHT = 64


def export(source: Path, folder: Path) -> None:
    """Write the graph, the word embeddings and the vocabulary of the model file `source`."""
    import torch

    model = srsly.msgpack_loads(source.read_bytes())
    (pieces,) = (a["byte_bpe_processor"] for a in model["attrs"] if "byte_bpe_processor" in a)
    ((shim,),) = filter(None, model.pop("shims"))
    state = torch.load(
        io.BytesIO(srsly.msgpack_loads(shim)["state"]), map_location="cpu", weights_only=True
    )
    weights = {name.removeprefix("curated_encoder."): w.numpy() for name, w in state.items()}
    (folder / PIECES).write_bytes(pieces)
    words = weights["embeddings.inner.word_embeddings.weight"]
    np.save(folder / EMBEDDINGS, words.astype(np.float16))
    onnx.save(_Encoder(weights).model(), folder / GRAPH)


class _Encoder:
    """Builds the graph. Rows are the pieces of several sentences, end to end, without padding.

    Only attention needs a rectangle: `slots` lays the rows out in one, `mask` hides its padding
    and `rows` reads them back.
    """

    def __init__(self, weights: Mapping[str, Floats]) -> None:
        self._weights = weights
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[TensorProto] = []

    def model(self) -> onnx.ModelProto:
        places = self._weights["embeddings.inner.position_embeddings.weight"][_FIRST_POSITION:]
        places = places + self._weights["embeddings.inner.token_type_embeddings.weight"][0]
        norm = "embeddings.inner.layer_norm"
        x = self._norm(norm, "words", self._op("Gather", places, "positions"))
        layer = 0
        while f"layers.{layer}.mha.input.weight" in self._weights:
            name = f"layers.{layer}."
            attended = self._attention(self._linear(name + "mha.input", x, norm))
            norm = name + "attn_output_layernorm"
            x = self._norm(norm, x, self._linear(name + "mha.output", attended))
            hidden = self._op("Gelu", self._linear(name + "ffn.intermediate", x, norm))
            norm = name + "ffn_output_layernorm"
            x = self._norm(norm, x, self._linear(name + "ffn.output", hidden, gelu=True))
            layer += 1
        describe = helper.make_tensor_value_info
        inputs = [describe(name, TensorProto.FLOAT, None) for name in ("words", "mask")]
        inputs += [describe(n, TensorProto.INT64, None) for n in ("positions", "slots", "rows")]
        outputs = [describe(x, TensorProto.FLOAT, None)]
        return helper.make_model(
            helper.make_graph(self._nodes, "encoder", inputs, outputs, self._constants),
            opset_imports=[helper.make_opsetid("", 20), helper.make_opsetid("com.microsoft", 1)],
            ir_version=9,
        )

    def _attention(self, projected: str) -> str:
        width = len(self._weights["embeddings.inner.layer_norm.weight"])
        laid_out = self._op("Gather", projected, "slots")
        heads = self._op("Reshape", laid_out, np.array([0, 0, 3, _HEADS, -1]))
        query, key, value = (
            self._op("Transpose", self._op("Gather", heads, np.array(part), axis=2), perm=order)
            for part, order in enumerate([(0, 2, 1, 3), (0, 2, 3, 1), (0, 2, 1, 3)])
        )
        scale = np.float32(1 / math.sqrt(width / _HEADS))
        scores = self._op("Add", self._op("Mul", self._op("MatMul", query, key), scale), "mask")
        mixed = self._op("MatMul", self._op("Softmax", scores), value)
        joined = self._op("Transpose", mixed, perm=(0, 2, 1, 3))
        return self._op("Gather", self._op("Reshape", joined, np.array([-1, width])), "rows")

    def _linear(self, name: str, x: str, norm: str | None = None, gelu: bool = False) -> str:
        """`x @ weight + bias`, where `x` comes from the layer norm `norm`, a GELU or neither."""
        weight = self._weights[name + ".weight"].T.copy()
        offset: str | Floats = self._weights[name + ".bias"]
        if norm:
            # A layer norm blows a few features up until rounding would erase the others.
            size = sum(np.abs(self._weights[f"{norm}.{part}"]) for part in ("weight", "bias"))
            large = np.sort(np.argsort(size, kind="stable")[-_OUTLIERS:])
            offset = self._op("Gemm", self._op("Gather", x, large, axis=1), weight[large], offset)
            others = np.ones(len(weight), np.float32)
            others[large] = weight[large] = 0
            x = self._op("Mul", x, others)
        zero = _GELU_ZERO if gelu else 128
        peak = self._op("ReduceMax", x if gelu else self._op("Abs", x), np.array([1]))
        if gelu:
            peak = self._op("Max", peak, np.float32(-_LEAST_GELU * (255 - zero) / zero))
        unit, zero_point = np.float32(1 / (255 - zero)), np.uint8(zero)
        small = self._op("QuantizeLinear", self._op("Div", x, peak), unit, zero_point)
        step = np.abs(weight).max(axis=0) / _LARGEST_WEIGHT
        product = self._op(
            "MatMulIntegerToFloat",
            *(small, np.rint(weight / step).astype(np.int8), unit, step, zero_point),
            domain="com.microsoft",
        )
        return self._op("Add", self._op("Mul", product, peak), offset)

    def _norm(self, name: str, x: str, residual: str) -> str:
        scale, bias = self._weights[name + ".weight"], self._weights[name + ".bias"]
        return self._op("LayerNormalization", self._op("Add", x, residual), scale, bias)

    def _op(self, kind: str, *inputs: Any, **attributes: Any) -> str:
        """Add a node and name its result. An input is such a name or a constant."""
        names = [value if isinstance(value, str) else self._constant(value) for value in inputs]
        result = f"node{len(self._nodes)}"
        self._nodes.append(helper.make_node(kind, names, [result], **attributes))
        return result

    def _constant(self, value: Any) -> str:
        name = f"constant{len(self._constants)}"
        self._constants.append(numpy_helper.from_array(np.asarray(value), name))
        return name


if __name__ == "__main__":
    export(Path(sys.argv[1]), Path(sys.argv[2]))

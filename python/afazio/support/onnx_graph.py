"""Build ONNX graphs whose matrix products use 8-bit weights.

ONNX Runtime's own quantiser scales activations by the range of a whole batch, so a text's result
would depend on its neighbours. These graphs scale each word piece by itself.
"""

from collections.abc import Mapping
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

Floats = NDArray[np.float32]

_LEAST_GELU, _GELU_ZERO = -0.17, 12
_OUTLIERS = 8
# Without VNNI, two products of a byte and a weight are summed in 16 bits; larger weights overflow.
_LARGEST_WEIGHT = 64


class Graph:
    """A graph in the making. Layers are named as in `weights`, less `.weight` and `.bias`."""

    def __init__(self, weights: Mapping[str, Floats], epsilon: float = 1e-5) -> None:
        self.weights = weights
        self._epsilon = epsilon
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[TensorProto] = []

    def model(self, inputs: Mapping[str, int], output: str) -> onnx.ModelProto:
        """The finished graph. `inputs` gives the element type of each."""
        describe = helper.make_tensor_value_info
        given = [describe(name, kind, None) for name, kind in inputs.items()]
        outputs = [describe(output, TensorProto.FLOAT, None)]
        return helper.make_model(
            helper.make_graph(self._nodes, "encoder", given, outputs, self._constants),
            opset_imports=[helper.make_opsetid("", 20), helper.make_opsetid("com.microsoft", 1)],
            ir_version=9,
        )

    def linear(self, name: str, x: str, norm: str | None = None, gelu: bool = False) -> str:
        """`x @ weight + bias`, where `x` comes from the layer norm `norm`, a GELU or neither."""
        weight = self.weights[name + ".weight"].T.copy()
        offset: str | Floats = self.weights[name + ".bias"]
        if norm:
            # A layer norm blows a few features up until rounding would erase the others.
            size = sum(np.abs(self.weights[f"{norm}.{part}"]) for part in ("weight", "bias"))
            large = np.sort(np.argsort(size, kind="stable")[-_OUTLIERS:])
            offset = self.op("Gemm", self.op("Gather", x, large, axis=1), weight[large], offset)
            others = np.ones(len(weight), np.float32)
            others[large] = weight[large] = 0
            x = self.op("Mul", x, others)
        zero = _GELU_ZERO if gelu else 128
        peak = self.op("ReduceMax", x if gelu else self.op("Abs", x), np.array([1]))
        if gelu:
            peak = self.op("Max", peak, np.float32(-_LEAST_GELU * (255 - zero) / zero))
        unit, zero_point = np.float32(1 / (255 - zero)), np.uint8(zero)
        small = self.op("QuantizeLinear", self.op("Div", x, peak), unit, zero_point)
        step = np.maximum(np.abs(weight).max(axis=0), np.float32(1e-12)) / _LARGEST_WEIGHT
        product = self.op(
            "MatMulIntegerToFloat",
            *(small, np.rint(weight / step).astype(np.int8), unit, step, zero_point),
            domain="com.microsoft",
        )
        return self.op("Add", self.op("Mul", product, peak), offset)

    def norm(self, name: str, x: str) -> str:
        """A layer norm."""
        scale, bias = self.weights[name + ".weight"], self.weights[name + ".bias"]
        return self.op("LayerNormalization", x, scale, bias, epsilon=self._epsilon)

    def softmax(self, x: str) -> str:
        """Along the last axis. The Softmax operator rounds differently with AVX-512 and AVX2."""
        last = np.array([-1])
        powers = self.op("Exp", self.op("Sub", x, self.op("ReduceMax", x, last)))
        return self.op("Div", powers, self.op("ReduceSum", powers, last))

    def op(self, kind: str, *inputs: Any, **attributes: Any) -> str:
        """Add a node and name its result. An input is such a name or a constant."""
        names = [value if isinstance(value, str) else self._constant(value) for value in inputs]
        result = f"node{len(self._nodes)}"
        self._nodes.append(helper.make_node(kind, names, [result], **attributes))
        return result

    def _constant(self, value: Any) -> str:
        name = f"constant{len(self._constants)}"
        self._constants.append(numpy_helper.from_array(np.asarray(value), name))
        return name

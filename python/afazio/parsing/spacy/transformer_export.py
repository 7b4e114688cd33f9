"""Convert the RoBERTa encoder of spaCy's transformer model to an 8-bit ONNX graph.

It runs once, as a program of its own, so that PyTorch never enters the process that parses.
"""

import io
import math
import sys
from pathlib import Path

import numpy as np
import onnx
import srsly
from onnx import TensorProto

from afazio.parsing.spacy.converted import EMBEDDINGS, GRAPH, PIECES
from afazio.support.onnx_graph import Graph

_HEADS = 12
_FIRST_POSITION = 2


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
    onnx.save(_Encoder(weights).build(), folder / GRAPH)


class _Encoder(Graph):
    """Builds the graph. Rows are the pieces of several sentences, end to end, without padding.

    Only attention needs a rectangle: `slots` lays the rows out in one, `mask` hides its padding
    and `rows` reads them back.
    """

    def build(self) -> onnx.ModelProto:
        places = self.weights["embeddings.inner.position_embeddings.weight"][_FIRST_POSITION:]
        places = places + self.weights["embeddings.inner.token_type_embeddings.weight"][0]
        norm = "embeddings.inner.layer_norm"
        x = self._residual(norm, "words", self.op("Gather", places, "positions"))
        layer = 0
        while f"layers.{layer}.mha.input.weight" in self.weights:
            name = f"layers.{layer}."
            attended = self._attention(self.linear(name + "mha.input", x, norm))
            norm = name + "attn_output_layernorm"
            x = self._residual(norm, x, self.linear(name + "mha.output", attended))
            hidden = self.op("Gelu", self.linear(name + "ffn.intermediate", x, norm))
            norm = name + "ffn_output_layernorm"
            x = self._residual(norm, x, self.linear(name + "ffn.output", hidden, gelu=True))
            layer += 1
        inputs = dict.fromkeys(("words", "mask"), TensorProto.FLOAT)
        inputs |= dict.fromkeys(("positions", "slots", "rows"), TensorProto.INT64)
        return self.model(inputs, x)

    def _residual(self, norm: str, x: str, added: str) -> str:
        return self.norm(norm, self.op("Add", x, added))

    def _attention(self, projected: str) -> str:
        width = len(self.weights["embeddings.inner.layer_norm.weight"])
        laid_out = self.op("Gather", projected, "slots")
        heads = self.op("Reshape", laid_out, np.array([0, 0, 3, _HEADS, -1]))
        query, key, value = (
            self.op("Transpose", self.op("Gather", heads, np.array(part), axis=2), perm=order)
            for part, order in enumerate([(0, 2, 1, 3), (0, 2, 3, 1), (0, 2, 1, 3)])
        )
        scale = np.float32(1 / math.sqrt(width / _HEADS))
        scores = self.op("Add", self.op("Mul", self.op("MatMul", query, key), scale), "mask")
        mixed = self.op("MatMul", self.softmax(scores), value)
        joined = self.op("Transpose", mixed, perm=(0, 2, 1, 3))
        return self.op("Gather", self.op("Reshape", joined, np.array([-1, width])), "rows")


if __name__ == "__main__":
    export(Path(sys.argv[1]), Path(sys.argv[2]))

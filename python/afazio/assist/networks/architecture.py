"""The encoders that can be run as 8-bit graphs, as a model's `config.json` describes them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

_DEBERTA_V3 = {
    "relative_attention": True,
    "share_att_key": True,
    "position_biased_input": False,
    "norm_rel_ebd": "layer_norm",
    "type_vocab_size": 0,
}


@dataclass(frozen=True, slots=True)
class Architecture:
    """BERT, RoBERTa or DeBERTa-v3."""

    kind: str
    layers: int
    heads: int
    width: int
    epsilon: float
    positions: int
    """How many word pieces it reads."""
    first_position: int
    buckets: int
    """DeBERTa sorts the distance between two pieces into this many buckets, each way."""

    @classmethod
    def of(cls, config: Mapping[str, Any]) -> "Architecture | None":
        """None for any other network."""
        kind = config.get("model_type")
        is_known = _is_deberta_v3(config) if kind == "deberta-v2" else kind in ("bert", "roberta")
        activations = {config.get(key, "gelu") for key in ("hidden_act", "pooler_hidden_act")}
        is_absolute = config.get("position_embedding_type", "absolute") == "absolute"
        if not (is_known and activations == {"gelu"} and is_absolute):
            return None
        first = config.get("pad_token_id", 1) + 1 if kind == "roberta" else 0
        return cls(
            str(kind),
            config["num_hidden_layers"],
            config["num_attention_heads"],
            config["hidden_size"],
            config.get("layer_norm_eps", 1e-12),
            config["max_position_embeddings"] - first,
            first,
            config["position_buckets"] if kind == "deberta-v2" else 0,
        )

    def relative_positions(self, length: int) -> NDArray[np.int64]:
        """For each two pieces, the row of DeBERTa's table: near ones exactly, far ones by log."""
        distance = np.subtract.outer(np.arange(length), np.arange(length))
        size, exact = np.abs(distance), self.buckets // 2
        growth = np.log(np.maximum(size, exact) / exact) / np.log((self.positions - 1) / exact)
        far = np.sign(distance) * (np.ceil(growth * (exact - 1)).astype(np.int64) + exact)
        rows = np.where(size <= exact, distance, far) + self.buckets
        return np.asarray(rows.clip(0, 2 * self.buckets - 1), np.int64)


def _is_deberta_v3(config: Mapping[str, Any]) -> bool:
    attention = config.get("pos_att_type") or []
    return (
        all(config.get(key) == value for key, value in _DEBERTA_V3.items())
        and set(attention.split("|") if isinstance(attention, str) else attention) == {"p2c", "c2p"}
        and config.get("position_buckets", 0) > 0
        and config.get("max_relative_positions", -1) < 1
        and config.get("conv_kernel_size", 0) == 0
        and config.get("embedding_size", config["hidden_size"]) == config["hidden_size"]
    )

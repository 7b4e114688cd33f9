"""Padded batches of word pieces, as our ONNX graphs of transformers take them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

_PADDING_STEP = 8


def batches(texts: Sequence[list[int]], most_pieces: int) -> Iterator[tuple[int, list[int]]]:
    """Group texts by padded width. Their own length sets it, since it affects rounding."""
    by_width = defaultdict(list)
    for i, text in enumerate(texts):
        by_width[len(text) + -len(text) % _PADDING_STEP].append(i)
    for width, members in by_width.items():
        size = max(most_pieces // width, 1)
        for start in range(0, len(members), size):
            yield width, members[start : start + size]


def layout(sizes: NDArray[np.int64], width: int) -> dict[str, Any]:
    """The inputs that place the pieces of texts of these sizes in rows of this width."""
    real = np.arange(width) < sizes[:, None]
    rows = np.flatnonzero(real)
    return {
        "positions": rows % width,
        "slots": np.cumsum(real).reshape(real.shape) - 1,
        "mask": np.where(real, 0, -1e9).astype(np.float32)[:, None, None, :],
        "rows": rows,
    }

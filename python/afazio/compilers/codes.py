"""Turn vectors of meaning into integers, which Prolog compares by counting the bits that differ."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

BITS = 256
_TEXTS_AT_ONCE = 2000

Vectors = NDArray[np.float32]


def centred_vectors(texts: Sequence[str]) -> Vectors:
    """A row for each text, without what all of them have in common."""
    from afazio.assist.embeddings import embed

    starts = range(0, len(texts), _TEXTS_AT_ONCE)
    rows = np.concatenate([embed(texts[start : start + _TEXTS_AT_ONCE]) for start in starts])
    return np.asarray(rows - rows.mean(axis=0), np.float32)


class Coder:
    """Each bit says on which side of a plane a vector lies (Charikar 2002)."""

    def __init__(self, sample: Vectors) -> None:
        main_axes = np.linalg.svd(sample, full_matrices=False)[2][:BITS].T
        turn = np.linalg.qr(np.random.default_rng(0).normal(size=(BITS, BITS)))[0]
        self._planes = main_axes @ turn

    def codes(self, vectors: Vectors) -> list[int]:
        """An integer of `BITS` bits for each row."""
        return [int.from_bytes(row) for row in np.packbits(vectors @ self._planes > 0, axis=1)]

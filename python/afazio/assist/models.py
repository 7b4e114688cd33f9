"""Choose how an inference model is run: as an 8-bit graph where it can be, else by PyTorch."""

import functools
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import TYPE_CHECKING

import numpy as np

from afazio.assist.neural import NliModel
from afazio.assist.predictions import Model, Prediction, model_labels, prediction, too_long
from afazio.errors import InputError
from afazio.problem import Problem

if TYPE_CHECKING:
    from afazio.assist.networks.encoder import Encoder

_PAIRS_AT_ONCE = 512


@functools.lru_cache(maxsize=2)
def load_model(name: str) -> Model:
    """A model of the hub or in a folder, fetched on first use. A process's judges share it."""
    from afazio.assist.networks.encoder import load_encoder, read_config

    config = read_config(name)
    outputs = config.get("id2label") or {"0": "LABEL_0", "1": "LABEL_1"}
    try:
        labels = model_labels([str(outputs[key]) for key in sorted(outputs, key=int)])
    except (ValueError, TypeError) as error:
        raise InputError(f"cannot use the model {name}: {error}") from error
    encoder = load_encoder(name, config)
    if encoder and not encoder.classifies:
        raise InputError(f"cannot use the model {name}: its weights hold no classifier")
    return QuantisedModel(name, encoder, labels) if encoder else NliModel(name)


class QuantisedModel:
    """An inference model with 8-bit weights. A pair's result does not depend on its batch."""

    def __init__(self, name: str, encoder: "Encoder", labels: Sequence[str]) -> None:
        self.name = name
        self.max_tokens = encoder.shape.positions
        self._encoder = encoder
        self._labels = labels

    def count_tokens(self, premise: str, hypothesis: str) -> int:
        """The length of a pair, as `max_tokens` counts."""
        return len(self._encoder.split(premise, hypothesis))

    def predict_many(self, problems: Iterable[Problem]) -> Iterator[Prediction]:
        """Label problems lazily and in order."""
        stream = iter(problems)
        while chunk := list(islice(stream, _PAIRS_AT_ONCE)):
            pairs = [self._encoder.split(" ".join(p.premises), p.hypothesis) for p in chunk]
            logits = iter(self._encoder.run([p for p in pairs if len(p) <= self.max_tokens]))
            for pair in pairs:
                if len(pair) > self.max_tokens:
                    yield too_long(self, len(pair))
                else:
                    row = next(logits).astype(float)
                    odds = np.exp(row - row.max())
                    yield prediction(self._labels, (odds / odds.sum()).tolist())

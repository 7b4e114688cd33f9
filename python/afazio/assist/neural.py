"""Any Hugging Face model for natural language inference, run by PyTorch."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any

from afazio.assist.networks.marks import defused
from afazio.assist.predictions import Prediction, model_labels, prediction, too_long
from afazio.errors import InputError, MissingComponentError
from afazio.problem import Problem

# A tokenizer that states no limit reports an astronomically large one.
_NO_LIMIT = 1_000_000


class NliModel:
    """A sequence classifier from the Hugging Face hub or a folder.

    `labels` names the outputs in order, for a model whose configuration does not.
    A problem longer than the model's input is answered `unknown`, never cut short.
    """

    def __init__(
        self,
        name: str,
        *,
        labels: Sequence[str] | None = None,
        batch_size: int = 32,
        device: str = "cpu",
    ) -> None:
        try:
            import torch  # noqa: F401
            from transformers import AutoConfig, AutoModelForSequenceClassification, AutoTokenizer
        except ImportError as error:
            raise MissingComponentError(
                f"the model {name} needs PyTorch: pip install 'afazio[neural]'"
            ) from error
        self.name = name
        self.batch_size = batch_size
        try:
            config = AutoConfig.from_pretrained(name, trust_remote_code=False)
            outputs = [str(config.id2label[index]) for index in range(config.num_labels)]
            if labels is not None and len(labels) != len(outputs):
                raise InputError(f"it has {len(outputs)} outputs, not {len(labels)}")
            self.labels = model_labels(labels or outputs)
            self._tokenizer = AutoTokenizer.from_pretrained(name, trust_remote_code=False)
            # Weights stored in half precision would be run in it, which is slow on a CPU.
            model = AutoModelForSequenceClassification.from_pretrained(
                name, trust_remote_code=False
            )
            self._model = model.float().to(device).eval()
        except (OSError, ValueError, RuntimeError) as error:
            raise InputError(f"cannot use the model {name}: {error}") from error
        self.max_tokens: int = min(self._tokenizer.model_max_length, _positions(self._model))

    def count_tokens(self, premise: str, hypothesis: str) -> int:
        """The length of a pair, as `max_tokens` counts."""
        return len(self._split([Problem((premise,), hypothesis)])["input_ids"][0])

    def predict(self, premises: str | Sequence[str], hypothesis: str) -> Prediction:
        """Label one problem."""
        texts = (premises,) if isinstance(premises, str) else tuple(premises)
        return self._predict_window([Problem(texts, hypothesis)])[0]

    def predict_many(self, problems: Iterable[Problem], window: int = 512) -> Iterator[Prediction]:
        """Label problems lazily and in order. Each window is batched by length, to pad less."""
        stream = iter(problems)
        while chunk := list(islice(stream, window)):
            yield from self._predict_window(chunk)

    def _predict_window(self, problems: Sequence[Problem]) -> list[Prediction]:
        import torch

        encoded = self._split(problems)
        lengths = [len(tokens) for tokens in encoded["input_ids"]]
        predictions = {
            index: too_long(self, length)
            for index, length in enumerate(lengths)
            if length > self.max_tokens
        }
        order = sorted(set(range(len(problems))) - set(predictions), key=lambda i: (lengths[i], i))
        for start in range(0, len(order), self.batch_size):
            batch = order[start : start + self.batch_size]
            inputs = self._tokenizer.pad(
                {key: [values[index] for index in batch] for key, values in encoded.items()},
                return_tensors="pt",
            ).to(self._model.device)
            with torch.inference_mode():
                rows = self._model(**inputs).logits.float().softmax(-1).tolist()
            for index, row in zip(batch, rows, strict=True):
                predictions[index] = prediction(self.labels, row)
        return [predictions[index] for index in range(len(problems))]

    def _split(self, problems: Sequence[Problem]) -> Any:
        marks = self._tokenizer.all_special_tokens
        return self._tokenizer(
            [defused(" ".join(problem.premises), marks) for problem in problems],
            [defused(problem.hypothesis, marks) for problem in problems],
            truncation=False,
            verbose=False,
        )


def _positions(model: Any) -> int:
    """How many tokens a network has positions for."""
    stated = getattr(model.config, "max_position_embeddings", None)
    # XLNet's -1 means that there is no limit.
    if stated is None or stated < 1:
        return _NO_LIMIT
    # RoBERTa and its kin number the positions from just above that of the padding.
    table = getattr(getattr(model.base_model, "embeddings", None), "position_embeddings", None)
    padding = getattr(table, "padding_idx", None)
    return int(stated if padding is None else stated - padding - 1)

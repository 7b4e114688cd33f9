"""Hugging Face models for natural language inference, behind one small interface."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import islice

from afazio.errors import InputError, MissingComponentError
from afazio.problem import Problem

# A tokenizer that states no limit reports an astronomically large one.
_NO_LIMIT = 1_000_000
_LABEL_NAMES = {
    "entailment": r"entail(ment|ed|s)?",
    "contradiction": r"contradict(ion|ory|s)?",
    "neutral": r"neutral",
    "non-entailment": r"(not?|non)entail(ment|ed)?",
}


@dataclass(frozen=True, slots=True)
class Prediction:
    """A model's label and probabilities, or `unknown` with the reason."""

    label: str
    probabilities: Mapping[str, float] = field(default_factory=dict)
    message: str = ""


def model_labels(names: Sequence[str]) -> tuple[str, ...]:
    """Our labels for a model's output names. Models disagree on order, so it is never guessed."""
    letters = [re.sub(r"[^a-z]", "", name.lower()) for name in names]
    labels = tuple(
        label
        for word in letters
        for label, spelling in _LABEL_NAMES.items()
        if re.fullmatch(spelling, word)
    )
    if len(set(labels)) != len(names) or "entailment" not in labels or len(labels) < 2:
        raise InputError(
            f"the model's outputs are named {', '.join(names)}, which are not inference labels; "
            "give their meanings in order, such as entailment, neutral, contradiction"
        )
    return labels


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
                "neural models need an extra: pip install 'afazio[neural]'"
            ) from error
        self.name = name
        self.batch_size = batch_size
        try:
            config = AutoConfig.from_pretrained(name)
            outputs = [str(config.id2label[index]) for index in range(config.num_labels)]
            if labels is not None and len(labels) != len(outputs):
                raise InputError(f"it has {len(outputs)} outputs, not {len(labels)}")
            self.labels = model_labels(labels or outputs)
            self._tokenizer = AutoTokenizer.from_pretrained(name)
            self._model = AutoModelForSequenceClassification.from_pretrained(name).to(device).eval()
        except (OSError, ValueError, RuntimeError) as error:
            raise InputError(f"cannot use the model {name}: {error}") from error
        positions = getattr(config, "max_position_embeddings", _NO_LIMIT)
        self.max_tokens: int = min(self._tokenizer.model_max_length, positions)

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

        encoded = self._tokenizer(
            [" ".join(problem.premises) for problem in problems],
            [problem.hypothesis for problem in problems],
            truncation=False,
            verbose=False,
        )
        lengths = [len(tokens) for tokens in encoded["input_ids"]]
        predictions = {
            index: Prediction(
                "unknown", message=f"{length} tokens, but {self.name} reads {self.max_tokens}"
            )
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
                probabilities = dict(zip(self.labels, row, strict=True))
                predictions[index] = Prediction(self.labels[row.index(max(row))], probabilities)
        return [predictions[index] for index in range(len(problems))]

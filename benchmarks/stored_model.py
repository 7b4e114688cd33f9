"""A model whose answers are kept in a file, so that a benchmark computes each only once."""

import hashlib
import json
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from afazio.assist.models import load_model
from afazio.assist.predictions import Model, Prediction
from afazio.problem import Problem


class StoredModel:
    """Answers are added to the file as they come, so an interrupted run goes on where it was."""

    def __init__(self, name: str, file: Path, load: Callable[[str], Model] = load_model) -> None:
        self.name, self.file = name, file
        self.model = load(name)
        self.max_tokens, self.count_tokens = self.model.max_tokens, self.model.count_tokens
        lines = file.read_text("utf-8").splitlines() if file.exists() else []
        self.answers = {key: Prediction(*rest) for key, *rest in map(json.loads, lines)}

    def key(self, problem: Problem) -> str:
        texts = [self.name, type(self.model).__name__, " ".join(problem.premises)]
        return hashlib.sha256(json.dumps([*texts, problem.hypothesis]).encode()).hexdigest()[:20]

    def predict_many(self, problems: Iterable[Problem]) -> Iterator[Prediction]:
        asked = [(self.key(problem), problem) for problem in problems]
        missing = {key: problem for key, problem in asked if key not in self.answers}
        with self.file.open("a", encoding="utf-8") as file:
            for key, answer in zip(missing, self.model.predict_many(missing.values()), strict=True):
                self.answers[key] = answer
                row = [key, answer.label, answer.probabilities, answer.message]
                file.write(json.dumps(row) + "\n")
                file.flush()
        return (self.answers[key] for key, _ in asked)

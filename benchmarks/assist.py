"""Accuracy of a neural model alone, of logic alone, and of both (`--assist`), for each suite.

    python benchmarks/assist.py FOLDER [SUITE...] --assist MODEL --answers FILE [--sample N]

The model's answers are added to FILE as they come, so each is computed once and an interrupted
run goes on where it stopped. Suites whose names begin with `sick` are judged with `--same-scene`.
"""

import argparse
import hashlib
import json
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from harness import add_suite_arguments, at_most, conventions, run, suite_files

from afazio.assist.assistance import assisted
from afazio.assist.neural import NliModel, Prediction
from afazio.cli.judge_options import add_options, options_from
from afazio.errors import InputError
from afazio.evaluation.scoring import is_correct
from afazio.formats import read_problems
from afazio.judging.judge import Judge
from afazio.problem import Problem

COLUMNS = "{:<16} {:>6} {:>7} {:>7} {:>7} {:>12}"


class StoredModel:
    """A model whose answers are kept in a file. It is loaded only if one is missing."""

    def __init__(self, name: str, file: Path) -> None:
        self.name, self.file = name, file
        self.model: NliModel | None = None
        lines = file.read_text("utf-8").splitlines() if file.exists() else []
        self.answers = {key: Prediction(*rest) for key, *rest in map(json.loads, lines)}

    def key(self, problem: Problem) -> str:
        texts = json.dumps([self.name, *problem.premises, problem.hypothesis])
        return hashlib.sha256(texts.encode()).hexdigest()[:20]

    def predict_many(self, problems: Iterable[Problem]) -> Iterator[Prediction]:
        asked = list(problems)
        missing = [problem for problem in asked if self.key(problem) not in self.answers]
        if missing:
            self.compute(sorted(missing, key=lambda each: sum(map(len, each.premises))))
        return (self.answers[self.key(problem)] for problem in asked)

    def compute(self, problems: Sequence[Problem]) -> None:
        self.model = self.model or NliModel(self.name, batch_size=8)
        answers = self.model.predict_many(problems, window=16)
        with self.file.open("a", encoding="utf-8") as file:
            for key, answer in zip(map(self.key, problems), answers, strict=True):
                self.answers[key] = answer
                row = [key, answer.label, answer.probabilities, answer.message]
                print(json.dumps(row), file=file, flush=True)


class JudgeForModel(Judge):
    """Prepares problems as it would for a model, without loading one."""

    def settings(self, detail: bool = False) -> dict[str, object]:
        return super().settings(detail) | {"assisted": True}


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    add_suite_arguments(parser)
    parser.add_argument("--answers", type=Path, required=True, help="the model's stored answers")
    parser.add_argument("--model-only", action="store_true", help="only store the model's answers")
    add_options(parser)
    return parser.parse_intermixed_args()


def sample(file: Path, size: int | None) -> list[Problem]:
    return at_most(size, [problem for problem in read_problems(file) if problem.label])


def accuracy(problems: Sequence[Problem], labels: Iterable[str]) -> str:
    pairs = zip(problems, labels, strict=True)
    right = sum(is_correct(str(problem.label), label) for problem, label in pairs)
    return f"{100 * right / len(problems):.1f}"


def main() -> None:
    args = arguments()
    if not args.assist:
        raise InputError("name the model with --assist")
    model = StoredModel(args.assist, args.answers)
    print(COLUMNS.format("suite", "pairs", "model", "logic", "both", "by the model"))
    for file in suite_files(args):
        problems = sample(file, args.sample)
        alone = accuracy(problems, (answer.label for answer in model.predict_many(problems)))
        others = ["", "", ""]
        if not args.model_only:
            same_scene = args.same_scene or "same_scene" in conventions(file)
            judge = JudgeForModel(options_from(args), assist=None, same_scene=same_scene)
            decided = [(each, *judge.decide(each)) for each in judge.prepare(problems)]
            logic = [judge.verdict(*each) for each in decided]
            both = assisted(model, problems, [case for _, case, _ in decided], logic)
            asked = sum(verdict.basis == "model" for verdict in both) / len(both)
            others = [accuracy(problems, (v.label for v in each)) for each in (logic, both)]
            others.append(f"{100 * asked:.0f}%")
        print(COLUMNS.format(file.stem, len(problems), alone, *others), flush=True)


if __name__ == "__main__":
    run(main)

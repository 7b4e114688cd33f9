import json
import random

import pytest

from afazio.cli import main
from afazio.evaluation.runs import Run
from afazio.problem import Problem


@pytest.fixture
def planted():
    """Problems, and a run that fails on `fault` and by 3% noise. `shadow` follows tag `a`."""

    def plant(fault, seed=0, size=600, name="system"):
        draw, noise = random.Random(seed), random.Random(f"{seed}{name}")
        problems, labels = [], []
        for number in range(size):
            tags = [tag for tag in "abcdefgh" if draw.random() < 0.3]
            tags += ["shadow"] * (draw.random() < (0.8 if "a" in tags else 0.05))
            problems.append(
                Problem(("Ann sang.",), "Ann sang.", str(number), "entailment", (*tags,))
            )
            wrong = set(fault) <= set(tags) or noise.random() < 0.03
            labels.append("neutral" if wrong else "entailment")
        return problems, Run(name, labels)

    return plant


@pytest.fixture
def jsonl(tmp_path):
    def write(name, rows):
        path = tmp_path / f"{name}.jsonl"
        path.write_text("".join(json.dumps(row) + "\n" for row in rows))
        return path

    return write


@pytest.fixture
def afazio(capsys):
    """Runs a command; gives its status, output and messages."""

    def run(*words):
        return main(list(map(str, words))), *capsys.readouterr()

    return run

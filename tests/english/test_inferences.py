"""Facts about English, one a line in the text files here: `E premise | premise | hypothesis`.

E is entailment, C contradiction and N neither; X is anything but entailment.
"""

from pathlib import Path

import pytest

from afazio.problem import Problem

LABELS = {
    "E": {"entailment"},
    "C": {"contradiction"},
    "N": {"neutral"},
    "X": {"neutral", "contradiction"},
}
LINES = [
    (file.stem, line)
    for file in sorted(Path(__file__).parent.glob("*.txt"))
    for line in file.read_text("utf-8").splitlines()
    if line.strip() and not line.startswith("#")
]


def problem(line):
    *premises, hypothesis = (text.strip() for text in line[2:].split("|"))
    return Problem(tuple(premises), hypothesis)


@pytest.fixture(scope="module")
def verdicts(judge):
    lines = [line for _, line in LINES]
    return dict(zip(lines, judge.judge_many(map(problem, lines)), strict=True))


@pytest.mark.parametrize(("topic", "line"), LINES)
def test_inference(topic, line, verdicts):
    assert verdicts[line].label in LABELS[line[0]], verdicts[line]

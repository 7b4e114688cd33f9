import csv
import json

import pytest

from afazio.errors import InputError
from afazio.formats import problem_row, read_problems, write_rows
from afazio.problem import Problem


@pytest.mark.parametrize("extension", ["jsonl", "csv", "tsv"])
def test_problems_come_back_as_they_were_written(tmp_path, extension):
    problems = [
        Problem(('"Go," said Zoë.', "Ann; Bob."), '"Go"', "=1", "neutral", ("a, b", "c")),
        Problem(("-3 is low.",), "@ann left.", "-2"),
    ]
    path = tmp_path / f"out.{extension}"
    assert write_rows(map(problem_row, problems), path) == 2
    assert list(read_problems(path)) == problems


@pytest.mark.parametrize(("extension", "delimiter"), [("csv", ","), ("tsv", "\t")])
def test_no_cell_opens_as_a_formula(tmp_path, extension, delimiter):
    values = ["=1+1", "+A1", "-A1", "@SUM(A1)", " =1", "\t=1", '"=1"', "a\n=1", "a\t=1", "a,=1"]
    path = tmp_path / f"out.{extension}"
    write_rows(({"=name": value, "number": -1.5} for value in values), path)
    with path.open(newline="") as file:
        header, *rows = csv.reader(file, delimiter=delimiter)
    assert header == ["'=name", "number"]
    assert [number for _, number in rows] == ["-1.5"] * len(values)
    assert not any(cell.strip()[0] in "=+-@" for cell, _ in rows)


def test_jsonl_is_strict_json_on_one_line(tmp_path):
    write_rows([{"score": float("nan"), "text": "a\u2028b"}], tmp_path / "out.jsonl")
    (line,) = (tmp_path / "out.jsonl").read_text("utf-8").splitlines()
    assert json.loads(line) == {"score": None, "text": "a\u2028b"}


def test_a_file_is_replaced_only_when_asked(tmp_path):
    path = tmp_path / "out.csv"
    path.write_text("mine")
    with pytest.raises(InputError, match="exists"):
        write_rows([{"a": 1}], path)
    assert path.read_text() == "mine"
    write_rows([{"a": 1}], path, overwrite=True)
    assert path.read_text() == "a\n1\n"

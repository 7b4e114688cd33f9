"""The command with the real judge."""

import csv
import json
import os
import subprocess
import sys

from afazio.cli import main

TABLE = """premise,hypothesis,label
Ann bought a red bicycle.,Ann bought a bicycle.,entailment
No dog barked.,A dog barked.,contradiction
Ann bought a bicycle.,Ann bought a red bicycle.,neutral
"""


def test_a_pipe_in_and_a_pipe_out():
    result = subprocess.run(
        [sys.executable, "-m", "afazio", "batch", "-"],
        input=TABLE.encode("utf-16"),
        capture_output=True,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        check=True,
    )
    rows = [json.loads(line) for line in result.stdout.splitlines()]
    assert [row["label"] for row in rows] == ["entailment", "contradiction", "neutral"]
    assert b"accuracy 100.0%" in result.stderr


def test_resume_refuses_a_changed_lexicon_or_option(tmp_path, capsys):
    source, lexicon = tmp_path / "in.csv", tmp_path / "words.pl"
    source.write_text(TABLE)
    lexicon.write_text("hypernym(noun, snorkle, dog).\n")
    command = ["batch", str(source), "-o", str(tmp_path / "out.tsv"), "--lexicon", str(lexicon)]
    assert main(command) == 0
    assert main([*command, "--resume", "--jobs", "1"]) == 0
    assert "3 from the earlier run" in capsys.readouterr().err
    lexicon.write_text("")
    assert main([*command, "--resume", "--same-scene"]) == 2
    assert "the option lexicons, the option same_scene" in capsys.readouterr().err


def test_a_bad_lexicon_stops_the_job_and_leaves_no_output(tmp_path, capsys):
    source, lexicon, output = tmp_path / "in.csv", tmp_path / "words.pl", tmp_path / "out.jsonl"
    source.write_text(TABLE)
    lexicon.write_text("implicative(contrive, to, sometimes).\n")
    assert main(["batch", str(source), "-o", str(output), "--lexicon", str(lexicon)]) == 2
    assert "words.pl" in capsys.readouterr().err
    assert not output.exists()


def test_steps_are_columns_of_a_table(tmp_path):
    source, output = tmp_path / "rows.csv", tmp_path / "verdicts.csv"
    source.write_text("premise,hypothesis,steps\nAnn bought a red cup.,Ann bought a cup.,mine\n")
    assert main(["batch", str(source), "-o", str(output), "--steps", "-q"]) == 0
    [row] = csv.DictReader(output.read_text("utf-8").splitlines())
    assert row["input_steps"] == "mine"
    assert [1] in [step["premises"] for step in json.loads(row["steps"])]

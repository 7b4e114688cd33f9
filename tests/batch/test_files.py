import csv
import json
import os
import signal
import subprocess
import sys

import cloudpickle
import pytest

from afazio.batch import judge_file
from afazio.errors import InputError
from afazio.formats import Layout, read_problems

TABLE = (
    "Id,premises,hypothesis,label,note\n"
    'a,A,A,entailment,"two\nlines, ""quoted"""\n'
    "b,A,print,contradiction,=1+1\n"
    "c,A,,neutral,Zoë\n"
    "d,B,B,entialment,\n"
)


@pytest.fixture
def source(tmp_path):
    path = tmp_path / "in.csv"
    path.write_text(TABLE, "utf-8")
    return path


def test_output_keeps_the_users_columns_and_can_be_judged_again(source, tmp_path, obedient):
    summary = judge_file(source, tmp_path / "out.csv", obedient)
    with (tmp_path / "out.csv").open(newline="", encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    assert [(row["id"], row["label"], row["gold_label"], row["note"]) for row in rows] == [
        ("a", "entailment", "entailment", 'two\nlines, "quoted"'),
        ("b", "neutral", "contradiction", "'=1+1"),
        ("c", "unknown", "neutral", "Zoë"),
        ("d", "entailment", "entialment", ""),
    ]
    assert rows[2]["message"] == "line 5: the hypothesis is missing or empty"
    assert next(read_problems(tmp_path / "out.csv")) == next(read_problems(source))
    assert "2 entailment, 1 neutral, 1 unknown" in str(summary)
    assert "accuracy 66.7%" in str(summary)
    assert "line 6: the label 'entialment'" in str(summary)


def test_what_a_judge_prints_stays_out_of_the_results(source, obedient, capfd):
    judge_file(source, None, obedient)
    captured = capfd.readouterr()
    assert [json.loads(line)["id"] for line in captured.out.splitlines()] == list("abcd")
    assert "noise" in captured.err


def test_a_table_gets_columns_that_only_later_rows_have(tmp_path, obedient):
    rows = [{"premise": "A", "hypothesis": "B"}, {"premise": "A", "hypothesis": "B", "late": 5}]
    (tmp_path / "in.jsonl").write_text("\n".join(map(json.dumps, rows)))
    judge_file(tmp_path / "in.jsonl", tmp_path / "out.tsv", obedient)
    lines = (tmp_path / "out.tsv").read_text().splitlines()
    assert [line.split("\t")[-1] for line in lines] == ["late", "", "5"]


@pytest.mark.parametrize("extension", ["jsonl", "csv", "tsv"])
def test_resuming_from_any_cut_gives_the_same_bytes(source, tmp_path, obedient, extension):
    output = tmp_path / f"out.{extension}"
    summary = judge_file(source, output, obedient)
    whole = output.read_bytes()
    for cut in 5, whole.index(b"lines"), whole.index("ë".encode()) + 1, len(whole):
        output.write_bytes(whole[:cut])
        resumed = judge_file(source, output, obedient, resume=True)
        assert output.read_bytes() == whole
        assert (resumed.labels, resumed.bases) == (summary.labels, summary.bases)
    assert resumed.resumed == 4


def test_nothing_is_overwritten_or_mixed_unasked(source, tmp_path, obedient):
    output = tmp_path / "out.jsonl"

    def refused(reason, destination=output, **settings):
        before = destination.read_bytes()
        with pytest.raises(InputError, match=reason):
            judge_file(source, destination, obedient, **settings)
        assert destination.read_bytes() == before

    output.write_text("mine")
    refused("exists")
    refused("resume is missing", resume=True)
    refused("is the input", source, overwrite=True)
    judge_file(source, output, obedient, overwrite=True)
    refused("options for reading", resume=True, layout=Layout(label_column=""))
    output.write_bytes(output.read_bytes().split(b"\n", 1)[1])
    refused("no longer match", resume=True)
    source.write_text(TABLE.replace("B,B", "B,C"), "utf-8")
    refused("changed since it was begun: the input", resume=True)


RUNNER = """
import pickle, resource, sys
from afazio.batch import judge_file
judge, source, output, room = pickle.load(sys.stdin.buffer)
resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))
judge_file(source, output, judge, resume=True, jobs=2)
"""


def start_job(*arguments):
    job = subprocess.Popen(
        [sys.executable, "-B", "-c", RUNNER],
        stdin=subprocess.PIPE,
        stderr=subprocess.PIPE,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        # A shell starts background jobs, and so perhaps these tests, with Ctrl-C ignored.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    )
    with job.stdin:
        job.stdin.write(cloudpickle.dumps(arguments))
    return job


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL, "full disk"])
def test_a_stopped_job_leaves_no_process_and_resumes(tmp_path, obedient, wait_until, stop):
    source, output = tmp_path / "in.tsv", tmp_path / "out.jsonl"
    rows = [f"P{n}\t{'hang once' if n == 200 else 'H'}\n" for n in range(300)]
    source.write_text("premise\thypothesis\n" + "".join(rows))
    with start_job(obedient, source, output, 3000 if stop == "full disk" else 10**9) as job:
        if stop == "full disk":
            assert b"--resume continues" in job.stderr.read()
        else:
            wait_until(lambda: len(obedient.processes()) == 2 and output.exists())
            wait_until(lambda: output.stat().st_size)
            with pytest.raises(InputError, match="another run"):
                judge_file(source, output, obedient, resume=True)
            job.send_signal(stop)
    wait_until(lambda: not obedient.survivors())
    (obedient.folder / "obeyed").touch()
    assert 0 < output.read_bytes().count(b"\n") <= 200
    judge_file(source, output, obedient, resume=True)
    judge_file(source, tmp_path / "unbroken.jsonl", obedient)
    assert output.read_bytes() == (tmp_path / "unbroken.jsonl").read_bytes()

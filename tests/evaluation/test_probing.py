import json
import shlex
import sys

import pytest

from afazio.cli import main
from afazio.errors import InputError
from afazio.evaluation.probing import SystemFailure, load_suites, probe
from afazio.evaluation.systems import command_system
from afazio.formats import problem_row
from afazio.problem import Problem

PROBLEMS = [
    Problem((f"{name} won {n} games.",), f"{name} {verb}.", f"{name}{n}{tag}", label, (tag, name))
    for name in ("Zoé", "$(Bob)")
    for n in range(2, 12)
    for verb, label, tag in [
        ("won", "entailment", "plain"),
        ("never won", "contradiction", "never"),
        ("did not win", "contradiction", "not"),
    ]
]


def deaf_to_never(premises, hypothesis):
    return "contradiction" if " not " in hypothesis else "entailment"


def python(code):
    return shlex.join([sys.executable, "-c", f"import json, sys\n{code}"])


def test_probing_a_function(tmp_path):
    found = probe(deaf_to_never, PROBLEMS, folder=tmp_path)
    assert found.scores.accuracy.correct == 40
    assert found.suspects["contradiction"][0].phenomena == ("never",)


def test_answers_survive_a_failure_and_the_probe_resumes(tmp_path):
    asked = []

    def fragile(premises, hypothesis):
        asked.append(hypothesis)
        return deaf_to_never(premises, hypothesis) if len(asked) != 8 else 1 / 0

    with pytest.raises(SystemFailure, match="after 7 of 60 answers: ZeroDivisionError"):
        probe(fragile, PROBLEMS, folder=tmp_path)
    with (tmp_path / "answers.jsonl").open("a") as file:
        file.write('{"id": "torn')
    for system, problems, resume, complaint in [
        (fragile, PROBLEMS, False, "--resume"),
        (fragile, PROBLEMS[1:], True, "other problems"),
        (deaf_to_never, PROBLEMS, True, "another system"),
    ]:
        with pytest.raises(InputError, match=complaint):
            probe(system, problems, folder=tmp_path, resume=resume)
    assert probe(fragile, PROBLEMS, folder=tmp_path, resume=True).scores.accuracy.correct == 40
    assert len(asked) == 61


def test_a_command_sees_no_labels_and_may_answer_in_any_order(tmp_path, jsonl, afazio):
    command = python(
        "for row in reversed(list(map(json.loads, sys.stdin))):\n"
        "  assert set(row) == {'id', 'premises', 'hypothesis'}\n"
        "  label = 'contradiction' if ' not ' in row['hypothesis'] else 'entailment'\n"
        "  print(json.dumps({'id': row['id'], 'label': label}))"
    )
    suite, folder = jsonl("suite", map(problem_row, PROBLEMS)), tmp_path / "probe"
    status, out, _ = afazio("probe", "--command", command, suite, "-o", folder, "--json")
    assert (status, json.loads(out)["suspects"]["contradiction"][0]["phenomena"]) == (0, ["never"])
    assert "40 of 60" in afazio("score", folder / "problems.jsonl", folder / "answers.jsonl")[1]


@pytest.mark.parametrize(
    ("code", "complaint"),
    [
        ('print(\'{"label": "neutral"}\'); sys.exit(3)', "after 1 of 60.*status 3"),
        ("print('loading')", "after 1 of 60"),
        ('print(\'{"id": "x", "label": "neutral"}\')', "unknown id, x"),
    ],
)
def test_a_broken_command_is_explained(tmp_path, code, complaint):
    with pytest.raises(SystemFailure, match=complaint):
        probe(command_system(python(code)), PROBLEMS, folder=tmp_path)


def test_suites_with_the_same_ids_stay_apart(jsonl):
    files = [jsonl(name, [problem_row(PROBLEMS[0])]) for name in ("one", "two")]
    assert [problem.id for problem in load_suites(files)] == ["one:Zoé2plain", "two:Zoé2plain"]


def test_a_probe_generates_its_suite_and_finds_the_credulous_system_out(tmp_path, capsys):
    script = tmp_path / "credulous.py"
    script.write_text('import sys\nfor line in sys.stdin: print(\'{"label": "entailment"}\')')
    folder, report = tmp_path / "run", tmp_path / "report.html"
    command = [
        "probe",
        "--command",
        shlex.join([sys.executable, str(script)]),
        "implicatives",
        "--size",
        "10",
    ]
    assert main([*command, "-o", str(folder), "--html", str(report), "--json"]) == 0
    suspects = json.loads(capsys.readouterr().out)["suspects"]
    problems = [json.loads(line) for line in (folder / "problems.jsonl").read_text().splitlines()]
    contradictions = [p for p in problems if p["label"] == "contradiction"]
    assert len(problems) == 10
    assert not suspects["entailment"]
    blamed = set(suspects["contradiction"][0]["phenomena"])
    assert any(blamed <= set(problem["tags"]) for problem in contradictions)
    assert "<svg" in report.read_text()


@pytest.mark.parametrize("with_ids", [True, False])
def test_an_unreadable_line_costs_one_row(tmp_path, with_ids):
    command = python(
        f"with_ids = {with_ids}\n"
        "if with_ids: print('loading')\n"
        "for n, row in enumerate(map(json.loads, sys.stdin)):\n"
        "  answer = {'label': 'Answer: Entailment.'} | ({'id': row['id']} if with_ids else {})\n"
        "  print('oops' if n == 3 else json.dumps(answer))"
    )
    found = probe(command_system(command), PROBLEMS, folder=tmp_path)
    assert found.evaluation.runs[0].labels == [*["entailment"] * 3, "unknown", *["entailment"] * 56]
    assert json.loads((tmp_path / "answers.jsonl").read_text().splitlines()[3])["raw"] == "oops"

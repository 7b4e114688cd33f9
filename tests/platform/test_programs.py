"""Provers that run as programs. Vampire is played by a script that prints what it would."""

import os
import shutil
import subprocess
import sys
import time

import psutil
import pytest

from afazio.errors import MissingComponentError
from afazio.judging.decision import decide
from afazio.provers import Budget, ProverError, load_prover
from afazio.provers.program import MEMORY_MEGABYTES, Runner

PROOF = """% SZS status Unsatisfiable for
% SZS output start Proof for
tff(f3,plain,(
  $false),
  inference(resolution,[],[f1,f2])).
tff(f1,axiom,(
  s_b),
  file(unknown,premise_2)).
tff(f2,axiom,(
  ~s_b),
  file(unknown,negated_hypothesis)).
% SZS output end Proof for
% Termination reason: Refutation"""
MODEL = "TRYING [1]\n% SZS status Satisfiable for \n% Termination reason: Satisfiable"
OUT_OF_TIME = "% Time limit reached!\n% Termination reason: Time limit"
QUESTION = ["premise_1", "premise_2", "negated_hypothesis"]


@pytest.fixture
def vampire(tmp_path, monkeypatch):
    """Install a `vampire` that runs the given shell text."""

    def install(script):
        program = tmp_path / "vampire"
        program.write_text(f"#!/bin/sh\n{script}\n")
        program.chmod(0o755)
        monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")

    return install


@pytest.fixture
def case(make_case):
    return make_case(["p(a,[])", "p(b,[])"], "p(b,[])")


def printing(text, status=0):
    return f"cat >/dev/null; cat <<'END'\n{text}\nEND\nexit {status}"


def ask(case, prover="vampire"):
    return load_prover(prover).open(case.encodings, Budget(1)).check(QUESTION)


def eventually(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def has_ended(file):
    try:
        return psutil.Process(int(file.read_text())).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_proof_gives_its_sources(vampire, case):
    vampire(printing(PROOF))
    answer = ask(case)
    assert (answer.status, answer.core) == ("unsatisfiable", {"premise_2", "negated_hypothesis"})


def test_version_5_quotes_its_sources_and_lacks_an_option(vampire, case):
    quoted = PROOF.replace("unknown,premise_2", "'<stdin>','premise_2'")
    vampire(f'case "$*" in "--ignore_missing on "*) ;; *) exit 4 ;; esac\n{printing(quoted)}')
    assert ask(case).core == {"premise_2", "negated_hypothesis"}


def test_model_builder_wins_when_saturation_does_not_end(vampire, case):
    vampire(f'case "$*" in *fmb*) ;; *) sleep 600 ;; esac\n{printing(MODEL)}')
    assert ask(case).status == "satisfiable"


def test_time_out_without_a_status_is_not_neutral(vampire, case):
    vampire(printing(OUT_OF_TIME, 1))
    decision = decide(case, load_prover("vampire"))
    assert (decision.label, decision.basis) == ("unknown", "timeout")


def test_rejected_input_is_an_error(vampire, case):
    vampire(printing("Parsing Error on line 2", 4))
    with pytest.raises(ProverError, match="Parsing Error"):
        ask(case)
    assert ask(case, "vampire,z3").status == "unsatisfiable"


def test_missing_program_says_how_to_get_it(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(MissingComponentError, match="apt install eprover"):
        load_prover("eprover")


def test_loser_of_a_race_is_stopped(vampire, case, tmp_path):
    loser = tmp_path / "loser"
    vampire(
        f'case "$*" in *fmb*) echo $$ >"{loser}"; exec sleep 600 ;; esac\n'
        f'until [ -s "{loser}" ]; do sleep 0.02; done\n{printing(PROOF)}'
    )
    assert ask(case).status == "unsatisfiable"
    assert has_ended(loser)


def test_time_limit_kills_the_programs_children_too(tmp_path):
    child = tmp_path / "child"
    output = Runner().run(["sh", "-c", f'sleep 600 & echo $! >"{child}"; wait'], "", 0.5)
    assert output.stopped
    eventually(lambda: has_ended(child))


def test_memory_is_capped():
    assert Runner().run(["sh", "-c", "ulimit -v"], "", 30).text == f"{MEMORY_MEGABYTES * 1024}\n"


def test_program_does_not_outlive_a_killed_parent(tmp_path):
    prover = tmp_path / "prover"
    command = ["sh", "-c", f'echo $$ >"{prover}"; exec sleep 600']
    script = f"from afazio.provers.program import Runner; Runner().run({command!r}, '', 600)"
    with subprocess.Popen([sys.executable, "-c", script]) as parent:
        try:
            eventually(lambda: prover.exists() and prover.read_text())
        finally:
            parent.kill()
    eventually(lambda: has_ended(prover))


@pytest.mark.skipif(not shutil.which("eprover"), reason="E is not installed")
def test_e_never_takes_ignorance_of_numbers_for_a_model(make_case):
    size = "f(real,size,[])"
    premises = [f"less({size},3)", "p(a,[])", "less(2,5)", "p(b,[-1])"]
    decision = decide(make_case(premises, f"less({size},4)"), load_prover("eprover"))
    assert decision.label == "unknown"
    assert "numbers" in decision.message
    assert decide(make_case(premises, "p(a,[])"), load_prover("eprover")).label == "entailment"

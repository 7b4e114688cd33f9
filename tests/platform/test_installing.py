"""Installed copies, and plain swipl, each judge a pair from outside the checkout."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from afazio.cli import main
from afazio.support import paths

PAIR = ["No student managed to leave.", "A student left."]
PIP = [sys.executable, "-m", "pip", "install", "--no-deps", "--no-index", "--no-compile"]
SYSTEM_PROLOG = Path("/usr/bin/swipl")


def run(command, folder, **variables):
    environment = {**os.environ, **{name: str(value) for name, value in variables.items()}}
    result = subprocess.run(
        command,
        cwd=folder,
        env=environment,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
    )
    assert result.returncode == 0, result.stderr
    return result.stdout


def judged_by(site, **variables):
    """The label, once it is certain that the copy in `site` gave it."""
    where = [sys.executable, "-c", "from afazio.support import paths; print(paths.ROOT)"]
    assert Path(run(where, site.parent, PYTHONPATH=site).strip()) == site / "afazio" / "data"
    command = [site / "bin" / "afazio", "judge", *PAIR]
    cache = site.parent / "cache"
    output = run(
        [*command, "--parser", "md"], site.parent, PYTHONPATH=site, AFAZIO_CACHE=cache, **variables
    )
    return output.split()[0]


@pytest.fixture(scope="module")
def from_wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    run([sys.executable, "-m", "build", "--no-isolation", "-w", "-o", folder, paths.ROOT], folder)
    run([*PIP, "--target", folder / "site", *folder.glob("*.whl")], folder)
    return folder / "site"


def test_wheel_judges(from_wheel):
    assert judged_by(from_wheel) == "contradiction"


@pytest.mark.skipif(not SYSTEM_PROLOG.exists(), reason="the system has no SWI-Prolog of its own")
def test_wheel_judges_through_pyswip_and_the_systems_prolog(from_wheel):
    path = f"{SYSTEM_PROLOG.parent}{os.pathsep}{os.environ['PATH']}"
    assert judged_by(from_wheel, AFAZIO_BRIDGE="pyswip", PATH=path) == "contradiction"


@pytest.mark.skipif(not (paths.ROOT / ".git").exists(), reason="this is not a git checkout")
def test_copy_installed_from_git_judges(tmp_path):
    url = f"git+{paths.ROOT.as_uri()}"
    run([*PIP, "--no-build-isolation", "--target", tmp_path / "site", url], tmp_path)
    assert judged_by(tmp_path / "site") == "contradiction"


def test_plain_swipl_judges(tmp_path):
    goal = (
        f"use_module(library(afazio)), judge({json.dumps(PAIR[0])}, '{PAIR[1]}', Label),"
        "verdict(['Ann sang.', 'A dog barked.'], 'An animal barked.', Verdict, [same_scene(true)]),"
        "get_dict(premises, Verdict, Premises),"
        "catch(judge('', 'Ann sang.', _), afazio_error(Message), true),"
        "writeln([Label, Premises, Message])"
    )
    command = ["swipl", "-p", f"library={paths.PROLOG}", "-g", goal, "-t", "halt"]
    assert run(command, tmp_path) == "[contradiction,[2],premise 1 is empty]\n"


@pytest.mark.skipif(not SYSTEM_PROLOG.exists(), reason="the system has no SWI-Prolog of its own")
def test_library_is_linked_into_the_users_folder(tmp_path):
    path = f"{SYSTEM_PROLOG.parent}{os.pathsep}{os.environ['PATH']}"
    variables = {"AFAZIO_BRIDGE": "pyswip", "PATH": path, "XDG_CONFIG_HOME": tmp_path}
    run([sys.executable, "-m", "afazio", "doctor", "--link-prolog"], tmp_path, **variables)
    goal = "use_module(library(afazio)), predicate_property(judge(_, _, _), file(F)), write(F)"
    found = run([SYSTEM_PROLOG, "-g", goal, "-t", "halt"], tmp_path, **variables)
    assert Path(found) == paths.PROLOG / "afazio.pl"


def test_doctor_gives_the_command_for_what_is_absent(capsys, monkeypatch, tmp_path):
    main(["doctor"])
    capsys.readouterr()
    monkeypatch.setenv("PATH", str(tmp_path))
    assert main(["doctor"]) == 0
    lines = {line.split()[1]: line for line in capsys.readouterr().out.splitlines()}
    assert lines["SWI-Prolog"].startswith("present")
    assert lines["eprover"].startswith("absent")
    assert lines["eprover"].endswith("sudo apt install eprover")

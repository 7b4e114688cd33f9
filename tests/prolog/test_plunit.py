"""Runs each plunit file of this folder, and check/0, in a fresh SWI-Prolog."""

import json
import subprocess
from pathlib import Path

import pytest

from afazio.support import paths

FOLDER = Path(__file__).parent


def run(file, goal):
    """A warning, such as a choice point left behind, is a failure too."""
    command = ["swipl", "-f", "none", "--on-warning=status", "--on-error=status"]
    goals = ["-g", f"consult({json.dumps(str(file), ensure_ascii=False)})", "-g", goal]
    return subprocess.run(
        [*command, "-s", paths.PROLOG / "runtime/paths.pl", *goals, "-t", "halt"],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        timeout=600,
    )


@pytest.mark.parametrize("file", sorted(FOLDER.glob("*.plt")), ids=lambda file: file.stem)
def test_plunit(file):
    result = run(file, "run_tests")
    assert result.returncode == 0, result.stdout + result.stderr


def test_engines_load_and_check_cleanly():
    result = run(FOLDER / "check_engines.pl", "check_engines")
    assert result.returncode == 0, result.stdout + result.stderr

"""Runs each plunit file of this folder in a fresh SWI-Prolog."""

import subprocess
from pathlib import Path

import pytest

from afazio import paths


@pytest.mark.parametrize("file", sorted(Path(__file__).parent.glob("*.plt")), ids=lambda f: f.stem)
def test_plunit(file):
    """A warning, such as a choice point left behind, fails the file too."""
    command = ["swipl", "-f", "none", "--on-warning=status", "--on-error=status"]
    goals = ["-g", "run_tests", "-t", "halt"]
    result = subprocess.run(
        [*command, *goals, "-s", paths.PROLOG / "paths.pl", "-s", file],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        timeout=600,
    )
    assert result.returncode == 0, result.stdout + result.stderr

"""The commands that the README and the trace show print what they show."""

import re
import shlex

import pytest

from afazio.cli import main
from afazio.support import paths


@pytest.mark.parametrize("page", ["README.md", "docs/trace.md"])
def test_commands_print_what_is_shown(page, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    blocks = re.findall(r"```console\n(.*?)```", (paths.ROOT / page).read_text("utf-8"), re.DOTALL)
    shown = re.findall(r"^\$ (.+)\n((?:[^$].*\n)*)", "".join(blocks), re.MULTILINE)
    assert shown
    for command, output in shown:
        program, *arguments = shlex.split(command)
        if program == "cat":
            (tmp_path / arguments[0]).write_text(output, "utf-8")
        else:
            assert main(arguments) == 0
            assert capsys.readouterr().out == output

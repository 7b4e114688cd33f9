"""The tutorial and the reference say what the commands do. `...` stands for any text."""

import doctest
import re
import shlex

from afazio.cli import main
from afazio.support import paths

FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def test_the_tutorial(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    text = (paths.ROOT / "docs" / "tutorial-policies.md").read_text(encoding="utf-8")
    for name, content in re.findall(r"Save this as `(.+)`:\n\n```\w+\n((?s:.*?))```", text):
        (tmp_path / name).write_text(content, encoding="utf-8")
    examples = re.findall(r"```console\n\$ afazio (.+)\n((?s:.*?))```", text)
    assert len(examples) > 4
    for command, expected in examples:
        assert main(shlex.split(command)) == 0
        answer, warnings = capsys.readouterr()
        printed = (warnings if expected.startswith("not wholly") else "") + answer
        assert doctest.OutputChecker().check_output(expected, printed, FLAGS), printed


def test_the_references_python_prints_its_comments(capsys):
    text = (paths.ROOT / "docs" / "theories.md").read_text(encoding="utf-8")
    [code] = re.findall(r"```python\n(.*?)```", text, re.DOTALL)
    exec(code, {})
    assert capsys.readouterr().out.splitlines() == re.findall(r"  # (.+)", code)

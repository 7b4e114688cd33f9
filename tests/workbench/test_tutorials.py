"""Run the tutorials. A block that begins `% NAME.pl` is a file, and `...` stands for any text."""

import doctest
import re
import shlex

from afazio import Judge
from afazio.cli import main
from afazio.support import paths

FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def examples(page, prompt, folder):
    """Each command with its output. Files are written as the page comes to them."""
    text = (paths.ROOT / "docs" / page).read_text(encoding="utf-8")
    for block in re.findall(r"^```\w+\n(.*?)^```", text, re.DOTALL | re.MULTILINE):
        if file := re.match(r"% (\w+\.pl)\n", block):
            (folder / file[1]).write_text(block, encoding="utf-8")
        for example in re.split(f"^{re.escape(prompt)}", block, flags=re.MULTILINE)[1:]:
            command, _, output = example.partition("\n")
            yield command, output.strip()


def check(command, expected, printed):
    matches = doctest.OutputChecker().check_output(expected, printed, FLAGS)
    assert matches, f"{command}\nprinted\n{printed}\nand not\n{expected}"


def test_prolog_tutorial(shell):
    count = 0
    for query, expected in examples("tutorial-prolog.md", "?- ", shell.folder):
        replies = re.findall(r"^(.+) ([;.])$", expected, re.MULTILINE)
        check(query, expected, shell.ask(query, replies))
        count += 1
    assert count > 15


def test_lexicon_tutorial(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    count = 0
    for command, expected in examples("tutorial-lexicons.md", "$ afazio ", tmp_path):
        main(shlex.split(command))
        check(command, expected, "".join(capsys.readouterr()))
        count += 1
    assert count > 5


def test_the_manuals_rule_fires_on_its_example(tmp_path):
    text = (paths.ROOT / "docs" / "rules.md").read_text(encoding="utf-8")
    rule, example = re.search(r'```prolog\n(.*?example "(.*?)".*?)```', text, re.DOTALL).groups()
    (tmp_path / "mine.pl").write_text(rule, encoding="utf-8")
    verdict = Judge(rules=[tmp_path / "mine.pl"]).judge(example, example.replace("nowise ", ""))
    assert verdict.label == "contradiction"


def test_python_tutorial(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = (paths.ROOT / "docs" / "tutorial-python.md").read_text(encoding="utf-8")
    test = doctest.DocTestParser().get_doctest(text.replace("```", ""), {}, "tutorial", None, 0)
    failed, attempted = doctest.DocTestRunner(optionflags=FLAGS).run(test)
    assert attempted > 15
    assert not failed

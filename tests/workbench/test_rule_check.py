import re
from pathlib import Path

import pytest

from afazio.cli import main
from afazio.errors import InputError
from afazio.rules import catalogue, check_rules

PAGE = (Path(__file__).parents[2] / "docs" / "rules.md").read_text("utf-8")
WORKED = re.search(r"% nowise.pl\n(.*?)```", PAGE, re.DOTALL)[1]


def test_the_manual_lists_the_schema():
    assert PAGE.endswith(catalogue()), "end docs/rules.md with what `afazio rules show` prints"


def test_examples_and_inferences_are_run(tmp_path, capsys):
    file = tmp_path / "nowise.pl"
    file.write_text(WORKED + 'must(entailment, ["Ann sang.", "Bill sang."]).\n')
    assert main(["rules", "check", str(file)]) == 1
    assert capsys.readouterr().out.splitlines() == [
        f'{file}:10: "Bill sang." must be entailment, and is neutral',
        "3 of 4 checks pass",
    ]


@pytest.mark.parametrize(
    ("slip", "complaint"),
    [("nott(scope)", "unknown template nott; did you mean not"), ("not(scope, scope)", "written")],
)
def test_a_slip_in_a_template_is_an_error_at_load(tmp_path, slip, complaint):
    file = tmp_path / "slip.pl"
    file.write_text(WORKED.replace("not(scope)", slip))
    with pytest.raises(InputError, match=f"slip.pl:1: .*{complaint}"):
        check_rules(file)

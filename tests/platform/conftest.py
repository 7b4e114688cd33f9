from pathlib import Path

import pytest

from afazio.judging.case import Case
from afazio.prolog import bridge


@pytest.fixture(scope="session")
def written():
    bridge.load(Path(__file__).with_name("written_tasks.pl"))
    return lambda *arguments: bridge.call("written_tasks", *arguments)


@pytest.fixture(scope="session")
def make_case(written):
    """A case from formulas in Prolog syntax. Provers get every question unless `settle`."""

    def make(premises, says, *alternatives, commits=None, settle=False):
        options = f"[formats([smtlib, tptp]), detail(true), settle({str(settle).lower()})]"
        hypothesis = [says, commits or says]
        choices = list(alternatives) or [[]]
        return Case.from_term(written("written_case", premises, hypothesis, choices, options))

    return make

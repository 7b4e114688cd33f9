"""The facts that the manual offers for scales, units and adjective classes work as it says."""

import re
from pathlib import Path

import pytest

from afazio import Judge

PAGE = Path(__file__).parents[2] / "docs" / "degrees.md"


@pytest.fixture(scope="module")
def taught(tmp_path_factory):
    lexicon = tmp_path_factory.mktemp("degrees") / "mine.pl"
    facts = re.search(r"```prolog\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)[1]
    lexicon.write_text(facts, encoding="utf-8")
    return Judge(lexicons=[lexicon])


@pytest.mark.parametrize(
    ("premise", "hypothesis", "after"),
    [
        ("The soup is spicier than the stew.", "The stew is milder than the soup.", "entailment"),
        ("The track is eight furlongs long.", "The track is a mile long.", "entailment"),
        ("This is an ersatz diamond.", "This is a diamond.", "contradiction"),
        ("Ann held a macrame frog.", "Ann held an animal.", "neutral"),
    ],
)
def test_a_fact_changes_the_verdict(judge, taught, premise, hypothesis, after):
    assert judge.judge([premise], hypothesis).label != after
    assert taught.judge([premise], hypothesis).label == after

"""A hypothesis takes the typography of a premise only where the words leave no doubt."""

import pytest

from afazio.parsing.normalise import as_typed
from afazio.parsing.typography import typeset_alike

RUN = "Ann went to the coast with her {} in May."


@pytest.mark.parametrize(
    ("given", "written", "read"),
    [
        ("long-time friend", "long time friend", "long-time friend"),
        ("long-time friend", "longtime friend", "long-time friend"),
        ("longtime friend", "long-time friend", "longtime friend"),
        ("youth team", "youth - team", "youth team"),
        ("youth team", "Youth Team", "youth team"),
        ("cat, dog and hen", "cat, dog, and hen", "cat, dog and hen"),
        ("6-4 win", "6 -- 4 win", "6-4 win"),
        ("man-eating fish", "man eating fish", "man eating fish"),
        ("re-signed player", "resigned player", "resigned player"),
        ("6 4 win", "6-4 win", "6-4 win"),
        ("twenty four-hour pass", "twenty-four hour pass", "twenty-four hour pass"),
    ],
)
def test_typography_in_a_long_run(given, written, read):
    [sentence] = typeset_alike([RUN.format(given)], [as_typed(RUN.format(written))])
    assert sentence.text == RUN.format(read)


def test_a_short_run_keeps_its_capitals():
    written = "On Monday all the children drew Turkey."
    [sentence] = typeset_alike(["Ann drew turkey."], [as_typed(written)])
    assert sentence.text == written

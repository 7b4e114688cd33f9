"""Forty names, dates or counts must stay within the provers' limits."""

import pytest

WRITTEN = """Ann Bill Carl Dora Emma Fred Gina Hugo Iris Jack Kate Liam Mona Nick Olga Paul Rita Sam
    Tina Victor Wendy Adam Beth Colin Diana Eric Fiona Greg Helen Ian Julia Kevin Laura Mark Nina
    Oscar Penny Ralph Susan Tom"""
NAMES = WRITTEN.split()
LIST = f"{', '.join(NAMES[:-1])} and {NAMES[-1]}"
JOINED = [f"{name} joined the club on 3 May {1980 + i}." for i, name in enumerate(NAMES)]
SOLD = [f"{name} sold {11 + i} cars." for i, name in enumerate(NAMES)]


@pytest.mark.parametrize(
    ("premises", "hypothesis", "label"),
    [
        ([f"{LIST} met Zoe."], "Zoe met Tina.", "entailment"),
        ([f"{LIST} met Zoe."], "Ann met Tina.", "neutral"),
        ([f"Zoe collaborated with {LIST}."], "Nobody collaborated with Zoe.", "contradiction"),
        (JOINED, "Tina joined the club before 2000.", "entailment"),
        (JOINED, "Nobody joined the club after 2010.", "contradiction"),
        (JOINED, "Somebody joined the club before 1970.", "neutral"),
        (SOLD, "Tina sold more cars than Bill.", "entailment"),
        (SOLD, "Somebody sold more than 45 cars.", "entailment"),
        (
            ["The fund holds 12,000,000 shares."],
            "The fund holds over 9,999,999 shares.",
            "entailment",
        ),
    ],
)
def test_a_long_text_is_decided(judge, premises, hypothesis, label):
    assert judge.judge(premises, hypothesis).label == label

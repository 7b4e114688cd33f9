"""Pruning and remembered meanings must not change what is proved."""

import random

import pytest

from afazio.problem import Problem

REPORT = (
    "After a long and bitter debate in the old town hall, most councillors approved a plan that "
    "three local builders had drafted, although no resident of the eastern district signed the "
    "petition and the mayor bought five boats from a firm in Leeds."
)
CLAIMS = [
    ("A councillor approved a plan.", "entailment"),
    ("Most councillors approved a plan.", "entailment"),
    ("Every councillor approved a plan.", "neutral"),
    ("The mayor bought a boat.", "entailment"),
    ("The mayor bought at least four boats.", "entailment"),
    ("The mayor bought six boats.", "neutral"),
    ("The mayor bought at most two boats.", "contradiction"),
    ("The mayor bought no boat.", "contradiction"),
    ("The mayor sold a boat.", "neutral"),
]


@pytest.mark.parametrize(("claim", "expected"), CLAIMS)
def test_pruned_and_whole_formulas_agree(judge, claim, expected):
    problem = Problem((REPORT,), claim)
    for detail in False, True:
        [prepared] = judge.prepare([problem], detail=detail)
        assert judge.decide(prepared)[1].label == expected


def test_a_verdict_does_not_depend_on_what_was_judged_before(judge):
    problems = [Problem((REPORT,), claim) for claim, _ in CLAIMS[:4]]
    problems += [
        Problem(("Ann sang. Bill did too.",), "Bill sang."),
        Problem(("Ann left. Bill did too.",), "Bill sang."),
    ]
    expected = dict(zip(problems, judge.judge_many(problems), strict=True))
    assert [expected[problem].label for problem in problems[-2:]] == ["entailment", "neutral"]
    random.Random(0).shuffle(problems)
    assert list(judge.judge_many(problems)) == [expected[problem] for problem in problems]


def test_a_proof_cites_the_premise_that_gives_a_definite_its_referent(judge):
    verdict = judge.judge(["Rain fell.", "Ann, the mayor, spoke."], "Ann is the mayor.")
    assert (verdict.label, verdict.premises) == ("entailment", (2,))

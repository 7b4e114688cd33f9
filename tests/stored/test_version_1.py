"""Files that the release with format version 1 read or wrote still open, with the same effect.

That release wrote learnt.pl, predicates.txt, suite.jsonl, verdicts.jsonl and scores.json.
effects.jsonl has the labels that it gave with each lexicon and rule file, and not without.
"""

import json
import re
from pathlib import Path

import pytest

from afazio import Judge
from afazio.cli import main
from afazio.formats import read_problems
from afazio.suites import generate

FOLDER = Path(__file__).with_name("version_1")
EFFECTS = [json.loads(line) for line in (FOLDER / "effects.jsonl").read_text("utf-8").splitlines()]


@pytest.fixture(autouse=True)
def in_folder(monkeypatch):
    monkeypatch.chdir(FOLDER)


@pytest.mark.parametrize("effect", EFFECTS, ids=lambda effect: effect["premise"])
def test_facts_and_rules_keep_their_effect(effect):
    verdict = Judge(**effect["options"]).judge(effect["premise"], effect["hypothesis"])
    assert verdict.label == effect["label"], verdict


def test_lexicons_have_no_fault():
    assert main(["lexicon", "check", "lexicon.pl", "learnt.pl"]) == 0


def test_every_predicate_is_still_declared(capsys):
    def predicates(listing):
        for line in listing.splitlines():
            if not line.startswith(" "):
                name, _, arguments = line.removesuffix(")").partition("(")
                while (shorter := re.sub(r"\([^()]*\)", "", arguments)) != arguments:
                    arguments = shorter
                yield name, arguments.count(",") + 1

    assert main(["lexicon", "show"]) == 0
    stored = set(predicates(Path("predicates.txt").read_text("utf-8")))
    assert stored - set(predicates(capsys.readouterr().out)) == set()


def test_suite_keeps_its_labels(judge):
    problems = list(read_problems("suite.jsonl"))
    assert len(problems) == 12
    assert [v.label for v in judge.judge_many(problems)] == [p.label for p in problems]


def test_verdicts_score_as_before(capsys):
    assert main(["score", "suite.jsonl", "verdicts.jsonl", "--json"]) == 0
    scores = json.loads(capsys.readouterr().out)
    before = json.loads(Path("scores.json").read_text("utf-8"))
    for field in ("correct", "total", "confusion", "by_label"):
        assert scores[field] == before[field]


def test_specification_gives_its_kind_of_problem():
    problems = generate("specification.json", 12, seed=1, jobs=1)
    assert [problem.label for problem in problems].count("entailment") == 6
    assert all("kind:passives" in problem.tags for problem in problems)


def test_formulas_are_realised():
    problems = generate("formulas.txt", 2, jobs=1)
    assert sorted(problem.label for problem in problems) == ["entailment", "neutral"]
    assert all("boat" in problem.hypothesis for problem in problems)

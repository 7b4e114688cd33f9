import json
from dataclasses import replace
from math import exp, log

import pytest

from afazio.errors import InputError
from afazio.evaluation.mining import mine
from afazio.evaluation.runs import Run
from afazio.evaluation.settings import MiningSettings
from afazio.formats import problem_row
from afazio.problem import Problem

PLAIN = MiningSettings(smoothing=0, largest=1)
FAILED = ["passive relative", "relative", "relative dative", "passive dative"]
PASSED = ["passive", "dative", "passive dative", "relative"]


def suspects(failed, passed, settings=None):
    problems = [
        Problem(("T",), "H", str(number), "entailment", tuple(tags.split()))
        for number, tags in enumerate(failed + passed)
    ]
    run = Run("system", ["neutral"] * len(failed) + ["entailment"] * len(passed))
    return {found.name: found for found in mine(problems, [run], settings)["entailment"]}


@pytest.mark.parametrize(
    ("rounds", "others", "relative"), [(1, 0.25, 0.5), (2, 0.2083, 0.5833), (None, 0.1798, 0.6404)]
)
def test_the_way_to_the_fixed_point(rounds, others, relative):
    found = suspects(FAILED, PASSED, replace(PLAIN, rounds=rounds))
    assert {name: round(suspect.suspicion, 4) for name, suspect in found.items()} == {
        "relative": relative,
        "passive": others,
        "dative": others,
    }


@pytest.mark.parametrize(
    ("measure", "factor"),
    {
        "suspicion": 1,
        "count": 4,
        "log-count": log(4),
        "failures": 3,
        "log-failures": log(3),
    }.items(),
)
def test_ranking_measures(measure, factor):
    relative = suspects(FAILED, PASSED, replace(PLAIN, measure=measure))["relative"]
    assert (relative.count, relative.failures) == (4, 3)
    assert relative.score == pytest.approx(relative.suspicion * factor)


def test_the_most_blamed_problem_comes_first():
    first, second, _ = suspects(FAILED, PASSED, PLAIN)["relative"].examples
    assert (first.problem.tags, first.blame) == (("relative",), pytest.approx(1))
    assert second.blame == pytest.approx(0.6404 / (0.6404 + 0.1798), abs=1e-3)


def test_smoothing_pulls_a_rare_tag_towards_the_mean():
    rare = suspects(["rare"], ["common"] * 9)["rare"]
    assert rare.suspicion == pytest.approx(1 - exp(-0.1) + exp(-0.1) * 0.1)


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("fault", ["a", "ab", "bcd"])
def test_a_planted_fault_comes_first(planted, fault, seed):
    problems, run = planted(fault, seed, size=1500)
    first, *rest = mine(problems, [run], MiningSettings(resamples=30))["entailment"]
    assert first.phenomena == tuple(fault)
    assert first.stability > 0.9
    assert first.interval[0] > max(suspect.suspicion for suspect in rest)


@pytest.mark.parametrize("seed", range(5))
def test_unsmoothed_blame_adds_up_to_the_failures(planted, seed):
    problems, run = planted("ab", seed)
    found = mine(problems, [run], MiningSettings(smoothing=0, top=99, resamples=0))["entailment"]
    failures = sum(
        bool(p.tags) and a == "neutral" for p, a in zip(problems, run.labels, strict=True)
    )
    assert sum(suspect.suspicion * suspect.count for suspect in found) == pytest.approx(failures)


def test_noise_makes_no_conjunction_and_no_stable_leader(planted):
    problems, run = planted("z")
    found = mine(problems, [run])["entailment"]
    assert all(len(suspect.phenomena) == 1 for suspect in found)
    assert found[0].stability < 0.8


def test_without_the_test_a_conjunction_needs_only_the_factor():
    untested = MiningSettings(significance=1)
    assert "a & b" in suspects(["a b"], ["a", "b"], untested)
    assert "a & b" not in suspects(["a b"], ["a", "b"])
    # 1/2 against 2/5 falls short of 1 + exp(-1).
    assert "a & b" not in suspects(["a b", "a"], ["a b", "a", "a", *"bbbb"], untested)


def test_inseparable_tags_are_one_suspect():
    found = suspects(["cleft focus"] * 30, ["plain"] * 30)
    assert list(found) == ["cleft"]
    assert found["cleft"].aliases == ("focus",)


def test_untagged_failures_blame_nobody():
    assert suspects(["", ""], ["a"]) == suspects([""], [""]) == suspects([], ["a"]) == {}


def test_gold_labels_are_mined_apart():
    problems = [
        Problem(("T",), "H", label=label, tags=("a",)) for label in ("entailment", "neutral")
    ]
    found = mine(problems, [Run("yes", ["entailment", "entailment"])])
    assert [len(found["entailment"]), len(found["neutral"])] == [0, 1]


def test_systems_are_mined_by_their_traits(planted, jsonl, afazio):
    files, options = [], []
    for name, traits, fault in ("x", "logic,big", "c"), ("y", "logic", "c"), ("z", "net,big", "z"):
        problems, run = planted(fault, name=name)
        files.append(jsonl(name, ({"id": n, "label": a} for n, a in enumerate(run.labels))))
        options += ["--traits", f"{name}={traits}"]
    gold = jsonl("gold", map(problem_row, problems))
    first = json.loads(afazio("mine", gold, *files, *options, "--json")[1])["entailment"][0]
    assert (first["phenomena"], first["traits"]) == (["c"], ["logic"])
    assert afazio("mine", gold, *files, "--traits", "w=logic")[0] == 2


@pytest.mark.parametrize("wrong", [{"top": 0}, {"smoothing": float("nan")}, {"measure": "best"}])
def test_bad_settings_are_refused(wrong):
    with pytest.raises(InputError):
        MiningSettings(**wrong)

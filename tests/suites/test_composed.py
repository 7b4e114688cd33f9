"""The suites of several premises: their labels, steps, missing facts and settings."""

import functools
import re
from collections import Counter

import pytest

from afazio import Problem
from afazio.cli import main
from afazio.errors import InputError
from afazio.evaluation.glosses import gloss
from afazio.formats import read_problems
from afazio.suites import SUITES, build_suite, generate, shortcut_scores, write_suite

COMPOSED = SUITES[SUITES.index("reasoning") :]


@functools.cache
def suite(name):
    return build_suite(name, 150, seed=3)


def reasoning(size=30, **settings):
    return generate({"include": ["reasoning"], "defaults": settings}, size, seed=1)


def tag(problem, name):
    return next(own.partition(":")[2] for own in problem.tags if own.startswith(f"{name}:"))


@pytest.mark.parametrize("name", COMPOSED)
def test_no_shortcut_beats_the_majority(name):
    scores = suite(name).shortcuts
    assert {"premise_count", "position"} <= set(scores)
    assert max(scores.values()) < scores["majority"] + 0.05


@pytest.mark.parametrize("name", COMPOSED)
def test_a_problem_has_its_steps_or_what_it_lacks(name):
    for problem in suite(name).problems:
        assert all(gloss(own) != own for own in problem.tags)
        if problem.label == "neutral":
            assert problem.columns["missing"] not in problem.premises
            continue
        steps = problem.columns["steps"]
        assert (steps[-1]["text"] == problem.hypothesis) == (problem.label == "entailment")
        for number, step in enumerate(steps, 1):
            assert step["premises"] or step["steps"]
            assert all(1 <= cited <= len(problem.premises) for cited in step["premises"])
            assert all(1 <= cited < number for cited in step["steps"])


@pytest.mark.parametrize("name", COMPOSED)
def test_the_judge_reads_the_text_as_the_formulas_say(judge, name):
    problems = [problem for problem in suite(name).problems if len(problem.premises) < 7][:8]
    verdicts = judge.judge_many(problems)
    assert sum(v.label == p.label for v, p in zip(verdicts, problems, strict=True)) >= 6


def test_each_suite_has_a_mark_that_keeps_it_apart_from_the_others():
    def home(problem):
        text = " ".join((*problem.premises, problem.hypothesis))
        marks = {
            "modals": r"must|need not|ha(s|ve) to|obliged|required|allowed|permitted|forbidden"
            r"|possible|certain",
            "time": r"took place|was held|\blast|began|started",
            "comparatives": r"\b(is|are) [^.]*\b(than (every|[A-Z])|as [A-Z])"
            r"|is the \w+ \w+|\d+ (years old|centimetres tall)",
            "presupposition": r"stop|again|It was|it was|'s |(kn[eo]w|realize|regret|believe|claim"
            r"|hope|suspect)\w* that|used to|before|today|yesterday|while|Someone|Nobody [^w]",
            "numbers": r"\d|\b(one|two|three|four|five|six|seven|eight|nine|ten)\b",
        }
        usual = "reasoning" if len(problem.premises) > 3 else "connectives"
        return next((name for name, mark in marks.items() if re.search(mark, text)), usual)

    for name in COMPOSED:
        assert {home(problem) for problem in suite(name).problems} == {name}


def test_depths_have_equal_shares_and_count_the_steps():
    problems = suite("reasoning").problems
    assert Counter(tag(p, "depth") for p in problems) == {str(n): 15 for n in range(1, 11)}
    for problem in problems:
        if problem.label != "neutral":
            cited = {n for step in problem.columns["steps"] for n in step["premises"]}
            assert len(problem.columns["steps"]) == int(tag(problem, "depth"))
            assert len(problem.premises) - len(cited) == int(tag(problem, "distractors"))


def test_labels_are_those_of_chaining_through_the_conditionals():
    """An independent check, on the text alone: facts are sentences, and rules join two."""

    def denial(fact):
        subject, rest = fact.split(" ", 1)
        if rest.startswith("is "):
            return (
                fact.replace(" is not ", " is ")
                if " not " in fact
                else f"{subject} is not {rest[3:]}"
            )
        return fact

    words = ["brave", "clever", "curious", "famous", "honest", "loyal", "polite", "tall", "tidy"]
    spec = {
        "include": ["reasoning"],
        "vocabulary": {"only": [*words, "ann", "ben", "eric"]},
        "defaults": {
            "depth": 3,
            "distractors": 2,
            "rules": "conditional",
            "vocabulary": "ordinary",
        },
    }
    for problem in generate(spec, 60):
        rules, known = [], set()
        for text in (premise[:-1] for premise in problem.premises):
            if found := re.fullmatch(r"If (.+), (?:then )?(.+)", text):
                rules.append(found.groups())
            elif " if " in text:
                rules.append(text.split(" if ")[::-1])
            else:
                known.add(text)
        for _ in rules:
            known |= {then for given, then in rules if given in known}
            known |= {denial(given) for given, then in rules if denial(then) in known}
        asked = problem.hypothesis[:-1]
        assert (asked in known) == (problem.label == "entailment")
        assert (denial(asked) in known) == (problem.label == "contradiction")


@pytest.mark.parametrize("order", ["forward", "backward"])
def test_premises_come_in_the_order_asked_for(order):
    for problem in reasoning(depth=4, order=order, rules="universal"):
        cited = [max(step["premises"]) for step in problem.columns.get("steps", [])]
        assert cited == sorted(cited, reverse=order == "backward")


def test_the_missing_fact_settles_the_question(judge):
    problems = reasoning(12, depth=2, distractors=0, vocabulary="ordinary", rules="universal")
    for problem in (problem for problem in problems if problem.label == "neutral"):
        verdict = judge.judge([*problem.premises, problem.columns["missing"]], problem.hypothesis)
        assert verdict.label in ("entailment", "contradiction")


def test_a_label_that_turns_on_how_a_numeral_is_read_is_dropped():
    made = build_suite({"kinds": {"counts": {"topic": "numbers", "forms": ["bound"]}}}, 100)
    assert made.dropped["readings disagree"]
    for problem in made.problems:
        used = [
            problem.premises[n - 1] for s in problem.columns.get("steps", []) for n in s["premises"]
        ]
        if used and not re.search("exactly|than|at ", used[0]) and problem.label == "entailment":
            assert not re.search("exactly|fewer|at most|no more", problem.hypothesis)


def test_the_seed_decides_the_bytes_and_steps_survive_a_file(tmp_path):
    write_suite(generate("connectives", 40, 5), tmp_path / "a.jsonl")
    write_suite(generate("connectives", 40, 5), tmp_path / "b.jsonl")
    assert (tmp_path / "a.jsonl").read_bytes() == (tmp_path / "b.jsonl").read_bytes()
    for problem in read_problems(tmp_path / "a.jsonl"):
        assert ("missing" if problem.label == "neutral" else "steps") in problem.columns


def test_an_excluded_problem_is_not_repeated_even_with_its_premises_reordered(tmp_path):
    training = [
        Problem(p.premises[::-1], p.hypothesis.upper(), label=p.label)
        for p in suite("time").problems
    ]
    write_suite(training, tmp_path / "train.jsonl")
    command = ["suite", "generate", "time", "--size", "150", "--seed", "3"]
    files = ["--exclude", str(tmp_path / "train.jsonl"), "-o", str(tmp_path / "test.jsonl")]
    assert main(command + files) == 0
    test = {(p.premises, p.hypothesis) for p in read_problems(tmp_path / "test.jsonl")}
    assert len(test) == 150
    assert test.isdisjoint((p.premises, p.hypothesis) for p in suite("time").problems)


def test_the_count_and_place_of_premises_are_found_as_shortcuts():
    premises = ("Ann sang.", "Ben left.", "Eric won.")
    by_count = [
        Problem(premises[:n], "Omar ran.", label=label)
        for n, label in [(2, "entailment"), (3, "neutral")]
    ]
    by_place = [
        Problem(premises, text, label=label)
        for text, label in [("Ann sang.", "entailment"), ("Eric won.", "neutral")]
    ]
    assert shortcut_scores(by_count * 10)["premise_count"] == 1
    assert shortcut_scores(by_place * 10)["position"] == 1
    assert shortcut_scores(by_place * 10)["premise_count"] == 0.5


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"depth": 11}, "depth must be from 1 to 10, not 11"),
        ({"distractors": [2, "many"]}, "distractors must be from 0 to 30"),
        ({"rules": ["universel"]}, "try universal"),
        ({"order": "sideways"}, "unknown name 'sideways'"),
        ({"tenses": ["past"]}, "no kind of this suite takes 'tenses'"),
    ],
)
def test_a_bad_setting_is_refused(settings, cause):
    with pytest.raises(InputError, match=cause):
        reasoning(**settings)

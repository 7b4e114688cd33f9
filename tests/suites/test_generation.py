import functools
import json
import os
import re
import subprocess
import sys
from collections import Counter

import pytest

from afazio import Problem
from afazio.cli import main
from afazio.errors import InputError
from afazio.formats import read_problems
from afazio.suites import SUITES, build_suite, generate, realise, shortcut_scores, write_suite
from afazio.support import paths

TWO_WAY = {"entailment": 0.5, "other": 0.5}


@functools.cache
def suite(name):
    return build_suite(name, 150, seed=3)


@pytest.mark.parametrize("name", SUITES[:5])
def test_a_built_in_suite_is_balanced_and_has_no_shortcut(name):
    made = suite(name)
    labels = Counter(problem.label for problem in made.problems)
    assert labels == {"entailment": 75, "neutral": 45, "contradiction": 30}
    assert all(abs(cell.chosen - cell.ideal) < 1.5 for cell in made.selection.cells)
    assert len({(problem.premises, problem.hypothesis) for problem in made.problems}) == 150
    assert max(made.shortcuts.values()) < 0.56


def test_the_judge_reads_the_text_as_the_formulas_say(judge):
    problems = suite("quantifiers").problems[:20]
    verdicts = judge.judge_many(problems)
    assert sum(v.label == p.label for v, p in zip(verdicts, problems, strict=True)) >= 18


def test_each_sentence_expresses_the_formula_beside_it():
    for problem in suite("implicatives").problems[:30]:
        sentences = realise(problem.columns["premise_formula"])
        assert problem.premises[0] in {sentence.text for sentence in sentences}


def test_a_lexical_proof_lists_the_axiom_that_it_needs():
    proved = [p for p in suite("lexical").problems if p.label != "neutral"]
    assert all(len(problem.columns["axioms"]) <= 2 for problem in proved)
    assert sum(len(problem.columns["axioms"]) == 1 for problem in proved) > len(proved) * 0.8
    assert not any(problem.columns["axioms"] for problem in suite("syntax").problems)


def test_the_seed_decides_the_bytes_whatever_the_workers(tmp_path):
    for name, seed, jobs in [("a", 5, 1), ("b", 5, 2), ("c", 6, 1)]:
        write_suite(generate("implicatives", 20, seed, jobs=jobs), tmp_path / name)
    assert (tmp_path / "a").read_bytes() == (tmp_path / "b").read_bytes()
    assert (tmp_path / "a").read_bytes() != (tmp_path / "c").read_bytes()


@pytest.mark.parametrize("suffix", ["jsonl", "tsv", "csv", "xml"])
def test_each_format_reads_back(tmp_path, suffix):
    problems = suite("lexical").problems
    write_suite(problems, tmp_path / f"suite.{suffix}")
    assert list(read_problems(tmp_path / f"suite.{suffix}")) == problems


def test_a_users_words_serve_the_generator(tmp_path):
    lexicon = tmp_path / "words.pl"
    lexicon.write_text("hypernym(noun, zorbist, doctor).\nimplicative(glorp, to, both_inv).\n")
    words = ["zorbist", "doctor", "glorp", "sing", "dance", "laugh", "cough", "ann", "ben"]
    spec = {
        "labels": TWO_WAY,
        "vocabulary": {"only": words},
        "kinds": {
            "noun": {"determiners": ["a", "no"], "changes": ["noun_hypernym"]},
            "verb": {"clauses": ["control"], "changes": ["extract>", "extract + negate>"]},
        },
    }
    problems = generate(spec, 24, lexicons=[lexicon])
    assert ["hypernym(noun, zorbist, doctor)"] in [p.columns["axioms"] for p in problems]
    glorped = [p for p in problems if "glorped" in p.premises[0] and " not to" not in p.premises[0]]
    assert glorped
    for problem in glorped:
        assert problem.label == ("entailment" if "not" in problem.hypothesis else "contradiction")


def test_a_file_of_formulas_is_labelled_pair_by_pair(tmp_path):
    clause = "l2:a(E,l3,h0), l3:sing(E,X), l3:past(E)"
    lines = [
        f"l0:{quantifier}(X,l1,l2), {noun},\n  {clause}  % a comment"
        for quantifier in ("every", "no")
        for noun in ("l1:doctor(X)", "l1:surgeon(X)")
    ]
    (tmp_path / "formulas.txt").write_text("\n".join(lines))
    problems = generate(tmp_path / "formulas.txt", 40)
    for problem in problems:
        premise, hypothesis = problem.premises[0], problem.hypothesis
        alike = premise.startswith("No") == hypothesis.startswith("No")
        widened = "surgeon" in premise and "doctor" in hypothesis
        assert (problem.label == "entailment") == (alike and not widened)
    (tmp_path / "formulas.txt").write_text(f"{lines[0]}\n\nl0:a(X,l1,h0)\n")
    with pytest.raises(InputError, match=r"formulas.txt:4: malformed"):
        generate(tmp_path / "formulas.txt", 4)


def test_readings_that_disagree_are_dropped(tmp_path):
    clause = "l1:doctor(X), l3:book(Y), l4:a(E,l5,h0), l5:read(E,X,Y), l5:past(E), l5:active(E)"
    (tmp_path / "formulas.txt").write_text(
        f"l0:every(X,l1,l2), l2:a(Y,l3,l4), {clause}\nl0:a(X,l1,l2), l2:a(Y,l3,l4), {clause}\n"
        f"l0:no(X,l1,l2), l2:a(Y,l3,l4), {clause}\n"
    )
    made = build_suite(tmp_path / "formulas.txt", 200, shrink=True)
    pairs = {(problem.premises[0], problem.hypothesis) for problem in made.problems}
    assert made.dropped["readings disagree"]
    assert ("No doctor read a book.", "A doctor read a book.") not in pairs


@pytest.mark.parametrize(
    ("spec", "cause"),
    [
        ([], "JSON object"),
        ({"kind": {}}, "unknown name 'kind'; try kinds"),
        ({"defaults": {"changes": ["swap_argument"]}}, "try swap_arguments"),
        ({"defaults": {"depth": 9}}, "depth must be from 0 to 3"),
        ({"defaults": {"chances": {"relative": 2}}}, "from 0 to 1"),
        ({"vocabulary": {"only": ["doctr"]}}, "try doctor"),
        ({"vocabulary": {"only": ["doctor"]}}, "gives no problem"),
        ({"vocabulary": {"only": ["sing"]}}, "20 with no fitting sentence"),
        ({"defaults": {"changes": ["paraphrase"]}}, "'contradiction' needs 2 problems and has 0"),
    ],
)
def test_a_bad_specification_is_refused_with_its_cause(tmp_path, capsys, spec, cause):
    (tmp_path / "spec.json").write_text(json.dumps(spec))
    assert main(["suite", "generate", str(tmp_path / "spec.json"), "--size", "10"]) == 2
    assert cause in capsys.readouterr().err


def test_shortcuts_are_found_where_they_exist():
    problems = [
        Problem((f"Ann thanked guest {n}.",), hypothesis, label=label)
        for n in range(20)
        for hypothesis, label in [
            ("Ann thanked.", "entailment"),
            ("Ann never sang here.", "neutral"),
        ]
    ]
    assert shortcut_scores(problems) == {
        "majority": 0.5,
        "overlap": 1,
        "length": 1,
        "hypothesis": 1,
    }


def test_plain_prolog_generates_a_suite_that_is_large_enough_for_workers():
    pytest.importorskip("janus_swi")
    goal = "generate_suite(syntax, 300, Problems), length(Problems, 300)"
    command = ["swipl", "-g", goal, "-t", "halt", paths.PROLOG / "afazio.pl"]
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    done = subprocess.run(command, env=environment, stdin=subprocess.DEVNULL, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()


def test_a_users_implicative_serves_even_if_it_is_shipped_too(tmp_path):
    (tmp_path / "words.pl").write_text("implicative(contrive, to, both_equal).\n")
    spec = {
        "labels": TWO_WAY,
        "vocabulary": {"only": ["contrive", "sing", "dance", "laugh", "ann", "ben"]},
        "defaults": {"clauses": ["control"], "changes": ["extract>", "extract + negate>"]},
    }
    problems = generate(spec, 6, lexicons=[tmp_path / "words.pl"])
    assert all("contrive" in problem.premises[0] for problem in problems)


def territory(problem):
    """From the formulas' nouns and names, which the text fixes."""
    formulas = problem.columns["premise_formula"] + problem.columns["hypothesis_formula"]
    names = re.findall(r"name\((\w+),", formulas)
    words = set(re.findall(r":(\w+)\(X\d+\)", formulas)) & set(nouns_of_a_type())
    predicated = re.findall(r" (?:is|are) (?:not )?an? (\w+)\.", " ".join(texts(problem)))
    return sum("".join({*names, *words, *predicated}).encode()) % 5


@functools.cache
def nouns_of_a_type():
    text = (paths.LEXICONS / "generation" / "nouns.pl").read_text()
    return re.findall(
        r"\w+", " ".join(re.findall(r"typed_nouns\(\w+,\s*\[(.*?)\]", text, re.DOTALL))
    )


def texts(problem):
    return (*problem.premises, problem.hypothesis)


@pytest.mark.parametrize("name", SUITES[:5])
def test_each_suite_keeps_to_its_territory_so_that_none_repeats_another(name):
    assert {territory(problem) for problem in suite(name).problems} == {SUITES.index(name)}


@pytest.mark.parametrize("name", SUITES[:5])
def test_a_problem_has_its_steps_or_what_it_lacks(name):
    for problem in suite(name).problems:
        gold = {"missing", "steps"} & set(problem.columns)
        assert gold == {"missing" if problem.label == "neutral" else "steps"}


def test_the_missing_fact_settles_the_question_but_not_alone(judge):
    problems = suite("quantifiers").problems
    bridged = [p for p in problems if p.columns.get("missing", p.hypothesis) != p.hypothesis][:5]
    assert len(bridged) == 5
    for problem in bridged:
        missing = problem.columns["missing"]
        assert judge.judge([*problem.premises, missing], problem.hypothesis).basis == "proof"
        assert judge.judge([missing], problem.hypothesis).label == "neutral"


def test_the_words_of_a_problem_come_from_one_setting(tmp_path):
    (tmp_path / "words.pl").write_text(
        "typed_nouns(person, [zorbist]).\ntyped_nouns(food, [flimp]).\n"
        "setting_words(zorbing, [zorbist, flimp, eat]).\n"
    )
    recipe = {"families": ["transitive"], "determiners": ["the"], "depth": 0}
    problems = generate({"defaults": recipe}, 400, lexicons=[tmp_path / "words.pl"], jobs=1)
    flimps = [problem.premises[0] for problem in problems if "flimp" in problem.premises[0]]
    assert flimps
    assert all(re.search(r"\b(ate|eat|eaten)\b", text) for text in flimps)
    assert all("zorbist" in text or " by " not in text for text in flimps)


def test_a_tag_says_that_an_object_became_a_subject_only_if_it_did():
    spec = {"families": ["transitive"], "determiners": ["name"], "depth": 0}
    spec |= {"tenses": ["past"], "chances": {"adverb": 0}}
    problems = generate(
        {"labels": TWO_WAY, "defaults": spec | {"changes": ["swap_arguments", "paraphrase"]}}, 30
    )
    for problem in problems:
        tagged = any(re.search("CanObject -> .*CanSubject", tag) for tag in problem.tags)
        active = any(tag.startswith("T:n0Vn1:active") for tag in problem.tags)
        last = problem.premises[0].rstrip(".").split()[-1]
        if last.istitle():
            assert tagged == (active and problem.hypothesis.startswith(f"{last} "))


def test_sampled_sentences_avoid_what_nobody_says():
    for problem in suite("quantifiers").problems:
        for text in (*problem.premises, problem.hypothesis):
            assert not re.search(r" by (every|no|whom|not all) |^Some ", text)

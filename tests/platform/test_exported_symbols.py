"""Formulas that are exported apart can be given to one prover."""

import re

import pytest
import z3


def symbols(judge, text):
    formula = judge.analyse(text).format("nltk")
    return set(re.findall(r"\w+_\w+", formula))


def test_real_leaving_has_one_name_whatever_else_the_text_says(judge):
    assert symbols(judge, "Ann left.") <= symbols(judge, "Ann managed to leave.")
    assert "verb_leave" not in symbols(judge, "Ann wanted to leave.")


def test_nltk_proves_from_formulas_exported_apart(judge):
    inference = pytest.importorskip("nltk.inference")
    left, managed = (judge.analyse(t).to_nltk() for t in ("Ann left.", "Ann managed to leave."))
    assert inference.TableauProver().prove(left, [managed])


def test_the_counts_and_referents_of_two_texts_are_not_confused(judge):
    solver = z3.Solver()
    for text in ("Most dogs barked, and a cat slept.", "Most birds sang, and no cat slept."):
        solver.add(z3.parse_smt2_string(judge.analyse(text).format("smtlib")))
    assert solver.check() == z3.unsat
    first, second = (symbols(judge, t) for t in ("Most dogs barked.", "Most birds sang."))
    assert not {name for name in first & second if re.search("count|size|referent", name)}

"""Any word stays a word in every prover's language."""

import itertools
import shutil

import pytest

from afazio.judging.decision import decide
from afazio.provers import load_prover

WORDS = [
    "",
    "and",
    "true",
    "to_real",
    "X1",
    "x1",
    "a b",
    "a_b",
    "a_b_2",
    "a-b",
    "it's",
    'a")) (assert false',
    "|\\",
    "$false",
    "). %",
    "é",
    "ue9",
    "東京",
    "line\nbreak",
    "3.5",
]


def atom(word):
    return "'" + "".join(f"\\x{ord(character):x}\\" for character in word) + "'"


SYMBOLS = [*map(atom, WORDS), *(f"noun({atom(word)})" for word in WORDS), "to(real)", "12"]


@pytest.mark.parametrize("name", ["z3", "cvc5", "eprover"])
def test_different_words_stay_different(make_case, name):
    if name == "eprover" and not shutil.which(name):
        pytest.skip("E is not installed")
    # Were two symbols to share a name, one of these would contradict another.
    premises = [f"p({s},[f(entity,{s},[])])" for s in SYMBOLS] + [
        f"not(p({a},[f(entity,{b},[])]))" for a, b in itertools.permutations(SYMBOLS, 2)
    ]
    case = make_case([f"and([{','.join(premises)}])"], premises[0])
    assert decide(case, load_prover(name)).label == "entailment"


def test_nltk_reads_every_word_and_construct(written):
    sem = pytest.importorskip("nltk.sem")
    parts = [f"p({symbol},[v(event,e),f(entity,{symbol},[])])" for symbol in SYMBOLS]
    parts += ["true", "false", "less(-1r2,sum([times(2,f(real,size,[])),3]))", "distinct([1,2,3])"]
    text = written("written_formula", "nltk", f"ex(v(event,e),iff(or([{','.join(parts)}]),true))")
    expression = sem.Expression.fromstring(text)
    assert not expression.free()
    assert len(expression.predicates()) > len(SYMBOLS)

"""The table of verdicts, with every prover that is installed."""

import shutil

import pytest

from afazio.judging.decision import Decision, combine_readings, decide
from afazio.provers import load_prover, z3_prover

X, Y, Z = "v(entity,x)", "v(entity,y)", "v(entity,z)"
REX = "f(entity,name('Rex'),[])"
ENDLESS = [
    f"all({X},ex({Y},p(above,[{X},{Y}])))",
    f"all({X},not(p(above,[{X},{X}])))",
    f"all({X},all({Y},all({Z},imp(and([p(above,[{X},{Y}]),p(above,[{Y},{Z}])]),"
    f"p(above,[{X},{Z}])))))",
]


def is_a(noun, term=REX):
    return f"p(noun({noun}),[{term}])"


def hypernym(kind, wider):
    formula = f"all({X},imp({is_a(kind, X)},{is_a(wider, X)}))"
    return f"axiom(hypernym(noun,{kind},{wider}),inclusion,{formula})"


def disjoint(one, other):
    formula = f"all({X},imp({is_a(one, X)},not({is_a(other, X)})))"
    return f"axiom(disjoint({one},{other}),exclusion,{formula})"


@pytest.fixture(params=["z3", "cvc5", "eprover", "z3,cvc5,eprover"])
def prover(request):
    if "eprover" in request.param and not shutil.which("eprover"):
        pytest.skip("E is not installed")
    return load_prover(request.param)


def test_entailment_names_what_it_used(make_case, prover):
    axioms = [hypernym("cat", "animal"), hypernym("dog", "animal")]
    decision = decide(make_case([is_a("pet"), is_a("dog")], is_a("animal"), axioms), prover)
    assert (decision.label, decision.basis) == ("entailment", "proof")
    assert decision.premises == (2,)
    assert decision.axioms == ("hypernym(noun, dog, animal)",)


def test_contradiction(make_case, prover):
    decision = decide(make_case([is_a("dog")], is_a("cat"), [disjoint("dog", "cat")]), prover)
    assert (decision.label, decision.axioms) == ("contradiction", ("disjoint(dog, cat)",))


def test_neutral(make_case, prover):
    decision = decide(make_case([is_a("animal")], is_a("dog"), [hypernym("dog", "animal")]), prover)
    assert (decision.label, decision.basis) == ("neutral", "countermodel")


def test_inconsistent_premises_entail_nothing(make_case, prover):
    premises = [is_a("pet"), is_a("dog"), f"not({is_a('dog')})"]
    decision = decide(make_case(premises, is_a("pet"), [hypernym("dog", "animal")]), prover)
    assert (decision.label, decision.basis) == ("unknown", "inconsistent")
    assert decision.premises == (2, 3)


def test_premises_outrank_a_lexical_fact(make_case, prover):
    premises = [is_a("dog"), f"not({is_a('animal')})"]
    decision = decide(make_case(premises, is_a("animal"), [hypernym("dog", "animal")]), prover)
    assert (decision.label, decision.axioms) == ("contradiction", ())


def test_exclusion_that_the_premises_defy_is_left_out(make_case, prover):
    axioms = [disjoint("dog", "cat"), hypernym("cat", "animal")]
    decision = decide(make_case([is_a("dog"), is_a("cat")], is_a("animal"), axioms), prover)
    assert (decision.label, decision.axioms) == ("entailment", ("hypernym(noun, cat, animal)",))


def test_exclusion_that_the_hypothesis_defies_is_left_out(make_case, prover):
    both = f"and([{is_a('dog')},{is_a('cat')}])"
    decision = decide(make_case([is_a("pet")], both, [disjoint("dog", "cat")]), prover)
    assert decision.label == "neutral"


def test_senses_are_tried_one_at_a_time(make_case, prover):
    senses = [hypernym("record", "music")], [hypernym("record", "feat")], []
    both = f"and([{is_a('music')},{is_a('feat')}])"
    assert decide(make_case([is_a("record")], is_a("feat"), *senses), prover).label == "entailment"
    assert decide(make_case([is_a("record")], both, *senses), prover).label == "neutral"


def test_both_proved_from_consistent_premises_is_no_verdict(make_case, prover):
    decision = decide(make_case([is_a("dog")], is_a("dog"), commits=f"not({is_a('dog')})"), prover)
    assert (decision.label, decision.basis) == ("unknown", "unanalysed")
    assert "ambiguous" in decision.message


def test_timeout_is_never_neutral(make_case):
    decision = decide(make_case(ENDLESS, is_a("dog")), load_prover(), timeout=0.02)
    assert (decision.label, decision.basis) == ("unknown", "timeout")


def test_proof_needs_no_finite_model(make_case):
    decision = decide(make_case([*ENDLESS, is_a("dog")], is_a("dog")), load_prover(), timeout=0.02)
    assert (decision.label, decision.premises) == ("entailment", (4,))


def test_model_in_a_small_finite_domain(make_case, monkeypatch):
    monkeypatch.setattr(z3_prover, "_ATTEMPTS", z3_prover._ATTEMPTS[1:-1])
    case = make_case(ENDLESS[:2], is_a("dog"))
    decision = decide(case, load_prover())
    assert decision.label == "neutral"


def test_minimal_proof_has_no_idle_axiom(make_case):
    axioms = [hypernym("dog", "pet"), hypernym("pet", "animal"), hypernym("dog", "animal")]
    case = make_case([is_a("dog"), is_a("pet")], is_a("animal"), axioms)
    decision = decide(case, load_prover(), minimal=True)
    assert len(decision.premises) == 1
    assert len(decision.axioms) == 1 or "hypernym(noun, dog, animal)" not in decision.axioms


def test_integers_and_reals_meet(make_case):
    size = "f(real,size,[])"
    premises = [f"eq({size},sum([1r2,times(-1,f(integer,n,[]))]))", "eq(f(integer,n,[]),-2)"]
    case = make_case([*premises, f"p(measure,[times(2,{size})])"], "p(measure,[5])")
    assert decide(case, load_prover()).label == "entailment"


@pytest.mark.parametrize(
    ("labels", "under_any", "under_all"),
    [
        (["neutral", "entailment"], 1, 0),
        (["entailment", "entailment"], 0, 0),
        (["entailment", "unknown"], 0, 1),
        (["neutral", "unknown"], 1, 0),
        (["entailment", "contradiction"], None, None),
    ],
)
def test_readings_combine(labels, under_any, under_all):
    decisions = [Decision(label, "proof") for label in labels]
    assert combine_readings(decisions, "any") == under_any
    assert combine_readings(decisions, "all") == under_all

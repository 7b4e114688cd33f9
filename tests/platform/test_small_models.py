"""Where the tableau's search would not end, it seeks a model whose witnesses are shared."""

import random
from pathlib import Path

from test_tableau import random_formula

from afazio.judging.tableau import Alias, Tableau
from afazio.prolog import bridge
from afazio.provers import Budget, load_prover

X, Y = "v(entity,1)", "v(entity,2)"
EVERY_CAT_IN_A_CAT = (
    f"all({X},imp(p(noun(cat),[{X}]),ex({Y},and([p(noun(cat),[{Y}]),p(prep(in),[{X},{Y}])]))))"
)
A_CAT = f"ex({X},p(noun(cat),[{X}]))"


def test_an_endless_chain_has_a_small_model(make_case):
    case = make_case([EVERY_CAT_IN_A_CAT, A_CAT], "p(rain,[])", settle=True)
    assert [answer.status for _, answer in case.known] == ["satisfiable", "satisfiable"]


def test_no_small_model_is_found_for_what_the_prover_refutes(make_case):
    bridge.load(Path(__file__).with_name("small_models.pl"))
    found = refuted = 0
    for seed in range(200):
        rng = random.Random(seed)
        formulas = [random_formula(rng, rng.randrange(2, 5)) for _ in range(rng.randrange(3, 9))]
        case = make_case(formulas, "true")
        answer = load_prover().open(case.encodings, Budget(0.1)).check(case.names("premise"))
        has_model = bridge.call("small_models", "has_small_model", formulas)
        assert not (has_model and answer.status == "unsatisfiable"), formulas
        found += has_model
        refuted += answer.status == "unsatisfiable"
    assert found > 50
    assert refuted > 20


def test_later_questions_may_deny_a_statement(make_case):
    case = make_case([A_CAT, "p(rain,[])"], "true", settle="later")
    tableau = Tableau(case, {"dry": Alias("premise_2", -1)})
    assert tableau.answer(["premise_1", "dry"]).status == "satisfiable"
    assert tableau.answer(["premise_1", "premise_2", "dry"]).core == {"premise_2", "dry"}


def test_nested_alternatives_do_not_multiply_without_bound(make_case):
    formula = "p(rain,[])"
    for level in range(12):
        guards = [f"or([p(a({level},{n}),[]),p(b({level},{n}),[])])" for n in range(5)]
        formula = f"imp(and([{','.join(guards)}]),and([p(c({level}),[]),{formula}]))"
    case = make_case([formula], "p(rain,[])", settle=True)
    assert [answer.status for _, answer in case.known] == ["satisfiable", "satisfiable"]

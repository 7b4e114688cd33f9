"""The tableau, and every writer, against Z3 on random formulas."""

import os
import random
import shutil
from collections import Counter
from pathlib import Path

import pytest

from afazio.judging.decision import decide
from afazio.judging.tableau import Alias, Tableau
from afazio.prolog import bridge
from afazio.provers import Budget, load_prover

ROUNDS = int(os.environ.get("AFAZIO_RANDOM_PROBLEMS", "250"))
SIGNATURES = [
    ("rain", []),
    ("noun(cat)", ["entity"]),
    ("noun(dog)", ["entity"]),
    ("verb(run)", ["event"]),
    ("prep(in)", ["entity", "entity"]),
    ("prep(in)", ["event", "entity"]),
]
X, Y = "v(entity,1)", "v(entity,2)"
EVERY_CAT_IN_A_CAT = (
    f"all({X},imp(p(noun(cat),[{X}]),ex({Y},and([p(noun(cat),[{Y}]),p(prep(in),[{X},{Y}])]))))"
)
A_CAT = f"ex({X},p(noun(cat),[{X}]))"


def random_term(rng, sort, scope):
    variables = [variable for variable in scope if variable.startswith(f"v({sort}")]
    if variables and rng.random() < 0.85:
        return rng.choice(variables)
    return f"f({sort},name({rng.choice('ab')}),[])"


def random_number(rng, sort, scope):
    if rng.random() < 0.3:
        return rng.choice(["0", "1", "2"] if sort == "integer" else ["0", "1", "1r2"])
    if rng.random() < 0.2:
        first, second = (random_number(rng, sort, scope) for _ in range(2))
        return f"sum([{first},times({rng.choice([-1, 1, 2])},{second})])"
    if rng.random() < 0.3:
        return f"f({sort},standard({sort}),[])"
    return f"f({sort},measure({sort}),[{random_term(rng, 'entity', scope)}])"


def random_arithmetic(rng, scope):
    """A comparison, or an atom about a function's value."""
    if rng.random() < 0.25:
        return f"p(noun(cat),[f(entity,mother,[{random_term(rng, 'entity', scope)}])])"
    sort = rng.choice(["real", "real", "real", "integer"])
    left, right = (random_number(rng, sort, scope) for _ in range(2))
    return f"{rng.choice(['less', 'leq', 'eq'])}({left},{right})"


def random_formula(rng, depth, scope=(), arithmetic=0):
    kind = rng.choice(["not", "and", "or", "imp", "iff", "all", "ex", "all", "ex", "atom"])
    if depth == 0 or kind == "atom":
        if rng.random() < arithmetic:
            return random_arithmetic(rng, scope)
        chance = rng.random()
        if chance < 0.03:
            return rng.choice(["true", "false"])
        if chance < 0.2:
            terms = [random_term(rng, "entity", scope) for _ in range(3)]
            return f"distinct([{','.join(terms)}])" if chance < 0.06 else "eq({},{})".format(*terms)
        symbol, sorts = rng.choice(SIGNATURES)
        return f"p({symbol},[{','.join(random_term(rng, sort, scope) for sort in sorts)}])"
    if kind in ("all", "ex"):
        # Few names, so that variables are often shadowed.
        variable = f"v({rng.choice(['entity', 'entity', 'event'])},{rng.randrange(3)})"
        body = random_formula(rng, depth - 1, (*scope, variable), arithmetic)
        return f"{kind}({variable},{body})"
    count = {"not": 1, "imp": 2, "iff": 2}.get(kind) or rng.randrange(2, 4)
    parts = ",".join(random_formula(rng, depth - 1, scope, arithmetic) for _ in range(count))
    return f"{kind}([{parts}])" if kind in ("and", "or") else f"{kind}({parts})"


def random_case(make_case, seed, arithmetic):
    rng = random.Random(seed)
    hypothesis, *premises = (
        random_formula(rng, rng.randrange(1, 5), (), arithmetic)
        for _ in range(rng.randrange(3, 10))
    )
    return make_case(premises, hypothesis, settle=True)


@pytest.mark.parametrize(
    ("name", "rounds", "arithmetic"),
    [("z3", ROUNDS, 0), ("z3", ROUNDS, 0.4), ("cvc5", 25, 0), ("eprover", 15, 0)],
)
def test_tableau_agrees_with_the_provers(make_case, name, rounds, arithmetic):
    if name == "eprover" and not shutil.which(name):
        pytest.skip("E is not installed")
    agreed = Counter()
    for seed in range(rounds):
        case = random_case(make_case, seed, arithmetic)
        session = load_prover(name).open(case.encodings, Budget(0.1))
        for names, answer in case.known:
            status = session.check(sorted(answer.core) or names).status
            assert status in (answer.status, "unknown"), (seed, names, case.formulas)
            agreed[status] += 1
    assert agreed["satisfiable"] > rounds / 3
    assert agreed["unsatisfiable"] > rounds / 20


def test_settled_case_has_the_provers_label(make_case):
    for seed in range(60):
        rng = random.Random(seed)
        formulas = [random_formula(rng, 2)], random_formula(rng, 2)
        quick, slow = (
            decide(make_case(*formulas, settle=settle), load_prover()) for settle in (True, False)
        )
        assert (quick.label, quick.basis) == (slow.label, slow.basis), formulas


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


def test_a_crowd_of_idle_individuals_changes_no_answer(make_case):
    """Large problems keep their atoms in an index."""
    crowd = ",".join(f"p(idle,[f(place,name(p{n}),[])])" for n in range(40))
    compared = 0
    for seed in range(120):
        rng = random.Random(seed)
        hypothesis, *premises = (random_formula(rng, 3, (), 0.2) for _ in range(5))
        small, large = (
            make_case([*premises, extra], hypothesis, settle=True).known
            for extra in ("true", f"and([{crowd}])")
        )
        statuses = {tuple(names): answer.status for names, answer in small}
        for names, answer in large:
            assert statuses.get(tuple(names), answer.status) == answer.status, seed
            compared += tuple(names) in statuses
    assert compared > 200

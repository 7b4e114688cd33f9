"""Models that show why a hypothesis is left open."""

import itertools
import math
from collections.abc import Iterator, Sequence
from typing import Any

from afazio.judging.case import HYPOTHESIS, NEGATED_HYPOTHESIS, Case, Fact
from afazio.judging.decision import Decision
from afazio.provers import Budget
from afazio.provers.interface import Encoding
from afazio.provers.z3_prover import Z3Session

_LETTERS = {"entity": "x", "event": "e", "context": "c"}
_MOST_TUPLES = 5_000
_APART = "names_differ"


def find_model(
    case: Case, decision: Decision, hypothesis: bool = False, timeout: float = 1.0
) -> Sequence[Fact] | None:
    """What is true in a situation where the premises hold and the hypothesis has that value.

    The case must have been prepared with `detail`. None if no such situation was found.
    """
    names = [*decision.assumed, HYPOTHESIS if hypothesis else NEGATED_HYPOTHESIS]
    for asked, facts in case.models:
        if set(asked) == set(names):
            return facts
    # Two names may well name one thing, but a model in which they do is hard to read.
    encoding = case.encodings["smtlib"]
    constants = [name for name, (category, _) in case.symbols.items() if category == "name"]
    apart = f"(distinct {' '.join(constants)})" if len(constants) > 1 else "true"
    encoding = Encoding(encoding.declarations, {**encoding.formulas, _APART: apart})
    session = Z3Session(encoding, Budget(timeout))
    for asked in ([*names, _APART], names):
        if (model := session.model(asked)) is not None:
            return sorted(_facts(model, case))
    return None


def _facts(model: Any, case: Case) -> Iterator[Fact]:
    """The true atoms over Z3's finite sorts, and the values of its numeric functions."""
    import z3

    symbols = [symbol for symbol in model.decls() if symbol.name() in case.symbols]
    universes = {sort.name(): list(model.get_universe(sort)) for sort in model.sorts()}
    for sort in (symbol.domain(n) for symbol in symbols for n in range(symbol.arity())):
        if isinstance(sort, z3.DatatypeSortRef):
            universes[sort.name()] = [sort.constructor(n)() for n in range(sort.num_constructors())]
    names = {
        str(thing): f"{_LETTERS.get(sort, sort)}{number}"
        for sort, things in universes.items()
        for number, thing in enumerate(things, 1)
    }
    for symbol in symbols:
        category, word = case.symbols[symbol.name()]
        if category == "name" and symbol.arity() == 0:
            names[str(model[symbol])] = word
    for symbol in symbols:
        category, word = case.symbols[symbol.name()]
        places = [universes.get(symbol.domain(n).name(), []) for n in range(symbol.arity())]
        if math.prod(map(len, places)) > _MOST_TUPLES:
            continue
        for things in itertools.product(*places):
            value = model.eval(symbol(*things), model_completion=True)
            named = tuple(names[str(thing)] for thing in things)
            if z3.is_true(value):
                yield Fact(category, word, named)
            elif z3.is_arith(value):
                yield Fact(category, word, (*named, str(value)))

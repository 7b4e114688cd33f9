"""Z3, in this process: the default prover and model builder."""

from collections.abc import Mapping, Sequence

import z3

from afazio.provers.files import guarded_smtlib, switch
from afazio.provers.interface import Answer, Budget, Encoding, Language, ProverError

# About what Z3 counts in a second of quantifier instantiation.
RESOURCES_PER_SECOND = 1_000_000
_LARGEST_SETTING = 2**32 - 2


class Z3:
    """Bounded by its resource count, so that answers do not depend on the machine's load."""

    languages: frozenset[Language] = frozenset({"smtlib"})

    def open(self, encodings: Mapping[Language, Encoding], budget: Budget) -> "Z3Session":
        return Z3Session(encodings["smtlib"], budget)


class Z3Session:
    """One solver for all the questions about an encoding."""

    def __init__(self, encoding: Encoding, budget: Budget) -> None:
        # Z3's heuristics follow the order in which a context met its terms, so sharing a
        # context would make an answer depend on earlier problems.
        self._context = z3.Context()
        self.solver = z3.SimpleSolver(ctx=self._context)
        self.solver.set(
            rlimit=_setting(budget.seconds * RESOURCES_PER_SECOND),
            timeout=_setting(budget.wall_seconds * 1000),
            ctrl_c=False,
            auto_config=False,
            string_solver="none",
        )
        try:
            self.solver.from_string(guarded_smtlib(encoding))
        except z3.Z3Exception as error:
            raise ProverError(f"z3 rejected the formulas: {error}") from error
        self._switches = {name: z3.Bool(switch(name), self._context) for name in encoding.formulas}

    def check(self, names: Sequence[str]) -> Answer:
        # The plain call skips a sort check of each assumption that costs as much as the solving.
        assumptions = (z3.Ast * len(names))(*(self._switches[name].ast for name in names))
        result = z3.Z3_solver_check_assumptions(
            self._context.ref(), self.solver.solver, len(names), assumptions
        )
        if result == z3.Z3_L_TRUE:
            return Answer("satisfiable")
        if result == z3.Z3_L_FALSE:
            used = {literal.ast.value for literal in self.solver.unsat_core()}
            core = frozenset(name for name in names if self._switches[name].ast.value in used)
            return Answer("unsatisfiable", core)
        return Answer("unknown", reason="z3 found neither a proof nor a model within its limit")

    def interrupt(self) -> None:
        self.solver.interrupt()


def _setting(value: float) -> int:
    """Zero would mean no limit, and a larger number would wrap around."""
    return max(1, min(int(value), _LARGEST_SETTING))

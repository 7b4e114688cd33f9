"""Z3, in this process: the default prover and model builder."""

from collections.abc import Mapping, Sequence
from typing import Any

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
    """One solver for the questions about an encoding, until it gives up on one."""

    def __init__(self, encoding: Encoding, budget: Budget) -> None:
        self._encoding = encoding
        self._budget = budget
        self._solver: Any = None

    def check(self, names: Sequence[str]) -> Answer:
        import z3  # Only now, since most problems are settled before they reach a prover.

        if self._solver is None:
            self._solver = self._new_solver()
        solver = self._solver
        switches = [z3.Bool(switch(name), solver.ctx) for name in names]
        # The plain call skips a sort check of each assumption that costs as much as the solving.
        assumptions = (z3.Ast * len(names))(*(literal.ast for literal in switches))
        result = z3.Z3_solver_check_assumptions(
            solver.ctx.ref(), solver.solver, len(names), assumptions
        )
        if result == z3.Z3_L_TRUE:
            return Answer("satisfiable")
        if result == z3.Z3_L_FALSE:
            used = {literal.ast.value for literal in solver.unsat_core()}
            pairs = zip(names, switches, strict=True)
            return Answer("unsatisfiable", frozenset(n for n, s in pairs if s.ast.value in used))
        # What a solver keeps of a search that was cut short only slows the next.
        self._solver = None
        return Answer("unknown", reason="z3 found neither a proof nor a model within its limit")

    def model(self, names: Sequence[str]) -> Any:
        """Z3's model of the named formulas, or None if it finds none."""
        return self._solver.model() if self.check(names).status == "satisfiable" else None

    def interrupt(self) -> None:
        if (solver := self._solver) is not None:
            solver.interrupt()

    def _new_solver(self) -> Any:
        import z3

        # Z3's heuristics follow the order in which a context met its terms, so sharing a
        # context would make an answer depend on earlier problems.
        solver = z3.SimpleSolver(ctx=z3.Context())
        solver.set(
            rlimit=_setting(self._budget.seconds * RESOURCES_PER_SECOND),
            timeout=_setting(self._budget.wall_seconds * 1000),
            ctrl_c=False,
            auto_config=False,
            string_solver="none",
        )
        try:
            solver.from_string(guarded_smtlib(self._encoding))
        except z3.Z3Exception as error:
            raise ProverError(f"z3 rejected the formulas: {error}") from error
        return solver


def _setting(value: float) -> int:
    """Zero would mean no limit, and a larger number would wrap around."""
    return max(1, min(int(value), _LARGEST_SETTING))

"""Z3, in this process: the default prover and model builder."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from afazio.provers.files import guarded_smtlib, switch
from afazio.provers.interface import Answer, Budget, Encoding, Language, ProverError

# A little less than Z3 counts in a second of quantifier instantiation.
RESOURCES_PER_SECOND = 2_000_000
_LARGEST_SETTING = 2**32 - 2


class _Attempt(NamedTuple):
    share: float
    """Of the question's budget."""
    spare: int | None
    """If not None, seek a model whose sorts have only this many elements beyond the named ones."""


# Proofs come quickly or not at all. What Z3 is slow at is models, since it keeps inventing
# individuals; in a small finite domain it cannot.
_ATTEMPTS = (
    _Attempt(0.02, None),
    _Attempt(0.15, 1),
    _Attempt(0.15, 2),
    _Attempt(0.15, 4),
    _Attempt(0.53, None),
)


class Z3:
    """Bounded by its resource count, so that answers do not depend on the machine's load."""

    languages: frozenset[Language] = frozenset({"smtlib"})

    def open(self, encodings: Mapping[Language, Encoding], budget: Budget) -> "Z3Session":
        return Z3Session(encodings["smtlib"], budget)


class Z3Session:
    """A solver for each kind of attempt, kept for the next question unless it gives up."""

    def __init__(self, encoding: Encoding, budget: Budget) -> None:
        self._encoding = encoding
        self._budget = budget
        self._solvers: dict[_Attempt, Any] = {}
        self._latest: Any = None
        self._interrupted = False

    def check(self, names: Sequence[str]) -> Answer:
        self._interrupted = False
        for attempt in _ATTEMPTS:
            if self._interrupted:
                break
            self._latest = self._solvers.pop(attempt, None)
            if self._latest is None:
                self._latest = self._new_solver(attempt)
            answer = _check(self._latest, names)
            if answer.status != "unknown":
                self._solvers[attempt] = self._latest
                # That no small model exists proves nothing.
                if answer.status == "satisfiable" or attempt.spare is None:
                    return answer
        return Answer("unknown", reason="z3 found neither a proof nor a model within its limit")

    def interrupt(self) -> None:
        self._interrupted = True
        if (solver := self._latest) is not None:
            solver.interrupt()

    def _new_solver(self, attempt: _Attempt) -> Any:
        import z3  # Only now, since most problems are settled before they reach a prover.

        # Z3's heuristics follow the order in which a context met its terms, so sharing a
        # context would make an answer depend on earlier problems.
        solver = z3.SimpleSolver(ctx=z3.Context())
        solver.set(
            rlimit=_setting(attempt.share * self._budget.seconds * RESOURCES_PER_SECOND),
            timeout=_setting(max(attempt.share, 0.1) * self._budget.wall_seconds * 1000),
            ematching=attempt.spare is None,
            ctrl_c=False,
            auto_config=False,
            string_solver="none",
        )
        encoding = self._encoding
        if attempt.spare is not None:
            encoding = _with_finite_sorts(encoding, attempt.spare)
        try:
            solver.from_string(guarded_smtlib(encoding))
        except z3.Z3Exception as error:
            raise ProverError(f"z3 rejected the formulas: {error}") from error
        return solver


def _check(solver: Any, names: Sequence[str]) -> Answer:
    import z3

    switches = [z3.Bool(switch(name), solver.ctx) for name in names]
    # The plain call skips a sort check of each assumption that costs as much as the solving.
    assumptions = (z3.Ast * len(names))(*(literal.ast for literal in switches))
    result = z3.Z3_solver_check_assumptions(
        solver.ctx.ref(), solver.solver, len(names), assumptions
    )
    if result == z3.Z3_L_FALSE:
        used = {literal.ast.value for literal in solver.unsat_core()}
        pairs = zip(names, switches, strict=True)
        return Answer("unsatisfiable", frozenset(n for n, s in pairs if s.ast.value in used))
    return Answer("satisfiable" if result == z3.Z3_L_TRUE else "unknown")


def _with_finite_sorts(encoding: Encoding, spare: int) -> Encoding:
    """Each sort becomes an enumeration, with room for its constants that are said to differ."""
    declarations = encoding.declarations
    for sort, distinct in encoding.sorts:
        elements = "".join(f"({sort}.{n})" for n in range(spare + distinct))
        declarations = declarations.replace(
            f"(declare-sort {sort} 0)", f"(declare-datatype {sort} ({elements}))"
        )
    return Encoding(declarations, encoding.formulas)


def _setting(value: float) -> int:
    """Zero would mean no limit, and a larger number would wrap around."""
    return max(1, min(int(value), _LARGEST_SETTING))

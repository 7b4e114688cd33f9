"""Z3 on a stream of quantifier-free problems."""

from collections.abc import Mapping, Sequence

import z3

from afazio.provers.interface import Answer, Budget, Encoding, Language


class GroundZ3:
    """Keeps one context for all its sessions, since making one costs more than these proofs.

    The formulas are decidable, so no budget is needed. Only the latest session may be used.
    """

    languages: frozenset[Language] = frozenset({"smtlib"})

    def __init__(self) -> None:
        self._context = z3.Context()
        self._run("(set-option :produce-unsat-cores true) (push)")

    def open(self, encodings: Mapping[Language, Encoding], budget: Budget) -> "GroundZ3":
        encoding = encodings["smtlib"]
        guarded = (
            f"(declare-fun {name} () Bool) (assert (=> {name} {formula}))"
            for name, formula in encoding.formulas.items()
        )
        self._run(f"(pop) (push) {encoding.declarations} {' '.join(guarded)}")
        return self

    def check(self, names: Sequence[str]) -> Answer:
        status = self._run(f"(check-sat-assuming ({' '.join(names)}))")
        if status == "unsat":
            core = self._run("(get-unsat-core)").strip("()").split()
            return Answer("unsatisfiable", frozenset(core))
        return Answer("satisfiable" if status == "sat" else "unknown")

    def interrupt(self) -> None:
        self._context.interrupt()

    def _run(self, commands: str) -> str:
        return str(z3.Z3_eval_smtlib2_string(self._context.ref(), commands)).strip()

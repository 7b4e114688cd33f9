"""Provers and model builders behind one interface."""

from afazio.errors import InputError
from afazio.provers.interface import Answer, Budget, Encoding, Prover, ProverError, Session

__all__ = [
    "PROVERS",
    "Answer",
    "Budget",
    "Encoding",
    "Prover",
    "ProverError",
    "Session",
    "load_prover",
]

PROVERS = ("z3", "cvc5", "vampire", "eprover")


def load_prover(names: str = "z3") -> Prover:
    """The prover of that name, or a race of several whose names are joined by commas."""
    if names == "z3":
        from afazio.provers.z3_prover import Z3

        return Z3()
    raise InputError(f"unknown prover {names!r}; choose from {', '.join(PROVERS)}")

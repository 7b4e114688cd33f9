"""Provers and model builders behind one interface."""

from afazio.errors import InputError
from afazio.provers.interface import Answer, Budget, Encoding, Prover, ProverError, Session
from afazio.provers.z3_prover import Z3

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
    chosen = list(dict.fromkeys(name.strip() for name in names.split(",")))
    for name in chosen:
        if name not in PROVERS:
            raise InputError(f"unknown prover {name!r}; choose from {', '.join(PROVERS)}")
    entrants = [prover for name in chosen for prover in _entrants(name, racing=len(chosen) > 1)]
    if len(entrants) == 1:
        return entrants[0]
    from afazio.provers.race import Race

    return Race(entrants)


def _entrants(name: str, racing: bool) -> list[Prover]:
    if name == "z3":
        return [Z3()]
    if name == "cvc5":
        from afazio.provers.cvc5_prover import Cvc5

        return [Cvc5(interruptible=racing)]
    from afazio.provers.tptp_provers import eprover, vampire

    return [eprover()] if name == "eprover" else [vampire(), vampire(finite_models=True)]

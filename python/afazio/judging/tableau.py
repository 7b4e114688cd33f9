"""Further questions to Prolog's tableau, which answers most in a fraction of a prover's time."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from afazio.judging.case import Case
from afazio.prolog import bridge
from afazio.provers.interface import Answer

# Where it gives up on a few questions about a case, it would on most of the others.
_MOST_FAILURES = 3


class Alias(NamedTuple):
    """Stands for a statement, or with the sign -1 for its negation."""

    statement: str
    sign: int = 1


class Tableau:
    """Questions about one case, by the names of its statements and of `aliases`."""

    def __init__(self, case: Case, aliases: Mapping[str, Alias] | None = None) -> None:
        self._formulas = case.tableau
        self._aliases = aliases or {}
        self._failures = 0

    def answer(self, names: Sequence[str]) -> Answer | None:
        """Whether the named formulas can hold together, if the tableau can tell."""
        if not self._formulas or self._failures >= _MOST_FAILURES:
            return None
        question = [[name, *self._aliases.get(name, Alias(name))] for name in names]
        status, core = bridge.call("tableau_answers", "later_answer", self._formulas, question)
        self._failures += status == "unknown"
        return None if status == "unknown" else Answer(status, frozenset(core))

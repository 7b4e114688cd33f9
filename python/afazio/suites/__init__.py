"""Generate test suites whose labels are proved, and select balanced suites from any pool."""

from typing import TYPE_CHECKING

from afazio.suites.constraints import Constraint, read_constraints
from afazio.suites.realisation import Realisation, realise
from afazio.suites.selection import Cell, Selection, UnmetSharesError, select, select_counts
from afazio.suites.specification import SUITES
from afazio.suites.writing import write_suite
from afazio.support.lazy import lazy_exports

if TYPE_CHECKING:
    from afazio.suites.generation import Suite, build_suite, generate
    from afazio.suites.shortcuts import shortcut_scores

# These need SciPy, which takes as long to import as realising or selecting takes in all.
__getattr__, __dir__ = lazy_exports(
    __name__,
    dict.fromkeys(["Suite", "build_suite", "generate"], "generation")
    | {"shortcut_scores": "shortcuts"},
)

__all__ = [
    "SUITES",
    "Cell",
    "Constraint",
    "Realisation",
    "Selection",
    "Suite",
    "UnmetSharesError",
    "build_suite",
    "generate",
    "read_constraints",
    "realise",
    "select",
    "select_counts",
    "shortcut_scores",
    "write_suite",
]

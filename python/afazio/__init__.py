"""Textual entailment for English, with proofs."""

from typing import TYPE_CHECKING

from afazio.support.lazy import lazy_exports

__version__ = "0.1.0"

if TYPE_CHECKING:
    from afazio.errors import AfazioError as AfazioError
    from afazio.errors import InputError as InputError
    from afazio.errors import MissingComponentError as MissingComponentError
    from afazio.explanation import explain as explain
    from afazio.judging.abduction import why_not as why_not
    from afazio.judging.judge import Judge as Judge
    from afazio.judging.judge import judge as judge
    from afazio.learning import learn as learn
    from afazio.logic import Logic as Logic
    from afazio.options import Options as Options
    from afazio.problem import Problem as Problem
    from afazio.proof import Proof as Proof
    from afazio.roles import label_roles as label_roles
    from afazio.theories import Theory as Theory
    from afazio.verdict import Verdict as Verdict
    from afazio.verification import verify as verify

_EXPORTS = {
    "AfazioError": "errors",
    "InputError": "errors",
    "MissingComponentError": "errors",
    "explain": "explanation",
    "Judge": "judging.judge",
    "judge": "judging.judge",
    "learn": "learning",
    "why_not": "judging.abduction",
    "Logic": "logic",
    "Options": "options",
    "Problem": "problem",
    "Proof": "proof",
    "label_roles": "roles",
    "Theory": "theories",
    "Verdict": "verdict",
    "verify": "verification",
}
__getattr__, __dir__ = lazy_exports(__name__, _EXPORTS)

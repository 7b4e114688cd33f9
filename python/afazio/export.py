"""Problems as files for other provers."""

from collections.abc import Iterable

from afazio.errors import InputError
from afazio.judging.abduction import GOALS
from afazio.judging.judge import Judge, shared_judge
from afazio.judging.limits import make_problem
from afazio.options import Options
from afazio.provers.files import smtlib_file, tptp_file


def export_problem(
    premises: str | Iterable[str],
    hypothesis: str,
    language: str = "tptp",
    question: str = "entailment",
    judge: Judge | None = None,
) -> str:
    """A problem in `tptp` or `smtlib`, with the lexical axioms that the judge decided it by.

    The TPTP conjecture is a theorem, and the SMT-LIB script unsatisfiable, when the premises
    entail the hypothesis; or, if that is the `question`, when they contradict it.
    """
    if language not in ("tptp", "smtlib"):
        raise InputError(f"unknown language {language!r}; choose tptp or smtlib")
    if question not in GOALS:
        raise InputError(f"unknown question {question!r}; choose entailment or contradiction")
    judge = judge or shared_judge(Options())
    problem = make_problem(premises, hypothesis)
    [prepared] = judge.prepare([problem], detail=True)
    case, decision = judge.decide(prepared)
    if case is None:
        raise InputError(f"there is nothing to export: {decision.message}")
    goal = GOALS[question]
    comments = {
        name: problem.premises[int(source) - 1] if kind == "premise" else source
        for name, kind, source, *_ in case.statements.values()
    }
    comments[goal] = problem.hypothesis
    names = [*decision.assumed, goal]
    if language == "tptp":
        return tptp_file(case.encodings["tptp"], names, comments, refute=goal)
    return smtlib_file(case.encodings["smtlib"], names, comments)

"""Check stored proofs again, from their formulas alone.

It uses no parser, grammar or lexicon. So it does not check that the formulas fit the English, or
that a lexical fact or an assumption is true: only that each step follows from what it cites.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from afazio.provers import Budget, Encoding, Prover, ProverError, load_prover
from afazio.provers.cvc5_prover import Cvc5

DEFAULT_TIMEOUT = 20.0

_DECLARATIONS = re.compile(r"(\(declare-(sort \w+ 0|fun \w+ \([\w ]*\) \w+)\)\s*)*", re.ASCII)
_FORMULA = re.compile(r"([\w\s()=<>+*/-]|(?<=\d)\.(?=\d))+", re.ASCII)


class Fault(NamedTuple):
    """What is wrong with step number `step`, or with the proof as a whole (0)."""

    step: int
    message: str

    def __str__(self) -> str:
        return f"step {self.step} {self.message}" if self.step else self.message


def verify(verdict: Mapping[str, Any], timeout: float = DEFAULT_TIMEOUT) -> list[Fault]:
    """The faults of a verdict's proof, as `--steps` stored it. A sound proof has none."""
    try:
        return list(_faults(verdict, timeout))
    except (KeyError, TypeError, ValueError, ProverError) as error:
        detail = f"it has no field {error}" if isinstance(error, KeyError) else str(error)
        return [Fault(0, f"the proof is malformed: {detail}")]


def _faults(verdict: Mapping[str, Any], timeout: float) -> Iterator[Fault]:
    steps, stored = verdict["steps"], verdict["formulas"]
    if not steps or verdict["label"] not in ("entailment", "contradiction"):
        raise ValueError("it needs a step, and the label entailment or contradiction")
    if not _DECLARATIONS.fullmatch(stored["declarations"]):
        raise ValueError("its declarations are not those of sorts and symbols")
    checker = _Checker(_attempts(stored["provers"]), stored["declarations"], timeout)

    given: list[str] = []
    for number, step in enumerate(steps, 1):
        if not all(0 < earlier < number for earlier in step["steps"]):
            yield Fault(number, "cites a step that does not come before it")
            continue
        cited = [
            premise["formula"]
            for premise in stored["premises"]
            if premise["premise"] in step["premises"]
            and (
                premise["sentence"] is None
                or [premise["premise"], premise["sentence"]] in step["sentences"]
            )
        ]
        cited += [formula for reason in step["reasons"] for formula in reason["formulas"]]
        given += cited
        cited += [steps[earlier - 1]["formula"] for earlier in step["steps"]]
        if failure := checker.failure(cited, step["formula"]):
            yield Fault(number, f"{failure} from what it cites")
        elif number < len(steps) and not any(number in later["steps"] for later in steps):
            yield Fault(number, "is cited by no later step")

    is_entailment = verdict["label"] == "entailment"
    goal = stored["says"] if is_entailment else f"(not {_checked(stored['commits'])})"
    if goal != steps[-1]["formula"] and checker.failure([steps[-1]["formula"]], goal):
        yield Fault(len(steps), f"is the last, but does not give the {verdict['label']}")
    # Anything would follow from an inconsistency. One that takes long to find goes unnoticed.
    if checker.status(given, checker.attempts[0][0], timeout / 200) == "unsatisfiable":
        yield Fault(0, "the premises and facts that it cites are inconsistent")


def _attempts(finders: Sequence[str]) -> list[tuple[Prover, float]]:
    """A prover that did not find the proof, in each of its ways, with a share of the time."""
    if "cvc5" in finders and "z3" not in finders:
        return [(load_prover("z3"), 1.0)]
    others = [(Cvc5(strategy=strategy), 0.3) for strategy in ("enum-inst", "mbqi")]
    return [(Cvc5(), 0.01), *others, (Cvc5(), 0.39)]


class _Checker(NamedTuple):
    attempts: Sequence[tuple[Prover, float]]
    declarations: str
    timeout: float

    def failure(self, grounds: Sequence[str], conclusion: str) -> str:
        """Nothing if the conclusion was proved, and else why not."""
        formulas = [*grounds, f"(not {_checked(conclusion)})"]
        for prover, share in self.attempts:
            if (status := self.status(formulas, prover, share * self.timeout)) != "unknown":
                return "does not follow" if status == "satisfiable" else ""
        return "could not be proved in time"

    def status(self, formulas: Sequence[str], prover: Prover, timeout: float) -> str:
        named = {f"f{number}": _checked(formula) for number, formula in enumerate(formulas)}
        session = prover.open({"smtlib": Encoding(self.declarations, named)}, Budget(timeout))
        return session.check(list(named)).status


def _checked(formula: str) -> str:
    """One term, which can therefore smuggle in no command of its own."""
    depth, terms = 0, 0
    for token in re.findall(r"[()]|[^\s()]+", formula):
        terms += depth == 0
        depth += {"(": 1, ")": -1}.get(token, 0)
        if depth < 0:
            break
    if depth or terms != 1 or not _FORMULA.fullmatch(formula):
        raise ValueError(f"{formula[:60]!r} is not a formula")
    return formula

"""Vampire and E: programs that read TPTP and answer with an SZS status."""

import math
import re
import shutil
import signal
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from afazio.errors import MissingComponentError
from afazio.provers.files import tptp_file
from afazio.provers.interface import Answer, Budget, Encoding, Language, ProverError
from afazio.provers.program import Output, Runner

INSTALL = {
    "eprover": "sudo apt install eprover",
    "vampire": "get a release from https://github.com/vprover/vampire and put it on the PATH",
}

_STATUS = re.compile(r"^[%#] SZS status (\w+)", re.MULTILINE)
_SOURCE = re.compile(r"file\([^,()]*,\s*'?(\w+)'?\)")
_GAVE_UP = re.compile(r"Termination reason:|Time limit reached|Memory limit exceeded")
_ARITHMETIC = re.compile(r"\$(?:int|real|less|lesseq|sum|product|quotient|ite)\b|[ (]-?\d")

_UNSATISFIABLE = {"Unsatisfiable", "Theorem", "ContradictoryAxioms"}
_SATISFIABLE = {"Satisfiable", "CounterSatisfiable"}
_REJECTED = {"Error", "InputError", "SyntaxError", "SemanticError", "TypeError", "UsageError"}


@dataclass(frozen=True, slots=True)
class TptpProver:
    """A program on the PATH, with its arguments for a limit in whole seconds."""

    name: str
    arguments: Callable[[int], list[str]]
    arithmetic: bool = False
    """Whether it understands numbers. If not, it is given only the formulas without them."""
    languages: frozenset[Language] = frozenset({"tptp"})

    def __post_init__(self) -> None:
        if shutil.which(self.name) is None:
            raise MissingComponentError(f"{self.name} is not installed; {INSTALL[self.name]}")

    def open(self, encodings: Mapping[Language, Encoding], budget: Budget) -> "TptpSession":
        return TptpSession(self, encodings["tptp"], budget)


def eprover() -> TptpProver:
    """E, which proves, and finds that there is a model when its search saturates."""
    common = ["--auto", "--silent", "--proof-object"]
    return TptpProver("eprover", lambda seconds: [*common, f"--cpu-limit={seconds}"])


def vampire(finite_models: bool = False) -> TptpProver:
    """Vampire as a prover, or as a builder of finite models."""
    # Version 4.9 names the axioms of a proof only if asked, and 5.1 has dropped that option.
    common = ["--ignore_missing", "on", "--output_axiom_names", "on"]
    common += ["--input_syntax", "tptp", "--proof", "tptp"]
    if finite_models:
        common += ["--saturation_algorithm", "fmb"]
    return TptpProver(
        "vampire", lambda seconds: [*common, "--time_limit", str(seconds)], not finite_models
    )


class TptpSession:
    """Runs the program once for each question."""

    def __init__(self, prover: TptpProver, encoding: Encoding, budget: Budget) -> None:
        self._prover = prover
        self._encoding = encoding if prover.arithmetic else _without_arithmetic(encoding)
        self._budget = budget
        self._runner = Runner()

    def check(self, names: Sequence[str]) -> Answer:
        name = self._prover.name
        readable = [formula for formula in names if formula in self._encoding.formulas]
        command = [name, *self._prover.arguments(math.ceil(self._budget.seconds))]
        problem = tptp_file(self._encoding, readable)
        output = self._runner.run(command, problem, self._budget.wall_seconds)
        answer = read_answer(name, output, readable)
        # A proof from some of the formulas holds of them all; a model need not.
        if answer.status == "satisfiable" and len(readable) < len(names):
            return Answer("unknown", reason=f"{name} cannot reason about numbers")
        return answer

    def interrupt(self) -> None:
        self._runner.interrupt()


def read_answer(prover: str, output: Output, names: Sequence[str]) -> Answer:
    """The answer in a program's output. Out of time, Vampire prints no status and exits with 1."""
    match = _STATUS.search(output.text)
    status = match[1] if match else None
    if status in _UNSATISFIABLE:
        used = frozenset(_SOURCE.findall(output.text)).intersection(names)
        return Answer("unsatisfiable", used or frozenset(names))
    if status in _SATISFIABLE:
        return Answer("satisfiable")
    exhausted = output.stopped or output.status == -signal.SIGXCPU or _GAVE_UP.search(output.text)
    if status not in _REJECTED and (status or exhausted):
        return Answer(
            "unknown", reason=f"{prover} found neither a proof nor a model within its limit"
        )
    first_line = output.text.strip().partition("\n")[0][:200]
    raise ProverError(f"{prover} failed with status {output.status}: {first_line}")


def _without_arithmetic(encoding: Encoding) -> Encoding:
    """Drop the declarations that involve numbers, and the formulas that use numbers or them."""
    lines = encoding.declarations.splitlines(keepends=True)
    numeric = {line.split(", ")[2].partition(":")[0] for line in lines if _ARITHMETIC.search(line)}
    return Encoding(
        "".join(line for line in lines if not _ARITHMETIC.search(line)),
        {
            name: formula
            for name, formula in encoding.formulas.items()
            if not _ARITHMETIC.search(formula) and numeric.isdisjoint(re.findall(r"\w+", formula))
        },
    )

"""cvc5, with its finite model finder.

In this process cvc5 holds the interpreter until it answers and cannot be interrupted, so in a
race it runs as a program: `python -m afazio.provers.cvc5_prover SECONDS STRATEGY < SCRIPT`.
"""

import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from importlib.util import find_spec

from afazio.errors import MissingComponentError
from afazio.provers.files import guarded_smtlib, switch
from afazio.provers.interface import Answer, Budget, Encoding, Language, ProverError
from afazio.provers.program import Runner

RESOURCES_PER_SECOND = 100_000
INSTALL = "pip install cvc5"


@dataclass(frozen=True, slots=True)
class Cvc5:
    """Bounded by its resource count, like Z3."""

    interruptible: bool = False
    strategy: str = "finite-model-find"
    """cvc5's option for instantiating quantifiers. Others find more proofs, but no models."""
    languages: frozenset[Language] = frozenset({"smtlib"})

    def __post_init__(self) -> None:
        if find_spec("cvc5") is None:
            raise MissingComponentError(f"cvc5 is not installed; {INSTALL}")

    def open(self, encodings: Mapping[Language, Encoding], budget: Budget) -> "Cvc5Session":
        runner = Runner() if self.interruptible else None
        return Cvc5Session(encodings["smtlib"], budget, self.strategy, runner)


class Cvc5Session:
    """A new solver for each question, since cvc5 finds models best when it is not incremental."""

    def __init__(
        self, encoding: Encoding, budget: Budget, strategy: str, runner: Runner | None
    ) -> None:
        self._encoding = encoding
        self._budget = budget
        self._strategy = strategy
        self._runner = runner

    def check(self, names: Sequence[str]) -> Answer:
        asked = {name: self._encoding.formulas[name] for name in names}
        script = guarded_smtlib(Encoding(self._encoding.declarations, asked))
        script += f"(check-sat-assuming (true {' '.join(map(switch, names))}))"
        if self._runner is None:
            printed = solve(script, self._budget, self._strategy)
        else:
            arguments = [str(self._budget.seconds), self._strategy]
            command = [sys.executable, "-P", "-m", __name__, *arguments]
            output = self._runner.run(command, script, self._budget.wall_seconds)
            if output.status and not output.stopped:
                raise ProverError(f"cvc5 failed: {output.text.strip()[-200:]}")
            printed = "" if output.stopped else output.text
        match printed.replace("(", " ").replace(")", " ").split():
            case ["sat"]:
                return Answer("satisfiable")
            case ["unsat", *used]:
                return Answer("unsatisfiable", frozenset(n for n in names if switch(n) in used))
        return Answer("unknown", reason="cvc5 found neither a proof nor a model within its limit")

    def interrupt(self) -> None:
        if self._runner is not None:
            self._runner.interrupt()


def solve(script: str, budget: Budget, strategy: str) -> str:
    """The answer to a script's check, and after `unsat` the assumptions that it used."""
    import cvc5

    manager = cvc5.TermManager()
    solver = cvc5.Solver(manager)
    solver.setOption(strategy, "true")
    solver.setOption("produce-unsat-assumptions", "true")
    solver.setOption("rlimit-per", str(max(1, int(budget.seconds * RESOURCES_PER_SECOND))))
    solver.setOption("tlimit-per", str(int(budget.wall_seconds * 1000)))
    symbols = cvc5.SymbolManager(manager)
    parser = cvc5.InputParser(solver, symbols)
    parser.setStringInput(cvc5.InputLanguage.SMT_LIB_2_6, f"(set-logic UFLIRA){script}", "case")
    printed = ""
    try:
        while not (command := parser.nextCommand()).isNull():
            printed += command.invoke(solver, symbols)
    except RuntimeError as error:
        raise ProverError(f"cvc5 rejected the formulas: {error}") from error
    if printed.startswith("(error"):
        raise ProverError(f"cvc5 rejected the formulas: {printed}")
    if printed.startswith("unsat"):
        printed += " ".join(map(str, solver.getUnsatAssumptions()))
    return printed


if __name__ == "__main__":
    print(solve(sys.stdin.read(), Budget(float(sys.argv[1])), sys.argv[2]))

"""Prove a composed problem's label, its steps, and what it lacks.

A candidate is as `prolog/generation/composing/drafts.pl` makes it. Nothing in it is trusted: its
lemmas and gaps are only suggestions.
"""

import sys
from collections.abc import Mapping, Sequence
from typing import Any

from afazio.problem import Problem
from afazio.provers.interface import Budget, Encoding, Prover

_BUDGET = Budget(2)


class _UndecidedError(Exception):
    """The prover gave up."""


def proved_problem(
    candidate: Mapping[str, Any], prover: Prover, tags: Sequence[str]
) -> Problem | str:
    """The problem, or why there is none."""
    try:
        return _Trial(candidate, prover).problem(tags)
    except _UndecidedError:
        return "undecided"


class _Trial:
    """Formulas are named `p` (premise), `q` (its second reading), `l` (lemma) or `g` (gap), and a
    number. The hypothesis is `p0`, and `n` before a name denies it."""

    def __init__(self, candidate: Mapping[str, Any], prover: Prover) -> None:
        self._candidate = candidate
        codes = {
            "p": [code for _, code in (candidate["hypothesis"], *candidate["premises"])],
            "q": candidate["second"],
            "l": [code for _, code in candidate["lemmas"]],
            "g": [code for _, code in candidate["gaps"]],
        }
        formulas = {f"{key}{n}": code for key, own in codes.items() for n, code in enumerate(own)}
        denied = [name for name in formulas if name in ("p0", "q0") or name[0] == "l"]
        formulas |= {f"n{name}": f"(not {formulas[name]})" for name in denied}
        formulas["background"] = candidate["background"]
        encoding = Encoding(candidate["declarations"], formulas)
        self._session = prover.open({"smtlib": encoding}, _BUDGET)
        self._premises = [f"p{n}" for n in range(1, len(codes["p"]))]

    def problem(self, tags: Sequence[str]) -> Problem | str:
        candidate = self._candidate
        label = self._label(self._premises, "p0")
        if label is None:
            return "inconsistent"
        second = [f"q{name[1:]}" for name in self._premises]
        if candidate["second"] and self._label(second, "q0") != label:
            return "readings disagree"
        depth = candidate["depth"]
        columns: dict[str, object]
        if label == "neutral":
            columns = {"missing": self._missing()}
        else:
            steps = self._steps(label)
            if not steps[-1]["premises"] and not steps[-1]["steps"]:
                return "settled without the premises"
            if depth and len(steps) != depth:
                return "proved at another depth"
            columns = {"steps": steps}
        hypothesis, *premises = candidate["formulas"]
        own = [*tags, *([f"depth:{depth}"] if depth else []), *candidate["tags"]]
        return Problem(
            tuple(text for text, _ in candidate["premises"]),
            candidate["hypothesis"][0],
            label=label,
            tags=tuple(map(sys.intern, dict.fromkeys(own))),
            columns=columns | {"premise_formulas": premises, "hypothesis_formula": hypothesis},
        )

    def _label(self, premises: Sequence[str], hypothesis: str) -> str | None:
        """None if the premises are inconsistent."""
        may_fail = self._clash([*premises, f"n{hypothesis}"]) is None
        if self._clash([*premises, hypothesis]) is None:
            return "neutral" if may_fail else "entailment"
        return "contradiction" if may_fail else None

    def _missing(self) -> str:
        """A fact that would settle the question; the hypothesis, if nothing less would."""
        for number, (text, _) in enumerate(self._candidate["gaps"]):
            if self._label([*self._premises, f"g{number}"], "p0") not in ("neutral", None):
                return str(text)
        return str(self._candidate["hypothesis"][0])

    def _steps(self, label: str) -> list[dict[str, Any]]:
        """The lemmas that lead to the verdict, each from the one before and further premises."""
        candidate = self._candidate
        goals = [(f"l{n}", f"nl{n}", text) for n, (text, _) in enumerate(candidate["lemmas"])]
        if label == "entailment":
            goals.append(("p0", "np0", candidate["hypothesis"][0]))
        else:
            goals.append(("np0", "p0", candidate["denial"][0]))
        steps: list[dict[str, Any]] = []
        latest: list[str] = []
        unused = self._premises
        for name, denial, text in goals:
            grounds = self._grounds([*latest, *unused], denial)
            if grounds is None and name == goals[-1][0]:
                grounds = self._grounds(self._premises, denial)
            if grounds is None:
                continue
            if not set(latest) <= set(grounds):
                steps = []
            cited = [int(ground[1:]) for ground in grounds if ground[0] == "p"]
            if steps and not cited and self._clash([name, f"n{latest[0]}"]) is not None:
                steps[-1]["text"] = text  # The step before says the same in other words.
                continue
            steps.append({"text": text, "premises": cited, "steps": [len(steps)] if steps else []})
            latest, unused = [name], [premise for premise in unused if premise not in grounds]
        return steps

    def _grounds(self, given: Sequence[str], denial: str) -> list[str] | None:
        """Some of `given` that refute `denial`, none of which can be spared."""
        core = self._clash([*given, denial])
        if core is None:
            return None
        needed = [name for name in given if name in core]
        for name in reversed(needed):
            fewer = [other for other in needed if other != name]
            if self._clash([*fewer, denial]) is not None:
                needed = fewer
        return needed

    def _clash(self, names: Sequence[str]) -> frozenset[str] | None:
        answer = self._session.check(["background", *names])
        if answer.status == "unknown":
            raise _UndecidedError
        return answer.core if answer.status == "unsatisfiable" else None

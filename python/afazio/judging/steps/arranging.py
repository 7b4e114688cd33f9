"""Arrange a proof around lemmas: which of them follow, and the least that each follows from.

Nothing here knows English or the shape of a formula. Every link is an answer of the prover.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from afazio.provers import Answer, Budget, Encoding
from afazio.provers.z3_prover import Z3Session

GOAL = "goal"

# The questions are many and small. Where the prover gives up on a few, it would on many more.
_SHARE_OF_TIMEOUT = 0.15
_MOST_TIMEOUTS = 4


class Link(NamedTuple):
    """A lemma or the goal, with the given statements and the lemmas that it follows from."""

    name: str
    given: Sequence[str]
    lemmas: Sequence[str]


class Lemma(NamedTuple):
    """A candidate for a step."""

    name: str
    opposite: str
    """The name of its negation, which need not be tried once this follows."""
    echoes: frozenset[str]
    """It is not worth a step if it follows from one of these alone."""


class Questions:
    """Asks what follows from named formulas. The prover is asked only if `shortcut` can't tell."""

    def __init__(
        self,
        encoding: Encoding,
        targets: Collection[str],
        timeout: float,
        shortcut: Callable[[Sequence[str]], Answer | None] = lambda _: None,
    ) -> None:
        self._shortcut = shortcut
        denials = {denial_of(name): f"(not {encoding.formulas[name]})" for name in targets}
        self._session = Z3Session(
            replace(encoding, formulas={**encoding.formulas, **denials}),
            Budget(timeout * _SHARE_OF_TIMEOUT),
        )
        self._timeouts = 0

    @property
    def exhausted(self) -> bool:
        """Whether no further question will be answered."""
        return self._timeouts >= _MOST_TIMEOUTS

    def grounds(self, target: str, names: Sequence[str]) -> list[str] | None:
        """Those of `names` from which `target` was proved; None if it was not."""
        answer = self._ask([*names, denial_of(target)])
        return [n for n in names if n in answer.core] if answer.status == "unsatisfiable" else None

    def possible(self, names: Sequence[str]) -> bool:
        """Whether a model of the named formulas was found."""
        return self._ask(names).status == "satisfiable"

    def least(self, target: str, names: Sequence[str], kept: Sequence[str] = ()) -> list[str]:
        """`names` less each in turn that `target` can do without, given `kept` too."""
        needed = list(names)
        for name in names:
            others = [other for other in needed if other != name]
            if name in needed and (used := self.grounds(target, [*kept, *others])) is not None:
                needed = [other for other in others if other in used]
        return needed

    def _ask(self, names: Sequence[str]) -> Answer:
        if self.exhausted:
            return Answer("unknown")
        answer = self._shortcut(names) or self._session.check(names)
        self._timeouts += answer.status == "unknown"
        return answer


def arrange(
    encoding: Encoding, given: Sequence[str], lemmas: Sequence[Lemma], timeout: float
) -> list[Link]:
    """Links in an order in which they can be read, ending in that of `GOAL`.

    `GOAL` must follow from `given`.
    """
    targets = [*(lemma.name for lemma in lemmas), GOAL]
    formulas = {name: encoding.formulas[name] for name in (*given, *targets)}
    questions = Questions(replace(encoding, formulas=formulas), targets, timeout)
    bases = {GOAL: questions.least(GOAL, given[::-1])[::-1]}
    for name, opposite, echoes in lemmas:
        if opposite not in bases and (proved := questions.grounds(name, bases[GOAL])):
            needed = questions.least(name, proved)
            if len(needed) > 1 or (needed and needed[0] not in echoes):
                bases[name] = needed
    arrangement = _Arrangement(questions, given, bases)
    arrangement.add(arrangement.grounds(GOAL))
    return list(arrangement.links.values())


class _Arrangement:
    """Links each lemma to earlier ones. `bases` has the given statements that each needs."""

    def __init__(
        self, questions: Questions, given: Sequence[str], bases: Mapping[str, list[str]]
    ) -> None:
        self._questions = questions
        self._given = given
        self._bases = bases
        self.links: dict[str, Link] = {}

    def grounds(self, target: str) -> Link:
        """As few given statements as can be, and then the lemmas that sum up most."""
        bases, base = self._bases, self._bases[target]
        below = sorted((n for n in bases if set(bases[n]) < set(base)), key=lambda n: len(bases[n]))
        if not below:
            return Link(target, base, [])
        direct = self._questions.least(target, base, below)
        used = _without_repeats(self._questions.least(target, below, direct), bases, direct)
        return Link(target, base, []) if self._questions.exhausted else Link(target, direct, used)

    def add(self, grounds: Link) -> None:
        """Add a link, after those of its lemmas."""
        waiting = list(grounds.lemmas)
        used: dict[str, Link] = {}
        for lemma in waiting:
            own = self.links.get(lemma) or self.grounds(lemma)
            if not own.given and len(own.lemmas) > 1:
                # It only gathers earlier steps, which can be cited as they are.
                waiting += [name for name in own.lemmas if name not in waiting]
            else:
                used[lemma] = own
        place = self._given.index
        for lemma in sorted(used, key=lambda name: min(map(place, self._bases[name]))):
            if lemma not in self.links:
                self.add(used[lemma])
        self.links[grounds.name] = Link(grounds.name, sorted(grounds.given, key=place), list(used))


def _without_repeats(
    lemmas: list[str], bases: Mapping[str, Sequence[str]], direct: list[str]
) -> list[str]:
    """Several lemmas that only unpack one statement give way to it, which joins `direct`."""
    kept = []
    for lemma in lemmas:
        base = bases[lemma]
        if len(base) == 1 and sum(bases[other] == base for other in lemmas) > 1:
            direct += [name for name in base if name not in direct]
        else:
            kept.append(lemma)
    return kept


def denial_of(name: str) -> str:
    """The name under which `Questions` denies a target."""
    return f"not_{name}"

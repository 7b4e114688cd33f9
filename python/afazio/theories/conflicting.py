"""Find the minimal sets of sentences that cannot hold together."""

from collections import deque
from collections.abc import Iterator, Sequence

from afazio.judging.case import Case
from afazio.provers import Answer, Budget
from afazio.theories.questions import wording
from afazio.theories.results import Conflict
from afazio.theories.store import Store

# Sets of sentences left out, in the search for further conflicts within one group.
_MOST_ATTEMPTS = 40


def find_conflicts(store: Store) -> tuple[list[Conflict], list[int]]:
    """The conflicts, in reading order, and the sentences on which the prover gave up."""
    groups = [
        (frozenset(numbers), left)
        for numbers, left in store.call("possible_conflicts", int(store.is_small))
    ]
    found: dict[tuple[int, ...], Conflict] = {}
    unsettled: set[int] = set()
    for group, left_out in groups:
        if any(group < other for other, _ in groups):
            continue
        search = _Search(store, sorted(group))
        found |= {conflict.numbers: conflict for conflict in search.conflicts()}
        if left_out or search.gave_up:
            unsettled |= group
    minimal = [key for key in found if not any(set(other) < set(key) for other in found)]
    return [found[key] for key in sorted(minimal)], sorted(unsettled)


class _Search:
    """Asks one session of the prover about subsets of one group."""

    def __init__(self, store: Store, numbers: Sequence[int]) -> None:
        self._store = store
        self._numbers = numbers
        prepared = store.prepare(numbers, store.parse(wording("idle")))
        self.gave_up = not prepared.cases
        self._case: Case | None = prepared.cases[0] if prepared.cases else None

    def conflicts(self) -> Iterator[Conflict]:
        if not (case := self._case):
            return
        budget = Budget(self._store.judge.options.timeout)
        self._session = self._store.judge.prover.open(case.encodings or case.encode(), budget)
        self._statements = statements = case.statements
        knowledge = [*case.names("postulate"), *case.alternatives[0]]
        certain = [name for name in knowledge if statements[name].kind != "assumption"]
        # An exception that is assumed away gives way to the text, and so is no conflict.
        usual = [name for name in knowledge if not statements[name].weakness]
        self._granted = [name for name in usual if not self._is_rule(statements[name].source)]
        known: list[frozenset[str]] = []
        for given in (certain, usual) if certain != usual else (certain,):
            for premises, core in self._minimal_sets(case.names("premise"), given, known):
                if conflict := self._conflict(premises, core, is_certain=given is certain):
                    yield conflict

    def _minimal_sets(
        self, premises: Sequence[str], given: Sequence[str], known: list[frozenset[str]]
    ) -> Iterator[tuple[frozenset[str], Sequence[str]]]:
        """Reiter's search: any other conflict lacks one sentence of each that is known."""
        waiting, seen = deque([frozenset[str]()]), set[frozenset[str]]()
        while waiting and len(seen) < _MOST_ATTEMPTS:
            if (dropped := waiting.popleft()) in seen:
                continue
            seen.add(dropped)
            clash = next((each for each in known if each.isdisjoint(dropped)), None)
            if clash is None:
                answer = self._check([*(p for p in premises if p not in dropped), *given])
                if answer.status != "unsatisfiable":
                    continue
                clash, core = self._pared([p for p in premises if p in answer.core], given)
                # That Ann is a person needs no sentence.
                fewer, plain = self._pared(
                    sorted(clash), list(dict.fromkeys([*given, *self._granted]))
                )
                clash, core = (fewer, plain) if 1 < len(fewer) < len(clash) else (clash, core)
                if not clash:
                    return
                known.append(clash)
                yield clash, core
            waiting += [dropped | {name} for name in sorted(clash)]

    def _pared(self, premises: list[str], given: Sequence[str]) -> tuple[frozenset[str], list[str]]:
        """The fewest of the premises that clash, and the fewest axioms that they need."""
        for name in premises[::-1]:
            fewer = [other for other in premises if other != name]
            if self._check([*fewer, *given]).status == "unsatisfiable":
                premises = fewer
        core = self._check([*premises, *given]).core
        needed = [name for name in given if name in core]
        for name in needed[::-1]:
            fewer = [other for other in needed if other != name]
            if self._check([*premises, *fewer]).status == "unsatisfiable":
                needed = fewer
        return frozenset(premises), needed

    def _is_rule(self, assumption: str) -> bool:
        """Whether it assumes that a generic applies."""
        return assumption.startswith(self._store.call("generic_assumption"))

    def _check(self, names: Sequence[str]) -> Answer:
        answer = self._session.check(names)
        self.gave_up |= answer.status == "unknown"
        return answer

    def _conflict(
        self, premises: frozenset[str], core: Sequence[str], is_certain: bool
    ) -> Conflict | None:
        """None where the text only overrides the lexicon, or is an exception to a generic."""
        numbers = sorted(self._numbers[int(self._statements[name].source) - 1] for name in premises)
        used = [self._statements[name] for name in core]
        axioms = [each.source for each in used if each.kind in ("inclusion", "exclusion")]
        assumptions = [each.source for each in used if each.kind == "assumption"]
        if len(numbers) == 1 and (axioms or assumptions):
            return None
        yields = any(map(self._is_rule, assumptions)) or any(s.kind == "exclusion" for s in used)
        if not is_certain and yields and not self._store.call("rival_rules", numbers):
            return None
        cited = self._store.cited(numbers)
        return Conflict(cited, tuple(dict.fromkeys(axioms)), tuple(dict.fromkeys(assumptions)))

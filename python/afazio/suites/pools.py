"""Pools of labelled problems, which grow until selection has enough to choose from."""

import math
import random
import re
from abc import ABC, abstractmethod
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from joblib import Parallel, delayed

from afazio.errors import InputError
from afazio.options import FilePath
from afazio.problem import Problem
from afazio.prolog import bridge
from afazio.suites.inputs import load_lexicons, read_source
from afazio.suites.labelling import Labelled, Labeller
from afazio.suites.selection import partition
from afazio.suites.specification import Specification

Progress = Callable[[int], object]
_Key = tuple[str, ...]

_DRAWS_A_TASK = 40
_FIRST_DRAWS = 20
# A kind is drawn at most so many times for each problem asked of it, besides the first hundreds.
_PATIENCE = 8
_MAX_SENTENCES = 200_000


class Pool(ABC):
    """Distinct problems in the order of their making."""

    def __init__(self, spec: Specification, labeller: Labeller, seed: int, progress: Progress):
        self.problems: list[Problem] = []
        self.dropped: Counter[str] = Counter()
        self.constraints = spec.constraints
        self.needs_every_part = True
        """Whether to give up once some label or kind proves out of reach."""
        self._spec = spec
        self._labeller = labeller
        self._seed = seed
        self._progress = progress
        self._seen: set[_Key] = set()
        self._excluded: set[_Key] = set()

    @abstractmethod
    def grow(self, size: int) -> None:
        """Try to hold `size` problems in the shares of the labels and kinds."""

    def is_hopeless(self) -> bool:
        """Whether no amount of growth would give every label and kind."""
        return False

    def exclude(self, problems: Iterable[Problem]) -> None:
        """Never hold these problems, whatever the order, case and spacing of their premises."""
        self._excluded.update(map(_key, problems))

    def _add(self, labelled: Labelled) -> None:
        problems, dropped = labelled
        self.dropped += dropped
        before = len(self.problems)
        for problem in problems:
            key = _key(problem)
            if key in self._excluded:
                self.dropped["excluded"] += 1
            elif key in self._seen:
                self.dropped["repeated"] += 1
            else:
                self._seen.add(key)
                self.problems.append(problem)
        self._progress(len(self.problems) - before)


class SampledPool(Pool):
    """Problems sampled from the recipes of a specification."""

    def __init__(
        self, spec: Specification, labeller: Labeller, seed: int, progress: Progress, jobs: int
    ):
        super().__init__(spec, labeller, seed, progress)
        self._jobs = jobs
        self._drawn: Counter[str] = Counter()

    def grow(self, size: int) -> None:
        while not self.is_hopeless() and (tasks := list(self._tasks(size))):
            work = (delayed(self._labeller.sampled)(*task) for task in tasks)
            for labelled in Parallel(self._jobs, return_as="generator")(work):
                self._add(labelled)

    def is_hopeless(self) -> bool:
        labels, kinds = self.constraints[:2]
        _, members = partition(self.problems, [labels, kinds])
        drawn = [self._drawn[kind] for kind in self._spec.recipes]
        fruitful = {kind for _, kind in members}
        barren = any(n >= _FIRST_DRAWS and kind not in fruitful for kind, n in enumerate(drawn))
        lacking = len({label for label, _ in members}) < len(labels.parts) and min(drawn) >= 200
        return self.needs_every_part and (barren or lacking)

    def _tasks(self, size: int) -> Iterator[tuple[str, object, str, range]]:
        """For each kind, the draws that its rarest label is expected to need."""
        labels, kinds = self.constraints[:2]
        _, members = partition(self.problems, [labels, kinds])
        seed = f"{self._seed} {self._spec.stream}".strip()
        label_shares = [share for _, share in labels.shares if share]
        for number, (kind, recipe) in enumerate(self._spec.recipes.items()):
            wanted = size * kinds.shares[number][1]
            drawn = self._drawn[kind]
            held = [len(members.get((part, number), ())) for part in range(len(label_shares))]
            shortfall = max(
                (math.ceil(wanted * share) / max(count, 0.5) - 1)
                for share, count in zip(label_shares, held, strict=True)
                if count or drawn < 200 or not any(held)
            )
            barren = drawn >= _FIRST_DRAWS and not any(held)
            if shortfall <= 0 or barren or drawn >= 200 + _PATIENCE * wanted:
                continue
            # An estimate from few draws is trusted only so far.
            end = drawn + max(_FIRST_DRAWS, math.ceil(drawn * min(shortfall, 4)))
            self._drawn[kind] = end
            for start in range(drawn, end, _DRAWS_A_TASK):
                yield kind, recipe, seed, range(start, min(end, start + _DRAWS_A_TASK))


class FormulaPool(Pool):
    """Pairs of the sentences of a user's formulas."""

    def __init__(
        self, spec: Specification, labeller: Labeller, seed: int, progress: Progress, path: FilePath
    ):
        super().__init__(spec, labeller, seed, progress)
        self.constraints = [spec.constraints[0], *spec.constraints[2:]]
        self._lemmas: dict[str, frozenset[str]] = {}
        self._realise(path)
        self._pairs = self._related_pairs()
        self._tried = 0

    def grow(self, size: int) -> None:
        while self._lacks(size) and self._tried < 5000 + 25 * size:
            pairs = list(islice(self._pairs, max(200, self._tried // 4)))
            if not pairs:
                return
            self._tried += len(pairs)
            for start in range(0, len(pairs), 500):
                self._add(self._labeller.paired(pairs[start : start + 500]))

    def _lacks(self, size: int) -> bool:
        labels = self.constraints[0]
        _, members = partition(self.problems, [labels])
        shares = [share for _, share in labels.shares if share]
        return any(len(members.get((n,), ())) < size * share for n, share in enumerate(shares))

    def _realise(self, path: FilePath) -> None:
        lexicons = load_lexicons(self._labeller.lexicons)
        texts: set[str] = set()
        for line, formula in _formulas(read_source(path)):
            try:
                sentences = bridge.call("suites", "formula_bank", lexicons, formula)
            except InputError as error:
                raise InputError(f"{path}:{line}: {error}") from error
            for key, text, lemmas in sentences:
                if text not in texts:
                    texts.add(text)
                    self._lemmas[key] = frozenset(lemmas)
            if len(texts) > _MAX_SENTENCES:
                raise InputError(f"{path}:{line}: over the limit of {_MAX_SENTENCES:,} sentences")
        if not texts:
            raise InputError(f"{path}: no formula gives a sentence that suits a suite")

    def _related_pairs(self) -> Iterator[list[str]]:
        """Lazily, every pair that shares a word: one for each hypothesis in turn."""
        chance = random.Random(self._seed)
        keys = list(self._lemmas)
        chance.shuffle(keys)
        having = defaultdict(list)
        for key in keys:
            for lemma in self._lemmas[key]:
                having[lemma].append(key)

        def premises(hypothesis: str) -> Iterator[list[str]]:
            # Sentences that share its rarest word are the likeliest to be close to it.
            lemmas = sorted(self._lemmas[hypothesis], key=lambda lemma: (len(having[lemma]), lemma))
            for number, lemma in enumerate(lemmas):
                others = having[lemma]
                start = chance.randrange(len(others))
                for offset in range(len(others)):
                    premise = others[(start + offset) % len(others)]
                    if premise != hypothesis and self._lemmas[premise].isdisjoint(lemmas[:number]):
                        yield [premise, hypothesis]

        streams = [premises(key) for key in keys]
        while streams:
            alive = []
            for stream in streams:
                if pair := next(stream, None):
                    alive.append(stream)
                    yield pair
            streams = alive


def _key(problem: Problem) -> _Key:
    *premises, hypothesis = (
        " ".join(text.casefold().split()) for text in (*problem.premises, problem.hypothesis)
    )
    return (*sorted(premises), hypothesis)


def _formulas(text: str) -> Iterator[tuple[int, str]]:
    """Each formula and its first line. A line that ends in a comma goes on to the next."""
    first, parts = 0, []
    for number, line in enumerate(text.splitlines(), 1):
        if line := re.sub(r"[%#].*", "", line).strip():
            first = first or number
            parts.append(line)
            if not line.endswith(","):
                yield first, " ".join(parts)
                first, parts = 0, []
    if parts:
        yield first, " ".join(parts)

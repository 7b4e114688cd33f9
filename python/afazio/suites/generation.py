"""Generate a suite: fill a pool, select its counts, and choose problems against shortcuts."""

import math
import os
import random
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from joblib import cpu_count

from afazio.errors import InputError
from afazio.options import FilePath, Options
from afazio.problem import Problem
from afazio.provers import load_prover
from afazio.suites.constraints import as_constraints
from afazio.suites.inputs import load_lexicons, read_json
from afazio.suites.labelling import Labeller
from afazio.suites.pool_files import read_pool
from afazio.suites.pools import FormulaPool, Pool, Progress, SampledPool
from afazio.suites.selection import (
    Constraints,
    Selection,
    UnmetSharesError,
    check_size,
    describe_cells,
    partition,
    select_counts,
)
from afazio.suites.shortcuts import choose_against_shortcuts, shortcut_scores
from afazio.suites.specification import SUITES, built_in, check_specification

MAX_SIZE = 200_000

Source = FilePath | Mapping[str, object]

# The pool is this many times the suite, or the next figure while that proves too few.
_SURPLUSES = (1.6, 2.5, 4, 7)
_SHORTCUT_MARGIN = 0.03
# With fewer, a worker costs more to start than it saves.
_PROBLEMS_A_WORKER = 150
# Formulas need not allow a contradiction.
_FORMULA_SPECIFICATION = {"labels": {"entailment": 0.5, "other": 0.5}}


@dataclass(frozen=True, slots=True)
class Suite:
    """A generated suite, and how it came out."""

    problems: list[Problem]
    selection: Selection
    pool_size: int
    dropped: Mapping[str, int]
    """How many pairs were left out of the pool, by reason."""
    shortcuts: Mapping[str, float]
    """See `shortcut_scores`."""


def generate(
    source: Source,
    size: int,
    seed: int = 0,
    *,
    lexicons: Iterable[FilePath] = (),
    constraints: Constraints | None = None,
    exclude: Iterable[Problem | FilePath] = (),
    jobs: int | None = None,
) -> list[Problem]:
    """The problems of `build_suite`."""
    suite = build_suite(
        source, size, seed, lexicons=lexicons, constraints=constraints, exclude=exclude, jobs=jobs
    )
    return suite.problems


def build_suite(
    source: Source,
    size: int,
    seed: int = 0,
    *,
    lexicons: Iterable[FilePath] = (),
    constraints: Constraints | None = None,
    exclude: Iterable[Problem | FilePath] = (),
    shrink: bool = False,
    tolerance: float | None = None,
    prover: str = "z3",
    jobs: int | None = None,
    progress: Progress = lambda count: None,
) -> Suite:
    """Generate `size` problems whose labels are proved. The seed alone decides which.

    `source` is the name of a built-in suite, a specification or its JSON file, or a file of flat
    formulas. `constraints` replace the source's own; they, `shrink` and `tolerance` are as for
    `select`. No problem repeats one of `exclude`, which has problems or their files. `progress`
    is told each number of problems added to the pool.
    """
    check_size(size)
    if size > MAX_SIZE:
        raise InputError(f"the limit is {MAX_SIZE:,} problems a suite: use several seeds")
    if jobs is not None and jobs < 1:
        raise InputError(f"jobs must be 1 or more, not {jobs}")
    load_prover(prover)
    given = None if constraints is None else as_constraints(constraints)
    workers = min(jobs or max(size // _PROBLEMS_A_WORKER, 1), cpu_count())
    name, pool = _pool(source, Options(lexicons=lexicons, prover=prover), seed, workers, progress)
    for known in [exclude] if isinstance(exclude, str | os.PathLike) else exclude:
        pool.exclude([known] if isinstance(known, Problem) else read_pool(known))
    pool.needs_every_part = given is None
    previous = -1
    for surplus in _SURPLUSES:
        pool.grow(math.ceil(surplus * size) + 20)
        if not pool.problems:
            raise InputError(
                f"{name} gives no problem: allow more words or depth, or edits that fit its clauses"
                + _losses(pool)
            )
        last = surplus == _SURPLUSES[-1] or len(pool.problems) == previous or pool.is_hopeless()
        previous = len(pool.problems)
        partitions, members = partition(pool.problems, given or pool.constraints)
        stock = {parts: len(positions) for parts, positions in members.items()}
        try:
            counts, optimal = select_counts(
                stock, size, partitions, shrink=shrink, tolerance=tolerance
            )
        except UnmetSharesError as error:
            if last:
                error.args = (f"{error}{_losses(pool)}",)
                raise
            continue
        cells = [(members[parts], count) for parts, count in counts.items()]
        chosen = choose_against_shortcuts(pool.problems, cells, seed)
        random.Random(seed).shuffle(chosen)
        problems = [
            replace(pool.problems[position], id=f"{name}-{seed}-{number}")
            for number, position in enumerate(chosen, 1)
        ]
        scores = shortcut_scores(problems)
        # On a few problems some threshold always fits by luck.
        margin = max(_SHORTCUT_MARGIN, 3 / size)
        fair = max(scores.values()) <= scores["majority"] + margin
        if last or (fair and len(problems) == size):
            break
    selection = Selection(problems, partitions, describe_cells(partitions, stock, counts), optimal)
    return Suite(problems, selection, len(pool.problems), dict(pool.dropped), scores)


def _losses(pool: Pool) -> str:
    lost = ", ".join(f"{count} {reason}" for reason, count in pool.dropped.most_common())
    return f"\ndraws lost: {lost}" if lost else ""


def _pool(
    source: Source, options: Options, seed: int, jobs: int, progress: Progress
) -> tuple[str, Pool]:
    formulas = suite = None
    given: object
    if isinstance(source, Mapping):
        name, where, given = "suite", "the specification", source
    elif source in SUITES:
        name = where = suite = str(source)
        given = built_in(name)
    elif not os.path.exists(source):
        raise InputError(f"{source} is no file, and no built-in suite: {', '.join(SUITES)}")
    else:
        name, where = Path(source).stem, str(source)
        formulas = None if Path(source).suffix.lower() == ".json" else source
        given = _FORMULA_SPECIFICATION if formulas else read_json(source)
    spec = check_specification(given, where, load_lexicons(options.lexicons), suite)
    labeller = Labeller(options.lexicons, options.prover, spec.overlap)
    if formulas:
        return name, FormulaPool(spec, labeller, seed, progress, formulas)
    return name, SampledPool(spec, labeller, seed, progress, jobs)

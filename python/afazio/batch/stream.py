"""Spread a stream of problems over workers and gather the verdicts in order."""

from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AbstractContextManager, closing, contextmanager
from dataclasses import replace
from itertools import chain, islice

import cloudpickle
import psutil

from afazio.batch.cluster import cluster_pool
from afazio.batch.factories import JudgeFactory, factory_for
from afazio.batch.supervisor import Submit, Supervisor, WorkerLimits
from afazio.batch.worker import failed
from afazio.errors import InputError
from afazio.formats import Layout, Record, Source, read_records
from afazio.options import Options
from afazio.verdict import Basis, Verdict

Pool = AbstractContextManager[tuple[Submit, Callable[[], int]]]
"""Open workers: a way to hand them a chunk, and a way to count them."""

CHUNK_PROBLEMS = 128
CHUNK_CHARACTERS = 16_000
# Starting a worker costs about as much as judging this many chunks.
CHUNKS_WORTH_A_WORKER = 2
# Enough work in hand that one slow chunk doesn't leave the other workers idle.
CHUNKS_AHEAD_PER_WORKER = 3
_LAST_CHUNKS_PARTS = 4
_TYPICAL_WORKER_BYTES = 1_500 * 10**6
_BASES_OF_FAILURE = ("error", "timeout", "limit")


def judge_problems(
    source: Source,
    judge: Options | JudgeFactory | None = None,
    *,
    layout: Layout | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
    limits: WorkerLimits | None = None,
) -> Generator[Verdict, None, None]:
    """Lazily yield a verdict for each row of a source, in order, from worker processes.

    `judge` is the judge's options, or a picklable function that makes a judge. A bad row, a
    crash or a hang gives `unknown` for that row. Closing the generator stops the workers.
    """
    records = read_records(source, layout)
    with closing(judge_records(records, judge, jobs, scheduler, limits)) as judged:
        for _, verdict in judged:
            yield verdict


def judge_records(
    records: Iterable[Record],
    judge: Options | JudgeFactory | None,
    jobs: int | None,
    scheduler: str | None,
    limits: WorkerLimits | None,
) -> Generator[tuple[Record, Verdict], None, None]:
    """Pair each record with its verdict, holding only a bounded window of them."""
    if jobs is not None and jobs < 1:
        raise InputError(f"--jobs must be at least 1, not {jobs}")
    limits = limits or WorkerLimits.for_options(judge)
    factory = cloudpickle.dumps(factory_for(judge, portable=scheduler is not None))
    faults: list[InputError] = []
    chunks = _chunks(records, faults)
    pool: Pool
    if scheduler is None:
        head = list(islice(chunks, (jobs or default_jobs()) * CHUNKS_WORTH_A_WORKER))
        pool = _local_pool(factory, limits, max(1, len(head) // CHUNKS_WORTH_A_WORKER))
        chunks = chain(head, chunks)
    else:
        pool = cluster_pool(scheduler, factory, limits)
    with pool as (submit, count_workers):
        window: deque[tuple[list[Record], Future[list[Verdict]]]] = deque()
        for chunk in _tapered(chunks, count_workers()):
            problems = [replace(each.problem, columns={}) for each in chunk if not each.error]
            window.append((chunk, submit(problems)))
            ahead = count_workers() * CHUNKS_AHEAD_PER_WORKER
            while window and (len(window) > ahead or window[0][1].done()):
                yield from _merge(*window.popleft())
        while window:
            yield from _merge(*window.popleft())
    if faults:
        raise faults[0]


def default_jobs() -> int:
    """One worker for each core that this process may use, as far as memory allows."""
    process = psutil.Process()
    cores = len(process.cpu_affinity()) if hasattr(process, "cpu_affinity") else psutil.cpu_count()
    return max(1, min(cores or 1, psutil.virtual_memory().total // _TYPICAL_WORKER_BYTES))


@contextmanager
def _local_pool(
    factory: bytes, limits: WorkerLimits, jobs: int
) -> Iterator[tuple[Submit, Callable[[], int]]]:
    supervisor = Supervisor(factory, limits)
    threads = ThreadPoolExecutor(jobs)
    try:
        yield (lambda problems: threads.submit(supervisor.judge, problems)), lambda: jobs
    finally:
        supervisor.close()
        threads.shutdown(cancel_futures=True)


def _chunks(records: Iterable[Record], faults: list[InputError]) -> Iterator[list[Record]]:
    """Group records. A fault of the source is set aside until the rows before it are judged."""
    chunk: list[Record] = []
    size = 0
    try:
        for record in records:
            chunk.append(record)
            size += sum(map(len, record.problem.premises)) + len(record.problem.hypothesis)
            if len(chunk) == CHUNK_PROBLEMS or size >= CHUNK_CHARACTERS:
                yield chunk
                chunk, size = [], 0
    except InputError as fault:
        faults.append(fault)
    if chunk:
        yield chunk


def _tapered(chunks: Iterable[list[Record]], workers: int) -> Iterator[list[Record]]:
    """Cut up the last chunks, so that several workers finish together."""
    held: deque[list[Record]] = deque()
    for chunk in chunks:
        held.append(chunk)
        if workers == 1 or len(held) > workers:
            yield held.popleft()
    for chunk in held:
        size = -(-len(chunk) // _LAST_CHUNKS_PARTS)
        yield from (chunk[start : start + size] for start in range(0, len(chunk), size))


def _merge(chunk: list[Record], future: Future[list[Verdict]]) -> Iterator[tuple[Record, Verdict]]:
    verdicts = iter(future.result())
    for record in chunk:
        if record.error:
            basis: Basis = "limit" if "over the limit" in record.error else "error"
            verdict = failed(record.problem, basis, record.error)
        else:
            verdict = next(verdicts)
        if verdict.basis in _BASES_OF_FAILURE:
            verdict = replace(verdict, message=f"line {record.row.line}: {verdict.message}")
        yield record, verdict

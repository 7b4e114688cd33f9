"""Judge chunks on a Dask cluster. Each Dask worker supervises judges just as a local job does."""

import sys
import threading
import uuid
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

from afazio.batch.supervisor import Submit, Supervisor, WorkerLimits
from afazio.errors import AfazioError, InputError, MissingComponentError
from afazio.problem import Problem
from afazio.verdict import Verdict

_CONNECT_SECONDS = 10
_WORKER_WAIT_SECONDS = 300
# A client that was killed can't say goodbye, so its judges leave by themselves.
_IDLE_SECONDS = 120

_supervisors: dict[str, Supervisor] = {}
_supervisors_lock = threading.Lock()


@contextmanager
def cluster_pool(
    address: str, pickled_factory: bytes, limits: WorkerLimits
) -> Iterator[tuple[Submit, Callable[[], int]]]:
    """Connect to a scheduler; yield a way to hand it a chunk, and a way to count its threads."""
    try:
        import distributed
    except ImportError as error:
        raise MissingComponentError("--scheduler needs Dask: pip install 'afazio[dask]'") from error
    dask: Any = distributed
    try:
        client = dask.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(f"no Dask scheduler answers at {address}: {error}") from error
    job = uuid.uuid4().hex
    task = partial(_judge_chunk, job, pickled_factory, limits)
    try:
        _wait_for_a_worker(client, address)
        yield (
            lambda problems: client.submit(task, _Chunk(problems), pure=False),
            lambda: max(1, sum(client.nthreads().values())),
        )
    except Exception as error:
        if isinstance(error, AfazioError):
            raise
        raise AfazioError(
            f"the cluster at {address} failed ({type(error).__name__}: {error}); "
            "each of its workers needs this version of afazio"
        ) from error
    finally:
        if client.status == "running" and client.scheduler is not None:
            with suppress(OSError):
                client.run(_end_job, job, on_error="ignore")
        client.close()


def _wait_for_a_worker(client: Any, address: str) -> None:
    if client.nthreads():
        return
    absent = f"the scheduler at {address} has no worker"
    advice = f"start one with: dask worker {address}"
    print(f"afazio: {absent}; waiting up to {_WORKER_WAIT_SECONDS} s; {advice}", file=sys.stderr)
    try:
        client.wait_for_workers(1, timeout=_WORKER_WAIT_SECONDS)
    except TimeoutError as error:
        raise InputError(f"{absent}; {advice}") from error


class _Chunk:
    """Keeps Dask from searching the problems for tasks and keys."""

    def __init__(self, problems: Sequence[Problem]) -> None:
        self.problems = problems


def _judge_chunk(
    job: str, pickled_factory: bytes, limits: WorkerLimits, chunk: _Chunk
) -> list[Verdict]:
    with _supervisors_lock:
        if job not in _supervisors:
            _supervisors[job] = Supervisor(pickled_factory, limits, _IDLE_SECONDS)
        supervisor = _supervisors[job]
    return supervisor.judge(chunk.problems)


def _end_job(job: str) -> None:
    with _supervisors_lock:
        supervisor = _supervisors.pop(job, None)
    if supervisor:
        supervisor.close()

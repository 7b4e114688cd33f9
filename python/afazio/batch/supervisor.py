"""Run a judge in a child process, and replace the process when it crashes, hangs or swells.

Children are plain subprocesses. Unlike those of `multiprocessing`, they need no main guard in
the user's script, inherit no Prolog or prover state, and can be started by a Dask worker.
"""

import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing import Pipe

import psutil

from afazio.batch.worker import failed
from afazio.errors import AfazioError, InputError
from afazio.options import Options
from afazio.problem import Problem
from afazio.verdict import Basis, Verdict

Submit = Callable[[Sequence[Problem]], Future[list[Verdict]]]
"""Hands a chunk of problems to a worker."""

_WATCH_INTERVAL = 0.2
_START_SECONDS = 1800  # The first start may download a model.
_COMMAND = "import sys; from afazio.batch.worker import serve; serve(*map(int, sys.argv[1:]))"
# One thread each: workers don't fight over cores, and sums are done in the same order.
_ENVIRONMENT = {
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "MKL_NUM_THREADS": "1",
    "TOKENIZERS_PARALLELISM": "false",
    "PYTHONHASHSEED": "0",
    # Prolog's clauses are scattered over the heap, which is read faster in large pages.
    "GLIBC_TUNABLES": "glibc.malloc.hugetlb=1",
}


@dataclass(frozen=True, slots=True)
class WorkerLimits:
    """When a worker is killed: after so long without a verdict, or at so much resident memory."""

    seconds: float = 120
    megabytes: int = 6_000

    def __post_init__(self) -> None:
        if not (self.seconds > 0 and self.megabytes > 0):
            raise InputError("a worker's limits of time and memory must be above zero")

    @classmethod
    def for_options(cls, options: object) -> "WorkerLimits":
        """The usual limits, with time for several proofs if the provers were given longer."""
        usual = cls()
        timeout = options.timeout if isinstance(options, Options) else 0
        return cls(max(usual.seconds, 10 * timeout), usual.megabytes)


class _WorkerLostError(Exception):
    def __init__(self, basis: Basis, reason: str) -> None:
        super().__init__(reason)
        self.basis = basis


class _Worker:
    """One child process, the leader of its own process group."""

    def __init__(self, limits: WorkerLimits) -> None:
        self.limits = limits
        self.connection, far_end = Pipe()
        lifeline, held_end = os.pipe()
        self._lifeline = os.fdopen(held_end, "wb")
        self._killing = threading.Lock()
        self._killed = False
        with far_end, os.fdopen(lifeline, "rb"):
            self.process = psutil.Popen(
                [sys.executable, "-P", "-c", _COMMAND, str(far_end.fileno()), str(lifeline)],
                stdin=subprocess.DEVNULL,
                stdout=2,  # Whatever a library prints must stay out of the results.
                pass_fds=(far_end.fileno(), lifeline),
                start_new_session=True,
                env=_ENVIRONMENT | dict(os.environ) | {"PYTHONPATH": os.pathsep.join(sys.path)},
            )

    def send(self, message: object) -> None:
        # If the child is dead, the next `receive` says how it died.
        with suppress(OSError):
            self.connection.send(message)

    def receive(self, seconds: float) -> object:
        waited = 0.0
        try:
            while True:
                started = time.monotonic()
                if self.connection.poll(_WATCH_INTERVAL):
                    message = self.connection.recv()
                    break
                # Time during which the job was suspended is not the problem's fault.
                waited += min(time.monotonic() - started, 2 * _WATCH_INTERVAL)
                self._check_limits(waited, seconds)
        except (EOFError, OSError, psutil.Error):
            self.kill()
            raise _WorkerLostError("error", f"the worker crashed ({self._cause()})") from None
        if isinstance(message, AfazioError):
            raise message
        return message

    def kill(self) -> None:
        """Kill the child and all that it started. Safe from any thread, and more than once."""
        with self._killing:
            if self._killed:
                return
            self._killed = True
            with suppress(psutil.Error):
                for descendant in self.process.children(recursive=True):
                    descendant.kill()
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()
            self._lifeline.close()

    def _check_limits(self, waited: float, seconds: float) -> None:
        if waited > seconds:
            raise _WorkerLostError("timeout", f"no verdict after {seconds:g} s (--problem-timeout)")
        if self.process.memory_info().rss > self.limits.megabytes * 10**6:
            raise _WorkerLostError(
                "limit", f"the worker took over {self.limits.megabytes:,} MB (--worker-memory)"
            )

    def _cause(self) -> str:
        status = int(self.process.returncode or 0)
        return f"signal {-status}" if status < 0 else f"exit status {status}"


class Supervisor:
    """Judges lists of problems for any number of threads, with a worker for each busy thread."""

    def __init__(
        self, pickled_factory: bytes, limits: WorkerLimits, idle_seconds: float | None = None
    ) -> None:
        self._greeting = pickled_factory, idle_seconds
        self._limits = limits
        self._lock = threading.Lock()
        self._workers: set[_Worker] = set()
        self._idle: list[_Worker] = []
        self._closed = False

    def judge(self, problems: Sequence[Problem]) -> list[Verdict]:
        """A verdict for each problem, whatever happens to the workers.

        A problem is given up only when it also brings down a new worker on its own, so a worker
        killed from outside, or worn by earlier problems, changes no verdict.
        """
        verdicts, loss = self._attempt(problems) if problems else ([], None)
        for problem in problems[len(verdicts) :]:
            is_new_worker = loss is not None
            found, loss = self._attempt([problem], new_worker=is_new_worker)
            if loss and not is_new_worker:
                found, loss = self._attempt([problem], new_worker=True)
            verdicts += [failed(problem, loss.basis, str(loss))] if loss else found
        return verdicts

    def close(self) -> None:
        """Kill every worker. Calls of `judge` in other threads raise at once."""
        with self._lock:
            self._closed = True
            workers = list(self._workers)
        for worker in workers:
            worker.kill()

    def _attempt(
        self, problems: Sequence[Problem], new_worker: bool = False
    ) -> tuple[list[Verdict], _WorkerLostError | None]:
        worker = (None if new_worker else self._take_idle()) or self._start()
        verdicts: list[Verdict] = []
        try:
            worker.send(problems)
            while len(verdicts) < len(problems):
                verdict = worker.receive(self._limits.seconds)
                assert isinstance(verdict, Verdict)
                verdicts.append(verdict)
        except _WorkerLostError as loss:
            self._discard(worker)
            return verdicts, loss
        with self._lock:
            self._idle.append(worker)
        return verdicts, None

    def _take_idle(self) -> _Worker | None:
        with self._lock:
            worker = self._idle.pop() if self._idle else None
        # An idle worker has nothing to say unless it has died.
        if worker and worker.connection.poll():
            self._discard(worker)
            return self._take_idle()
        return worker

    def _start(self, retries: int = 2) -> _Worker:
        with self._lock:
            if self._closed:
                raise AfazioError("the job was stopped")
            worker = _Worker(self._limits)
            self._workers.add(worker)
        try:
            worker.send(self._greeting)
            worker.receive(_START_SECONDS)
        except _WorkerLostError as loss:
            self._discard(worker)
            if not retries or loss.basis != "error":
                raise AfazioError(f"the judge could not start: {loss}") from loss
            return self._start(retries - 1)
        return worker

    def _discard(self, worker: _Worker) -> None:
        worker.kill()
        worker.connection.close()
        with self._lock:
            self._workers.discard(worker)

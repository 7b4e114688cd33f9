"""The worker process: it makes one judge, then answers its supervisor's lists of problems."""

import fcntl
import os
import pickle
import signal
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import suppress
from multiprocessing.connection import Connection

from afazio.batch.factories import ManyJudge
from afazio.errors import AfazioError
from afazio.problem import Problem
from afazio.verdict import Basis, Verdict

READY = "ready"


def failed(problem: Problem, basis: Basis, message: str) -> Verdict:
    """The verdict on a problem that could not be judged."""
    return Verdict(id=problem.id, label="unknown", basis=basis, message=message)


def serve(channel: int, lifeline: int) -> None:
    """Send `READY`, then a verdict for each problem; or an error that ends the whole job."""
    _die_with_supervisor(lifeline)
    os.set_inheritable(channel, False)
    connection = Connection(channel)
    with suppress(EOFError, ConnectionError):
        pickled_factory, idle_seconds = connection.recv()
        try:
            judge = pickle.loads(pickled_factory)()
            connection.send(READY)
            while connection.poll(idle_seconds):
                for verdict in _verdicts(judge, connection.recv()):
                    connection.send(verdict)
        except (EOFError, ConnectionError):
            raise
        except AfazioError as error:
            connection.send(error)
        except Exception as error:
            connection.send(AfazioError(f"the judge could not start: {_describe(error)}"))


def _verdicts(judge: ManyJudge, problems: Sequence[Problem]) -> Iterator[Verdict]:
    done = 0
    try:
        for verdict in judge.judge_many(problems):
            done += 1
            yield verdict
    except AfazioError:
        raise  # The judge keeps a problem's faults to itself; this one is in its configuration.
    except Exception as error:
        if len(problems) == 1:
            basis: Basis = "limit" if isinstance(error, MemoryError) else "error"
            yield failed(problems[0], basis, _describe(error))
            return
        # Problems are parsed together, so any of those left may be the cause.
        for problem in problems[done:]:
            yield from _verdicts(judge, [problem])


def _describe(error: Exception) -> str:
    return f"{type(error).__name__}: {error}"


def _die_with_supervisor(lifeline: int) -> None:
    """Kill this process group, provers included, when the supervisor's end of a pipe closes."""
    if sys.platform == "linux":
        # The kernel sends the signal, so it arrives even while native code holds the GIL.
        fcntl.fcntl(lifeline, fcntl.F_SETSIG, signal.SIGKILL)
        fcntl.fcntl(lifeline, fcntl.F_SETOWN, -os.getpid())
        fcntl.fcntl(lifeline, fcntl.F_SETFL, os.O_ASYNC)

    def watch() -> None:
        os.read(lifeline, 1)
        os.killpg(os.getpid(), signal.SIGKILL)

    threading.Thread(target=watch, daemon=True).start()

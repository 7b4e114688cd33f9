"""Calls into Prolog. Data crosses as terms, never as source text."""

import functools
import os
import queue
import sys
import threading
from concurrent.futures import Future
from typing import Any

from afazio.errors import InputError
from afazio.prolog.transports import open_transport

Reply = list[Any]
Request = tuple[str, str, list[object]]

# The engines keep their state in Prolog's database, so one call runs at a time.
_LOCK = threading.RLock()


class PrologError(RuntimeError):
    """A Prolog predicate failed, or raised an exception that is no fault of the input."""


def call(module: str, predicate: str, *inputs: object) -> Any:
    """Call `module:predicate(*inputs, Output)` once and return Output.

    Strings cross as atoms; integers, floats, lists and dicts cross as themselves. The file
    `prolog/<module>.pl` is loaded on first use. The Prolog exception `afazio_error(Message)`
    becomes an `InputError`. Any thread may call.
    """
    request = (module, predicate, list(inputs))
    with _LOCK:
        kind, value = _send(request) if _may_own_engine() else _send_from_resident(request)
    if kind == "ok":
        return value
    raise InputError(value) if kind == "input" else PrologError(value)


def load(file: str | os.PathLike[str]) -> None:
    """Load a Prolog module from outside `prolog/`, so that `call` can reach it."""
    call("bridge", "load_module", os.fspath(file))


def _may_own_engine() -> bool:
    """Janus crashes when a thread that holds an engine ends, or one without an engine calls."""
    janus = sys.modules.get("janus_swi")
    if janus is not None and janus.engine() > 0:
        return True
    return threading.current_thread() is threading.main_thread()


def _send_from_resident(request: Request) -> Reply:
    reply: Future[Reply] = Future()
    _resident(os.getpid()).put((request, reply))
    return reply.result()


@functools.cache
def _resident(process: int) -> "queue.SimpleQueue[tuple[Request, Future[Reply]]]":
    """The queue of a thread that never ends, and calls Prolog for the threads that may."""
    requests: queue.SimpleQueue[tuple[Request, Future[Reply]]] = queue.SimpleQueue()

    def serve() -> None:
        while True:
            request, reply = requests.get()
            try:
                reply.set_result(_send(request))
            except Exception as error:
                reply.set_exception(error)

    threading.Thread(target=serve, name=f"prolog-{process}", daemon=True).start()
    return requests


def _send(request: Request) -> Reply:
    return _transport()(*request)


_transport = functools.cache(open_transport)

"""Calls into Prolog. Data crosses as terms, never as source text."""

import functools
import threading
from collections.abc import Callable
from typing import Any

from afazio import paths
from afazio.errors import InputError, MissingComponentError

# The engines keep their state in Prolog's database, so one call runs at a time.
_LOCK = threading.RLock()

Transport = Callable[[str, str, list[object]], list[Any]]


class PrologError(RuntimeError):
    """A Prolog predicate failed, or raised an exception that is no fault of the input."""


def call(module: str, predicate: str, *inputs: object) -> Any:
    """Call `module:predicate(*inputs, Output)` once and return Output.

    Strings cross as atoms; integers, floats, lists and dicts cross as themselves. The file
    `prolog/<module>.pl` is loaded on first use. The Prolog exception `afazio_error(Message)`
    becomes an `InputError`.
    """
    with _LOCK:
        kind, value = _transport()(module, predicate, list(inputs))
    if kind == "ok":
        return value
    raise InputError(value) if kind == "input" else PrologError(value)


@functools.cache
def _transport() -> Transport:
    try:
        import janus_swi as janus
    except ImportError as error:
        raise MissingComponentError(
            "no bridge to SWI-Prolog is installed; run `afazio doctor`"
        ) from error
    janus.query_once("use_module(File, [])", {"File": str(paths.PROLOG / "bridge.pl")})
    return functools.partial(janus.apply_once, "bridge", "bridge_call")

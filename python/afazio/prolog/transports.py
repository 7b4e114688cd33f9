"""The two libraries that embed SWI-Prolog, each reduced to one function for the bridge."""

import atexit
import contextlib
import ctypes
import json
import os
import sys
from collections.abc import Callable, Iterator
from importlib.util import find_spec
from pathlib import Path
from typing import Any, cast

from afazio.errors import InputError, MissingComponentError
from afazio.support import paths

Transport = Callable[[str, str, list[object]], list[Any]]

OLDEST_PROLOG = 90004
INSTALL_PROLOG = "sudo apt install swi-prolog-nox, or: conda install -c conda-forge swi-prolog"


def bridge_name() -> str:
    """`janus` if it is installed, else `pyswip`; `$AFAZIO_BRIDGE` overrides that."""
    if chosen := os.environ.get("AFAZIO_BRIDGE"):
        if chosen not in _TRANSPORTS:
            raise InputError(f"AFAZIO_BRIDGE must be janus or pyswip, not {chosen!r}")
        return chosen
    return "janus" if "janus_swi" in sys.modules or find_spec("janus_swi") else "pyswip"


def open_transport() -> Transport:
    """Start Prolog, and give the function that calls `bridge:bridge_call/4` from any thread."""
    transport = _TRANSPORTS[bridge_name()]()
    _, version = transport("bridge", "prolog_version", [])
    if version < OLDEST_PROLOG:
        raise MissingComponentError(f"SWI-Prolog is older than 9.0.4; run: {INSTALL_PROLOG}")
    return transport


def _janus() -> Transport:
    try:
        with _own_prolog_home():
            import janus_swi as janus
    except ImportError as error:
        raise MissingComponentError(
            f"Janus does not load ({error}); run: pip install --force-reinstall "
            "--no-cache-dir janus-swi, or set AFAZIO_BRIDGE=pyswip"
        ) from error

    def attach() -> None:
        if janus.engine() < 0:
            janus.attach_engine()

    def send(*request: object) -> list[Any]:
        attach()
        reply: list[Any] = janus.apply_once("bridge", "bridge_call", *request)
        return reply

    attach()
    janus.query_once("use_module(File, [])", {"File": str(paths.PROLOG / "runtime/bridge.pl")})
    return send


@contextlib.contextmanager
def _own_prolog_home() -> Iterator[None]:
    """Point Prolog at the installation beside this Python, if there is one.

    Otherwise it takes the home of whichever swipl is first on the PATH, and aborts the process
    if that is another version.
    """
    home = Path(sys.base_prefix, "lib", "swipl")
    if "SWI_HOME_DIR" in os.environ or not home.is_dir():
        yield
        return
    os.environ["SWI_HOME_DIR"] = str(home)
    try:
        yield
    finally:
        del os.environ["SWI_HOME_DIR"]


def _pyswip() -> Transport:
    """pyswip's own conversions lose text and dicts, so the data crosses as one JSON atom."""
    try:
        from pyswip import Prolog, core
    except Exception as error:  # pyswip raises its own kinds, which cannot be imported without it.
        raise MissingComponentError(
            f"SWI-Prolog was not found ({error}); run: {INSTALL_PROLOG}"
        ) from error

    # Its clean-up waits for the bridge's resident thread, then complains.
    atexit.unregister(core.cleanupProlog)

    def call(module: str, name: str, text: str) -> str:
        cast(Any, Prolog)._init_prolog_thread()
        frame = core.PL_open_foreign_frame()
        try:
            terms = core.PL_new_term_refs(2)
            data = text.encode()
            core.PL_put_chars(terms, core.PL_ATOM | core.REP_UTF8, len(data), data)
            predicate = core.PL_predicate(name, 2, module)
            if not core.PL_call_predicate(None, core.PL_Q_NODEBUG, predicate, terms):
                raise RuntimeError(f"{module}:{name} failed")
            output = ctypes.c_char_p()
            flags = core.CVT_ALL | core.REP_UTF8 | core.BUF_DISCARDABLE
            core.PL_get_chars(terms + 1, ctypes.byref(output), flags)
            return (output.value or b"").decode()
        finally:
            core.PL_discard_foreign_frame(frame)

    def send(*request: object) -> list[Any]:
        text = json.dumps(request, ensure_ascii=False)
        reply: list[Any] = json.loads(call("json_bridge", "json_call", text))
        return reply

    Prolog.assertz("afazio_start(File, done) :- use_module(File, [])")
    call("user", "afazio_start", str(paths.PROLOG / "runtime/json_bridge.pl"))
    return send


_TRANSPORTS = {"janus": _janus, "pyswip": _pyswip}

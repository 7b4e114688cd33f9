"""Run a prover's program under a time limit and a memory cap, so that it never outlives us."""

import contextlib
import math
import os
import signal
import subprocess
import threading
from collections.abc import Sequence
from dataclasses import dataclass

MEMORY_MEGABYTES = 2048

# The shell sets the limits, and leaves a watcher that kills the whole process group when its
# pipe from us closes. The pipe closes however we end, SIGKILL included.
_SUPERVISE = """
ulimit -v "$1" 2>/dev/null
ulimit -t "$2"
ulimit -c 0
(read -r _ <"/dev/fd/$3"; kill -s KILL 0) >/dev/null 2>&1 &
shift 3
exec "$@"
"""


@dataclass(frozen=True, slots=True)
class Output:
    """What a program printed, on either stream, and how it ended."""

    text: str
    status: int
    stopped: bool
    """Whether we stopped it, for lack of time or by an interruption."""


class Runner:
    """Runs one program at a time; another thread may interrupt it."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._process: subprocess.Popen[str] | None = None

    def run(self, command: Sequence[str], text: str, seconds: float) -> Output:
        """Give `text` to the command's standard input, and wait at most `seconds` for it to end."""
        seconds = min(seconds, 1e6)
        watched, held = os.pipe()
        limits = [str(MEMORY_MEGABYTES * 1024), str(math.ceil(seconds) + 1), str(watched)]
        try:
            with subprocess.Popen(
                ["/bin/sh", "-c", _SUPERVISE, "afazio-prover", *limits, *command],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                pass_fds=[watched],
                start_new_session=True,
                encoding="utf-8",
                errors="replace",
            ) as process:
                self._process = process
                try:
                    printed, _ = process.communicate(text, timeout=seconds)
                except subprocess.TimeoutExpired:
                    return Output("", -signal.SIGKILL, stopped=True)
                finally:
                    self.interrupt()
                    with self._lock:
                        self._process = None
                return Output(printed, process.returncode, process.returncode == -signal.SIGKILL)
        finally:
            os.close(watched)
            os.close(held)

    def interrupt(self) -> None:
        """Kill the running program and whatever it started."""
        # The watcher keeps the group in being, so its number cannot have passed to another.
        with self._lock, contextlib.suppress(ProcessLookupError, PermissionError):
            if self._process is not None:
                os.killpg(self._process.pid, signal.SIGKILL)

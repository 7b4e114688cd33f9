"""A stand-in judge that fails on request, for testing what surrounds the real one."""

import os
import signal
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

import cloudpickle
import psutil
import pytest

from afazio.verdict import Verdict

# Workers can't import the tests, so these classes travel whole.
cloudpickle.register_pickle_by_value(sys.modules[__name__])


@dataclass
class ObedientJudge:
    """Does what the hypothesis says, and notes each process that it runs in or starts."""

    folder: Path

    def __call__(self):
        self.note(os.getpid())
        return self

    def note(self, pid):
        (self.folder / f"{pid}.pid").touch()

    def processes(self):
        return [int(path.stem) for path in self.folder.glob("*.pid")]

    def survivors(self):
        alive = []
        for pid in self.processes():
            try:
                if psutil.Process(pid).status() != psutil.STATUS_ZOMBIE:
                    alive.append(pid)
            except psutil.NoSuchProcess:
                pass
        return alive

    def judge_many(self, problems):
        problems = list(problems)
        if any(problem.hypothesis == "crash the parser" for problem in problems):
            os.kill(os.getpid(), signal.SIGKILL)
        for problem in problems:
            self.obey(problem.hypothesis)
            if problem.hypothesis in problem.premises:
                yield Verdict(id=problem.id, label="entailment", basis="proof")
            else:
                yield Verdict(id=problem.id, label="neutral", basis="countermodel")

    def obey(self, order):
        marker = self.folder / "obeyed"
        if order.endswith(" once"):
            if marker.exists():
                return
            marker.write_text(str(os.getppid()))
        match order.removesuffix(" once"):
            case "crash":
                os._exit(3)
            case "raise":
                raise KeyError("lost")
            case "print":
                print("noise", flush=True)
            case "swell":
                self.ballast = b"x" * 200_000_000
                time.sleep(600)
            case "hang":
                prover = subprocess.Popen(["sleep", "600"])
                self.note(prover.pid)
                prover.wait()


@pytest.fixture
def obedient(tmp_path):
    (tmp_path / "processes").mkdir()
    return ObedientJudge(tmp_path / "processes")


@pytest.fixture
def wait_until():
    def wait(condition):
        deadline = time.monotonic() + 120
        while not condition():
            assert time.monotonic() < deadline
            time.sleep(0.02)

    return wait

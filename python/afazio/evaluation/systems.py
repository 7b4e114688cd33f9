"""The systems that a probe can run. Each turns problems into labels, lazily and in order."""

import json
import os
import signal
import subprocess
from collections.abc import Callable, Generator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from threading import Thread
from typing import IO

from afazio.errors import InputError
from afazio.evaluation.runs import ANSWER_NAMES
from afazio.formats.columns import find_column
from afazio.options import Options
from afazio.problem import Problem

Answers = Generator[object, None, None]
"""Labels in any usual spelling, or objects or mappings that have a `label`."""


@dataclass(frozen=True, slots=True)
class System:
    """A named way to answer problems. It is never shown their labels or tags."""

    name: str
    answer: Callable[[Sequence[Problem]], Answers]


def function_system(function: Callable[[list[str], str], object], name: str = "") -> System:
    """A function of the premises and the hypothesis."""

    def answer(problems: Sequence[Problem]) -> Answers:
        for problem in problems:
            yield function(list(problem.premises), problem.hypothesis)

    return System(name or getattr(function, "__name__", "function"), answer)


def judge_system(options: Options | None = None) -> System:
    """Afazio itself, on every core."""
    from afazio.batch import judge_problems
    from afazio.judging.judge import Judge

    Judge(options)  # Bad options are refused now, and not as a failure of the system.

    def answer(problems: Sequence[Problem]) -> Answers:
        yield from judge_problems(problems, options)

    return System("afazio", answer)


def model_system(name: str, labels: Sequence[str] | None = None, device: str = "cpu") -> System:
    """A Hugging Face model, by name or folder."""
    from afazio.assist.neural import NliModel

    model = NliModel(name, labels=labels, device=device)

    def answer(problems: Sequence[Problem]) -> Answers:
        yield from model.predict_many(problems, window=128)

    return System(name, answer)


def command_system(command: str) -> System:
    """A shell command that reads problems and writes answers, one JSON object a line.

    Answers with an `id` may come in any order. The problems' text never reaches the shell.
    """

    def answer(problems: Sequence[Problem]) -> Answers:
        process = subprocess.Popen(
            command,
            shell=True,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,
        )
        assert process.stdin and process.stdout
        # A thread feeds the command, so that neither side can block the other on a full pipe.
        feeder = Thread(target=_feed, args=(process.stdin, problems), daemon=True)
        feeder.start()
        try:
            answered = yield from _collect(process.stdout, problems)
            if (status := process.wait()) or answered < len(problems):
                raise InputError(f"the command ended with status {status}")
        finally:
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()
            process.stdout.close()

    return System(command, answer)


def _feed(pipe: IO[bytes], problems: Sequence[Problem]) -> None:
    # If the command stops reading, its missing answers tell the story.
    with suppress(BrokenPipeError), pipe:
        for problem in problems:
            row = {"id": problem.id, "premises": problem.premises, "hypothesis": problem.hypothesis}
            pipe.write(json.dumps(row).encode() + b"\n")


def _collect(pipe: IO[bytes], problems: Sequence[Problem]) -> Generator[object, None, int]:
    positions = {problem.id: position for position, problem in enumerate(problems)}
    early: dict[int, object] = {}
    answered = 0
    for number, line in enumerate(pipe, start=1):
        if not line.strip():
            continue
        row = None
        with suppress(ValueError, RecursionError):
            row = json.loads(line)
        if not isinstance(row, Mapping) or not (column := find_column(row, ANSWER_NAMES)):
            shown = line[:80].decode(errors="replace").strip()
            raise InputError(f"output line {number} is not a JSON object with a label: {shown!r}")
        position = positions.get(str(row["id"]), -1) if "id" in row else answered
        if position in early or not answered <= position < len(problems):
            raise InputError(f"output line {number} has a repeated or unknown id, {row.get('id')}")
        early[position] = row[column]
        while answered in early:
            yield early.pop(answered)
            answered += 1
    return answered

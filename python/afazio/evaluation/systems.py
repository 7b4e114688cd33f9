"""The systems that a probe can run. Each turns problems into labels, lazily and in order."""

import json
import os
import signal
import subprocess
from collections import deque
from collections.abc import Callable, Generator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from threading import Thread
from typing import IO

from afazio.errors import InputError
from afazio.evaluation.runs import ANSWER_NAMES
from afazio.evaluation.scoring import UNKNOWN
from afazio.formats.columns import find_column
from afazio.options import Options
from afazio.problem import Problem

Answers = Generator[object, None, None]
"""Labels in any usual spelling, or texts that hold one; or objects or mappings that have such a
`label`. A mapping's `raw` is kept beside its answer."""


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
    """A line with no id answers the next problem; among lines with ids, one that has no answer."""
    positions = {problem.id: position for position, problem in enumerate(problems)}
    early: dict[int, object] = {}
    strays: deque[dict[str, object]] = deque()
    answered, has_ids, is_positional = 0, False, False
    for number, line in enumerate(pipe, start=1):
        if not (text := line.decode(errors="replace").strip()):
            continue
        row = None
        with suppress(ValueError, RecursionError):
            row = json.loads(text)
        fields = row if isinstance(row, Mapping) else {}
        column = find_column(fields, ANSWER_NAMES)
        answer: dict[str, object] = {"label": fields[column] if column else text, "raw": text}
        if "id" in fields:
            position, has_ids = positions.get(str(fields["id"]), -1), True
            if position in early or not answered <= position < len(problems):
                raise InputError(
                    f"output line {number} has a repeated or unknown id, {fields['id']}"
                )
            early[position] = answer
        else:
            strays.append(answer)
            is_positional = is_positional or bool(column)
        while answered in early or (is_positional and not has_ids and strays):
            if answered == len(problems):
                raise InputError(f"output line {number} is one answer too many")
            yield early.pop(answered) if answered in early else strays.popleft()
            answered += 1
    if not has_ids and answered + len(strays) > len(problems):
        raise InputError("the command wrote more lines than there are problems; give each its id")
    while answered < len(problems) and (answered in early or strays):
        if answered in early:
            yield early.pop(answered)
        else:
            yield strays.pop() | {"label": UNKNOWN} if has_ids else strays.popleft()
        answered += 1
    return answered

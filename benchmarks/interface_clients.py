"""A client for each interface. Each is a context that gives a function to run a job's text."""

import json
import re
import shlex
import subprocess
import sys
import tempfile
import urllib.request
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from harness import AFAZIO

from afazio.support import paths

Run = Callable[[str, Path], None]
"""Does what a text says, in the folder of its input, and returns when that is done."""

_DONE = "the job is done"
_PYTHON = f"""
import importlib.util, os, re, sys, afazio
from pathlib import Path
def text(name): return Path(name).read_text("utf-8")
def lines(name): return text(name).splitlines()
for line in sys.stdin:
    folder, code = line.split("\\t")
    os.chdir(folder)
    for name in re.findall(r"evaluation\\.\\w+|\\w+(?=\\.\\w+\\()", code):
        if importlib.util.find_spec("afazio." + name.partition(".")[0]):
            importlib.import_module("afazio." + name)
    exec(code, vars(afazio) | globals())
    print("{_DONE}", flush=True)
"""
_PROLOG_HELPERS = """
:- use_module(library(http/json)).
text(Name, Text) :- read_file_to_string(Name, Text, [encoding(utf8)]).
lines(Name, Lines) :- text(Name, Text), split_string(Text, "\\n", "", Lines).
pair(Premises, Hypothesis) :-
    lines('pairs.jsonl', Lines), member(Line, Lines), Line \\== "",
    atom_json_dict(Line, _{premises: Premises, hypothesis: Hypothesis, label: _}, []).
"""


@contextmanager
def command() -> Iterator[Run]:
    def run(text: str, folder: Path) -> None:
        words = []
        for word in shlex.split(text):
            is_file = word.startswith("@")
            words += (folder / word[1:]).read_text("utf-8").splitlines() if is_file else [word]
        done = subprocess.run([*AFAZIO, *words], cwd=folder, capture_output=True, text=True)
        if done.returncode:
            raise RuntimeError(f"afazio {text}: {done.stderr}")

    yield run


@contextmanager
def python() -> Iterator[Run]:
    with _started(sys.executable, "-c", _PYTHON) as process:
        yield lambda text, folder: _ask(process, f"{folder}\t{text}")


@contextmanager
def _toplevel(*words: str) -> Iterator[Run]:
    def ask(goal: str) -> None:
        _ask(process, f"\\+ \\+ ( {goal} ) -> format('~N{_DONE}~n'), flush_output ; halt(1).")

    with tempfile.NamedTemporaryFile("w", suffix=".pl") as helpers, _started(*words) as process:
        print(_PROLOG_HELPERS, file=helpers, flush=True)
        ask(f"set_prolog_flag(debug_on_error, false), consult('{helpers.name}')")
        yield lambda text, folder: ask(f"chdir('{folder}'), {text}")


@contextmanager
def web() -> Iterator[Run]:
    def run(text: str, folder: Path) -> None:
        for line in (folder / "pairs.jsonl").read_bytes().splitlines():
            with opener.open(address + text, line) as answer:
                json.load(answer)

    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with _started(*AFAZIO, "serve", "--port", "0") as process:
        [address] = re.findall(r"http://\S+", _read_until(process, "http://127.0.0.1"))
        yield run


CLIENTS = {
    "command": command,
    "python": python,
    "prolog": partial(_toplevel, "swipl", "-q", str(paths.PROLOG / "afazio.pl")),
    "shell": partial(_toplevel, *AFAZIO, "shell"),
    "web": web,
}


@contextmanager
def _started(*words: str) -> Iterator["subprocess.Popen[str]"]:
    pipe = subprocess.PIPE
    with subprocess.Popen(words, stdin=pipe, stdout=pipe, stderr=subprocess.STDOUT, text=True) as p:
        try:
            yield p
        finally:
            p.terminate()


def _ask(process: "subprocess.Popen[str]", line: str) -> None:
    print(line, file=process.stdin, flush=True)
    _read_until(process, _DONE)


def _read_until(process: "subprocess.Popen[str]", mark: str) -> str:
    output = []
    for line in process.stdout or ():
        if mark in line:
            return line
        output.append(line)
        if line.startswith("ERROR"):
            break
    raise RuntimeError(f"the job failed: {''.join(output[-20:])}")

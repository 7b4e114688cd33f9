import os
import re
import sys

import pytest

from afazio.support import paths

_PROMPT = r"\n(?:\x1b\[[0-9;]*m)*\?- "
_CODES = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]|\r")


class Shell:
    """`afazio shell` in a terminal."""

    def __init__(self, folder, *arguments):
        pexpect = pytest.importorskip("pexpect")
        pytest.importorskip("janus_swi")
        search = os.pathsep.join([str(paths.ROOT / "python"), os.environ.get("PYTHONPATH", "")])
        self.folder = folder
        self.terminal = pexpect.spawn(
            sys.executable,
            ["-m", "afazio", "shell", *arguments],
            cwd=folder,
            env=os.environ | {"TERM": "xterm", "PYTHONPATH": search},
            dimensions=(50, 500),
            encoding="utf-8",
            timeout=180,
        )
        self.terminal.expect(_PROMPT)
        self.greeting = _CODES.sub("", self.terminal.before)

    def ask(self, query, replies=()):
        """What a query prints. Each reply is a text to wait for, and the key to press then."""
        self.terminal.sendline(query)
        printed = ""
        for text, key in replies:
            self.terminal.expect_exact(text)
            printed += self.terminal.before + text
            self.terminal.send(key)
        self.terminal.expect(_PROMPT)
        return _CODES.sub("", printed + self.terminal.before).partition("\n")[2].strip()


@pytest.fixture(scope="module")
def shell(tmp_path_factory):
    opened = Shell(tmp_path_factory.mktemp("shell"))
    yield opened
    opened.terminal.close(force=True)

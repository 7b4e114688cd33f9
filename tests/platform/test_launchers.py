"""The launchers, with a micromamba that builds a stand-in for the environment."""

import shutil
import subprocess

import pytest

from afazio.support import paths

# Both stand-ins log each call. A file named after a step makes that step die, or fail.
MICROMAMBA = """#!/bin/sh
echo create >>"$LOG"
while [ "$1" != --prefix ]; do shift; done
mkdir -p "$2/bin" && cp "$TOOLS/python.sh" "$2/bin/python"
[ -e "$TOOLS/kill-create" ] && kill -s KILL $PPID
[ -e "$TOOLS/slow-create" ] && sleep 1
exit 0
"""
PYTHON = """#!/bin/sh
case "$*" in
    *"pip list"*) echo torch==2.10.0 ;;
    *--editable*)
        echo pip >>"$LOG"
        echo words from pip
        [ -e "$TOOLS/kill-pip" ] && kill -s KILL $PPID
        [ ! -e "$TOOLS/fail-pip" ] ;;
    *janus*) [ ! -e "$TOOLS/fail-janus" ] ;;
    *--link-prolog*) ;;
    *) shift 2; printf '%s|' "$@" ;;
esac
"""
UTILITIES = "bash cksum cp dirname grep ln mkdir readlink rm sleep tail"


class Checkout:
    def __init__(self, folder):
        self.root = folder / "a checkout"
        self.tools = folder / "tools"
        self.log = folder / "log"
        shutil.copytree(paths.ROOT / "bin", self.root / "bin")
        for name in ("environment.yml", "pyproject.toml"):
            shutil.copy(paths.ROOT / name, self.root)
        self.tools.mkdir()
        for name in UTILITIES.split():
            (self.tools / name).symlink_to(shutil.which(name))
        for name, text in (("micromamba", MICROMAMBA), ("python.sh", PYTHON)):
            (self.tools / name).write_text(text)
            (self.tools / name).chmod(0o755)

    def start(self, launcher="afazio", *arguments):
        environment = {"PATH": self.tools, "TOOLS": self.tools, "LOG": self.log}
        return subprocess.Popen(
            [self.root / "bin" / launcher, *arguments],
            env=environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )

    def run(self, *arguments, fault=None):
        """The steps that one launch took. Its output and status are kept."""
        self.log.write_text("")
        if fault:
            (self.tools / fault).touch()
        with self.start(*arguments) as process:
            self.out, self.err = process.communicate()
        self.status = process.returncode
        if fault:
            (self.tools / fault).unlink()
        return self.log.read_text().split()


@pytest.fixture
def checkout(tmp_path):
    return Checkout(tmp_path)


def test_sets_up_once_and_passes_arguments_on(checkout):
    assert checkout.run("afazio", "judge", "two words", "*") == ["create", "pip"]
    assert (checkout.status, checkout.out) == (0, "afazio|judge|two words|*|")
    assert "installing" in checkout.err
    assert checkout.run() == []
    assert checkout.err == ""


def test_tests_add_their_tools(checkout):
    checkout.run()
    assert checkout.run("test", "-q") == ["pip"]
    assert checkout.out == "pytest|-q|"
    assert checkout.run() == checkout.run("test") == []


@pytest.mark.parametrize(
    ("file", "steps"), [("environment.yml", ["create", "pip"]), ("pyproject.toml", ["pip"])]
)
def test_changed_specification_is_installed(checkout, file, steps):
    checkout.run()
    with (checkout.root / file).open("a") as stream:
        stream.write("# changed\n")
    assert checkout.run() == steps


@pytest.mark.parametrize(
    ("fault", "steps"),
    [("kill-create", ["create", "pip"]), ("kill-pip", ["create", "pip"]), ("fail-pip", ["pip"])],
)
def test_recovers_from_an_interrupted_set_up(checkout, fault, steps):
    checkout.run(fault=fault)
    assert checkout.status != 0
    assert checkout.run() == steps
    assert (checkout.status, checkout.out) == (0, "afazio|")


def test_shows_an_installers_output_only_if_it_fails(checkout):
    checkout.run(fault="fail-pip")
    assert checkout.status == 2
    assert "words from pip" in checkout.err
    checkout.run()
    assert "words from pip" not in checkout.err + checkout.out
    assert "words from pip" in (checkout.root / ".environment.log").read_text()


def test_does_without_a_c_compiler(checkout):
    checkout.run(fault="fail-janus")
    assert checkout.status == 0
    assert "pyswip" in checkout.err


def test_two_launches_share_one_set_up(checkout):
    (checkout.tools / "slow-create").touch()
    processes = [checkout.start(), checkout.start()]
    assert [process.communicate()[0] for process in processes] == ["afazio|"] * 2
    assert checkout.log.read_text().split() == ["create", "pip"]


def test_says_how_to_get_micromamba(checkout):
    (checkout.tools / "micromamba").unlink()
    assert checkout.run() == []
    assert checkout.status == 2
    assert "micro.mamba.pm" in checkout.err

"""Recipes for making a judge in another process, or on another machine."""

import hashlib
import os
import re
import tempfile
from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path
from typing import Any, Protocol

from afazio import __version__
from afazio.errors import AfazioError, InputError
from afazio.options import Options
from afazio.problem import Problem
from afazio.support import paths
from afazio.support.version import knowledge_digest
from afazio.verdict import Verdict


class ManyJudge(Protocol):
    """Anything that gives a verdict for each problem, in order."""

    def judge_many(self, problems: Iterable[Problem], /) -> Iterable[Verdict]: ...


JudgeFactory = Callable[[], ManyJudge]


def factory_for(judge: Options | JudgeFactory | None, *, portable: bool) -> JudgeFactory:
    """A picklable way to make the judge. A portable one carries the user's files with it."""
    if callable(judge):
        return judge
    options = judge or Options()
    if not portable:
        return partial(_make_judge, options)
    contents = {path: _read(path) for path in _user_files(options)}
    return _PortableFactory(options, contents, _product_digest())


def configuration(judge: Options | JudgeFactory | None) -> dict[str, str]:
    """All that verdicts depend on besides the problems, by names fit for a message."""
    product = {"the version of afazio": _product_digest()}
    if callable(judge):
        # Pickles and addresses differ from run to run.
        return product | {"the judge": re.sub(r" at 0x\w+", "", repr(judge))}
    options = judge or Options()
    by_content = _with_files(options, lambda path: _digest(_read(path)))
    return product | {f"the option {name}": repr(value) for name, value in by_content.items()}


@dataclass(frozen=True)
class _PortableFactory:
    options: Options
    contents: dict[str, bytes]
    product: str

    def __call__(self) -> ManyJudge:
        if self.product != _product_digest():
            raise AfazioError("a worker of the cluster has a different version of afazio")
        return _make_judge(Options(**_with_files(self.options, self._unpack)))

    def _unpack(self, original: str) -> str:
        content = self.contents[original]
        folder = paths.cache_directory() / "received" / _digest(content)
        folder.mkdir(parents=True, exist_ok=True)
        # Renamed into place, since the judges of one machine all do this at once.
        with tempfile.NamedTemporaryFile(dir=folder, delete=False) as file:
            file.write(content)
        return str(Path(file.name).replace(folder / Path(original).name))


def _make_judge(options: Options) -> ManyJudge:
    from afazio.judging.judge import Judge
    from afazio.parsing import claim_process, fetch_models

    claim_process()
    # Load now what would otherwise count against the first problem's time.
    judge = Judge(options)
    fetch_models(options.parser)
    judge.settings()
    return judge


def _user_files(options: Options) -> list[str]:
    parses = [options.parser] if options.parser.endswith(".conllu") else []
    return [*options.lexicons, *options.rules, *parses]


def _with_files(options: Options, convert: Callable[[str], str]) -> dict[str, Any]:
    """The options' values, with each of the user's files converted."""
    values = asdict(options)
    for name in "lexicons", "rules":
        values[name] = tuple(convert(path) for path in values[name])
    if options.parser in _user_files(options):
        values["parser"] = convert(options.parser)
    return values


def _read(path: str | os.PathLike[str]) -> bytes:
    try:
        return Path(path).read_bytes()
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error


def _product_digest() -> str:
    engines = sorted(map(str, paths.PROLOG.rglob("*.pl")))
    return f"{__version__}+{knowledge_digest(engines)}"


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:20]

"""The choices that hold wherever text is judged."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from afazio.errors import InputError

READINGS = ("surface", "any", "all")
MAX_TIMEOUT = 86_400
DEFAULT_MODEL = "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli"

FilePath = str | os.PathLike[str]


@dataclass(frozen=True, slots=True, init=False)
class Options:
    """How to judge. Frozen, hashable and picklable."""

    lexicons: tuple[str, ...]
    """Files of lexical facts, read as data. Paths are made absolute."""
    rules: tuple[str, ...]
    """Files of rewriting rules. These are code."""
    parser: str
    prover: str
    """A prover's name, or several joined by commas, which race."""
    timeout: float
    """The work allowed for one question to the prover, in seconds of an idle core."""
    readings: str
    """Quantifier scope: `surface` order, a proof under `any` reading, or under `all`."""
    same_scene: bool
    """Take the premises and the hypothesis to describe one scene, as captions do."""
    formal: bool
    """Read the texts as a logic exercise does: no dictionary, and nothing about the world."""
    strict: bool
    """Use no assumption in a proof."""
    steps: bool
    """Tell each proof as steps in English."""
    assist: str | None
    """A Hugging Face NLI model to ask where logic has no proof. True gives the default one."""

    def __init__(
        self,
        *,
        lexicons: FilePath | Iterable[FilePath] = (),
        rules: FilePath | Iterable[FilePath] = (),
        parser: str = "spacy",
        prover: str | Iterable[str] = "z3",
        timeout: float = 1.0,
        readings: str = "surface",
        same_scene: bool = False,
        formal: bool = False,
        strict: bool = False,
        steps: bool = False,
        assist: FilePath | bool | None = None,
    ) -> None:
        if not isinstance(timeout, int | float) or not 0 < timeout <= MAX_TIMEOUT:
            raise InputError(
                f"the timeout must be above 0 and at most {MAX_TIMEOUT:,} seconds, not {timeout!r}"
            )
        if readings not in READINGS:
            raise InputError(f"readings must be one of {', '.join(READINGS)}, not {readings!r}")
        values = {
            "lexicons": _paths(lexicons),
            "rules": _paths(rules),
            "parser": os.fspath(parser),
            "prover": prover if isinstance(prover, str) else ",".join(prover),
            "timeout": float(timeout),
            "readings": readings,
            "same_scene": bool(same_scene),
            "formal": bool(formal),
            "strict": bool(strict),
            "steps": bool(steps),
            "assist": DEFAULT_MODEL if assist is True else os.fspath(assist) if assist else None,
        }
        for name, value in values.items():
            object.__setattr__(self, name, value)


def _paths(files: FilePath | Iterable[FilePath]) -> tuple[str, ...]:
    several = [files] if isinstance(files, str | os.PathLike) else files
    return tuple(str(Path(file).absolute()) for file in several)

"""Which components are present, and how to get those that are not."""

import importlib.metadata
import os
import shutil
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from afazio.errors import AfazioError, InputError
from afazio.parsing.spacy import models as spacy_models
from afazio.parsing.spacy.converted import converted_folder, is_whole
from afazio.prolog import bridge, transports
from afazio.provers import tptp_provers
from afazio.support import paths

# Each Python package: its distribution, what it is for, and whether judging needs it.
_PACKAGES = (
    ("spacy", "parsing", True),
    ("en_core_web_sm", "parsing", True),
    ("en_core_web_md", "parsing", True),
    ("en_core_web_trf", "parsing hard sentences", True),
    ("curated-tokenizers", "running en_core_web_trf", True),
    ("onnx", "running en_core_web_trf", True),
    ("onnxruntime", "running en_core_web_trf", True),
    ("torch", "converting en_core_web_trf, once", True),
    ("z3-solver", "the default prover", True),
    ("cvc5", "--prover cvc5", False),
    ("stanza", "--parser stanza", False),
    ("transformers", "probing neural models", False),
    ("distributed", "batch --scheduler", False),
    ("mcp", "afazio mcp", False),
    ("nltk", "lexicon build, and NLTK expressions", False),
)
WITHOUT_TRANSFORMER = "; --parser md does without, and misparses more"


@dataclass(frozen=True, slots=True)
class Component:
    """A program, library or folder that some feature needs."""

    name: str
    purpose: str
    required: bool
    found: str | None
    """Its version or place, or None if it is missing."""
    remedy: str = ""


def components() -> Iterator[Component]:
    """Check each component. Prolog is started; nothing else is loaded."""
    yield _prolog()
    for name, purpose, required in _PACKAGES:
        model = name.startswith("en_core_web")
        remedy = f"python -m spacy download {name}" if model else f"pip install {name}"
        yield Component(name, purpose, required, _version(name), remedy)
    for name, remedy in tptp_provers.INSTALL.items():
        yield Component(name, f"--prover {name}", False, shutil.which(name), remedy)
    yield from _converted_transformer()
    cache = paths.cache_directory()
    nearest = next(folder for folder in (cache, *cache.parents) if folder.exists())
    writable = str(cache) if nearest.is_dir() and os.access(nearest, os.W_OK) else None
    remedy = "export AFAZIO_CACHE=A_WRITABLE_FOLDER"
    yield Component("cache", "starting quickly", False, writable, remedy)


def only_for_transformer(names: Iterable[str]) -> bool:
    """Whether these components serve the transformer alone."""
    return set(names) <= {name for name, use, _ in _PACKAGES if "en_core_web_trf" in name + use}


def link_prolog_library() -> Path:
    """Make `use_module(library(afazio))` work in plain swipl. Gives the file that does it."""
    try:
        return Path(bridge.call("installation", "link_library"))
    except bridge.PrologError as error:
        raise InputError(f"cannot link library(afazio): {error}") from error


def warm_cache() -> None:
    """Compile the engines, the lexicons, the grammar and the parser's transformer."""
    from afazio.judging.judge import Judge

    Judge().settings()
    spacy_models.set_up()


def _prolog() -> Component:
    purpose = "the grammar and the logic"
    try:
        number = bridge.call("bridge", "prolog_version")
    except AfazioError as error:
        return Component("SWI-Prolog", purpose, True, None, str(error))
    version = f"{number // 10000}.{number // 100 % 100}.{number % 100}"
    return Component("SWI-Prolog", purpose, True, f"{version}, through {transports.bridge_name()}")


def _converted_transformer() -> Iterator[Component]:
    if _version("en_core_web_trf"):
        folder = converted_folder(spacy_models.model_folder("trf"))
        state = "damaged" if folder.exists() else "not made yet"
        remedy = f"{state}; its first use makes it, or afazio doctor --warm"
        found = str(folder) if is_whole(folder) else None
        yield Component("converted transformer", "parsing hard sentences", False, found, remedy)


def _version(distribution: str) -> str | None:
    try:
        return importlib.metadata.version(distribution)
    except importlib.metadata.PackageNotFoundError:
        return None

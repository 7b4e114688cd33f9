"""Regenerate lexicons/generated from the resources in NLTK's data."""

import importlib
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from afazio.compilers.output import Lexicon
from afazio.errors import InputError, MissingComponentError
from afazio.support import paths

# Each is a module of this package with `compile_lexicons() -> Iterable[Lexicon]`.
COMPILERS = (
    "wordnet",
    "sense_contexts",
    "nombank",
    "nomlex",
    "verbs",
    "given_names",
    "units",
    "near_synonyms",
    "light_verbs",
    "periphrases",
    "verb_links",
    "spellings",
)


def build_lexicons(folder: Path | None = None, only: Sequence[str] | None = None) -> list[Path]:
    """Run the compilers named in `only` (all by default), and return the files written.

    The same resources always give the same bytes, except that `sense_contexts` runs models and may
    differ between CPUs. Nothing is written unless every compiler ends.
    """
    target = folder or paths.LEXICONS / "generated"
    unknown = [name for name in only or () if name not in COMPILERS]
    if unknown:
        raise InputError(f"no compiler named {unknown[0]!r}; choose from {', '.join(COMPILERS)}")
    texts = {target / f"{one.name}.pl": one.text() for one in _compiled(only or COMPILERS)}
    try:
        target.mkdir(parents=True, exist_ok=True)
        for path, text in texts.items():
            path.write_text(text, encoding="utf-8", newline="\n")
    except OSError as error:
        raise InputError(f"cannot write the lexicons to {target}: {error.strerror}") from error
    return list(texts)


def _compiled(names: Iterable[str]) -> Iterator[Lexicon]:
    try:
        importlib.import_module("nltk")
    except ImportError as error:
        raise MissingComponentError("building lexicons needs NLTK: pip install nltk") from error
    for name in names:
        try:
            yield from importlib.import_module(f"afazio.compilers.{name}").compile_lexicons()
        except LookupError as error:
            # NLTK reports a missing corpus by this very class; its subclasses are our own faults.
            if type(error) is not LookupError:
                raise
            raise MissingComponentError(
                f"the {name} compiler needs a corpus from NLTK's data (set NLTK_DATA):{error}"
            ) from error

"""From text to ranked dependency analyses."""

import os
from functools import partial
from pathlib import Path

from afazio.errors import InputError
from afazio.parsing import spacy_models
from afazio.parsing.analysis import Analysis, Parser, Sentence, Token
from afazio.parsing.cascade import Cascade
from afazio.parsing.store import ParseFile, Remembered

__all__ = ["DEFAULT_PARSER", "Analysis", "Parser", "Sentence", "Token", "load_parser"]

DEFAULT_PARSER = "spacy"


def load_parser(name: str | None = None) -> Parser:
    """The parser `spacy` (the default cascade), or one model: `sm`, `md` or `trf`."""
    if name in (None, DEFAULT_PARSER, "cascade", "default"):
        return Cascade([_model("md"), _model("sm")], _model("trf"))
    if name in ("sm", "md", "trf"):
        return Cascade([_model(name)])
    raise InputError(f"unknown parser {name!r}; choose spacy, sm, md or trf")


def _model(name: str) -> Remembered:
    path = os.environ.get("AFAZIO_PARSE_CACHE")
    file = ParseFile(Path(path)) if path else None
    return Remembered(name, partial(spacy_models.parse, name), file)

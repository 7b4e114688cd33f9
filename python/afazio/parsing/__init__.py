"""From text to ranked dependency analyses."""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

from afazio.errors import InputError
from afazio.parsing.analysis import Analysis, Parser, Sentence, Token, text_term
from afazio.parsing.cascade import Cascade
from afazio.parsing.conllu import read_conllu
from afazio.parsing.distance import rewards_thoroughness
from afazio.parsing.preparation import SentenceTooLongError
from afazio.parsing.spacy import models as spacy_models
from afazio.parsing.spacy.converted import exported
from afazio.parsing.spacy.models import claim_process, import_spacy
from afazio.parsing.stanza_parser import StanzaParser
from afazio.parsing.store import ParseFile, Remembered
from afazio.parsing.treebank import Treebank

__all__ = [
    "DEFAULT_PARSER",
    "Analysis",
    "Parser",
    "Sentence",
    "SentenceTooLongError",
    "Token",
    "claim_process",
    "fetch_models",
    "import_spacy",
    "load_parser",
    "loading_meanwhile",
    "read_conllu",
    "rewards_thoroughness",
    "text_term",
]

DEFAULT_PARSER = "spacy"
_CACHE_VARIABLE = "AFAZIO_PARSE_CACHE"


def load_parser(name: str | Path | None = None) -> Parser:
    """The cascade `spacy` (the default); one of its models, `sm`, `md` or `trf`; `stanza`; or
    the trees of a CoNLL-U file. Models are loaded when they are first needed.
    """
    if name in (None, DEFAULT_PARSER):
        return Cascade([_model("md"), _model("sm")], _model("trf"))
    if name in ("sm", "md", "trf"):
        return Cascade([_model(str(name))])
    if name == "stanza":
        return StanzaParser()
    path = Path(str(name))
    if path.suffix.lower() in (".conllu", ".conll") or path.is_file():
        return Treebank(path)
    raise InputError(
        f"unknown parser {str(name)!r}; choose spacy, sm, md, trf, stanza or a .conllu file"
    )


def fetch_models(name: str) -> None:
    """Download or convert what the parser needs, which its first sentence would wait for."""
    if name == "stanza":
        StanzaParser().download()
    elif name in (DEFAULT_PARSER, "trf"):
        exported(spacy_models.model_folder("trf"))


@contextmanager
def loading_meanwhile(parser: Parser) -> Iterator[None]:
    """Load the parser's first model on another core, while the body waits for Prolog."""

    def load() -> None:
        # An error comes again at the first parse, where it can be reported.
        with suppress(Exception):
            if isinstance(parser, Cascade) and not os.environ.get(_CACHE_VARIABLE):
                spacy_models.load(parser.cheap[0].name)

    thread = threading.Thread(target=load, daemon=True)
    thread.start()
    try:
        yield
    finally:
        thread.join()


def _model(name: str) -> Remembered:
    spacy_models.require(name)
    path = os.environ.get(_CACHE_VARIABLE)
    file = ParseFile(Path(path)) if path else None
    return Remembered(name, partial(spacy_models.parse, name), file)

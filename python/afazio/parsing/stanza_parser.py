"""Stanza as the parser: Universal Dependencies and constituents."""

import os
import threading
from collections.abc import Iterable, Sequence
from contextlib import nullcontext, suppress
from dataclasses import replace
from functools import cached_property, lru_cache
from importlib.util import find_spec
from typing import Any

from filelock import FileLock

from afazio.errors import MissingComponentError
from afazio.parsing.analysis import Analysis, Sentence, Tree
from afazio.parsing.conllu import parse_conllu
from afazio.parsing.preparation import locate, prepare
from afazio.support.paths import cache_directory

_PROCESSORS = "tokenize,pos,lemma,depparse,constituency"
_REMEMBERED_SENTENCES = 5_000


class StanzaParser:
    """Parses with Stanza's English models, which Stanza downloads on first use."""

    def __init__(self) -> None:
        if not find_spec("stanza"):
            raise MissingComponentError(
                "Stanza is not installed; run: python -m pip install 'afazio[stanza]'"
            )
        self._lock = threading.Lock()
        self._analysis = lru_cache(_REMEMBERED_SENTENCES)(self._analyse)

    def parse(
        self, groups: Sequence[Sequence[str]], thorough: bool = False
    ) -> list[list[list[Sentence]]]:
        """See `Parser.parse`."""
        with self._lock:
            prepared = prepare(groups, self._are_two, self._trees)
            return [
                locate(texts, group, {s.text: [self._analysis(s.text)] for t in group for s in t})
                for texts, group in zip(groups, prepared, strict=True)
            ]

    def download(self) -> None:
        """Fetch the models if they are missing. Of several processes, only the first does."""
        lock = cache_directory() / "stanza.lock"
        with suppress(OSError):
            lock.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(lock) if os.access(lock.parent, os.W_OK) else nullcontext():
            _ = self._pipeline

    def _trees(self, sentences: Iterable[str]) -> dict[str, Tree]:
        return {sentence: self._analysis(sentence).tokens for sentence in sentences}

    def _are_two(self, before: str, after: str) -> bool:
        sentences = self._pipeline(f"{before} {after}", processors="tokenize").sentences
        return any(s.tokens[0].start_char == len(before) + 1 for s in sentences)

    def _analyse(self, sentence: str) -> Analysis:
        # One sentence at a time: the padding of a batch would change its rounding.
        tokenizer = self._pipeline.processors["tokenize"]
        tokenizer.config["no_ssplit"] = True
        try:
            document = self._pipeline(sentence)
        finally:
            tokenizer.config["no_ssplit"] = False
        (parsed,) = parse_conllu(f"{document:C}".split("\n"), "stanza")
        return replace(parsed.analyses[0], constituents=str(document.sentences[0].constituency))

    @cached_property
    def _pipeline(self) -> Any:
        import stanza

        def load() -> Any:
            return stanza.Pipeline(
                "en", processors=_PROCESSORS, download_method=None, logging_level="ERROR"
            )

        try:
            return load()
        except (FileNotFoundError, ValueError):  # Stanza's errors for missing models
            pass
        try:
            stanza.download("en", processors=_PROCESSORS)
            return load()
        except (OSError, ValueError) as error:
            raise MissingComponentError(
                f"Stanza's English models are missing and could not be downloaded ({error});"
                " with a network, run: python -c \"import stanza; stanza.download('en')\""
            ) from error

"""Assemble a spaCy model from its components.

`spacy.load` would import PyTorch for every model, read 10 MB of strings that parsing never uses,
and give each model its own copy of the tokenizer, attribute ruler and lemmatiser, which the English
models have in common.
"""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

from spacy.ml.models import build_tagger_model, build_tb_parser_model
from spacy.pipeline import DependencyParser, EntityRecognizer, Tagger
from spacy.pipeline.tok2vec import Tok2VecListener
from spacy.tokens import Doc
from thinc.api import Config, Model

from afazio.parsing.analysis import Token, Tree
from afazio.parsing.spacy import convolutions
from afazio.parsing.spacy.internals import mimic_transformer_listener
from afazio.parsing.spacy.vocabulary import Vocabulary, restore


class Pipeline:
    """The tagger, parser and entity recogniser of the model in `folder`."""

    def __init__(self, folder: Path, shared: Vocabulary) -> None:
        self._folder = folder
        self._shared = shared
        self._config = Config().from_disk(folder / "config.cfg", interpolate=False)["components"]
        self._encoder: Any
        if "transformer" in self._config:
            from afazio.parsing.spacy.transformer import Transformer

            self._encoder = Transformer(folder)
        else:
            settings = self._config["tok2vec"]["model"]
            self._encoder = self._convolutions(settings).from_disk(folder / "tok2vec" / "model")
        tagger = Tagger(shared.vocab, build_tagger_model(self._listener()))
        self._tagger = restore(tagger, folder / "tagger")
        self._parser = self._transitions(DependencyParser, "parser", self._listener())

    def parse(self, sentences: Sequence[str]) -> list[Tree]:
        docs = [self._shared.tokenise(sentence) for sentence in sentences]
        for doc, vectors in zip(docs, self._encoder.predict(docs), strict=True):
            doc.tensor = vectors
        for component in (self._tagger, self._parser):
            component.set_annotations(docs, component.predict(docs))
        trees = [self._shared.tree(*pair) for pair in zip(docs, sentences, strict=True)]
        if named := {n: docs[n] for n, t in enumerate(trees) if any(map(_suggests_entity, t))}:
            batch = list(named.values())
            self._recogniser.set_annotations(batch, self._recogniser.predict(batch))
            for n, doc in named.items():
                trees[n] = _with_entities(trees[n], doc)
        return trees

    @cached_property
    def _recogniser(self) -> Any:
        settings = self._config["ner"]["model"]["tok2vec"]
        encoder = self._convolutions(settings) if "embed" in settings else self._listener()
        return self._transitions(EntityRecognizer, "ner", encoder)

    def _convolutions(self, settings: dict[str, Any]) -> Model[Any, Any]:
        embed, encode = _arguments(settings["embed"]), _arguments(settings["encode"])
        return convolutions.encoder(embed, encode, self._folder)

    def _transitions(self, kind: Any, name: str, encoder: Model[Any, Any]) -> Any:
        settings = _arguments(self._config[name]["model"])
        settings["tok2vec"] = encoder
        component = kind(self._shared.vocab, build_tb_parser_model(**settings))
        return restore(component, self._folder / name)

    def _listener(self) -> Model[Any, Any]:
        """A layer that reads the encoder's vectors from `Doc.tensor`."""
        if "transformer" not in self._config:
            return Tok2VecListener("tok2vec", self._config["tok2vec"]["model"]["encode"]["width"])
        listener = Tok2VecListener("tok2vec", self._config["transformer"]["model"]["hidden_width"])
        mimic_transformer_listener(listener)
        return listener


def _arguments(settings: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in settings.items() if not name.startswith("@")}


def _suggests_entity(word: Token) -> bool:
    """A name, a nationality, an amount or a time. Recognising entities doubles a parse's cost."""
    titled = word.upos in ("ADJ", "NOUN") and word.form.istitle()
    return titled or word.upos in ("PROPN", "NUM") or word.relation == "npadvmod"


def _with_entities(tree: Tree, doc: Doc) -> Tree:
    words = list(tree)
    for entity in doc.ents:
        for i in range(entity.start, entity.end):
            words[i] = words[i]._replace(entity=entity.label_)
    return tuple(words)

"""Assemble a spaCy model from its components.

`spacy.load` would import PyTorch for every model, read 10 MB of strings that parsing never uses,
and give each model its own copy of the tokenizer, attribute ruler and lemmatiser, which the English
models have in common.
"""

import re
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from sys import intern
from typing import Any

import numpy as np
import regex
from spacy.lang.en import English
from spacy.lang.en.lemmatizer import EnglishLemmatizer
from spacy.ml.models import (
    MaxoutWindowEncoder,
    MultiHashEmbed,
    build_tagger_model,
    build_tb_parser_model,
    build_Tok2Vec_model,
)
from spacy.pipeline import AttributeRuler, DependencyParser, EntityRecognizer, Tagger
from spacy.pipeline.tok2vec import Tok2VecListener
from spacy.tokenizer import Tokenizer
from spacy.tokens import Doc
from spacy.tokens import Token as Word
from spacy.vocab import create_vocab
from thinc.api import Config, Model, NumpyOps, deserialize_attr

from afazio.parsing.analysis import Token, Tree

_BLOCK_ROWS = 48
_HYPHENATED = re.compile(r"\b\w+(?:-[^\W\d_]\w*)+")
_TAG_BY_RELATION = {"amod": "JJ", "acomp": "JJ", "nsubj": "NN", "dobj": "NN", "pobj": "NN"}
_OTHER_SCRIPT = regex.compile(
    r"(?<![\w\p{M}])[[\p{Lu}\p{Lo}]--\p{Latin}][[\p{L}\p{M}]--\p{Latin}]*", regex.VERSION1
)


class Vocabulary:
    """The parts that the English models share."""

    def __init__(self, model: Path) -> None:
        self.vocab = create_vocab("en", English.Defaults)
        self.vocab.from_disk(model / "vocab", exclude=["strings", "vectors"])
        self.tokenizer = self.restore(Tokenizer(self.vocab), model / "tokenizer")
        self.ruler = self.restore(AttributeRuler(self.vocab), model / "attribute_ruler")
        lemmatiser = EnglishLemmatizer(self.vocab, None, mode="rule")
        self.lemmatiser = self.restore(lemmatiser, model / "lemmatizer")
        known = self.lemmatiser.lookups.get_table("lemma_index")
        for part_of_speech, words in list(known.items()):
            known[part_of_speech] = frozenset(words)  # they are lists, searched for each new word

    def tokenise(self, sentence: str) -> Doc:
        """The words that the models see, with each name in another script as a Latin one."""
        doc: Doc = self.tokenizer(_OTHER_SCRIPT.sub(_stand_in, sentence))
        if re.fullmatch(r"\w\.", doc[-1].text):
            # The tokenizer takes a last word of one letter for an initial, and keeps its stop.
            words = [*(token.text for token in doc[:-1]), *doc[-1].text]
            norms = [token.norm_ for token in doc[:-1]]
            doc = Doc(self.vocab, words, [*(bool(token.whitespace_) for token in doc), False])
            for token, norm in zip(doc, norms, strict=False):
                token.norm_ = norm
        if "-" in sentence:
            _join_hyphenated(doc)
        return doc

    @staticmethod
    def restore(component: Any, path: Path) -> Any:
        component.from_disk(path, exclude=["vocab"])
        return component


class Pipeline:
    """The tagger, parser and entity recogniser of the model in `folder`."""

    def __init__(self, folder: Path, shared: Vocabulary) -> None:
        self._folder = folder
        self._shared = shared
        self._config = Config().from_disk(folder / "config.cfg", interpolate=False)["components"]
        self._encoder: Any
        if "transformer" in self._config:
            from afazio.parsing.transformer import Transformer

            self._encoder = Transformer(folder)
        else:
            settings = self._config["tok2vec"]["model"]
            self._encoder = _convolutions(settings).from_disk(folder / "tok2vec" / "model")
            if settings["embed"]["include_static_vectors"]:
                shared.vocab.vectors.from_disk(folder / "vocab", exclude=["strings"])
        tagger = Tagger(shared.vocab, build_tagger_model(self._listener()))
        self._tagger = shared.restore(tagger, folder / "tagger")
        self._parser = self._transitions(DependencyParser, "parser", self._listener())

    def parse(self, sentences: Sequence[str]) -> list[Tree]:
        docs = [_one_sentence(self._shared.tokenise(sentence)) for sentence in sentences]
        for doc, vectors in zip(docs, self._encoder.predict(docs), strict=True):
            doc.tensor = vectors
        for component in (self._tagger, self._parser):
            component.set_annotations(docs, component.predict(docs))
        for doc in docs:
            _retag_hyphenated(doc)
            self._shared.lemmatiser(self._shared.ruler(doc))
        if named := [doc for doc in docs if any(map(_suggests_entity, doc))]:
            self._recogniser.set_annotations(named, self._recogniser.predict(named))
        return [_tree(*pair) for pair in zip(docs, sentences, strict=True)]

    @cached_property
    def _recogniser(self) -> Any:
        settings = self._config["ner"]["model"]["tok2vec"]
        encoder = _convolutions(settings) if "embed" in settings else self._listener()
        return self._transitions(EntityRecognizer, "ner", encoder)

    def _transitions(self, kind: Any, name: str, encoder: Model[Any, Any]) -> Any:
        settings = _arguments(self._config[name]["model"])
        settings["tok2vec"] = encoder
        component = kind(self._shared.vocab, build_tb_parser_model(**settings))
        return self._shared.restore(component, self._folder / name)

    def _listener(self) -> Model[Any, Any]:
        """A layer that reads the encoder's vectors from `Doc.tensor`."""
        if "transformer" not in self._config:
            return Tok2VecListener("tok2vec", self._config["tok2vec"]["model"]["encode"]["width"])
        listener = Tok2VecListener("tok2vec", self._config["transformer"]["model"]["hidden_width"])
        # Saved weights are matched to layers by position, so the two pooling layers, whose work
        # `Transformer` does, must still be there.
        listener.layers.append(Model("pooling", _unused, layers=[Model("mean", _unused)]))
        listener.attrs["_state"] = _TrainingState()
        return listener


class _TrainingState:
    """Stands for an attribute of the transformer's listeners that only training uses."""


deserialize_attr.register(_TrainingState, lambda state, *_: state)


def _unused(*_: object) -> None:
    raise AssertionError("a placeholder layer was called")


def _convolutions(settings: dict[str, Any]) -> Model[Any, Any]:
    encode = _arguments(settings["encode"])
    embed = _arguments(settings["embed"]) | {"width": encode["width"]}
    model = build_Tok2Vec_model(MultiHashEmbed(**embed), MaxoutWindowEncoder(**encode))
    for layer in model.walk():
        layer.ops = _BLOCK_OPS
    return model


class _BlockOps(NumpyOps):  # type: ignore[misc]
    """Multiplies with NumPy's BLAS, which is faster than spaCy's own.

    Every call has the same number of rows, so that rounding does not depend on the batch.
    """

    def gemm(self, x: Any, y: Any, trans2: bool = False) -> Any:
        blocks = np.zeros((-(-len(x) // _BLOCK_ROWS), _BLOCK_ROWS, x.shape[1]), np.float32)
        blocks.reshape(-1, x.shape[1])[: len(x)] = x
        product = blocks @ (y.T if trans2 else y)
        return product.reshape(-1, product.shape[2])[: len(x)]


_BLOCK_OPS = _BlockOps()


def _arguments(settings: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in settings.items() if not name.startswith("@")}


def _suggests_entity(token: Word) -> bool:
    """A name, a nationality, an amount or a time. Recognising entities doubles a parse's cost."""
    named = token.pos_ in ("PROPN", "NUM") or (token.is_title and token.pos_ in ("ADJ", "NOUN"))
    return named or token.dep_ == "npadvmod"


def _one_sentence(doc: Doc) -> Doc:
    """Forbid the parser to cut a sentence that it finds hard in two."""
    starts: Any = doc.to_array("SENT_START").view("int64")
    starts[0], starts[1:] = 1, -1
    return doc.from_array(["SENT_START"], starts.view("uint64"))


def _join_hyphenated(doc: Doc) -> None:
    """Make one word of "non-toxic" or "sugar-free", which entail none of their parts."""
    with doc.retokenize() as retokeniser:
        for match in _HYPHENATED.finditer(doc.text):
            span = doc.char_span(*match.span())
            if span and not all(token.like_num or token.is_punct for token in span):
                retokeniser.merge(span)


def _retag_hyphenated(doc: Doc) -> None:
    """The taggers never met these as one word, and give them the tag of one part."""
    for token in doc:
        if "-" in token.text and not token.tag_.startswith("NN") and _HYPHENATED.match(token.text):
            token.tag_ = _TAG_BY_RELATION.get(token.dep_, token.tag_)


def _stand_in(name: "regex.Match[str]") -> str:
    """Something that looks like a name and has the same length."""
    return ("Jo" + "hana" * len(name[0]))[: len(name[0])]


def _tree(doc: Doc, sentence: str) -> Tree:
    tokens = []
    for number, token in enumerate(doc, 1):
        head, start = token.head.i + 1, token.idx
        form = sentence[start : start + len(token)]
        is_root = head == number
        tokens.append(
            Token(
                number=number,
                form=form,
                lemma=token.lemma_ if form == token.text else form,
                upos=intern(token.pos_),
                xpos=intern(token.tag_),
                feats=tuple(map(intern, token.morph)),
                head=0 if is_root else head,
                relation="root" if is_root else intern(token.dep_),
                entity=intern(token.ent_type_),
                start=start,
                end=start + len(form),
            )
        )
    return tuple(tokens)

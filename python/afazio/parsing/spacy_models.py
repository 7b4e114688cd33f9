"""spaCy's English models, each loaded when it is first asked for a parse."""

from collections.abc import Sequence
from functools import cache
from sys import intern
from typing import TYPE_CHECKING

from afazio.errors import MissingComponentError
from afazio.parsing.analysis import Token, Tree

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc


def parse(model: str, sentences: Sequence[str]) -> list[Tree]:
    """One tree for each sentence from `en_core_web_MODEL`."""
    pipeline = _load(model)
    order = sorted(range(len(sentences)), key=lambda i: len(sentences[i]))
    docs = (_one_sentence(pipeline.make_doc(sentences[i])) for i in order)
    trees = dict(zip(order, map(_tree, pipeline.pipe(docs, batch_size=64)), strict=True))
    return [trees[i] for i in range(len(sentences))]


@cache
def _load(model: str) -> "Language":
    import spacy

    package = f"en_core_web_{model}"
    if not spacy.util.is_package(package):
        raise MissingComponentError(
            f"spaCy's model {package} is not installed; run: python -m spacy download {package}"
        )
    return spacy.load(package, exclude=["senter"])


def _one_sentence(doc: "Doc") -> "Doc":
    """Forbid the parser to cut a sentence that it finds hard in two."""
    for token in doc:
        token.is_sent_start = token.i == 0
    return doc


def _tree(doc: "Doc") -> Tree:
    return tuple(
        Token(
            number=token.i + 1,
            form=token.text,
            lemma=token.lemma_,
            upos=intern(token.pos_),
            xpos=intern(token.tag_),
            feats=tuple(map(intern, token.morph)),
            head=0 if token.head.i == token.i else token.head.i + 1,
            relation="root" if token.head.i == token.i else intern(token.dep_),
            entity=intern(token.ent_type_),
            start=token.idx,
            end=token.idx + len(token),
        )
        for token in doc
    )

"""The way into spaCy's English models and out of them: their tokeniser and lemmatiser."""

import re
from pathlib import Path
from typing import Any

import regex
import srsly
from spacy import attrs
from spacy.lang.en import English
from spacy.lang.en.lemmatizer import EnglishLemmatizer
from spacy.pipeline import AttributeRuler
from spacy.tokenizer import Tokenizer
from spacy.tokens import Doc
from spacy.tokens import Token as Word
from spacy.vocab import create_vocab

from afazio.parsing.analysis import Token, Tree
from afazio.parsing.spacy.internals import index_lemmas

_HYPHENATED = re.compile(r"\b\w+(?:-[^\W\d_]\w*)+")
_TAG_BY_RELATION = {"amod": "JJ", "acomp": "JJ", "nsubj": "NN", "dobj": "NN", "pobj": "NN"}
_OTHER_SCRIPT = regex.compile(
    r"(?<![\w\p{M}])[[\p{Lu}\p{Lo}]--\p{Latin}][[\p{L}\p{M}]--\p{Latin}]*", regex.VERSION1
)
# Tokens that are alike in these are described alike.
_KIND = [attrs.ORTH, attrs.LEMMA, attrs.POS, attrs.TAG, attrs.DEP]
_MOST_KINDS = 50_000

_Description = tuple[str, str, str, str, tuple[str, ...], str]


class Vocabulary:
    """The parts that the English models share."""

    def __init__(self, model: Path) -> None:
        self.vocab = create_vocab("en", English.Defaults)
        self.vocab.from_disk(model / "vocab", exclude=["strings", "vectors"])
        self._tokeniser = restore(Tokenizer(self.vocab), model / "tokenizer")
        # Most rules look at one word, and need to be tried only once for each kind of token.
        self._word_rules: Any = AttributeRuler(self.vocab)
        self._phrase_rules = AttributeRuler(self.vocab)
        for rule in srsly.read_msgpack(model / "attribute_ruler" / "patterns"):
            is_phrasal = max(map(len, rule["patterns"])) > 1
            (self._phrase_rules if is_phrasal else self._word_rules).add(**rule)
        lemmatiser = EnglishLemmatizer(self.vocab, None, mode="rule")
        self._lemmatiser = restore(lemmatiser, model / "lemmatizer")
        index_lemmas(self._lemmatiser)
        self._descriptions: dict[tuple[int, ...], _Description] = {}

    def tokenise(self, sentence: str) -> Doc:
        """The words that the models see, with each name in another script as a Latin one."""
        latin = sentence if sentence.isascii() else _OTHER_SCRIPT.sub(_stand_in, sentence)
        doc: Doc = self._tokeniser(latin)
        if re.fullmatch(r"\w\.", doc[-1].text):
            # The tokenizer takes a last word of one letter for an initial, and keeps its stop.
            words = [*(token.text for token in doc[:-1]), *doc[-1].text]
            norms = [token.norm_ for token in doc[:-1]]
            doc = Doc(self.vocab, words, [*(bool(token.whitespace_) for token in doc), False])
            for token, norm in zip(doc, norms, strict=False):
                token.norm_ = norm
        if "-" in sentence:
            _join_hyphenated(doc)
        return _one_sentence(doc)

    def tree(self, doc: Doc, sentence: str) -> Tree:
        """The tree of a tagged and parsed sentence, with lemmas and features but no entities."""
        if "-" in sentence:
            _retag_hyphenated(doc)
        self._phrase_rules(doc)
        if len(self._descriptions) > _MOST_KINDS:
            self._descriptions.clear()
        rows: Any = doc.to_array([attrs.HEAD, attrs.IDX, *_KIND]).view("int64")
        tokens = []
        for number, (offset, start, *values) in enumerate(rows.tolist(), 1):
            if (kind := tuple(values)) not in self._descriptions:
                self._descriptions[kind] = self._describe(doc[number - 1])
            text, lemma, upos, xpos, feats, relation = self._descriptions[kind]
            end = start + len(text)
            if not sentence.startswith(text, start):
                text = lemma = sentence[start:end]
            head, relation = (number + offset, relation) if offset else (0, "root")
            tokens.append(
                Token(number, text, lemma, upos, xpos, feats, head, relation, "", start, end)
            )
        return tuple(tokens)

    def _describe(self, word: Word) -> _Description:
        lemma, upos, span = word.lemma_, word.pos_, word.doc[word.i : word.i + 1]
        self._word_rules.set_annotations(
            word.doc, [(*rule[:2], span.start, span.end) for rule in self._word_rules.match(span)]
        )
        word.pos_ = upos or word.pos_
        lemma = lemma or word.lemma_ or self._lemmatiser.lemmatize(word)[0]
        return word.text, lemma, word.pos_, word.tag_, tuple(word.morph), word.dep_


def restore(component: Any, path: Path) -> Any:
    """A component, with the data that was saved for it."""
    component.from_disk(path, exclude=["vocab"])
    return component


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

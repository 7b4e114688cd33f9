"""Sentences with what logic knows of each word: its polarity, its monotonicity and its roles."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from afazio.parsing import Sentence, Token, text_term
from afazio.prolog import bridge
from afazio.support.stemming import stemmer

CONTENT_CLASSES = frozenset({"NOUN", "PROPN", "VERB", "ADJ", "ADV", "NUM", "X"})
NOMINAL_CLASSES = frozenset({"NOUN", "PROPN", "PRON", "NUM"})

Settings = Mapping[str, object]


class Mark(NamedTuple):
    """As `prolog/api/word_marks.pl` gives it."""

    polarity: str = "indef"
    monotonicity: str = "none"


@dataclass(frozen=True)
class Wording:
    """The facts of `lexicons/assistance.pl`, and other lexicons' closed classes of words."""

    positive: Mapping[str, Sequence[str]]
    denying: frozenset[str]
    frames: Mapping[str, Sequence[str]]
    relations: Mapping[str, str]
    quantifiers: Mapping[str, str]
    numbers: Mapping[str, int]
    dates: Mapping[str, str]
    """The names of months and days, each with its kind and number, such as `month(3)`."""
    approximating: frozenset[str]
    bounding: frozenset[str]
    """Words, joined by underscores, that make a bound of the number after them."""
    conjoining: frozenset[str]
    supposing: frozenset[str]
    """Words that make a clause a condition, or one of several alternatives."""

    @classmethod
    def load(cls, settings: Settings) -> "Wording":
        tables, sets = bridge.call("word_marks", "question_words", settings)
        fields: dict[str, Any] = {name: dict(pairs) for name, pairs in tables}
        fields |= {name: frozenset(words) for name, words in sets}
        return cls(**fields)

    def is_operator(self, token: Token) -> bool:
        """Whether the word negates or quantifies, so that only logic may weigh it."""
        quantifier = self.quantifiers.get(token.form.lower(), "a")
        return lemma(token) in self.positive or quantifier not in ("a", "the")

    def is_content(self, token: Token) -> bool:
        is_worded = token.upos in CONTENT_CLASSES and any(map(str.isalnum, token.form))
        return is_worded and not self.is_operator(token)

    def role(self, token: Token) -> str:
        """The class of the word's relation to its head, or nothing."""
        return self.relations.get(token.relation, "")


def lemma(token: Token) -> str:
    return token.lemma.lower()


@dataclass(frozen=True)
class Marked:
    """A sentence's best analysis. Words are numbered from 1."""

    tokens: tuple[Token, ...]
    marks: Mapping[int, Mark]
    links: Sequence[tuple[str, int, int]]

    @cached_property
    def stems(self) -> dict[int, str]:
        """Each word's stem, which a verb mostly shares with its noun."""
        stem = stemmer()
        return {token.number: stem(lemma(token)) for token in self.tokens}

    @cached_property
    def _dependents(self) -> dict[int, list[Token]]:
        found: dict[int, list[Token]] = {}
        for token in self.tokens:
            found.setdefault(token.head, []).append(token)
        return found

    def dependents(self, token: Token) -> list[Token]:
        return self._dependents.get(token.number, [])

    def ancestors(self, token: Token) -> list[Token]:
        """The word, its head, and so on to the root."""
        chain = [token]
        while chain[-1].head and len(chain) < len(self.tokens):
            chain.append(self.tokens[chain[-1].head - 1])
        return chain

    def phrase(self, token: Token) -> list[Token]:
        """The word and all below it, in order."""
        found = [token]
        for each in found:
            found += self.dependents(each)
        return sorted(found)

    def mark(self, token: Token) -> Mark:
        """The word's own mark, or that of the nearest word above it that has one."""
        marked = (each.number for each in self.ancestors(token) if each.number in self.marks)
        return self.marks.get(next(marked, 0), Mark())

    def common_head(self, tokens: Iterable[Token]) -> Token:
        """The lowest word that has all these in its phrase."""
        first, *others = map(self.ancestors, tokens)
        return next((each for each in first if all(each in rest for rest in others)), first[-1])


def mark_sentences(settings: Settings, sentences: Sequence[Sentence]) -> list[Marked]:
    """Sentences that were judged a moment ago are not rewritten again."""
    replies = bridge.call("word_marks", "sentence_marks", settings, text_term(sentences))
    return [
        Marked(
            sentence.analyses[0].tokens,
            {number: Mark(str(truth).lower(), direction) for number, truth, direction in marks},
            [(str(relation), head, dependent) for relation, head, dependent in links],
        )
        for sentence, (marks, links) in zip(sentences, replies, strict=True)
    ]

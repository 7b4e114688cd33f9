"""What every parser gives: sentences, their ranked analyses, and tokens with offsets."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, Protocol

Scheme = Literal["spacy", "ud"]


class Token(NamedTuple):
    """A word of an analysis.

    `number` counts from 1 and `head` is 0 for the root. `text[start:end]` is the word as the user
    wrote it; `form` is its normalised spelling. A supplied full stop has an empty span.
    """

    number: int
    form: str
    lemma: str
    upos: str
    xpos: str
    feats: tuple[str, ...]
    head: int
    relation: str
    entity: str
    start: int
    end: int


Tree = tuple[Token, ...]


def dependents_of(tree: Tree) -> list[list[Token]]:
    """The dependents of each word, by its number; the root is the dependent of 0."""
    dependents: list[list[Token]] = [[] for _ in range(len(tree) + 1)]
    for word in tree:
        dependents[word.head].append(word)
    return dependents


def is_tree(tokens: Tree) -> bool:
    """Whether there is one root, from which every word can be reached."""
    dependents = dependents_of(tokens)
    reached = dependents[0][:1]
    for word in reached:
        reached += dependents[word.number]
    return len(reached) == len(tokens)


@dataclass(frozen=True, slots=True)
class Analysis:
    """One dependency tree of a sentence, and the model or file that it comes from."""

    scheme: Scheme
    tokens: Tree
    source: str = ""
    constituents: str | None = None
    """A bracketed phrase-structure tree, if the parser gives one."""

    def to_term(self) -> list[object]:
        """The analysis as it crosses to Prolog: `[Scheme, Tokens]`."""
        return [self.scheme, [[*t[:5], list(t.feats), *t[6:9]] for t in self.tokens]]


@dataclass(frozen=True, slots=True)
class Sentence:
    """The characters `start:end` of a text, with their analyses, best first."""

    text: str
    start: int
    end: int
    analyses: tuple[Analysis, ...]


def text_term(sentences: Sequence[Sentence]) -> list[list[object]]:
    """A text as it crosses to Prolog: the analyses of each sentence."""
    return [[analysis.to_term() for analysis in sentence.analyses] for sentence in sentences]


class Parser(Protocol):
    """Analyses the texts of problems."""

    def parse(
        self, groups: Sequence[Sequence[str]], thorough: bool = False
    ) -> list[list[list[Sentence]]]:
        """For each group (the texts of one problem), for each text, its sentences.

        A group's result depends on that group alone. `thorough` spares no cost, and gives more
        alternatives.
        """

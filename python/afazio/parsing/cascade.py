"""Parse with cheap models, and with the strong one only where they cannot be trusted."""

import threading
from collections.abc import Sequence

from afazio.parsing.analysis import Analysis, Sentence, Tree
from afazio.parsing.normalise import Normalised, as_sentence, normalise
from afazio.parsing.sentences import split
from afazio.parsing.store import Remembered


class Cascade:
    """A parser made of cheap models and, optionally, a strong one to fall back on."""

    def __init__(self, cheap: Sequence[Remembered], strong: Remembered | None = None) -> None:
        self._cheap = cheap
        self._strong = strong
        self._lock = threading.Lock()

    def parse(
        self, groups: Sequence[Sequence[str]], thorough: bool = False
    ) -> list[list[list[Sentence]]]:
        with self._lock:
            pieces = {
                text: [
                    as_sentence(piece)
                    for piece in split(normalise(text), lambda t: self._cheap[0]([t])[t])
                ]
                for group in groups
                for text in group
            }
            wanted = [piece.text for text in pieces.values() for piece in text]
            found = {model.name: model(wanted) for model in self._cheap}
            if self._strong:

                def doubtful(text: str) -> bool:
                    shapes = {_shape(trees[text]) for trees in found.values()}
                    return len(shapes) > 1 or any(
                        t.head == 0 and t.upos not in ("VERB", "AUX")
                        for t in found[self._cheap[0].name][text]
                    )

                hard = self._strong(t for t in wanted if thorough or doubtful(t))
                found = {self._strong.name: hard, **found}
        return [
            [[_sentence(text, piece, found) for piece in pieces[text]] for text in group]
            for group in groups
        ]


def _shape(tree: Tree) -> tuple[object, ...]:
    return tuple((t.lemma, t.xpos, t.head, t.relation) for t in tree)


def _sentence(text: str, piece: Normalised, found: dict[str, dict[str, Tree]]) -> Sentence:
    analyses: dict[object, Analysis] = {}
    for name, trees in found.items():
        if tree := trees.get(piece.text):
            tokens = tuple(
                t._replace(start=piece.starts[t.start], end=piece.ends[t.end - 1]) for t in tree
            )
            analyses.setdefault(_shape(tree), Analysis("spacy", tokens, name))
    start, end = piece.span(0, len(piece.text))
    return Sentence(text[start:end], start, end, tuple(analyses.values()))

"""What the preparation of a text asks the models: which words are names, where sentences end."""

from collections.abc import Iterable

from afazio.parsing.analysis import Token, Tree
from afazio.parsing.inspection import faults
from afazio.parsing.normalise import as_sentence, normalise
from afazio.parsing.store import Remembered


def find_names(
    cheap: Remembered, strong: Remembered | None, sentences: Iterable[str]
) -> dict[str, Tree]:
    """Trees in which names are tagged although they lack their capital."""
    guessed = cheap(sentences)
    if not strong:
        return guessed
    # The transformer relies on capitals; word vectors know some names without them.
    return {
        sentence: tuple(
            guess if guess.upos == "PROPN" and _is_bare_singular(word, tree) else word
            for word, guess in zip(tree, guessed[sentence], strict=True)
        )
        for sentence, tree in strong(guessed).items()
    }


def are_two(cheap: Remembered, strong: Remembered | None, before: str, after: str) -> bool:
    """Whether both are sentences, and the first one's last word is no part of a name."""
    first, second, whole = (
        as_sentence(normalise(text)).text for text in (before, after, f"{before} {after}")
    )
    trees = cheap([first, second])
    if faults(trees[first]) or faults(trees[second]):
        return False
    tree = (strong or cheap)([whole])[whole]
    return not any(
        word.relation in ("compound", "nmod", "amod")
        and word.start < len(before) < tree[word.head - 1].start
        for word in tree
    )


def _is_bare_singular(word: Token, tree: Tree) -> bool:
    is_head = any(other.head == word.number for other in tree)
    return word.xpos == "NN" and word.relation != "compound" and not is_head

"""Ask the grammar whether trees in spaCy's scheme are wrong, or may well be.

The signs are in `rules/syntax/repairs/ill_formedness.pl`.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from afazio.parsing.analysis import Analysis, Tree
from afazio.prolog import bridge

_MOST_TREES = 10_000


class _Findings(NamedTuple):
    faults: int
    is_risky: bool


_known: dict[Tree, _Findings] = {}


def faults(tree: Tree) -> int:
    """How many words show that the tree is not the right analysis of a whole sentence."""
    return _findings(tree).faults


def is_risky(tree: Tree) -> bool:
    """Whether the tree has a shape that small models also give to sentences that they misread."""
    return _findings(tree).is_risky


def inspect(trees: Iterable[Tree]) -> None:
    """Ask now, in one call, about trees that would otherwise be asked about one by one."""
    if new := list(dict.fromkeys(tree for tree in trees if tree not in _known)):
        _ask(new)


def _findings(tree: Tree) -> _Findings:
    return _known.get(tree) or _ask([tree])[0]


def _ask(trees: Sequence[Tree]) -> list[_Findings]:
    terms = [Analysis("spacy", tree).to_term() for tree in trees]
    found = [_Findings(n, risks > 0) for n, risks in bridge.call("inspection", "findings", terms)]
    if len(_known) > _MOST_TREES:
        _known.clear()
    _known.update(zip(trees, found, strict=True))
    return found

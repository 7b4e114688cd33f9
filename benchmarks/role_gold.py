"""Gold roles by argument head: Universal Propositions, and PropBank and NomBank on NLTK's trees."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

NUMBERED = re.compile(r"ARG\d")
_ATTACHED = frozenset({",", ".", ":", ";", "?", "!", "%", ")", "'s", "'", "n't", "'re", "'ve", "'m",
                       "'ll", "'d", "''"})  # fmt: skip
_OPENING = frozenset({"$", "(", "``", "US$", "C$"})
_SPELLING = {"-LRB-": "(", "-RRB-": ")", "-LCB-": "(", "-RCB-": ")"}


@dataclass
class GoldPredicate:
    """A predicate's kind, and for each argument its role and the words that count as its head."""

    kind: str
    arguments: list[tuple[str, frozenset[int]]] = field(default_factory=list)


@dataclass
class GoldSentence:
    """Predicates by word number; `spans` locates each word in `text`, if it is to be parsed."""

    predicates: dict[int, GoldPredicate]
    text: str = ""
    spans: dict[int, tuple[int, int]] = field(default_factory=dict)


def universal_propositions(path: Path) -> Iterator[GoldSentence]:
    """The verbs of a Universal Propositions 1.0 file, copulas and auxiliaries included."""
    for block in path.read_text(encoding="utf-8").split("\n\n"):
        rows = [line.split("\t") for line in block.splitlines()]
        rows = [row for row in rows if row[0].isdigit()]
        heads = [row for row in rows if len(row) > 10 and row[10] not in ("_", "")]
        if rows:
            yield GoldSentence(
                {
                    int(head[0]): GoldPredicate(
                        "verb" if head[3] in ("VERB", "AUX") else "other",
                        [
                            (row[column], frozenset({int(row[0])}))
                            for row in rows
                            if NUMBERED.fullmatch(row[column])
                        ],
                    )
                    for column, head in enumerate(heads, 11)
                }
            )


def treebank_sample() -> Iterator[GoldSentence]:
    """The sentences of NLTK's Penn Treebank sample, as running text, with verbs and nouns."""
    from nltk.corpus import nombank, propbank, treebank

    from afazio.compilers.framesets import arguments

    annotated = defaultdict(list)
    for kind, corpus in (("verb", propbank), ("noun", nombank)):
        for columns in map(str.split, corpus.lines()):
            if columns and columns[0] < "wsj/02":
                annotated[columns[0].rpartition("/")[2], int(columns[1])].append((kind, columns))
    for name in treebank.fileids():
        for number, tree in enumerate(treebank.parsed_sents(name)):
            sentence = _running_text(tree)
            for kind, columns in annotated[name, number]:
                predicate = sentence.predicates[int(columns[2])] = GoldPredicate(kind)
                for argument in arguments(columns):
                    role = argument.label.upper()
                    pointers = [piece for link in argument.links for piece in link]
                    heads = [word for piece in pointers for word in _pointed_heads(tree, *piece)]
                    if NUMBERED.fullmatch(role) and heads:
                        predicate.arguments.append((role, frozenset(heads)))
            yield sentence


def _running_text(tree: Any) -> GoldSentence:
    sentence, previous = GoldSentence({}), "("
    for terminal, (word, tag) in enumerate(tree.pos()):
        if tag != "-NONE-":
            word = _SPELLING.get(word, word.replace("\\", ""))
            space = "" if word in _ATTACHED or previous in _OPENING else " "
            start = len(sentence.text) + len(space)
            sentence.text += space + ('"' if word in ("``", "''") else word)
            sentence.spans[terminal] = start, len(sentence.text)
            previous = word
    return sentence


def _pointed_heads(tree: Any, terminal: int, height: int) -> list[int]:
    leaves = tree.treepositions("leaves")
    if terminal >= len(leaves):
        return []
    numbers = {position[:-1]: number for number, position in enumerate(leaves)}
    return [numbers[position] for position in _heads(tree, leaves[terminal][: -height - 1])]


def _heads(tree: Any, position: tuple[int, ...]) -> list[tuple[int, ...]]:
    """The content head of a constituent, as in UD. Any word of a name or amount stands for it."""
    node = tree[position]
    if isinstance(node[0], str):
        return [] if node.label() == "-NONE-" else [position]
    children = [
        (re.split(r"[-=]", child.label())[0], (*position, index))
        for index, child in enumerate(node)
        if any(tag != "-NONE-" and (tag[0].isalpha() or tag == "$") for _, tag in child.pos())
    ]
    if not children:
        return []
    chosen = _head_children(node.label(), children, tree)
    return [head for child in chosen for head in _heads(tree, child)]


def _head_children(
    label: str, children: list[tuple[str, tuple[int, ...]]], tree: Any
) -> list[tuple[int, ...]]:
    def among(*prefixes: str) -> list[tuple[int, ...]]:
        return [position for name, position in children if name.startswith(prefixes)]

    everything = [position for _, position in children]
    if label.startswith("VP"):
        predicates = [position for position in everything if "PRD" in tree[position].label()]
        verbs = among("VB", "MD")
        forms_of_be = ("be", "is", "are", "was", "were", "been", "being", "am", "'s", "'re", "'m")
        copular = verbs and tree[verbs[0]][0].lower() in forms_of_be
        return (among("VP") or (predicates if copular else []) or verbs or everything)[:1]
    if label.startswith("S"):
        predicates = [position for position in everything if "PRD" in tree[position].label()]
        return (among("VP") or predicates or among("S") or everything)[:1]
    if label.startswith(("PP", "WHPP")):
        return (among("NP", "WHNP", "S", "PP", "ADJP", "ADVP") or everything)[:1]
    if label.startswith("QP") or among("$"):
        return everything
    if label.startswith(("NP", "NX", "NAC", "WHNP")):
        first_conjunct = among("CC")[:1]
        if first_conjunct and first_conjunct[0] != everything[0]:
            children = children[: everything.index(first_conjunct[0])]
        nouns = among("NN", "NX")
        if nouns and tree[nouns[-1]].label().startswith("NNP"):
            return among("NNP")
        return nouns[-1:] or among("NP", "WHNP")[:1] or [children[-1][1]]
    return (among("JJ", "VBN", "ADJP")[:1] or among("RB", "ADVP")[-1:]) or everything[:1]

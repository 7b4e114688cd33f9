"""Make two sentences analyse the words that they share alike.

A proof is lost whenever the premise and the hypothesis differ on a shared word's tag, lemma or
head, even if either choice would have served.
"""

from afazio.parsing.alignment import Alignment, word_class
from afazio.parsing.analysis import Token, Tree
from afazio.parsing.faults import faults


def conflicts(alignment: Alignment) -> list[tuple[Token, Token]]:
    """The pairs of words that are analysed differently in the same surroundings."""
    return [
        (left, right)
        for left, right in alignment.words()
        if _attachments_conflict(alignment, left, right) or _tags_conflict(alignment, left, right)
    ]


def carry(donor: Tree, receiver: Tree) -> Tree:
    """`receiver`, with its conflicts settled as in `donor` as far as it stays well formed."""
    alignment = Alignment(donor, receiver)
    disputed = conflicts(alignment)
    if not disputed:
        return receiver
    allowed = len(faults(receiver))
    # Changes often make sense only together; failing that, each is tried alone.
    for pairs in (disputed, *([pair] for pair in disputed)):
        words = list(receiver)
        for given, word in pairs:
            words[word.number - 1] = _settled(alignment, given, word)
        tree = _with_punctuation_attached(words)
        if _is_tree(tree) and _crossings(tree) <= _crossings(receiver):
            if len(faults(tree)) <= allowed:
                if pairs is disputed:
                    return tree
                receiver = tree if _is_separable(*pairs[0]) else receiver
    return receiver


def share_lemmas(donor: Tree, receiver: Tree) -> Tree:
    """`receiver`, with the lemmas that `donor` gives to the same nouns and adjectives anywhere."""
    known = {word.form.lower(): word for word in donor if _is_lexical(word)}
    words = list(receiver)
    for word in receiver:
        given = known.get(word.form.lower())
        if not given or not _is_lexical(word) or word_class(given) != word_class(word):
            continue
        if given.upos == word.upos:
            words[word.number - 1] = word._replace(lemma=given.lemma, entity=given.entity)
        elif given.number > 1 and (word.number == 1 or word.form == given.form):
            # The capital that opens a sentence says nothing of whether the word is a name.
            words[word.number - 1] = _tagged_as(given, word)
    return tuple(words)


def _is_lexical(word: Token) -> bool:
    return word.upos in ("NOUN", "PROPN", "ADJ")


def _attachments_conflict(alignment: Alignment, left: Token, right: Token) -> bool:
    return not alignment.attached_alike(left, right) and alignment.comparable(left, right)


def _tags_conflict(alignment: Alignment, left: Token, right: Token) -> bool:
    if (left.lemma, left.upos, left.xpos) == (right.lemma, right.upos, right.xpos):
        return False
    if left.form != right.form and (left.number, right.number, left.form.lower()) != (
        1,
        1,
        right.form.lower(),
    ):
        return False
    if word_class(left) == word_class(right) == "noun" and left.upos == right.upos:
        return False  # "a sheep" and "two sheep" rightly differ in number
    return alignment.comparable(left, right) and alignment.same_auxiliaries(left.number)


def _settled(alignment: Alignment, given: Token, word: Token) -> Token:
    if _tags_conflict(alignment, given, word):
        word = _tagged_as(given, word)
    return word._replace(head=alignment.forward[given.head], relation=given.relation)


def _tagged_as(given: Token, word: Token) -> Token:
    return word._replace(
        lemma=given.lemma, upos=given.upos, xpos=given.xpos, feats=given.feats, entity=given.entity
    )


def _is_separable(given: Token, word: Token) -> bool:
    return given.relation == word.relation != "conj" or {given.relation, word.relation} <= {
        "amod",
        "compound",
    }


def _with_punctuation_attached(words: list[Token]) -> Tree:
    """Hang the closing punctuation from the root, which may have changed."""
    root = next((word.number for word in words if not word.head), 0)
    if words[-1].relation == "punct":
        words[-1] = words[-1]._replace(head=root)
    return tuple(words)


def _is_tree(tree: Tree) -> bool:
    reached = {word.number for word in tree if not word.head}
    if len(reached) != 1:
        return False
    while more := {word.number for word in tree if word.head in reached} - reached:
        reached |= more
    return len(reached) == len(tree)


def _crossings(tree: Tree) -> int:
    arcs = [sorted((word.number, word.head)) for word in tree if word.relation != "punct"]
    return sum(a < c < b < d for a, b in arcs for c, d in arcs)

"""Make two sentences analyse the words that they share alike.

A proof is lost whenever the premise and the hypothesis differ on a shared word's tag, lemma or
head, even if either choice would have served.
"""

from afazio.parsing.alignment import Alignment, align, is_same_word, word_class
from afazio.parsing.analysis import Token, Tree, is_tree
from afazio.parsing.inspection import faults


def conflicts(alignment: Alignment) -> list[tuple[Token, Token]]:
    """The pairs of words that are analysed differently in the same surroundings."""
    return [
        (left, right)
        for left, right in alignment.words()
        if _attachments_conflict(alignment, left, right) or _tags_conflict(alignment, left, right)
    ]


def differ_in_nouns_only(left: Tree, right: Tree) -> bool:
    """Whether two trees are one structure, with some nouns replaced by others."""
    return len(left) == len(right) and all(
        (ours.head, ours.relation) == (theirs.head, theirs.relation)
        and (ours.form == theirs.form or word_class(ours) == word_class(theirs) == "noun")
        for ours, theirs in zip(left, right, strict=True)
    )


def carry(donor: Tree, receiver: Tree) -> Tree:
    """`receiver`, with its conflicts settled as in `donor` as far as it stays well formed."""
    alignment = align(donor, receiver)
    disputed = conflicts(alignment)
    if not disputed:
        return receiver
    # Changes often make sense only together; failing that, those that can stand alone are tried.
    if whole := _revised(alignment, receiver, disputed):
        return whole
    for given, word in disputed:
        if given.relation == word.relation != "conj":
            receiver = _revised(alignment, receiver, [(given, word)]) or receiver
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
        elif word.entity and word.relation == "compound" and given.upos != "PROPN":
            continue  # "General Motors" is no general
        elif word.number == 1 or (given.number > 1 and word.form == given.form):
            # The capital that opens a sentence says nothing of whether the word is a name.
            words[word.number - 1] = _tagged_as(given, word)
    return tuple(words)


def _is_lexical(word: Token) -> bool:
    return word.upos in ("NOUN", "PROPN", "ADJ")


def _attachments_conflict(alignment: Alignment, left: Token, right: Token) -> bool:
    return (
        not alignment.attached_alike(left, right)
        and (is_same_word(left, right) or word_class(left) == "noun")
        and alignment.comparable(left, right)
    )


def _tags_conflict(alignment: Alignment, left: Token, right: Token) -> bool:
    if (left.lemma, left.upos, left.xpos) == (right.lemma, right.upos, right.xpos):
        return False
    opens = 1 in (left.number, right.number)
    if left.form != right.form and not (opens and left.form.lower() == right.form.lower()):
        return False
    if word_class(left) == word_class(right) == "noun" and left.upos == right.upos:
        return False  # "a sheep" and "two sheep" rightly differ in number
    return alignment.comparable(left, right)


def _settled(alignment: Alignment, given: Token, word: Token) -> Token:
    if _tags_conflict(alignment, given, word):
        word = _tagged_as(given, word)
    return word._replace(head=alignment.forward[given.head], relation=given.relation)


def _tagged_as(given: Token, word: Token) -> Token:
    return word._replace(
        lemma=given.lemma, upos=given.upos, xpos=given.xpos, feats=given.feats, entity=given.entity
    )


def _revised(alignment: Alignment, tree: Tree, pairs: list[tuple[Token, Token]]) -> Tree | None:
    """The right-hand tree with some conflicts settled, unless that makes it worse."""
    words = list(tree)
    for given, word in pairs:
        words[word.number - 1] = _settled(alignment, given, word)
    for head in {given.head for given, _ in pairs} - {0}:
        if word_class(alignment.left[head - 1]) != word_class(words[alignment.forward[head] - 1]):
            return None
    if words[-1].relation == "punct":
        root = next((word.number for word in words if not word.head), 0)
        words[-1] = words[-1]._replace(head=root)
    new = tuple(words)
    if is_tree(new) and _crossings(new) <= _crossings(tree):
        return new if faults(new) <= faults(tree) else None
    return None


def _crossings(tree: Tree) -> int:
    arcs = [sorted((word.number, word.head)) for word in tree if word.relation != "punct"]
    return sum(a < c < b < d for a, b in arcs for c, d in arcs)

"""Find the words that two sentences share, and those that stand in the same surroundings."""

from difflib import SequenceMatcher
from functools import lru_cache

from afazio.parsing.analysis import Token, Tree, dependents_of

_SUBJECTS = frozenset({"nsubj", "nsubjpass", "csubj", "csubjpass"})
_AUXILIARIES = frozenset({"aux", "auxpass"})
# Adding or removing these leaves the structure of the other words as it was.
_OPTIONAL = _AUXILIARIES | {
    *("det", "predet", "amod", "compound", "nummod", "quantmod", "nmod", "poss", "advmod"),
    *("npadvmod", "neg", "prep", "relcl", "acl", "cc", "conj", "preconj"),
}
_ADJUNCTS = frozenset({"prep", "advmod", "npadvmod", "relcl"})
# Which of these a word bears depends on the auxiliaries of its head.
_INFLECTIONAL = _SUBJECTS | _AUXILIARIES | {"root", "agent"}
_CLASSES = {"NN": "noun", "PR": "noun", "VB": "verb", "JJ": "adjective", "RB": "adverb"}


def word_class(word: Token) -> str:
    """The part of speech without its inflection."""
    return _CLASSES.get(word.xpos[:2], word.xpos)


def is_same_word(left: Token, right: Token) -> bool:
    return left.lemma == right.lemma or left.form.lower() == right.form.lower()


class Alignment:
    """Pairs words of `left` with words of `right`: the same word, or its replacement.

    `forward` and `backward` map word numbers. They map 0 if both roots have a counterpart.
    """

    def __init__(self, left: Tree, right: Tree) -> None:
        self.left, self.right = left, right
        self.forward = _pairs(left, right)
        self.backward = {j: i for i, j in self.forward.items()}
        self._dependents = dependents_of(left), dependents_of(right)
        roots = [dependents[0][0].number for dependents in self._dependents]
        if roots[0] in self.forward and roots[1] in self.backward:
            self.forward[0] = self.backward[0] = 0

    def words(self) -> list[tuple[Token, Token]]:
        """The pairs, without punctuation."""
        pairs = ((self.left[i - 1], self.right[j - 1]) for i, j in self.forward.items() if i)
        return [pair for pair in pairs if pair[0].upos != "PUNCT" or pair[1].upos != "PUNCT"]

    def attached_alike(self, left: Token, right: Token) -> bool:
        return left.relation == right.relation and self.forward.get(left.head) == right.head

    def comparable(self, left: Token, right: Token) -> bool:
        """Whether each word could attach as the other does, so that only one can be right.

        Both heads must be in both sentences, and what lies around them must differ in optional
        modifiers only. A subsequence that lacks the verb of the whole sentence fails this.
        """
        if left.head not in self.forward or right.head not in self.backward:
            return False
        involved = {left.number, left.head, self.backward[right.head]} - {0}
        if not left.head or not right.head:
            involved |= {self._dependents[0][0][0].number}
            involved |= {self.backward[self._dependents[1][0][0].number]}
        ordered = sorted(involved)
        counterparts = [self.forward[number] for number in ordered]
        if counterparts != sorted(counterparts):
            return False
        relations = {left.relation, right.relation}
        if not relations <= _ADJUNCTS and any(map(self._changes_frame, ordered)):
            return False
        inflected = ordered if relations & _INFLECTIONAL else [left.number]
        return (
            all(map(self.same_auxiliaries, inflected))
            and self._only_modifiers_differ(0, ordered, counterparts)
            and self._only_modifiers_differ(1, counterparts, ordered)
        )

    def same_auxiliaries(self, number: int) -> bool:
        """Whether word `number` of `left` and its counterpart have the same tense and voice."""
        sides = zip(self._dependents, (number, self.forward[number]), strict=True)
        ours, theirs = (
            [word.number for word in dependents[head] if word.relation in _AUXILIARIES]
            for dependents, head in sides
        )
        return all(
            i in self.forward and self.left[i - 1].lemma == self.right[self.forward[i] - 1].lemma
            for i in ours
        ) and all(j in self.backward for j in theirs)

    def _changes_frame(self, number: int) -> bool:
        """Whether a word or its subordinator was replaced by one that may take other arguments."""
        marks = (word for word in self._dependents[0][number] if word.relation == "mark")
        return any(
            word.number in self.forward
            and word_class(word) != "noun"
            and not is_same_word(word, self.right[self.forward[word.number] - 1])
            for word in (self.left[number - 1], *marks)
        )

    def _only_modifiers_differ(self, side: int, involved: list[int], others: list[int]) -> bool:
        tree, partner = (self.right, self.backward) if side else (self.left, self.forward)
        for word in tree[involved[0] : involved[-1] - 1]:
            if word.number in partner:
                if not others[0] < partner[word.number] < others[-1]:
                    return False
            elif (word.head in partner and word.relation not in _OPTIONAL) or any(
                below.number in partner for below in self._dependents[side][word.number]
            ):
                return False
        return all(
            word.number in partner or word.relation in _OPTIONAL or word.relation == "punct"
            for number in involved
            for word in self._dependents[side][number]
        )


@lru_cache(maxsize=512)
def align(left: Tree, right: Tree) -> Alignment:
    """The alignment of two trees, which is often asked for again."""
    return Alignment(left, right)


def _pairs(left: Tree, right: Tree) -> dict[int, int]:
    forms = [[word.form.lower() for word in tree] for tree in (left, right)]
    pairs: dict[int, int] = {}
    replaced = []
    matcher = SequenceMatcher(None, forms[0], forms[1], autojunk=False)
    for kind, i1, i2, j1, j2 in matcher.get_opcodes():
        if kind == "equal":
            pairs.update(zip(range(i1 + 1, i2 + 1), range(j1 + 1, j2 + 1), strict=True))
        elif kind == "replace":
            replaced.append((range(i2, i1, -1), range(j2, j1, -1)))
    _pair_moved_phrases(forms[0], forms[1], pairs)
    taken = set(pairs.values())
    for ours, theirs in replaced:
        # From the right, where the head of a replaced noun phrase is.
        for i, j in zip(ours, theirs, strict=False):
            if i in pairs or j in taken or word_class(left[i - 1]) != word_class(right[j - 1]):
                break
            pairs[i] = j
    return pairs


def _pair_moved_phrases(left: list[str], right: list[str], pairs: dict[int, int]) -> None:
    """Add the runs of two or more words that the sentences have in different places."""
    while True:
        taken = set(pairs.values())
        ours: list[object] = [i if i in pairs else form for i, form in enumerate(left, 1)]
        theirs: list[object] = [-j if j in taken else form for j, form in enumerate(right, 1)]
        if len(set(ours) & set(theirs)) < 2:
            return
        i, j, size = SequenceMatcher(None, ours, theirs, autojunk=False).find_longest_match()
        if size < 2:
            return
        pairs.update((i + k, j + k) for k in range(1, size + 1))

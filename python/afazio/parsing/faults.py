"""Tell from its shape alone that a tree in spaCy's scheme is wrong, or may well be."""

from collections.abc import Iterator
from functools import lru_cache

from afazio.parsing.analysis import Token, Tree, dependents_of

SUBJECTS = frozenset({"nsubj", "nsubjpass", "csubj", "csubjpass"})
AUXILIARIES = frozenset({"aux", "auxpass"})

_FINITE = frozenset({"VBD", "VBP", "VBZ", "MD"})
_VERBAL = frozenset({"VERB", "AUX"})
_NOMINAL = frozenset({"NOUN", "PROPN", "PRON", "NUM"})
_WH = frozenset({"WDT", "WP", "WP$", "WRB"})
_CLAUSAL = SUBJECTS | AUXILIARIES | {"dobj", "dative", "agent", "expl", "attr", "prt"}
_VERBS_ALONE = _CLAUSAL - SUBJECTS
_UNIQUE = ("dobj", "attr", "pobj", "det")
_NEVER = {
    **dict.fromkeys(("nsubj", "nsubjpass", "dobj", "pobj", "attr"), _FINITE | {"VB", "IN", "TO"}),
    **dict.fromkeys(("compound", "amod", "nmod", "npadvmod", "appos", "acomp"), _FINITE),
    **dict.fromkeys(("relcl", "aux", "auxpass", "prep"), frozenset({"NN", "NNS", "NNP", "JJ"})),
    "nummod": frozenset({"DT"}),
}


@lru_cache(maxsize=1024)
def faults(tree: Tree) -> tuple[str, ...]:
    """Why the tree cannot be the right analysis of a whole sentence; empty if it can."""
    dependents = dependents_of(tree)
    return tuple(fault for word in tree for fault in _faults(word, dependents))


def is_risky(tree: Tree) -> bool:
    """Whether the tree has a shape that small models also give to sentences that they misread."""
    dependents = dependents_of(tree)
    return any(_is_risky(word, dependents) for word in tree)


def _faults(word: Token, dependents: list[list[Token]]) -> Iterator[str]:
    below = dependents[word.number]
    relation = word.relation
    if word.xpos in _NEVER.get(relation, ()):
        yield "tag and label clash"
    if relation == "dep" and word.upos != "PUNCT":
        yield "unlabelled dependent"
    if relation == "root" and not _is_clause(word, below):
        yield "no main verb"
    if not below:
        return
    relations = [dependent.relation for dependent in below]
    subjects = [dependent for dependent in below if dependent.relation in SUBJECTS]
    if len(subjects) > 1 or any(relations.count(unique) > 1 for unique in _UNIQUE):
        yield "repeated dependent"
    if word.upos in _NOMINAL and _VERBS_ALONE.intersection(relations):
        yield "noun with a verb's dependents"
    if word.xpos in _FINITE and "det" in relations:
        yield "verb with a determiner"
    if relation in AUXILIARIES and _CLAUSAL.intersection(relations):
        yield "auxiliary with arguments"
    if "auxpass" in relations and word.xpos in ("VBZ", "VBP", "VB"):
        yield "passive without a participle"
    if subjects and word.xpos == "VBP" and _is_singular_name(subjects[0], dependents):
        yield "subject and verb disagree"


def _is_clause(word: Token, below: list[Token]) -> bool:
    if word.upos not in _VERBAL:
        return False
    has_subject = any(d.relation in SUBJECTS or d.relation == "expl" for d in below)
    if _is_finite(word, below):
        return has_subject or word.xpos == "VB"
    return word.xpos == "VB" and not has_subject


def _is_finite(word: Token, below: list[Token]) -> bool:
    return word.xpos in _FINITE or any(
        d.relation in AUXILIARIES and d.xpos in _FINITE for d in below
    )


def _is_singular_name(word: Token, dependents: list[list[Token]]) -> bool:
    return word.xpos == "NNP" and all(d.relation == "compound" for d in dependents[word.number])


def _is_risky(word: Token, dependents: list[list[Token]]) -> bool:
    below = dependents[word.number]
    if word.relation in ("parataxis", "appos", "nmod", "intj", "meta", "oprd"):
        return True
    if word.relation == "root" and word.number == 1:
        # A question's auxiliary passes for its main verb: "Did the goat escape?".
        return word.xpos in _FINITE
    if word.relation == "conj" and word.upos in _NOMINAL:
        # A verb conjoined to the one before its object passes for a noun: "eats fish and swims".
        return not below and word.upos == "NOUN"
    if word.relation in ("ccomp", "advcl", "relcl", "acl") and _is_finite(word, below):
        # Where nothing marks the start of a clause, garden paths begin.
        return not any(d.relation == "mark" or d.xpos in _WH for d in below)
    return False

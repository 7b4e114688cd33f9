"""Semantic roles of verbs and nouns, and the rules that give them."""

from afazio.roles.families import FamilyRule, Lattice, family_rules, rule_lattice
from afazio.roles.labelling import (
    Argument,
    LabelledSentence,
    Predicate,
    label_roles,
    label_sentences,
)

__all__ = [
    "Argument",
    "FamilyRule",
    "LabelledSentence",
    "Lattice",
    "Predicate",
    "family_rules",
    "label_roles",
    "label_sentences",
    "rule_lattice",
]

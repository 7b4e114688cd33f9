"""The rules of the tree families, and their order of specificity."""

from collections.abc import Sequence
from dataclasses import dataclass

from afazio.errors import InputError
from afazio.options import Options
from afazio.prolog import bridge
from afazio.roles.labelling import load_labeller


@dataclass(frozen=True, slots=True)
class FamilyRule:
    """One variation of a tree family, written or derived."""

    name: str
    family: str
    variation: str
    example: str


@dataclass(frozen=True, slots=True)
class Lattice:
    """Rules by specificity. A class holds equivalent rules, and is named after the first."""

    classes: tuple[tuple[str, ...], ...]
    """The most specific first, which is the order in which they run."""
    covers: tuple[tuple[str, str], ...]
    """(general, specific) for each class directly above another."""

    @property
    def equivalent(self) -> list[tuple[str, ...]]:
        """The groups of rules that match the same graphs, of which only the first can apply."""
        return [rules for rules in self.classes if len(rules) > 1]

    def dot(self) -> str:
        """The lattice for Graphviz, with the most general rules at the top."""
        lines = ["digraph specificity {", "  node [shape=box];"]
        for rules in self.classes:
            label = "\\n".join(map(_escaped, rules))
            lines.append(f'  "{_escaped(rules[0])}" [label="{label}"];')
        lines += [f'  "{_escaped(upper)}" -> "{_escaped(lower)}";' for upper, lower in self.covers]
        return "\n".join([*lines, "}"])


def family_rules(options: Options | None = None) -> list[FamilyRule]:
    """Every rule of every tree family, with its example."""
    rules = bridge.call("families", "family_rules", load_labeller(options)[0])
    return [FamilyRule(*rule) for rule in rules]


def rule_lattice(families: Sequence[str] = (), options: Options | None = None) -> Lattice:
    """The specificity lattice of the rules of some families, or of all."""
    known = dict.fromkeys(rule.family for rule in family_rules(options))
    for family in families:
        if family not in known:
            raise InputError(f"no family named {family!r}; choose from {', '.join(known)}")
    classes, covers = bridge.call(
        "families", "family_lattice", load_labeller(options)[0], list(families)
    )
    return Lattice(tuple(map(tuple, classes)), tuple((upper, lower) for upper, lower in covers))


def _escaped(name: str) -> str:
    return name.replace("\\", "\\\\").replace('"', '\\"')

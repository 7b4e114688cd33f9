"""Semantic roles of verbs and nouns, and the lattice of the rules that give them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from afazio import bridge, limits
from afazio.errors import InputError
from afazio.options import Options
from afazio.parsing import Sentence, load_parser


@dataclass(frozen=True, slots=True)
class Argument:
    """A PropBank label, such as ARG0 or ARGM-TMP, and the number of the phrase's head word."""

    role: str
    index: int


@dataclass(frozen=True, slots=True)
class Predicate:
    """A labelled word. The lemma of a nominalisation is its verb."""

    index: int
    lemma: str
    kind: Literal["verb", "noun"]
    family: str
    variation: str
    arguments: tuple[Argument, ...]


@dataclass(frozen=True, slots=True)
class LabelledSentence:
    """A sentence, its words (numbered from 1) and its predicates."""

    text: str
    words: tuple[str, ...]
    predicates: tuple[Predicate, ...]

    def to_dict(self) -> dict[str, Any]:
        """The sentence as `afazio roles --json` prints it."""
        predicates = [
            {
                "index": predicate.index,
                "lemma": predicate.lemma,
                "kind": predicate.kind,
                "family": predicate.family,
                "variation": predicate.variation,
                "arguments": [{"role": a.role, "index": a.index} for a in predicate.arguments],
            }
            for predicate in self.predicates
        ]
        return {"text": self.text, "words": list(self.words), "predicates": predicates}

    def table(self) -> str:
        """The sentence, then a line for each predicate and for each of its arguments."""
        lines = [" ".join(self.text.split())]
        for predicate in self.predicates:
            rule = ", ".join(filter(None, (predicate.family, predicate.variation)))
            heading = f"  {predicate.lemma}: {self._word(predicate.index)}"
            lines.append(f"{heading}  [{rule}]" if rule else heading)
            lines.extend(f"    {a.role:<9} {self._word(a.index)}" for a in predicate.arguments)
        return "\n".join(lines)

    def _word(self, index: int) -> str:
        return f"{self.words[index - 1]} ({index})"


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

    def more_general(self, rule: str) -> set[str]:
        """The rules that match whatever `rule` matches, and more."""
        members = {name: rules for rules in self.classes for name in rules}
        if rule not in members:
            raise InputError(f"no family has a rule named {rule!r}")
        found: set[str] = set()
        pending = [members[rule][0]]
        while pending:
            lower = pending.pop()
            above = {general for general, specific in self.covers if specific == lower} - found
            found |= above
            pending.extend(above)
        return {name for head in found for name in members[head]}

    def dot(self) -> str:
        """The lattice for Graphviz, with the most general rules at the top."""
        lines = ["digraph specificity {", "  node [shape=box];"]
        for rules in self.classes:
            label = "\\n".join(map(_escaped, rules))
            lines.append(f'  "{_escaped(rules[0])}" [label="{label}"];')
        lines += [f'  "{_escaped(upper)}" -> "{_escaped(lower)}";' for upper, lower in self.covers]
        return "\n".join([*lines, "}"])


def label_roles(text: str, options: Options | None = None) -> list[LabelledSentence]:
    """Parse a text and label each of its sentences."""
    options = options or Options()
    if message := limits.excess(limits.check_text(text, "the text")):
        raise InputError(message)
    [[sentences]] = load_parser(options.parser).parse([[text]])
    return list(label_sentences(sentences, options))


def label_sentences(
    sentences: Iterable[Sentence], options: Options | None = None
) -> Iterator[LabelledSentence]:
    """Label the best analysis of each parsed sentence, lazily."""
    grammar, lexicons = _setup(options)
    for sentence in sentences:
        analysis = sentence.analyses[0]
        found = bridge.call("labelling", "analysis_roles", grammar, lexicons, analysis.to_term())
        words = tuple(token.form for token in analysis.tokens)
        yield LabelledSentence(sentence.text, words, tuple(map(_predicate, found)))


def family_rules(options: Options | None = None) -> list[FamilyRule]:
    """Every rule of every tree family, with its example."""
    rules = bridge.call("families", "family_rules", _setup(options)[0])
    return [FamilyRule(*rule) for rule in rules]


def rule_lattice(families: Sequence[str] = (), options: Options | None = None) -> Lattice:
    """The specificity lattice of the rules of some families, or of all."""
    known = dict.fromkeys(rule.family for rule in family_rules(options))
    for family in families:
        if family not in known:
            raise InputError(f"no family named {family!r}; choose from {', '.join(known)}")
    classes, covers = bridge.call("families", "family_lattice", _setup(options)[0], list(families))
    return Lattice(tuple(map(tuple, classes)), tuple((upper, lower) for upper, lower in covers))


def _setup(options: Options | None) -> tuple[str, str]:
    options = options or Options()
    files = list(options.rules), list(options.lexicons)
    grammar, lexicons = bridge.call("labelling", "labeller", *files)
    return grammar, lexicons


def _predicate(found: dict[str, Any]) -> Predicate:
    arguments = [Argument(_label(role), index) for index, role in found.pop("arguments")]
    return Predicate(**found, arguments=tuple(arguments))


def _label(role: str) -> str:
    return role.upper() if role[-1].isdigit() else f"ARGM-{role.upper()}"


def _escaped(name: str) -> str:
    return name.replace("\\", "\\\\").replace('"', '\\"')

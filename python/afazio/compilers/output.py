"""A compiled lexicon, and its text as Prolog facts."""

import re
import textwrap
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

_BARE_ATOM = re.compile(r"[a-z][A-Za-z0-9_]*")


@dataclass(frozen=True, order=True)
class Compound:
    """A Prolog term with arguments. Strings are atoms, and lists and tuples are lists."""

    name: str
    arguments: tuple["Term", ...]


Term = str | int | Fraction | Compound | Sequence["Term"]


def term(name: str, *arguments: Term) -> Compound:
    """The term `name(arguments...)`."""
    return Compound(name, arguments)


@dataclass(frozen=True)
class Lexicon:
    """One generated file. `declarations` maps a signature's Prolog text to its meaning."""

    name: str
    summary: str
    credits: Sequence[str]
    declarations: Mapping[str, str]
    facts: Iterable[Compound]

    def text(self) -> str:
        """The file's content; the facts keep their order within each predicate."""
        notes = [self.summary, "Written by `afazio lexicon build`; do not edit.", *self.credits]
        header = "\n%\n".join(_comment(note) for note in notes)
        declarations = [
            f'declare({signature},\n        "{meaning}").'
            for signature, meaning in self.declarations.items()
        ]
        facts = [f"{prolog_text(fact)}." for fact in sorted(self.facts, key=lambda f: f.name)]
        return "\n".join([header, "", *declarations, "", *facts, ""])


def prolog_text(value: Term) -> str:
    """Text that Prolog reads back as `value`."""
    if isinstance(value, str):
        if _BARE_ATOM.fullmatch(value):
            return value
        return "'" + value.replace("\\", "\\\\").replace("'", "\\'") + "'"
    if isinstance(value, int):
        return str(value)
    if isinstance(value, Fraction):
        return str(value).replace("/", "r")
    if isinstance(value, Compound):
        return f"{prolog_text(value.name)}({','.join(map(prolog_text, value.arguments))})"
    return f"[{','.join(map(prolog_text, value))}]"


def _comment(text: str) -> str:
    """Fill each paragraph of `text` as a Prolog comment."""
    return "\n%\n".join(
        textwrap.fill(" ".join(part.split()), 100, initial_indent="% ", subsequent_indent="% ")
        for part in text.strip().split("\n\n")
    )

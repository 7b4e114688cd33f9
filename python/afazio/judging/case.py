"""A problem as named formulas: what `prolog/proof/cases.pl` hands to the provers."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from afazio.provers.interface import Answer, Encoding, Language, Sort

NEGATED_HYPOTHESIS = "negated_hypothesis"
HYPOTHESIS = "hypothesis"


class Statement(NamedTuple):
    """A named formula.

    Its kind is `premise` (the source is its number), `postulate` (true by the meaning of a
    construction), `inclusion` or `exclusion` (a lexical axiom, whose source is its fact),
    `assumption` (whose source says it in English),
    `negated_hypothesis` (denies what the hypothesis says) or `hypothesis` (what it commits to).
    """

    name: str
    kind: str
    source: str
    weakness: int = 0
    """Of two assumptions that clash, the weaker gives way."""
    presumed: tuple[str, ...] = ()
    """What was assumed in reading a premise, such as a pronoun's antecedent, in English."""


class Word(NamedTuple):
    """A word, by numbers from 1 (text 0 is the hypothesis), and the statements with its symbol."""

    text: int
    sentence: int
    token: int
    statements: Sequence[str]


@dataclass(frozen=True, slots=True)
class Case:
    """The statements of one reading of a problem."""

    statements: Mapping[str, Statement]
    alternatives: Sequence[Sequence[str]]
    """The lexical axioms for each choice of word senses, likeliest first."""
    encodings: Mapping[Language, Encoding]
    known: Sequence[tuple[Sequence[str], Answer]] = ()
    """Questions that Prolog has already answered."""
    opaque: tuple[str, ...] = ()
    words: Sequence[Word] = ()
    formulas: Mapping[str, str] = field(default_factory=dict)
    """Each statement's readable formula, if detail was asked for."""
    encode: Callable[[], Mapping[Language, Encoding]] = field(default=dict, compare=False)
    """Gets the encodings, which Prolog leaves out if it has answered its own questions."""
    left_out: int = 0
    """How many sentences of long premises may bear on the hypothesis, but did not fit."""
    tableau: str = field(default="", repr=False)
    """The statements as Prolog's tableau takes them, if further questions are likely."""
    reading: int | str = 1
    """The number of its scope reading, or `phrasal`."""

    @classmethod
    def from_term(cls, term: Mapping[str, Any]) -> "Case":
        """Read the result of `cases:task_case`."""
        statements = {entry[0]: Statement(*entry) for entry in term["statements"]}
        sorts = [Sort(*entry) for entry in term.get("sorts", ())]
        for number, assumption in term["presumed"]:
            if premise := statements.get(f"premise_{number}"):
                presumed = (*premise.presumed, assumption)
                statements[premise.name] = premise._replace(presumed=presumed)
        return cls(
            statements,
            term["alternatives"] or [[]],
            {
                language: Encoding(declarations, dict(zip(statements, texts, strict=True)), sorts)
                for language, declarations, *texts in term["texts"]
            },
            [(names, Answer(status, frozenset(core))) for names, status, core in term["known"]],
            tuple(dict.fromkeys(map(str, term["opaque"]))),
            [Word(*entry) for entry in term["words"]],
            dict(zip(statements, term.get("formulas", ()), strict=False)),
            left_out=term["left_out"],
            tableau=term["tableau"],
        )

    def names(self, *kinds: str) -> list[str]:
        """The names of the statements of these kinds."""
        return [name for name, statement in self.statements.items() if statement.kind in kinds]

"""The usual names of columns, and which column of a row plays which part."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from afazio.errors import InputError
from afazio.formats.layout import Layout


def _names(text: str) -> tuple[str, ...]:
    return tuple(text.split())


# Each list is in order of preference.
PREMISE_NAMES = _names(
    "inputpremises premises premise sentence1 sentencea sent1 s1 text1 texta context evidence "
    "text passage t p"
)
HYPOTHESIS_NAMES = _names(
    "hypothesis sentence2 sentenceb sent2 s2 text2 textb textpair claim conclusion statement hyp h"
)
LABEL_NAMES = _names(
    "goldlabel gold labeltext label entailmentjudgment entailmentjudgement entailmentlabel "
    "labels entailment judgment judgement relation answer"
)
ID_NAMES = _names("id pairid uid guid problemid exampleid idx index")
TAG_NAMES = _names("tags tag phenomena phenomenon")
CATEGORY_NAMES = _names("heuristic subcase genre task category section")
KNOWN_NAMES = frozenset(PREMISE_NAMES + HYPOTHESIS_NAMES + LABEL_NAMES + ID_NAMES + TAG_NAMES)


@dataclass(frozen=True, slots=True)
class Columns:
    """The fields of a row that hold each part of a problem, as the row spells them."""

    premises: tuple[str, ...]
    hypothesis: str | None
    label: str | None
    id: str | None
    tags: tuple[str, ...]
    passed_through: tuple[str, ...]
    """All but the premises, the hypothesis, the label and the id."""


def column_key(name: str) -> str:
    """A column's name without case, spaces or punctuation."""
    return re.sub(r"[\W_]+", "", name.casefold())


def find_column(names: Iterable[str], wanted: Sequence[str]) -> str | None:
    """The name that matches the earliest of `wanted`, in any case and spacing."""
    return _first_match(tuple(names), tuple(wanted))


@lru_cache(maxsize=256)  # The same question is asked of each row.
def _first_match(names: tuple[str, ...], wanted: tuple[str, ...]) -> str | None:
    by_key = {column_key(name): name for name in reversed(names)}
    return next((by_key[key] for key in map(column_key, wanted) if key in by_key), None)


@lru_cache(maxsize=64)
def recognise_columns(names: tuple[str, ...], layout: Layout) -> Columns:
    """Give each part its column: the one that the layout names, or else a usual one."""
    free = [name for name in names if not find_column(layout.named_columns(), [name])]

    def several(asked: Sequence[str]) -> tuple[str, ...]:
        return tuple(filter(None, (one(name, ()) for name in asked)))

    def one(asked: str | None, usual: Sequence[str]) -> str | None:
        if asked is None:
            return find_column(free, usual)
        if not asked:
            return None
        return asked if asked in names else find_column(names, [asked])

    premises = several(layout.premise_columns or _premise_columns(free))
    hypothesis = one(layout.hypothesis_column, HYPOTHESIS_NAMES)
    label, id = one(layout.label_column, LABEL_NAMES), one(layout.id_column, ID_NAMES)
    tags = several(layout.tag_columns or _tag_columns(free))
    rest = tuple(name for name in names if name not in (*premises, hypothesis, label, id))
    return Columns(premises, hypothesis, label, id, tags, rest)


def require_columns(names: tuple[str, ...], layout: Layout) -> None:
    """Raise an error that lists the columns, unless they hold a problem as the layout says."""
    found = ", ".join(repr(name[:40]) for name in names[:20]) or "no columns"
    for asked in layout.named_columns():
        if not find_column(names, [asked]):
            raise InputError(f"no column is called {asked!r}; found {found}")
    columns = recognise_columns(names, layout)
    for part, column in ("premise", columns.premises), ("hypothesis", columns.hypothesis):
        if not column:
            raise InputError(
                f"no {part} column among {found}: name it with --{part}-column "
                "(and use --no-header and a number if the table has no header)"
            )


def _premise_columns(names: Sequence[str]) -> list[str]:
    numbered = sorted(
        (int(match[1] or 0), name)
        for name in names
        if (match := re.fullmatch(r"(?:premise|p(?=\d))(\d{0,4})", column_key(name)))
    )
    if numbered and not find_column(names, ["input_premises", "premises"]):
        return [name for _, name in numbered]
    return list(filter(None, [find_column(names, PREMISE_NAMES)]))


def _tag_columns(names: Sequence[str]) -> list[str]:
    tags = find_column(names, TAG_NAMES)
    return [tags] if tags else [name for name in names if column_key(name) in CATEGORY_NAMES]

"""What every reader is told about a source, what it yields, and the limits it keeps."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

FORMATS = ("jsonl", "json", "csv", "tsv", "xlsx", "xml")

MAX_ROW_CHARACTERS = 1_000_000
MAX_COLUMNS = 2_000
MAX_NESTING = 50
ROW_TOO_LONG = f"the row is over the limit of {MAX_ROW_CHARACTERS:,} characters"


@dataclass(frozen=True, slots=True)
class Layout:
    """How to read a source. Whatever is left unset is recognised from the source itself."""

    format: str | None = None
    encoding: str | None = None
    sheet: str | None = None
    header: bool = True
    """Without a header, a table's columns are named 1, 2, 3..."""
    premise_columns: tuple[str, ...] = ()
    hypothesis_column: str | None = None
    label_column: str | None = None
    """An empty name reads no gold labels."""
    id_column: str | None = None
    tag_columns: tuple[str, ...] = ()
    labels: Mapping[str, str] = field(default_factory=dict, hash=False)
    """The meaning of labels that are numbers or have an unusual spelling."""

    def named_columns(self) -> tuple[str, ...]:
        """The columns that the user asked for by name."""
        single = (self.hypothesis_column, self.label_column, self.id_column)
        return (*self.premise_columns, *filter(None, single), *self.tag_columns)


class Row(NamedTuple):
    """The fields of one row and the line where it starts, or the reason it can't be read."""

    line: int
    fields: Mapping[str, object]
    error: str | None = None

"""Read problems from the files and objects that people have, and write rows back."""

from afazio.formats.labels import LABELS, normalise_label, parse_label_mapping
from afazio.formats.layout import FORMATS, Layout, Row
from afazio.formats.problems import Record, read_problems, read_records
from afazio.formats.rows import Source, read_rows, source_name
from afazio.formats.writers import RowEncoder, output_format, problem_row, write_rows

__all__ = [
    "FORMATS",
    "LABELS",
    "Layout",
    "Record",
    "Row",
    "RowEncoder",
    "Source",
    "normalise_label",
    "output_format",
    "parse_label_mapping",
    "problem_row",
    "read_problems",
    "read_records",
    "read_rows",
    "source_name",
    "write_rows",
]

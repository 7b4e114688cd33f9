"""The row that a batch writes for each problem."""

from collections.abc import Sequence
from dataclasses import fields

from afazio.formats import Record
from afazio.verdict import Verdict

_FIRST_FIELDS = ("id", "label", "basis")
_WRITTEN_FIELDS = [each.name for each in fields(Verdict) if each.repr]
VERDICT_FIELDS = tuple(dict.fromkeys([*_FIRST_FIELDS, *_WRITTEN_FIELDS]))


def verdict_fields(steps: bool) -> tuple[str, ...]:
    """The fields that verdicts may have, with or without their proofs' steps."""
    return (*VERDICT_FIELDS, "steps", "formulas") if steps else VERDICT_FIELDS


def output_row(
    record: Record, verdict: Verdict, written: Sequence[str] = VERDICT_FIELDS
) -> dict[str, object]:
    """The verdict's fields, then the user's own."""
    row: dict[str, object] = dict.fromkeys(_FIRST_FIELDS) | verdict.to_dict()
    own_id = record.row.fields.get(record.columns.id or "")
    # A number stays a number, so that the output joins with the input.
    row["id"] = own_id if type(own_id) is int else record.problem.id
    return row | own_fields(record, written)


def own_fields(record: Record, written: Sequence[str] = VERDICT_FIELDS) -> dict[str, object]:
    """The row's fields, renamed where a verdict has a field of the same name."""
    own = {}
    for name, value in record.row.fields.items():
        if name.casefold() in written:
            if name == record.columns.id and name.casefold() == "id":
                continue
            name = "gold_label" if name == record.columns.label else f"input_{name}"
            while name in record.row.fields or name in own:
                name = f"input_{name}"
        own[name] = value
    return own

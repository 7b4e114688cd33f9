"""Read a pool of problems from any file that `afazio.formats` knows."""

import logging
from collections.abc import Iterator

from afazio.errors import InputError
from afazio.formats import Layout, Source, read_records, source_name
from afazio.formats.rows import locate
from afazio.problem import Problem

_LOG = logging.getLogger(__name__)


def read_pool(source: Source, layout: Layout | None = None) -> Iterator[Problem]:
    """A pool's problems. Rows that lack a text, as in FraCaS, are counted and skipped."""
    skipped = 0
    for record in read_records(source, layout):
        if error := record.row.error or record.label_error:
            raise InputError(f"{locate(source, record.row.line)}: {error}")
        if record.error:
            skipped += 1
        else:
            yield record.problem
    if skipped:
        _LOG.warning(
            "%s: skipped %d rows with no premise or hypothesis", source_name(source), skipped
        )

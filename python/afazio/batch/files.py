"""Judge a file into a file."""

import hashlib
import os
import shutil
import sys
import tempfile
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from afazio.batch.factories import JudgeFactory, configuration
from afazio.batch.output import Output, ResumableOutput
from afazio.batch.rows import output_row, own_fields, verdict_fields
from afazio.batch.stream import judge_records
from afazio.batch.summary import Summary
from afazio.batch.supervisor import WorkerLimits
from afazio.errors import InputError
from afazio.formats import (
    Layout,
    Record,
    RowEncoder,
    Source,
    output_format,
    read_records,
    source_name,
)
from afazio.formats.layout import MAX_COLUMNS
from afazio.formats.streams import STANDARD_INPUT, CopiedPath
from afazio.options import Options
from afazio.support.output import check_writable

Progress = Callable[[int, int | None], None]
"""Told the number of problems done, and their total if it is known."""


def judge_file(
    source: str | os.PathLike[str],
    destination: str | os.PathLike[str] | None = None,
    judge: Options | JudgeFactory | None = None,
    *,
    layout: Layout | None = None,
    format: str | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
    limits: WorkerLimits | None = None,
    resume: bool = False,
    overwrite: bool = False,
    progress: Progress | None = None,
    read: Callable[[Source, Layout], Iterator[Record]] = read_records,
    fields: Sequence[str] | None = None,
    blank: Mapping[str, object] | None = None,
) -> Summary:
    """Write each row of a file with its verdict, in order. "-" is standard input or output.

    The format follows the destination's extension. An existing destination needs `resume`, which
    finishes it with the bytes of an unbroken run, or `overwrite`. A judge of other things than
    problems gives the function that can `read` its rows, the `fields` of its verdicts, and the
    `blank` values of those that a failed row lacks.
    """
    path = None if destination in (None, "-") else Path(destination or "")
    resumable = path is not None and (path.is_file() or not path.exists())
    if path:
        advice = "--resume continues it, and --overwrite replaces it"
        check_writable(path, resume or overwrite, source, advice)
    if resume and (overwrite or not resumable):
        raise InputError("--resume needs an output file (-o), and excludes --overwrite")
    format = format or output_format(path)
    layout = layout or Layout()
    summary = Summary()
    written = fields or verdict_fields(steps=isinstance(judge, Options) and judge.steps)
    with ExitStack() as stack:
        total, columns = None, list(written)
        if resumable or format != "jsonl" or _is_regular(source):
            source = stack.enter_context(_rereadable(source))
            total, columns = _survey(read(source, layout), format, written)
        encoder = RowEncoder(format, columns)
        if path and resumable:
            origin = {
                "the input": _digest(source),
                "the options for reading": repr(layout),
                "the output format": format,
                **configuration(judge),
            }
            output: Output = ResumableOutput(
                path, encoder, origin, resume=resume, overwrite=overwrite
            )
        else:
            output = Output(path, encoder)
        stack.callback(output.close)

        records = read(source, layout)
        for record, label, basis in output.finished_rows(records):
            summary.add(record, label, basis)
        summary.resumed = summary.total
        report = progress or (lambda done, total: None)
        report(summary.total, total)
        judged = judge_records(records, judge, jobs, scheduler, limits)
        for record, verdict in stack.enter_context(closing(judged)):
            row = output_row(record, verdict, written)
            output.write(row | {k: v for k, v in (blank or {}).items() if k not in row})
            summary.add(record, verdict.label, verdict.basis)
            report(summary.total, total)
    return summary


def _survey(
    records: Iterable[Record], format: str, written: Sequence[str]
) -> tuple[int, list[str]]:
    """Count the rows and list their columns. A fault of the whole file shows before any work."""
    total, columns = 0, dict.fromkeys(written)
    for record in records:
        total += 1
        if format != "jsonl":
            columns |= dict.fromkeys(own_fields(record, written))
            if len(columns) > MAX_COLUMNS:
                raise InputError(
                    f"over {MAX_COLUMNS:,} columns are too many for a table: use JSONL"
                )
    return total, list(columns)


def _is_regular(source: str | os.PathLike[str]) -> bool:
    return source != STANDARD_INPUT and os.path.isfile(source)


@contextmanager
def _rereadable(source: str | os.PathLike[str]) -> Iterator[str | os.PathLike[str]]:
    """The source itself, or a copy on disk if it is a pipe."""
    if _is_regular(source):
        yield source
        return
    with ExitStack() as stack:
        try:
            piped = source == STANDARD_INPUT
            original = sys.stdin.buffer if piped else stack.enter_context(open(source, "rb"))
            copy = stack.enter_context(tempfile.NamedTemporaryFile(prefix="afazio-"))
            shutil.copyfileobj(original, copy)
            copy.flush()
        except OSError as error:
            raise InputError(f"{source_name(source)}: {error.strerror}") from error
        yield CopiedPath(copy.name, source_name(source))


def _digest(path: str | os.PathLike[str]) -> str:
    with open(path, "rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()

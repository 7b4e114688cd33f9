"""The output file of a batch. It is its own record of progress, so nothing can fall out of step."""

import fcntl
import json
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from afazio.errors import AfazioError, InputError
from afazio.formats import Record, RowEncoder
from afazio.formats.labels import LABELS


class Output:
    """Rows written to standard output, a device or a pipe."""

    def __init__(self, path: Path | None, encoder: RowEncoder) -> None:
        self._path = path
        self._encoder = encoder
        self._file: BinaryIO | None = None

    def finished_rows(self, records: Iterator[Record]) -> Iterator[tuple[Record, str, str]]:
        """Take from `records` those that an earlier run judged, each with its label and basis."""
        return iter(())

    def write(self, row: Mapping[str, object]) -> None:
        """Write a row through. The first opens the file, so a job that can't start leaves none."""
        with self._reported():
            if self._file is None:
                self._file = self._open()
                self._file.write(self._encoder.header())
            self._file.write(self._encoder.encode(row))
            self._file.flush()

    def close(self) -> None:
        if self._file and self._path:
            # Every row was flushed or has already failed with a message.
            with suppress(OSError):
                self._file.close()

    def _open(self) -> BinaryIO:
        return self._path.open("wb") if self._path else sys.stdout.buffer

    def _advice(self) -> str:
        return ""

    @contextmanager
    def _reported(self) -> Iterator[None]:
        try:
            yield
        except BrokenPipeError:
            raise
        except OSError as error:
            name = self._path or "standard output"
            raise AfazioError(f"{name}: {error.strerror}{self._advice()}") from error


class ResumableOutput(Output):
    """A file, with a small one beside it that says which input and configuration it comes from."""

    def __init__(
        self,
        path: Path,
        encoder: RowEncoder,
        origin: Mapping[str, str],
        *,
        resume: bool,
        overwrite: bool,
    ) -> None:
        super().__init__(path, encoder)
        self.path = path
        self._origin = origin
        self._origin_path = path.with_name(f"{path.name}.resume")
        self._resume = resume
        self._may_replace = resume or overwrite

    def finished_rows(self, records: Iterator[Record]) -> Iterator[tuple[Record, str, str]]:
        with self._reported():
            if not (self._resume and self.path.exists() and self.path.stat().st_size):
                return
            file = self._file = self._locked("r+b")
            self._check_origin()
            header = self._encoder.header()
            start = file.read(len(header))
            if not header.startswith(start):
                raise self._edited()
            file.write(header[len(start) :])
            end = len(header)
            for row in self._whole_rows(file):
                record = next(records, None)
                if record is None:
                    raise self._edited()
                yield record, *self._label_and_basis(row, record)
                end += len(row)
            file.seek(end)
            file.truncate()

    def _open(self) -> BinaryIO:
        file = self._locked("ab" if self._may_replace else "xb")
        try:
            # Emptied first: old rows must never sit beside the new origin.
            file.truncate(0)
            self._origin_path.write_text(json.dumps(self._origin, indent=1) + "\n", "utf-8")
        except OSError:
            file.close()
            raise
        return file

    def _locked(self, mode: str) -> BinaryIO:
        file: BinaryIO = self.path.open(mode)  # type: ignore[assignment]
        try:
            # Some network file systems have no locks; that is no reason to refuse them.
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            file.close()
            raise InputError(f"{self.path}: another run is writing this file") from None
        except OSError:
            pass
        return file

    def _advice(self) -> str:
        return "; the verdicts so far are kept, and --resume continues" if self._file else ""

    def _check_origin(self) -> None:
        try:
            earlier = dict(json.loads(self._origin_path.read_bytes()))
        except (FileNotFoundError, ValueError, TypeError):
            raise self._refusal(f"{self._origin_path} is missing or damaged") from None
        if changed := [name for name, now in self._origin.items() if earlier.get(name) != now]:
            raise self._refusal(f"changed since it was begun: {', '.join(changed)}")

    def _whole_rows(self, file: BinaryIO) -> Iterator[bytes]:
        """Rows up to the last that was written to its end; a CSV row may span lines."""
        row = b""
        for line in file:
            row += line
            in_quotes = self._encoder.format == "csv" and row.count(b'"') % 2
            if row.endswith(b"\n") and not in_quotes:
                yield row
                row = b""

    def _label_and_basis(self, row: bytes, record: Record) -> tuple[str, str]:
        format = self._encoder.format
        try:
            if format == "jsonl":
                fields = json.loads(row)
                # Through the encoder, which is how the id reached the file.
                expected = json.loads(self._encoder.encode({"id": record.problem.id}))["id"]
                same_id = str(fields["id"]) == expected
                label, basis = fields["label"], fields["basis"]
            else:
                id_cell = RowEncoder(format, ["id"]).encode({"id": record.problem.id})[:-1]
                cells = row[len(id_cell) :].decode().split("," if format == "csv" else "\t")
                same_id = row.startswith(id_cell) and not cells[0]
                label, basis = cells[1:3]
        except (ValueError, LookupError, TypeError):
            raise self._edited() from None
        if not same_id or label not in (*LABELS, "unknown"):
            raise self._edited()
        return label, str(basis)

    def _edited(self) -> InputError:
        return self._refusal("its rows no longer match those of the input")

    def _refusal(self, reason: str) -> InputError:
        return InputError(f"can't resume {self.path}: {reason}; --overwrite starts again")

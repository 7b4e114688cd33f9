"""Write a suite as JSONL, TSV, CSV or RTE XML."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from xml.etree import ElementTree

from afazio.errors import InputError
from afazio.formats import output_format, problem_row, write_rows
from afazio.options import FilePath
from afazio.problem import Problem
from afazio.support.output import check_writable, write_text

FORMATS = ("jsonl", "tsv", "csv", "xml")

_RTE_ANSWERS = {
    "entailment": "YES",
    "contradiction": "NO",
    "neutral": "UNKNOWN",
    "non-entailment": "NO",
}
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def check_destination(path: FilePath | None, format: str | None, overwrite: bool) -> str:
    """The format to write, if the path can be written. Call it before a long job."""
    if path is None or path == "-":
        return format or "jsonl"
    suffix = Path(path).suffix.lower()
    if not format and suffix not in ("", ".ndjson", *(f".{name}" for name in FORMATS)):
        raise InputError(f"{path}: can't write {suffix} files: use .jsonl, .tsv, .csv or .xml")
    check_writable(path, overwrite)
    return format or ("xml" if suffix == ".xml" else output_format(path))


def write_suite(
    problems: Sequence[Problem],
    path: FilePath | None = None,
    *,
    format: str | None = None,
    overwrite: bool = False,
) -> None:
    """Write problems to a file, in the format of its extension, or to standard output."""
    format = check_destination(path, format, overwrite)
    path = None if path == "-" else path
    if format == "xml":
        _write_rte(problems, path)
        return
    rows = [problem_row(problem) for problem in problems]
    if format != "jsonl" and all(len(problem.premises) == 1 for problem in problems):
        rows = [_with_one_premise(row, p) for row, p in zip(rows, problems, strict=True)]
    columns = list(dict.fromkeys(name for row in rows for name in row))
    write_rows(rows, path, format=format, columns=columns, overwrite=True)


def _with_one_premise(row: Mapping[str, object], problem: Problem) -> dict[str, object]:
    rest = {name: value for name, value in row.items() if name not in ("premises", "premise")}
    return {"id": problem.id, "premise": problem.premises[0]} | rest


def _write_rte(problems: Iterable[Problem], path: FilePath | None) -> None:
    corpus = ElementTree.Element("entailment-corpus")
    for problem in problems:
        attributes = {"id": problem.id or ""}
        if problem.label in _RTE_ANSWERS:
            attributes["entailment"] = _RTE_ANSWERS[problem.label]
        attributes["tags"] = json.dumps(problem.tags, ensure_ascii=False)
        if axioms := problem.columns.get("axioms"):
            attributes["axioms"] = json.dumps(axioms, ensure_ascii=False)
        pair = ElementTree.SubElement(corpus, "pair", attributes)
        ElementTree.SubElement(pair, "t").text = " ".join(problem.premises)
        ElementTree.SubElement(pair, "h").text = problem.hypothesis
    ElementTree.indent(corpus)
    body = _NOT_IN_XML.sub(" ", ElementTree.tostring(corpus, encoding="unicode"))
    write_text(path, f'<?xml version="1.0" encoding="UTF-8"?>\n{body}\n')

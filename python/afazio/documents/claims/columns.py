"""The rows of data sets for checking: those of ragas, LLM-AggreFact, FEVER and any suite."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain, islice, tee

from afazio.errors import InputError
from afazio.formats import Layout, Record, Row, Source, read_records, read_rows, source_name
from afazio.formats.columns import HYPOTHESIS_NAMES, LABEL_NAMES, PREMISE_NAMES, find_column

# Each list is in order of preference.
_SOURCE_NAMES = (
    *("retrieved_contexts", "contexts", "retrieval_context", "premises", "sources", "source"),
    *("doc", "document", "documents", "article", "knowledge", "passages", *PREMISE_NAMES),
)
_TEXT_NAMES = (
    *("response", "claim", "summary", "hypothesis", "actual_output", "answer", "output"),
    *(*HYPOTHESIS_NAMES, "query"),
)
_SUPPORTED_OR_NOT = {"1": "entailment", "0": "non-entailment"}
_ROWS_TO_RECOGNISE = 100
_NO_TEXT = "the evidence names pages and lines, but holds none of their text"


def read_claim_records(source: Source, layout: Layout) -> Iterator[Record]:
    """As `read_records`. A row's sources are its premises, and its text the hypothesis."""
    rows = read_rows(source, layout, strict=False)
    top = list(islice(rows, _ROWS_TO_RECOGNISE))
    layout = _named(layout, top, source_name(source))
    originals, others = tee(chain(top, rows))
    records = read_records((_plain(row, layout) for row in others), layout)
    for row, record in zip(originals, records, strict=True):
        has_only_ids = not record.problem.premises and any(
            isinstance(value := row.fields.get(name), list) and value and isinstance(value[0], list)
            for name in record.columns.premises
        )
        error = row.error or (_NO_TEXT if has_only_ids else record.error)
        yield record._replace(row=row, error=error)


def _named(layout: Layout, top: Sequence[Row], file: str) -> Layout:
    """The layout, with each column that the user left unnamed."""
    names = list(dict.fromkeys(name for row in top for name in row.fields))
    if not names:
        raise InputError(f"{file}: {next((row.error for row in top), None) or 'no rows found'}")
    text = layout.hypothesis_column or find_column(names, _TEXT_NAMES)
    free = [name for name in names if name != text]
    sources = layout.premise_columns or tuple(filter(None, [_source_column(free, top)]))
    for part, found in ("premise", sources), ("hypothesis", text):
        if not found:
            raise InputError(
                f"{file}: no column of {'sources' if part == 'premise' else 'the text to check'} "
                f"among {', '.join(repr(name[:40]) for name in names[:20])}: "
                f"name it with --{part}-column"
            )
    label = layout.label_column
    if label is None:
        label = find_column(free, [name for name in LABEL_NAMES if name != "answer"]) or ""
    # These sets mark a supported text with 1. With a third number, the user must say what it means.
    values = {str(row.fields[label]) for row in top if label in row.fields}
    labels = layout.labels or (_SUPPORTED_OR_NOT if values <= set(_SUPPORTED_OR_NOT) else {})
    if not layout.labels and find_column(names, ["hypothesis", "sentence2"]):
        labels = {}
    return replace(
        layout, premise_columns=sources, hypothesis_column=text, label_column=label, labels=labels
    )


def _source_column(names: Sequence[str], top: Sequence[Row]) -> str | None:
    """A column called `source` may hold only the name of a data set."""

    def holds_text(name: str) -> bool:
        values = (row.fields.get(name) for row in top)
        return any(isinstance(v, list | dict) or len(str(v).split()) > 1 for v in values)

    return find_column(filter(holds_text, names), _SOURCE_NAMES)


def _plain(row: Row, layout: Layout) -> dict[str, object]:
    fields = dict.fromkeys(layout.named_columns()) if row.error else dict(row.fields)
    for name in filter(None, (find_column(fields, [each]) for each in layout.premise_columns)):
        if isinstance(fields[name], list | dict):
            fields[name] = list(_texts(fields[name]))
    return fields


def _texts(value: object) -> Iterator[str]:
    """The passages of nested evidence, each under its title."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, Mapping):
        names = [str(name) for name in value]
        body = find_column(names, ["text", "content", "page_content", "sentence", "passage"])
        yield from (_titled(value.get("title"), text) for text in _texts(value.get(body)))
    elif isinstance(value, list):
        match value:
            case [str(page), int() | str() as line, str(text), *_] if str(line).isdigit():
                yield _titled(page.replace("_", " "), text)
            case [int() | None, *_]:
                return
            case _:
                yield from chain.from_iterable(map(_texts, value))


def _titled(title: object, text: str) -> str:
    return f"# {' '.join(title.split())}\n\n{text}" if isinstance(title, str) and title else text

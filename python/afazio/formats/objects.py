"""Python objects as rows: pairs, dicts, problems, pandas frames and Hugging Face data sets."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from afazio.errors import InputError
from afazio.formats.layout import Row
from afazio.formats.writers import problem_row
from afazio.problem import Problem


def read_objects(source: Any) -> Iterator[Row]:
    """Number the items of an iterable, a frame or a data set from 1."""
    for number, item in enumerate(_items(source), 1):
        yield object_row(number, item)


def object_row(line: int, item: Any) -> Row:
    """The row of a mapping, a problem, a verdict, or a (premises, hypothesis[, label]) tuple."""
    if isinstance(item, Problem):
        item = problem_row(item)
    elif hasattr(item, "to_dict"):
        item = item.to_dict()
    if isinstance(item, Mapping):
        return Row(line, {str(name): _plain(value) for name, value in item.items()})
    if isinstance(item, list | tuple) and len(item) in (2, 3):
        names = ("premises", "hypothesis", "label")
        return Row(line, dict(zip(names, map(_plain, item), strict=False)))
    kind = type(item).__name__
    return Row(line, {}, f"expected an object with a premise and a hypothesis, found {kind}")


def _items(source: Any) -> Iterable[object]:
    # Neither library is imported: whoever passes one of their objects has it already.
    if hasattr(source, "itertuples"):
        return _frame_items(source)
    if hasattr(source, "features"):
        return _dataset_items(source)
    if isinstance(source, Mapping):
        if source and all(hasattr(split, "features") for split in source.values()):
            raise InputError(f"choose one split of the data set: {', '.join(map(str, source))}")
        if source and all(isinstance(column, list | tuple) for column in source.values()):
            if len(set(map(len, source.values()))) > 1:
                raise InputError("the columns have different lengths")
            rows = zip(*source.values(), strict=True)
            return (dict(zip(source, values, strict=True)) for values in rows)
        return [source]
    if isinstance(source, Problem):
        return [source]
    if not isinstance(source, Iterable):
        raise InputError(f"expected a path or a collection, found {type(source).__name__}")
    return source


def _frame_items(frame: Any) -> Iterator[dict[str, object]]:
    if any(frame.index.names):
        frame = frame.reset_index(allow_duplicates=True)
    gaps = frame.isna().itertuples(index=False)
    for values, missing in zip(frame.itertuples(index=False), gaps, strict=True):
        cells = zip(frame.columns, values, missing, strict=True)
        yield {name: None if gap else value for name, value, gap in cells}


def _dataset_items(dataset: Any) -> Iterator[dict[str, object]]:
    """A data set that names its classes has said what its numbers mean."""
    classes = {
        column: dict(enumerate(feature.names))
        for column, feature in (dataset.features or {}).items()
        if hasattr(feature, "names")
    }
    for item in dataset:
        yield item | {column: names.get(_plain(item[column])) for column, names in classes.items()}


def _plain(value: Any) -> Any:
    """NumPy's scalars and arrays as Python's."""
    return value.tolist() if hasattr(value, "tolist") else value

"""Reading the scores that `rank` compares."""

from collections.abc import Iterator

from afazio.errors import InputError
from afazio.evaluation.ranking import Result
from afazio.formats import Source, read_rows
from afazio.formats.columns import find_column
from afazio.formats.rows import locate

_COLUMNS = {
    "team": ("team", "system"),
    "corpus": ("corpus", "suite"),
    "score": ("score", "f", "accuracy"),
}


def read_results(source: Source) -> Iterator[Result]:
    """The rows of a table with the columns team, corpus, score and, optionally, submission."""
    for row in read_rows(source):
        values = []
        for part, names in _COLUMNS.items():
            column = find_column(row.fields, names)
            if column is None or row.fields[column] in (None, ""):
                raise InputError(f"{locate(source, row.line)}: there is no {part}")
            values.append(str(row.fields[column]).strip())
        team, corpus, score = values
        try:
            # Spreadsheets in many countries write a decimal comma.
            number = float(score.replace(",", ".").removesuffix("%"))
        except ValueError:
            raise InputError(f"{locate(source, row.line)}: {score!r} is not a number") from None
        submission = row.fields.get(find_column(row.fields, ("submission", "run")) or "")
        name = "1" if submission in (None, "") else str(submission).strip()
        yield Result(team, name, corpus, number / 100 if score.endswith("%") else number)

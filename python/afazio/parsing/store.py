"""Remember each model's parses: the latest in memory and, on request, all of them on disk."""

import json
import sqlite3
from collections import OrderedDict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

from afazio.errors import InputError
from afazio.parsing.analysis import Token, Tree

REMEMBERED_TOKENS = 100_000
_LOCK_SECONDS = 60


class ParseFile:
    """An SQLite file of parses, keyed by model and sentence, that processes can share."""

    def __init__(self, path: Path) -> None:
        self._path = path
        with self._connection() as database:
            database.execute(
                "CREATE TABLE IF NOT EXISTS parses (model TEXT, sentence TEXT, tokens TEXT,"
                " PRIMARY KEY (model, sentence)) WITHOUT ROWID"
            )

    def read(self, model: str, sentences: Iterable[str]) -> dict[str, Tree]:
        with self._connection() as database:
            rows = database.execute(
                "SELECT sentence, tokens FROM parses"
                " WHERE model = ? AND sentence IN (SELECT value FROM json_each(?))",
                (model, json.dumps(list(sentences), ensure_ascii=False)),
            )
            return {
                sentence: tuple(
                    Token._make((*row[:5], tuple(row[5]), *row[6:])) for row in json.loads(tokens)
                )
                for sentence, tokens in rows
            }

    def write(self, model: str, trees: Mapping[str, Tree]) -> None:
        rows = [(model, text, json.dumps(t, separators=(",", ":"))) for text, t in trees.items()]
        with self._connection() as database:
            database.executemany("INSERT OR REPLACE INTO parses VALUES (?, ?, ?)", rows)

    @contextmanager
    def _connection(self) -> Iterator[sqlite3.Connection]:
        # A connection for each use: one that is kept open cannot cross a fork or a thread.
        try:
            with closing(sqlite3.connect(self._path, timeout=_LOCK_SECONDS)) as database, database:
                yield database
        except sqlite3.Error as error:
            raise InputError(f"{self._path}: cannot be used as a parse cache: {error}") from error


class Remembered:
    """A model that parses each distinct sentence once."""

    def __init__(
        self,
        name: str,
        model: Callable[[Sequence[str]], list[Tree]],
        file: ParseFile | None = None,
        capacity: int = REMEMBERED_TOKENS,
    ) -> None:
        self.name = name
        self.parsed = 0
        """How many sentences the model itself has been given."""
        self._model = model
        self._file = file
        self._room = capacity
        self._recent: OrderedDict[str, Tree] = OrderedDict()

    def __call__(self, sentences: Iterable[str]) -> dict[str, Tree]:
        wanted = dict.fromkeys(sentences)
        trees = {text: self._recent[text] for text in wanted if text in self._recent}
        if self._file and len(trees) < len(wanted):
            trees |= self._file.read(self.name, (text for text in wanted if text not in trees))
        if missing := [text for text in wanted if text not in trees]:
            fresh = dict(zip(missing, self._model(missing), strict=True))
            self.parsed += len(missing)
            if self._file:
                self._file.write(self.name, fresh)
            trees |= fresh
        self._remember(trees)
        return trees

    def _remember(self, trees: Mapping[str, Tree]) -> None:
        for text, tree in trees.items():
            self._room += len(self._recent.pop(text, ())) - len(tree)
            self._recent[text] = tree
        while self._room < 0:
            self._room += len(self._recent.popitem(last=False)[1])

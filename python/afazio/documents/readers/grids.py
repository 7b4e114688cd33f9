"""Lay out cells that span rows and columns."""

from afazio.documents.blocks import Cell
from afazio.documents.traced import Traced

_WIDEST_SPAN = 100


class Grid:
    """Rows in which a spanning cell stands at each position that it covers."""

    def __init__(self) -> None:
        self.rows: list[list[Cell]] = []
        self._hanging: dict[int, tuple[Cell, int]] = {}

    def start_row(self) -> None:
        self.rows.append([])
        self._let_down()

    def add(self, cell: Cell, columns: int = 1, rows: int = 1) -> None:
        row = self.rows[-1]
        for _ in range(min(columns, _WIDEST_SPAN)):
            if rows > 1:
                self._hanging[len(row)] = cell, len(self.rows) + rows - 1
            row.append(cell)
        self._let_down()

    def _let_down(self) -> None:
        row = self.rows[-1]
        while (above := self._hanging.get(len(row), (Cell(Traced()), 0)))[1] >= len(self.rows):
            row.append(above[0])

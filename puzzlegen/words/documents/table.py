"""Rows of cells, as every format of table gives them."""

from dataclasses import dataclass
from typing import NamedTuple

WIDEST = 100  # the columns that are looked at


class Row(NamedTuple):
    number: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return list(filter(None, self.cells))

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""


@dataclass(frozen=True)
class Table:
    rows: list[Row]
    unit: str = "line"  # what the rows' numbers count
    delimiter: str = ""  # a clue that holds it without quotes has spilled into further cells
    header: Row | None = None  # set when the format settles it; with no cells, there is none
    from_lines: bool = False  # its cells are the parts of lines, which no format made a table
    title: str = ""  # a sheet's name
    notes: tuple[str, ...] = ()  # what was passed over or assumed on the way to these rows

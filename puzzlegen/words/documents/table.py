"""Rows of cells, as every format of table gives them."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from puzzlegen.errors import PuzzlegenError
from puzzlegen.notices import Notice
from puzzlegen.text import counted, plain

WIDEST = 100  # the columns that are looked at
MOST_SHEETS = 20
_LAST_ROW = 100_000
_LAST_EMPTY_ROW = 2**20  # formatting can reach the last row that Excel has
_ERROR_VALUE = re.compile(r"#(?:N/A|[A-Z/0]+[!?])")

# What made the columns: a format that is meant for them, a page, delimiters in text, the parts of
# lines with clues, the commas of a list, or the spaces in its rows of words.
Origin = Literal["sheet", "document", "text", "lines", "list", "rows"]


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
    source: Origin = "sheet"
    title: str = ""  # a sheet's name
    notes: tuple[str, ...] = ()  # what was passed over or assumed on the way to these rows
    headings: tuple[Row, ...] = ()  # set aside before the lines were cut into cells
    outside: tuple[Row, ...] = ()  # the text around the table

    @property
    def text(self) -> str:
        """Of a document's paragraphs."""
        return as_text({row.number: row.cell(0) for row in self.rows})


def as_text(lines: dict[int, str]) -> str:
    """Numbered lines as a text, with blank ones between to keep their numbers."""
    return "\n".join(lines.get(n + 1, "").replace("\n", " ") for n in range(max(lines, default=0)))


def table_of(
    title: str,
    rows: Iterable[Row],
    hidden_rows: Collection[int] = (),
    hidden_columns: Collection[int] = (),
    notes: Iterable[str] = (),
    source: Origin = "sheet",
) -> Table:
    """What the author sees. Columns count from 0, and `notes` is read after the rows."""
    seen, unseen_rows, unseen_columns = [], [], set()
    for number, written in rows:
        check_row(number, is_empty=not any(written))
        cells = [cell and _shown(cell) for cell in written[:WIDEST]]
        for index in filter(Row(number, cells).cell, hidden_columns):
            cells[index] = ""
            unseen_columns.add(index + 1)
        while cells and not cells[-1]:
            cells.pop()
        if cells and number in hidden_rows:
            unseen_rows.append(number)
        elif cells:
            seen.append(Row(number, cells))
    notes = list(dict.fromkeys(notes))
    for noun, numbers in (("hidden row", unseen_rows), ("hidden column", sorted(unseen_columns))):
        if numbers:
            which = [*numbers[:10], *["..."] * (len(numbers) > 10)]
            count = counted(len(numbers), noun)
            notes.append(Notice("hidden", "left out {count} ({which})", count=count, which=which))
    width = max((len(row.cells) for row in seen), default=0)
    seen = [Row(number, cells + [""] * (width - len(cells))) for number, cells in seen]
    return Table(seen, "row", source=source, title=title, notes=tuple(notes))


def check_row(number: int, *, is_empty: bool = False) -> None:
    if number > (_LAST_EMPTY_ROW if is_empty else _LAST_ROW):
        raise PuzzlegenError(f"is over the limit of {_LAST_ROW:,} rows. Save it as .csv.")


def _shown(cell: str) -> str:
    text = plain(cell).replace("_x000D_", "").strip()
    return "" if _ERROR_VALUE.fullmatch(text) else text

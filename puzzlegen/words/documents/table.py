"""Rows of cells, as every format of table gives them."""

from dataclasses import dataclass
from typing import NamedTuple

from puzzlegen.text import quoted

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

    @property
    def text(self) -> str:
        """Of a document's paragraphs."""
        return as_text({row.number: row.cell(0) for row in self.rows})


def as_text(lines: dict[int, str]) -> str:
    """Numbered lines as a text, with blank ones between to keep their numbers."""
    return "\n".join(lines.get(n + 1, "").replace("\n", " ") for n in range(max(lines, default=0)))


def choice_notes(chosen: Table, tables: list[Table]) -> list[str]:
    others = ", ".join(quoted(each.title) for each in tables if each is not chosen)
    advice = "; to read another, save it by itself"
    return [f"read {quoted(chosen.title)} and not {others}{advice}"] if others else []

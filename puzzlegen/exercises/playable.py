"""A word's strip of boxes, for the shell's cards."""

from collections.abc import Iterable, Sequence

from puzzlegen.exercises.pages.strips import Cell
from puzzlegen.formats.playable import Json


def strip(cells: Sequence[Cell], letters: Iterable[str]) -> list[Json]:
    """`letters` has each box's own letter. Only those that the sheet shows are passed on."""
    waiting = iter(letters)

    def box(cell: Cell, letter: str) -> Json:
        given: Json = {"given": letter, "text": cell.text} if cell.text else {}
        return given | {"number": cell.number} if cell.number else given

    return [box(cell, next(waiting)) if cell.is_box else {"bare": cell.text} for cell in cells]

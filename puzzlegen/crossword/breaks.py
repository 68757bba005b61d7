"""Where a grid shows that a phrase goes on to its next word."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from puzzlegen.crossword.model import Cell, Crossword, Direction

_DASH_REACH = 0.125

Stroke = tuple[tuple[float, float], tuple[float, float]]


class Break(NamedTuple):
    """`cell` follows the break."""

    cell: Cell
    direction: Direction
    is_hyphen: bool

    @property
    def stroke(self) -> Stroke:
        """In cells, from this one's corner: a bar on its leading edge, or a dash over that edge."""
        (a, b), (c, d) = (
            ((-_DASH_REACH, 0.5), (_DASH_REACH, 0.5)) if self.is_hyphen else ((0, 0), (0, 1))
        )
        return ((a, b), (c, d)) if self.direction == Direction.ACROSS else ((b, a), (d, c))


def breaks(puzzle: Crossword, *, solved: bool) -> Iterator[Break]:
    for entry in puzzle.entries:
        if solved or entry.style != "bank":  # in a bank's slot, a break would name the word
            for mark in re.finditer("[ -]", entry.phrase):
                cells_before = sum(map(str.isalnum, entry.phrase[: mark.start()]))
                if 0 < cells_before < len(entry.answer):
                    yield Break(entry.cells[cells_before], entry.direction, mark[0] == "-")

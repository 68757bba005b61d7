"""Words on a board, before they have clues."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, NamedTuple, Self

from puzzlegen.crossword.model import Cell, Direction, span

Rules = Literal["classic", "dense"]

_SPARSE = 0.35  # of the cells filled


class Size(NamedTuple):
    width: int
    height: int


class Placement(NamedTuple):
    word: str
    column: int
    row: int
    direction: Direction


@dataclass(frozen=True)
class Layout:
    """The placements stand in the order that they were laid."""

    size: Size
    placements: tuple[Placement, ...]

    def __len__(self) -> int:
        return len(self.placements)

    @property
    def words(self) -> list[str]:
        return [placement.word for placement in self.placements]

    @cached_property
    def cells(self) -> frozenset[Cell]:
        return frozenset(
            cell
            for word, column, row, direction in self.placements
            for cell in span(Cell(column, row), direction, len(word))
        )

    @cached_property
    def bounds(self) -> tuple[Cell, Size]:
        ends = [
            (x + len(word), y + 1) if way is Direction.ACROSS else (x + 1, y + len(word))
            for word, x, y, way in self.placements
        ]
        _, columns, rows, _ = zip(*self.placements, strict=True)
        left, top, (right, bottom) = min(columns), min(rows), map(max, zip(*ends, strict=True))
        return Cell(left, top), Size(right - left, bottom - top)

    @cached_property
    def picture(self) -> frozenset[Placement]:
        """What a solver sees: the same for any order of laying, anywhere on the board."""
        return frozenset(self._moved_to(Cell(0, 0)).placements)

    @property
    def is_sparse(self) -> bool:
        """Whether a search that stops here ran out of letters to cross, and not of room."""
        return len(self.cells) < _SPARSE * self.size.width * self.size.height

    def merit(self, rules: Rules) -> tuple[int, ...]:
        """The most words; for dense, the most crossings; the most letters; the least area."""
        letters = sum(map(len, self.words))
        crossings = letters - len(self.cells) if rules == "dense" else 0
        width, height = self.bounds[1]
        return len(self), crossings, letters, -width * height

    def centred(self) -> Self:
        width, height = self.bounds[1]
        return self._moved_to(
            Cell((self.size.width - width) // 2, (self.size.height - height) // 2)
        )

    def on_board(self, size: Size, rules: Rules) -> Self:
        """On a larger board. The classic rules keep the first word in the middle."""
        layout = replace(self, size=size)
        if rules == "dense":
            return layout.centred()
        (word, column, row, _), (left, top) = self.placements[0], self.bounds[0]
        dx, dy = (size.width - len(word)) // 2 - column, size.height // 2 - row
        return layout._moved_to(Cell(left + dx, top + dy))

    def transposed(self) -> Self:
        """With Across and Down exchanged."""
        flipped = (Placement(w, y, x, way.opposite) for w, x, y, way in self.placements)
        return replace(self, size=Size(*self.size[::-1]), placements=tuple(flipped))

    def _moved_to(self, corner: Cell) -> Self:
        dx, dy = corner.column - self.bounds[0].column, corner.row - self.bounds[0].row
        moved = (Placement(word, x + dx, y + dy, way) for word, x, y, way in self.placements)
        return replace(self, placements=tuple(moved))


class Attempt(NamedTuple):
    """The words that were meant to go in, and the layout of those that did."""

    wanted: list[str]
    layout: Layout

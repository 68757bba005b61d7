"""A finished word search, and what follows from its grid and its entries."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Literal, NamedTuple

from puzzlegen.document import Difficulty
from puzzlegen.words.word import Word

ClueStyle = Literal["bank", "written", "anagram", "none"]

OUTSIDE = "."  # in a grid's row, a cell that is no part of the shape


class Direction(StrEnum):
    """By the compass, with north at the top of the page."""

    E = "e"
    S = "s"
    SE = "se"
    NE = "ne"
    W = "w"
    N = "n"
    NW = "nw"
    SW = "sw"

    @property
    def step(self) -> tuple[int, int]:
        return ("e" in self) - ("w" in self), ("s" in self) - ("n" in self)

    @property
    def is_diagonal(self) -> bool:
        return len(self) == 2

    @cached_property
    def axis(self) -> "Direction":
        return self if self in AXES else self.opposite

    @property
    def opposite(self) -> "Direction":
        return COMPASS[COMPASS.index(self) - len(AXES)]

    @property
    def arrow(self) -> str:
        return "→↓↘↗←↑↖↙"[COMPASS.index(self)]


COMPASS = tuple(Direction)
AXES = COMPASS[:4]  # the other four are these, backwards
DIRECTIONS: dict[Difficulty, tuple[Direction, ...]] = {
    "easy": COMPASS[:2],
    "medium": AXES,
    "hard": COMPASS,
}


class Size(NamedTuple):
    width: int
    height: int

    def __str__(self) -> str:
        return f"{self.width}x{self.height}"


class Cell(NamedTuple):
    """Counted from 0 at the top left."""

    column: int
    row: int

    def moved(self, direction: Direction, steps: int = 1) -> "Cell":
        across, down = direction.step
        return Cell(self.column + across * steps, self.row + down * steps)


class Placement(NamedTuple):
    answer: str
    start: Cell
    direction: Direction

    @property
    def cells(self) -> list[Cell]:
        return [self.start.moved(self.direction, steps) for steps in range(len(self.answer))]

    @property
    def end(self) -> Cell:
        return self.start.moved(self.direction, len(self.answer) - 1)


@dataclass(frozen=True)
class Entry:
    """A hidden word. One that has a `scramble` is given by that, and not by its own clue.

    `begins` has its first letters, if another word of the scramble's letters is in the grid too.
    """

    word: Word
    start: Cell
    direction: Direction
    scramble: str = ""
    begins: str = ""

    @property
    def answer(self) -> str:
        return self.word.answer

    @property
    def placement(self) -> Placement:
        return Placement(self.answer, self.start, self.direction)

    @property
    def cells(self) -> list[Cell]:
        return self.placement.cells


class Skipped(NamedTuple):
    word: str
    reason: str


@dataclass(frozen=True)
class WordSearch:
    """The entries stand in the list's order. `directions` are those that the solver is told of.

    `message` is in the grid's capitals, with its spaces and punctuation. `shape` is the name of
    one of our shapes, if the grid has one.
    """

    grid: tuple[str, ...]
    entries: tuple[Entry, ...]
    directions: tuple[Direction, ...] = COMPASS
    clues: ClueStyle = "bank"
    message: str = ""
    shape: str = ""
    skipped: tuple[Skipped, ...] = ()
    lang: str | None = None

    @property
    def size(self) -> Size:
        return Size(len(self.grid[0]), len(self.grid))

    @cached_property
    def letters(self) -> dict[Cell, str]:
        """In reading order."""
        return {
            Cell(column, row): letter
            for row, letters in enumerate(self.grid)
            for column, letter in enumerate(letters)
            if letter != OUTSIDE
        }

    @cached_property
    def leftovers(self) -> list[Cell]:
        """The cells that no word uses, in reading order."""
        used = {cell for entry in self.entries for cell in entry.cells}
        return [cell for cell in self.letters if cell not in used]

    @property
    def message_cells(self) -> list[Cell]:
        return self.leftovers[: len(letters_of(self.message))]

    @property
    def is_message_exact(self) -> bool:
        return len(self.leftovers) == len(letters_of(self.message))


def letters_of(message: str) -> str:
    return "".join(filter(str.isalnum, message))

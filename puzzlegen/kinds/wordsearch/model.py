"""A finished word search, and what follows from its grid and its entries."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import AfterValidator, Field

from puzzlegen.document import Difficulty
from puzzlegen.formats.saved import Words, capitals
from puzzlegen.limits import LONGEST_TITLE, LONGEST_WORD
from puzzlegen.notices import Notify
from puzzlegen.text import quoted
from puzzlegen.words import Dictionary
from puzzlegen.words.languages import checked_code
from puzzlegen.words.word import SPARSE, Skipped, Word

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

    @classmethod
    def _missing_(cls, value: object) -> Self | None:
        return cls.__members__.get(str(value).upper())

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


def _cells(text: str) -> str:
    if len(text) > LONGEST_WORD or not all(x.isalnum() or x == OUTSIDE for x in text):
        raise ValueError(f'{quoted(text)} should have only letters, digits and "{OUTSIDE}"')
    return capitals(text)


Cells = Annotated[str, AfterValidator(_cells)]


@dataclass(frozen=True, kw_only=True)
class Hidden(Word):
    """One that has a `scramble` is given by that, and not by its own clue.

    `begins` has its first letters, if another word of the scramble's letters is in the grid too.
    """

    column: int
    row: int
    direction: Direction
    scramble: Cells = field(default="", metadata=SPARSE)
    begins: Cells = field(default="", metadata=SPARSE)

    def checked(self, notify: Notify) -> Self:
        if len(self.answer) < 2 or sorted(self.scramble or self.answer) != sorted(self.answer):
            raise ValueError(
                f"{self.scramble} is no scramble of {self.answer}"
                if self.scramble
                else f"{self.answer} is too short"
            )
        return self

    @property
    def placement(self) -> Placement:
        return Placement(self.answer, Cell(self.column, self.row), self.direction)

    @property
    def cells(self) -> list[Cell]:
        return self.placement.cells


@dataclass(frozen=True)
class WordSearch:
    """The words stand in the list's order. `directions` are those that the solver is told of.

    `message` is in the grid's capitals, with its spaces and punctuation. `shape` is the name of
    one of our shapes, if the grid has one.
    """

    grid: Annotated[tuple[Cells, ...], Field(min_length=1, max_length=LONGEST_WORD)]
    words: Words[Hidden]
    skipped: tuple[Skipped, ...] = ()
    directions: tuple[Direction, ...] = ()
    clues: ClueStyle = "bank"
    message: Annotated[str, Field(max_length=LONGEST_TITLE), AfterValidator(capitals)] = ""
    shape: str = ""
    lang: Annotated[str, AfterValidator(checked_code)] | None = None

    def checked(self, notify: Notify) -> "WordSearch":
        from puzzlegen.kinds.wordsearch.clues import clued
        from puzzlegen.kinds.wordsearch.proof import misplaced

        if len(set(map(len, self.grid))) > 1:
            raise ValueError("the grid's rows differ in length")
        if fault := next(misplaced(self), None):
            raise ValueError(fault)
        ways = self.directions or [word.direction for word in self.words]
        puzzle = replace(self, directions=tuple(way for way in COMPASS if way in ways))
        return clued(puzzle, self.clues, Dictionary(), seed=0)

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
        used = {cell for entry in self.words for cell in entry.cells}
        return [cell for cell in self.letters if cell not in used]

    @property
    def message_cells(self) -> list[Cell]:
        return self.leftovers[: len(letters_of(self.message))]

    @property
    def is_message_exact(self) -> bool:
        return len(self.leftovers) == len(letters_of(self.message))


def letters_of(message: str) -> str:
    return "".join(filter(str.isalnum, message))

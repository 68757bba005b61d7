"""A finished crossword, and what follows from its entries."""

from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import Literal, NamedTuple

from puzzlegen.words.languages import without_accents
from puzzlegen.words.word import Word

ClueStyle = Literal["anagram", "written", "bank"]


class Direction(StrEnum):
    ACROSS = "across"
    DOWN = "down"

    @property
    def opposite(self) -> "Direction":
        return Direction.DOWN if self == Direction.ACROSS else Direction.ACROSS


class Cell(NamedTuple):
    """Counted from 0 at the top left."""

    column: int
    row: int


@dataclass(frozen=True)
class Entry:
    """A word on the board. One that is clued by the word bank has an empty `clue`."""

    answer: str
    clue: str
    column: int
    row: int
    direction: Direction
    style: ClueStyle = "anagram"
    phrase: str = ""
    spelling: str = field(default="", compare=False)  # as the list has it
    article: str = field(default="", compare=False)  # the start of that, which has no cells

    @property
    def start(self) -> Cell:
        return Cell(self.column, self.row)

    @property
    def cells(self) -> list[Cell]:
        return span(self.start, self.direction, len(self.answer))

    @property
    def word(self) -> Word:
        return Word(self.answer, self.clue, self.phrase, self.spelling, self.article)

    @property
    def written(self) -> str:
        """The answer in capitals, with its accents, spaces and hyphens."""
        return self.word.printed()

    @property
    def full_clue(self) -> str:
        """The clue with any article and pattern. In a bank's slot they would name the word."""
        if self.style == "bank":
            return ""
        article = self.article and f"({self.article}…)"
        return " ".join(filter(None, [self.clue, article, self.word.pattern]))


@dataclass(frozen=True)
class Skipped:
    word: str
    reason: str
    written: str = field(default="", compare=False, repr=False)

    def printed(self, lowercase: bool = False) -> str:
        return Word(self.word, written=self.written).printed(lowercase)

    def __str__(self) -> str:
        return f"{self.printed()}: {self.reason}"


@dataclass(frozen=True)
class Crossword:
    """The entries stand in the order that they were laid. `hints` are the starter letters."""

    width: int
    height: int
    entries: tuple[Entry, ...]
    skipped: tuple[Skipped, ...] = ()
    hints: tuple[Cell, ...] = ()
    has_bank: bool = False  # beside its clues

    @cached_property
    def letters(self) -> dict[Cell, str]:
        return {c: x for e in self.entries for c, x in zip(e.cells, e.answer, strict=True)}

    @cached_property
    def numbers(self) -> dict[Cell, int]:
        """The standard numbers: one for each cell that starts a word, in reading order."""
        starts = sorted({entry.start for entry in self.entries}, key=reading_order)
        return {cell: number for number, cell in enumerate(starts, 1)}

    @property
    def crossings(self) -> int:
        return sum(len(entry.answer) for entry in self.entries) - len(self.letters)

    @property
    def clue_style(self) -> ClueStyle:
        """Anagrams stand in for missing clues, so they name a puzzle only if it has no others."""
        styles = {entry.style for entry in self.entries}
        return "written" if "written" in styles else "bank" if "bank" in styles else "anagram"

    @property
    def used_area(self) -> tuple[range, range]:
        """The columns and the rows that are left when the empty edges are cropped."""
        columns, rows = zip(*self.letters, strict=True)
        return range(min(columns), max(columns) + 1), range(min(rows), max(rows) + 1)

    @property
    def holes(self) -> list[Cell]:
        """The unused cells that words enclose, which would pass for cells to fill in."""
        columns, rows = (range(each.start - 1, each.stop + 1) for each in self.used_area)
        unused = {Cell(x, y) for x in columns for y in rows} - self.letters.keys()
        outside = [Cell(columns.start, rows.start)]
        for cell in outside:
            near = unused.intersection(neighbours(cell))
            unused -= near
            outside += near
        return sorted(unused, key=reading_order)

    @property
    def bank(self) -> dict[int, list[str]]:
        """The word bank: the answers by their number of letters, in alphabetical order."""
        return self.printed_bank(lowercase=False)

    def printed_bank(self, lowercase: bool) -> dict[int, list[str]]:
        groups: dict[int, list[str]] = {}
        for entry in sorted(self.entries, key=lambda e: (len(e.answer), without_accents(e.answer))):
            if entry.style == "bank" or self.has_bank:
                groups.setdefault(len(entry.answer), []).append(entry.word.printed(lowercase))
        return groups

    def numbered(self, direction: Direction) -> list[tuple[int, Entry]]:
        entries = {self.numbers[e.start]: e for e in self.entries if e.direction == direction}
        return sorted(entries.items())


def span(start: Cell, direction: Direction, length: int) -> list[Cell]:
    dx, dy = (1, 0) if direction == Direction.ACROSS else (0, 1)
    return [Cell(start.column + i * dx, start.row + i * dy) for i in range(length)]


def neighbours(cell: Cell) -> list[Cell]:
    x, y = cell
    return [Cell(x, y - 1), Cell(x, y + 1), Cell(x - 1, y), Cell(x + 1, y)]


def reading_order(cell: Cell) -> tuple[int, int]:
    return cell.row, cell.column

"""A finished crossword, and what follows from its entries."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from itertools import count
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import Field

from puzzlegen.formats.saved import Words
from puzzlegen.limits import LONGEST_WORD
from puzzlegen.notices import Notice, Notify
from puzzlegen.text import quoted
from puzzlegen.words.clues import has_meaning
from puzzlegen.words.languages import without_accents
from puzzlegen.words.message import MessageBox, check_boxes
from puzzlegen.words.word import SPARSE, Skipped, Word

ClueStyle = Literal["anagram", "written", "bank"]


class Direction(StrEnum):
    ACROSS = "across"
    DOWN = "down"

    @classmethod
    def _missing_(cls, value: object) -> Self | None:
        return cls.__members__.get(str(value).upper())

    @property
    def opposite(self) -> "Direction":
        return Direction.DOWN if self == Direction.ACROSS else Direction.ACROSS


class Cell(NamedTuple):
    """Counted from 0 at the top left."""

    column: int
    row: int


@dataclass(frozen=True)
class Entry(Word):
    """A word on the board. Its `clue` is its scramble in the style "anagram"; a bank's has none."""

    clue: str = ""
    column: int = 0
    row: int = 0
    direction: Direction = Direction.ACROSS
    style: ClueStyle = "anagram"
    phrase: str = field(default="", kw_only=True)

    @property
    def start(self) -> Cell:
        return Cell(self.column, self.row)

    @property
    def cells(self) -> list[Cell]:
        return span(self.start, self.direction, len(self.answer))

    @property
    def full_clue(self) -> str:
        """The clue with any article and pattern. In a bank's slot they would name the word."""
        if self.style == "anagram":
            return self.with_hints(self.mixed(self.clue, lowercase=False))
        return self.with_hints(self.shown_clue) if self.style == "written" else ""

    def with_hints(self, clue: str, has_lengths: bool = False) -> str:
        """A scramble shows its own apostrophes, so its pattern need not."""
        pattern = self.lengths * (len(self.parts) > 1) if self.style == "anagram" else self.pattern
        if has_lengths:  # a clue that came from a newspaper may have them already
            pattern, (start, bracket, end) = self.lengths, clue.rpartition("(")
            clue = start.rstrip() if bracket + end.replace(" ", "") == pattern else clue
        return " ".join(
            filter(None, [self.noted(clue), self.article and f"({self.article}…)", pattern])
        )

    def as_listed(self) -> Word:
        return Word.of(self, clue=self.clue * (self.style == "written"))

    def reworded(self, word: Word) -> Self:
        if self.style == "bank" or not has_meaning(word):
            return self
        return replace(super().reworded(word), style="written")

    def checked(self, notify: Notify) -> Self:
        """The clue decides the style, so that an anagram can be rewritten by hand."""
        is_pictured = bool(self.picture) and self.style == "written"
        if not (self.clue or is_pictured) and self.style == "written":
            raise ValueError(f"{self.answer} has no clue")
        style: ClueStyle = "written" if self.clue or is_pictured else "bank"
        if self.style != "written" and sorted(self.clue) == sorted(self.answer):
            style = "anagram"
        if style == "written" != self.style and self.clue.isalpha() and self.clue.isupper():
            message = "{clue} is no anagram of {answer}, so it is a written clue."
            notify(Notice("rewritten-clue", message, clue=quoted(self.clue), answer=self.answer))
        return replace(self, style=style)


Side = Annotated[int, Field(ge=1, le=LONGEST_WORD)]


@dataclass(frozen=True)
class Crossword:
    """The entries stand in the order that they were laid. `hints` are the starter letters."""

    width: Side
    height: Side
    entries: Words[Entry]
    skipped: tuple[Skipped, ...] = ()
    hints: tuple[Cell, ...] = ()
    has_bank: bool = field(default=False, metadata=SPARSE | {"alias": "bank"})  # beside its clues
    has_blocks: bool = field(default=False, metadata=SPARSE | {"alias": "blocks"})
    has_lengths: bool = field(default=False, metadata=SPARSE | {"alias": "lengths"})
    message: str = field(default="", metadata=SPARSE)
    message_written: str = field(default="", metadata=SPARSE)
    message_boxes: tuple[MessageBox | None, ...] = field(default=(), metadata=SPARSE)

    def checked(self, notify: Notify) -> Self:
        from puzzlegen.crossword.validity import first_fault

        if fault := first_fault(self):
            raise ValueError(fault)
        check_boxes(self.message, self.message_boxes, self.entries)
        return replace(self, hints=tuple(dict.fromkeys(self.hints)))

    @cached_property
    def letters(self) -> dict[Cell, str]:
        return {c: x for e in self.entries for c, x in zip(e.cells, e.answer, strict=True)}

    @cached_property
    def numbers(self) -> dict[Cell, int]:
        """The standard numbers: one for each cell that starts a word, in reading order."""
        starts = sorted({entry.start for entry in self.entries}, key=reading_order)
        return {cell: number for number, cell in enumerate(starts, 1)}

    @cached_property
    def message_cells(self) -> list[Cell | None]:
        """For each character of the message."""
        return [self.entries[x.word].cells[x.place] if x else None for x in self.message_boxes]

    @cached_property
    def message_numbers(self) -> dict[Cell, int]:
        """They go on from the clues' numbers, so that a number means one cell."""
        own = {} if self.clue_style == "bank" else self.numbers
        cells, further = dict.fromkeys(filter(None, self.message_cells)), count(len(own) + 1)
        return {cell: own.get(cell) or next(further) for cell in cells}

    def clue_of(self, entry: Entry, lowercase: bool = False, anagram_mark: str = "") -> str:
        """As it is printed. The mark tells an anagram from the written clues round it."""
        if entry.style != "anagram":
            return entry.with_hints(entry.shown_clue, self.has_lengths) * (entry.style == "written")
        mark = f" ({anagram_mark})" if anagram_mark and self.clue_style != "anagram" else ""
        mixed = entry.mixed(entry.clue, lowercase)
        return (
            entry.with_hints(mixed + mark, True)
            if self.has_lengths
            else entry.with_hints(mixed) + mark
        )

    @property
    def crossings(self) -> int:
        return sum(len(entry.answer) for entry in self.entries) - len(self.letters)

    @property
    def clue_style(self) -> ClueStyle:
        """Anagrams stand in for missing clues, so they name a puzzle only if it has no others."""
        styles = {entry.style for entry in self.entries}
        return "written" if "written" in styles else "bank" if "bank" in styles else "anagram"

    @cached_property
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
        groups = self.by_length() if self.has_bank or self.clue_style == "bank" else {}
        return {n: [x.printed(lowercase) for x in entries] for n, entries in groups.items()}

    def by_length(self) -> dict[int, list[Entry]]:
        groups: dict[int, list[Entry]] = {}
        for entry in sorted(self.entries, key=lambda e: (len(e.answer), without_accents(e.answer))):
            groups.setdefault(len(entry.answer), []).append(entry)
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

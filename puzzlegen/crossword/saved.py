"""A crossword in a saved file, and the checks that it must pass."""

from operator import not_
from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field

from puzzlegen.crossword.model import Cell, ClueStyle, Crossword, Direction, Entry, Skipped
from puzzlegen.crossword.options import LARGEST_SIDE
from puzzlegen.crossword.validity import first_fault
from puzzlegen.formats.saved import Clue, Letters, SavedSkip, Shape, Skip, Text, Written, spelt
from puzzlegen.limits import MOST_WORDS
from puzzlegen.notices import Notify
from puzzlegen.text import quoted
from puzzlegen.words import Word

Side = Annotated[int, Field(ge=1, le=LARGEST_SIDE)]


class SavedEntry(Shape):
    answer: Letters
    clue: Clue
    column: int
    row: int
    direction: Annotated[Literal["across", "down"], BeforeValidator(lambda x: str(x).lower())]
    style: ClueStyle | None = None
    phrase: Text = ""
    written: Written = ""
    article: Written = ""

    @classmethod
    def of(cls, entry: Entry) -> Self:
        return cls(**vars(entry), written=entry.spelling)

    def restore(self, notify: Notify) -> Entry:
        if self.phrase and "".join(filter(str.isalnum, self.phrase.upper())) != self.answer:
            raise ValueError(f"the phrase {quoted(self.phrase)} does not spell {self.answer}")
        if not self.clue and self.style not in (None, "bank"):
            raise ValueError(f"{self.answer} has no clue")
        # The clue decides the style, so that an anagram can be rewritten by hand.
        style: ClueStyle = "written" if self.clue else "bank"
        if self.style != "written" and sorted(self.clue) == sorted(self.answer):
            style = "anagram"
        if self.style == "anagram" != style:
            notify(f"{quoted(self.clue)} is no anagram of {self.answer}, so it is a written clue.")
        word = spelt(Word(self.answer, "", self.phrase, self.written, self.article), notify)
        place = self.column, self.row, Direction(self.direction)
        return Entry(self.answer, self.clue, *place, style, self.phrase, word.written, word.article)


class SavedHint(Shape):
    column: int
    row: int


class SavedCrossword(Shape):
    width: Side
    height: Side
    entries: Annotated[list[SavedEntry], Field(min_length=1, max_length=MOST_WORDS)]
    skipped: list[Skip] = []
    hints: list[SavedHint] = []
    bank: Annotated[bool, Field(exclude_if=not_)] = False

    @classmethod
    def of(cls, puzzle: Crossword) -> Self:
        return cls(
            width=puzzle.width,
            height=puzzle.height,
            entries=[SavedEntry.of(entry) for entry in puzzle.entries],
            skipped=[SavedSkip(**vars(word)) for word in puzzle.skipped],
            hints=[SavedHint(**cell._asdict()) for cell in puzzle.hints],
            bank=puzzle.has_bank,
        )

    def restore(self, notify: Notify) -> Crossword:
        puzzle = Crossword(
            self.width,
            self.height,
            tuple(entry.restore(notify) for entry in self.entries),
            tuple(Skipped(each.word, each.reason, each.written) for each in self.skipped),
            tuple(dict.fromkeys(Cell(hint.column, hint.row) for hint in self.hints)),
            self.bank,
        )
        if fault := first_fault(puzzle):
            raise ValueError(fault)
        return puzzle

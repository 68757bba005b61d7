"""A deduction puzzle in a saved file."""

from typing import Annotated, Self

from pydantic import Field

from puzzlegen.formats.saved import Letters, Shape, Written, spelt
from puzzlegen.notices import Notify
from puzzlegen.text import quoted
from puzzlegen.wordle.marks import Row, feedback
from puzzlegen.wordle.puzzle import MOST_ROWS, Deduction
from puzzlegen.words import Word

Guess = Annotated[Letters, Field(max_length=20)]


class SavedRow(Shape):
    guess: Guess
    marks: str


class SavedDeduction(Shape):
    answer: Guess
    rows: Annotated[list[SavedRow], Field(min_length=1, max_length=MOST_ROWS)]
    bank: bool = Field(False, exclude_if=lambda bank: not bank)
    written: Written = ""

    @classmethod
    def of(cls, puzzle: Deduction) -> Self:
        rows = [SavedRow(**row._asdict()) for row in puzzle.rows]
        return cls(answer=puzzle.answer, rows=rows, bank=puzzle.in_bank, written=puzzle.written)

    def restore(self, notify: Notify) -> Deduction:
        for row in self.rows:
            if row.guess == self.answer:
                raise ValueError(f"the answer {self.answer} is one of the rows")
            if len(row.guess) != len(self.answer):
                raise ValueError(f"{row.guess} is not as long as the answer {self.answer}")
            if row.marks != (marks := feedback(self.answer, row.guess)):
                raise ValueError(f"the marks for {row.guess} are {marks}, not {quoted(row.marks)}")
        rows = tuple(Row(row.guess, row.marks) for row in self.rows)
        written = spelt(Word(self.answer, written=self.written), notify).written
        return Deduction(self.answer, rows, self.bank, written)

"""A word search in a saved file, and the checks that it must pass."""

from typing import Annotated, Self

from pydantic import AfterValidator, BeforeValidator, Field

from puzzlegen.formats.saved import Clue, SavedSkip, Shape, Skip, Text, Written, spelt
from puzzlegen.limits import LONGEST_TITLE, LONGEST_WORD, MOST_WORDS
from puzzlegen.notices import Notify
from puzzlegen.options.shared import Code
from puzzlegen.text import quoted, tidy
from puzzlegen.words import Dictionary, Word
from puzzlegen.wordsearch.clues import clued
from puzzlegen.wordsearch.model import (
    COMPASS,
    OUTSIDE,
    Cell,
    ClueStyle,
    Direction,
    Entry,
    Skipped,
    WordSearch,
    letters_of,
)
from puzzlegen.wordsearch.proof import misplaced
from puzzlegen.wordsearch.sizes import LARGEST_SIDE


def _capitals(text: str) -> str:
    return tidy(text.replace("ß", "ẞ").upper())


def _cells(text: str) -> str:
    if not all(letter.isalnum() or letter == OUTSIDE for letter in _capitals(text)):
        raise ValueError(f'{quoted(text)} should have only letters, digits and "{OUTSIDE}"')
    return _capitals(text)


Cells = Annotated[str, Field(max_length=LONGEST_WORD), AfterValidator(_cells)]
Line = Annotated[Text, Field(max_length=LONGEST_TITLE)]
Way = Annotated[Direction, Field(strict=False), BeforeValidator(lambda x: str(x).lower())]


class SavedWord(Shape):
    answer: Annotated[Cells, Field(min_length=2)]
    column: int
    row: int
    direction: Way
    clue: Clue = ""
    phrase: Line = ""
    written: Written = ""
    article: Written = ""
    scramble: Cells = ""
    begins: Cells = ""

    @classmethod
    def of(cls, entry: Entry) -> Self:
        return cls(
            **vars(entry.word),
            **entry.start._asdict(),
            direction=entry.direction,
            scramble=entry.scramble,
            begins=entry.begins,
        )

    def restore(self, notify: Notify) -> Entry:
        if self.phrase and letters_of(_capitals(self.phrase)) != self.answer:
            raise ValueError(f"the phrase {quoted(self.phrase)} does not spell {self.answer}")
        if self.scramble and sorted(self.scramble) != sorted(self.answer):
            raise ValueError(f"{self.scramble} is no scramble of {self.answer}")
        word = spelt(Word(self.answer, self.clue, self.phrase, self.written, self.article), notify)
        return Entry(word, Cell(self.column, self.row), self.direction, self.scramble, self.begins)


class SavedWordSearch(Shape):
    grid: Annotated[list[Cells], Field(min_length=1, max_length=LARGEST_SIDE)]
    words: Annotated[list[SavedWord], Field(min_length=1, max_length=MOST_WORDS)]
    skipped: list[Skip] = []
    directions: Annotated[list[Way], Field(max_length=len(COMPASS))] = []
    clues: ClueStyle = "bank"
    message: Annotated[Line, AfterValidator(_capitals)] = ""
    shape: Line = ""
    lang: Code | None = None

    @classmethod
    def of(cls, puzzle: WordSearch) -> Self:
        return cls(
            grid=list(puzzle.grid),
            words=list(map(SavedWord.of, puzzle.entries)),
            skipped=[SavedSkip(**each._asdict()) for each in puzzle.skipped],
            directions=list(puzzle.directions),
            clues=puzzle.clues,
            message=puzzle.message,
            shape=puzzle.shape,
            lang=puzzle.lang,
        )

    def restore(self, notify: Notify) -> WordSearch:
        if len(set(map(len, self.grid))) > 1:
            raise ValueError("the grid's rows differ in length")
        ways = self.directions or [word.direction for word in self.words]
        puzzle = WordSearch(
            grid=tuple(self.grid),
            entries=tuple(word.restore(notify) for word in self.words),
            directions=tuple(way for way in COMPASS if way in ways),
            message=self.message,
            shape=self.shape,
            skipped=tuple(Skipped(each.word, each.reason) for each in self.skipped),
            lang=self.lang,
        )
        if fault := next(misplaced(puzzle), None):
            raise ValueError(fault)
        return clued(puzzle, self.clues, Dictionary(), seed=0)

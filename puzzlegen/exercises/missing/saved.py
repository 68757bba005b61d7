"""A sheet of missing letters as JSON."""

from typing import Annotated, Self

from pydantic import Field

from puzzlegen.exercises.missing.model import Entry, Missing
from puzzlegen.exercises.missing.proof import fits
from puzzlegen.exercises.saved import SavedWord, Words, refuse_repeats, spelling
from puzzlegen.formats.saved import Clue, Letters, Shape, Text
from puzzlegen.limits import LONGEST_WORD
from puzzlegen.notices import Notify
from puzzlegen.text import quoted


class SavedEntry(SavedWord):
    """A `clue` is printed, and an `unused_clue` is not."""

    shown: Annotated[Text, Field(max_length=LONGEST_WORD)]
    clue: Clue = ""
    unused_clue: Clue = ""
    in_bank: bool = True  # if the puzzle has one
    ruled_out: list[Letters] = Field(default_factory=list)

    @classmethod
    def of(cls, entry: Entry, has_bank: bool) -> Self:
        return cls(
            **spelling(entry.word),
            shown=entry.shown,
            clue=entry.word.clue if entry.shows_clue else "",
            unused_clue="" if entry.shows_clue else entry.word.clue,
            in_bank=entry.in_bank or not has_bank,
            ruled_out=list(entry.ruled_out),
        )

    def entry(self, has_bank: bool, notify: Notify) -> Entry:
        shown = self.shown.upper() if self.shown.islower() else self.shown
        if not fits(self.answer, shown):
            raise ValueError(f"{self.answer} does not fit {quoted(self.shown)}")
        word = self.word(self.clue or self.unused_clue, notify)
        return Entry(word, shown, bool(self.clue), has_bank and self.in_bank, tuple(self.ruled_out))


class SavedMissing(Shape):
    words: Words[SavedEntry]
    bank: bool = False

    @classmethod
    def of(cls, puzzle: Missing) -> Self:
        has_bank = bool(puzzle.bank)
        return cls(words=[SavedEntry.of(x, has_bank) for x in puzzle.entries], bank=has_bank)

    def restore(self, notify: Notify) -> Missing:
        refuse_repeats(self.words)
        return Missing(tuple(word.entry(self.bank, notify) for word in self.words))

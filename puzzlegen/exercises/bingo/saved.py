"""A bingo card as JSON."""

from typing import Annotated, Literal, Self

from pydantic import Field

from puzzlegen.exercises.bingo.maker import LARGEST, SMALLEST
from puzzlegen.exercises.bingo.model import FREE, Bingo
from puzzlegen.exercises.saved import CluedWord, Words, refuse_repeats
from puzzlegen.formats.saved import Letters, Shape
from puzzlegen.notices import Notify
from puzzlegen.printing.bank import alphabetical


class SavedBingo(Shape):
    words: Words[CluedWord]
    card: Annotated[
        list[list[Literal[""] | Letters]], Field(min_length=SMALLEST, max_length=LARGEST)
    ]
    calls: Words[Letters]
    by_clue: bool = False
    first_letters: bool = False

    @classmethod
    def of(cls, puzzle: Bingo) -> Self:
        return cls(
            words=list(map(CluedWord.of, alphabetical(puzzle.calls))),
            card=list(map(list, puzzle.card)),
            calls=[word.answer for word in puzzle.calls],
            by_clue=puzzle.by_clue,
            first_letters=puzzle.first_letters,
        )

    def restore(self, notify: Notify) -> Bingo:
        refuse_repeats(self.words)
        words = {each.answer: each.word(each.clue, notify) for each in self.words}
        if sorted(self.calls) != sorted(words):
            raise ValueError("the calls should have each of the words once")
        if any(len(row) != len(self.card) for row in self.card):
            raise ValueError("the card is not square")
        for answer in (answer for row in self.card for answer in row):
            if answer != FREE and answer not in words:
                raise ValueError(f"{answer} is on the card, but is never called")
        calls = tuple(words[answer] for answer in self.calls)
        return Bingo(tuple(map(tuple, self.card)), calls, self.by_clue, self.first_letters)

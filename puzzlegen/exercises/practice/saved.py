"""A practice sheet as JSON."""

from typing import Self

from puzzlegen.exercises.practice.model import Practice, Start
from puzzlegen.exercises.saved import CluedWord, Words
from puzzlegen.formats.saved import Shape
from puzzlegen.notices import Notify


class SavedPractice(Shape):
    words: Words[CluedWord]
    start: Start = "copy"
    first_letters: bool = False

    @classmethod
    def of(cls, puzzle: Practice) -> Self:
        words = list(map(CluedWord.of, puzzle.words))
        return cls(words=words, start=puzzle.start, first_letters=puzzle.first_letters)

    def restore(self, notify: Notify) -> Practice:
        return Practice(
            tuple(x.word(x.clue, notify) for x in self.words), self.start, self.first_letters
        )

"""One game against a dictionary that may grow while it is played."""

from collections.abc import Iterator

from puzzlegen.wordle.marks import ABSENT, exact_feedback
from puzzlegen.wordle.wordcheck.clues import Clues
from puzzlegen.wordle.wordcheck.word_set import WordSet


class Game:
    def __init__(self, dictionary: WordSet, reference: bytes, attempts: int) -> None:
        self.attempts = attempts  # none are left once the game is over
        self._dictionary = dictionary
        self._reference = reference
        self._clues = Clues()
        self._candidates = dictionary  # every word that fits, and perhaps others
        self._untested = Clues()  # the clues that the others fail

    def guess(self, word: bytes) -> bytes:
        """The lines of the reply."""
        if word == self._reference:
            self.attempts = 0
            return b"ok\n"
        if word not in self._dictionary:
            return b"not_exists\n"
        if word.translate(None, self._reference) == word:  # as most are, among 64 symbols
            marks = ABSENT * len(word)
        else:
            marks = exact_feedback(self._reference.decode(), word.decode())
        self._clues.learn(word, marks)
        # The reference always fits, so a last candidate needs no test.
        count = 1 if self._candidates.is_one_word() else self._narrow(word, marks)
        self.attempts -= 1
        return b"%b\n%d\n%b" % (marks.encode(), count, b"" if self.attempts else b"ko\n")

    def consider(self, lines: bytes) -> None:
        """Take in words that were just added to the dictionary."""
        if self._candidates is not self._dictionary:
            self._candidates.add_fitting(lines, self._clues)

    def listing(self) -> Iterator[bytes]:
        return self._candidates.listing(self._untested)

    def _narrow(self, word: bytes, marks: str) -> int:
        """How many words still fit."""
        self._untested.learn(word, marks)
        count, survivors = self._candidates.narrowed(self._untested)
        if survivors:
            self._candidates, self._untested = survivors, Clues()
        return count

"""The feedback rule for many guesses and many secrets at once."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from puzzlegen.wordle.marks import ABSENT, ELSEWHERE, RIGHT

Numbers = NDArray[np.intp]  # words, each by its place in a WordTable
Replies = NDArray[np.unsignedinteger[Any]]

_DIGITS = str.maketrans(ABSENT + ELSEWHERE + RIGHT, "012")


def reply_code(marks: str) -> int:
    """The marks as one number, in base 3."""
    return int(marks.translate(_DIGITS), 3)


class WordTable:
    """Words of one length and any alphabet, numbered in alphabetical order."""

    def __init__(self, words: Iterable[str], length: int) -> None:
        self.length = length
        self.words = sorted({word for word in words if len(word) == length})
        self.number = {word: number for number, word in enumerate(self.words)}
        self.everything: Numbers = np.arange(len(self.words))
        self.reply_type = np.min_scalar_type(3**length - 1)

        points = np.frombuffer("".join(self.words).encode("utf-32-le"), "<u4")
        alphabet = np.flatnonzero(np.bincount(points))
        letters = np.searchsorted(alphabet, points).astype(np.min_scalar_type(len(alphabet)))
        self.letters = letters.reshape(-1, length).T.copy()  # by place, then word
        self.copies = np.zeros((len(alphabet), len(self.words)), np.uint8)  # by letter, then word
        self._copies_before = np.zeros(self.letters.shape, np.uint8)
        for place, column in enumerate(self.letters):
            self._copies_before[place] = self.copies[column, self.everything]
            self.copies[column, self.everything] += 1

    def numbers(self, words: Iterable[str]) -> Numbers:
        return np.array([self.number[word] for word in words], np.intp)

    def replies(self, guesses: Numbers, secrets: Numbers) -> Replies:
        """The `reply_code` of every pair: a row for each guess, a column for each secret."""
        # NumPy is quick along the last axis, so the longer list goes there.
        flipped = len(guesses) > len(secrets)
        guessed, hidden = self.letters.take(guesses, 1), self.letters.take(secrets, 1)
        before, copies = self._copies_before.take(guesses, 1), self.copies.take(secrets, 1)
        if flipped:
            held = copies.T.take(guessed, 1).swapaxes(0, 1)
            guessed, before, hidden = guessed[:, None], before[:, None], hidden[:, :, None]
        else:
            held = copies[guessed]
            guessed, before, hidden = guessed[:, :, None], before[:, :, None], hidden[:, None]

        right = (guessed == hidden).view(np.uint8)  # sums of bytes need no conversion
        twins = (guessed[:, None] == guessed).view(np.uint8)
        has_twins = twins.any(axis=(2, 3)).tolist()
        codes = np.zeros(right.shape[1:], self.reply_type)
        for place in range(self.length):
            # The guess's earlier copies of a letter, and its later ones in place, are served first.
            served = before[place]
            for later in range(place + 1, self.length):
                if has_twins[place][later]:
                    served = served + (twins[place, later] & right[later])
            codes *= 3
            codes += ((held[place] > served).view(np.uint8) | right[place]) + right[place]
        return codes.T if flipped else codes

"""All that some marks have shown, in a form that is quick to test."""

from itertools import islice

import numpy as np

from puzzlegen.wordle.marks import ABSENT, RIGHT
from puzzlegen.wordle.wordcheck.arrays import Flags, Lines, as_matrix
from puzzlegen.wordle.wordcheck.symbols import mask_of, masks_of

_QUICK_TESTS = 2  # of placed symbols, before the words that pass are read in full


class Clues:
    """A word fits these exactly when it would have given the same marks to every guess."""

    def __init__(self) -> None:
        self.absent = b""
        self.present: dict[int, int] = {}  # the least copies of each symbol
        self.placed: dict[int, int] = {}  # the symbol at a position
        self._barred: set[tuple[int, int]] = set()  # a position, and a symbol that is elsewhere
        self._exact: dict[int, int] = {}

    def learn(self, guess: bytes, marks: str) -> None:
        if marks.strip(ABSENT):
            earned: dict[int, int] = {}
            for symbol, mark in zip(guess, marks, strict=True):
                if mark != ABSENT:
                    earned[symbol] = earned.get(symbol, 0) + 1
            for position, (symbol, mark) in enumerate(zip(guess, marks, strict=True)):
                if mark == RIGHT:
                    self.placed[position] = symbol
                elif symbol in earned:
                    self._barred.add((position, symbol))
                    if mark == ABSENT:
                        self._exact[symbol] = earned[symbol]
            for symbol, copies in earned.items():
                self.present[symbol] = max(copies, self.present.get(symbol, 0))
            guess = guess.translate(None, bytes(earned))
        if newly_absent := guess.translate(None, self.absent):
            self.absent += bytes(set(newly_absent))

    def fit_one(self, word: bytes) -> bool:
        if word.translate(None, self.absent) != word:
            return False
        for position, symbol in self.placed.items():  # it rules out the most, so it is kept quick
            if word[position] != symbol:
                return False
        return not self.present or (
            all(word[position] != symbol for position, symbol in self._barred)
            and all(word.count(symbol) >= copies for symbol, copies in self.present.items())
            and all(word.count(symbol) == copies for symbol, copies in self._exact.items())
        )

    def sift(self, lines: Lines) -> Lines:
        """The words that fit. The cheapest tests come first."""
        for position, symbol in islice(self.placed.items(), _QUICK_TESTS):
            lines = lines.compress(as_matrix(lines)[:, position] == symbol)
        if not len(lines := self.sift_by_places(lines)):
            return lines
        present = mask_of(self.present)
        return lines.compress(masks_of(lines) & (present | mask_of(self.absent)) == present)

    def sift_by_places(self, lines: Lines) -> Lines:
        """Every test but that of which symbols a word has."""
        return lines.compress(self._fit_places(lines)) if self.present and len(lines) else lines

    def _fit_places(self, lines: Lines) -> Flags:
        columns = as_matrix(lines).T.copy()
        flags = np.ones(len(lines), np.bool_)
        for pairs, test in ((self.placed.items(), np.equal), (self._barred, np.not_equal)):
            if pairs:
                positions, symbols = zip(*pairs, strict=True)
                wanted = np.array(symbols, np.uint8)[:, None]
                flags &= test(columns.take(positions, axis=0), wanted).all(axis=0)
        for symbol, least in self.present.items():
            if (least > 1 or symbol in self._exact) and flags.any():
                copies = (columns == symbol).view(np.uint8)
                total = copies.sum(axis=0, dtype=np.min_scalar_type(len(columns)))
                flags &= total == least if symbol in self._exact else total >= least
        return flags

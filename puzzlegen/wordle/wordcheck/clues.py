"""All that a game's marks have shown, in a form that is quick to test."""

import numpy as np
from numpy.typing import NDArray

from puzzlegen.wordle.marks import ABSENT, RIGHT

SYMBOLS = b"-0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz"

_BIT = {symbol: 1 << n for n, symbol in enumerate(SYMBOLS)}
_BIT_OF_BYTE = np.array([_BIT.get(byte, 0) for byte in range(256)], np.uint64)

Matrix = NDArray[np.uint8]  # a row of bytes for each word
Masks = NDArray[np.uint64]  # for each word, a bit for each symbol in it
Flags = NDArray[np.bool_]


def symbol_masks(matrix: Matrix) -> Masks:
    masks: Masks = np.bitwise_or.reduce(_BIT_OF_BYTE.take(matrix.T), axis=0)
    return masks


class Clues:
    """A word fits these exactly when it would have given the same marks to every guess."""

    def __init__(self) -> None:
        self._placed: dict[int, int] = {}  # the symbol at a position
        self._barred: set[tuple[int, int]] = set()  # a position, and a symbol that is elsewhere
        self._least: dict[int, int] = {}  # copies of each symbol that is present
        self._exact: dict[int, int] = {}
        self._absent = bytearray()
        self._present_mask = 0
        self._tested_mask = 0  # the symbols known to be present or absent

    def learn(self, guess: bytes, marks: str) -> None:
        earned = dict.fromkeys(guess, 0)
        for symbol, mark in zip(guess, marks, strict=True):
            earned[symbol] += mark != ABSENT
        for position, (symbol, mark) in enumerate(zip(guess, marks, strict=True)):
            if mark == RIGHT:
                self._placed[position] = symbol
            elif earned[symbol]:
                self._barred.add((position, symbol))
                if mark == ABSENT:
                    self._exact[symbol] = earned[symbol]
        for symbol, copies in earned.items():
            if copies:
                self._least[symbol] = max(copies, self._least.get(symbol, 0))
                self._present_mask |= _BIT[symbol]
            elif symbol not in self._absent:
                self._absent.append(symbol)
            self._tested_mask |= _BIT[symbol]

    def fit_one(self, word: bytes) -> bool:
        return (
            word.translate(None, self._absent) == word
            and all(word[position] == symbol for position, symbol in self._placed.items())
            and all(word[position] != symbol for position, symbol in self._barred)
            and all(word.count(symbol) >= copies for symbol, copies in self._least.items())
            and all(word.count(symbol) == copies for symbol, copies in self._exact.items())
        )

    def fit_many(self, matrix: Matrix, masks: Masks) -> Flags:
        """Two cheap tests rule out most words. Only those that pass are read in full."""
        flags: Flags = masks & np.uint64(self._tested_mask) == np.uint64(self._present_mask)
        if self._placed:
            position, symbol = next(iter(self._placed.items()))
            flags &= matrix[:, position] == symbol
        if self._least and len(passed := flags.nonzero()[0]):
            flags[passed] = self._fit_columns(matrix.take(passed, axis=0).T.copy())
        return flags

    def _fit_columns(self, columns: Matrix) -> Flags:
        flags = np.ones(columns.shape[1], np.bool_)
        for pairs, test in ((self._placed.items(), np.equal), (self._barred, np.not_equal)):
            if pairs:
                positions, symbols = zip(*pairs, strict=True)
                wanted = np.array(symbols, np.uint8)[:, None]
                flags &= test(columns.take(positions, axis=0), wanted).all(axis=0)
                if not flags.any():
                    return flags
        tally = np.min_scalar_type(len(columns))
        for symbol, least in self._least.items():
            if least > 1 or symbol in self._exact:  # one copy or more is the masks' test
                copies = (columns == symbol).view(np.uint8).sum(axis=0, dtype=tally)
                flags &= copies == least if symbol in self._exact else copies >= least
        return flags

"""Which of the 64 symbols each word of an array has."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from puzzlegen.wordle.wordcheck.arrays import Lines, blocks
from puzzlegen.wordle.wordcheck.clues import SYMBOLS

_NUMBER = {symbol: n for n, symbol in enumerate(SYMBOLS)}
_BIT = np.array([1 << _NUMBER[byte] if byte in _NUMBER else 0 for byte in range(256)], "<u8")
_BITS_OF_PAIR = (_BIT[:128, None] | _BIT).reshape(-1)  # by two ASCII bytes, read as one number
_BITS_OF_BYTE = (1 << np.arange(8, dtype=np.uint8))[:, None]

Bits = NDArray[np.uint8]  # a bit for each word, as np.packbits makes them


def mask_of(symbols: Iterable[int]) -> np.uint64:
    return np.uint64(sum(1 << _NUMBER[symbol] for symbol in symbols))


def masks_of(lines: Lines) -> NDArray[np.uint64]:
    """For each word, a bit for each symbol in it."""
    shape, strides = (lines.itemsize // 2, len(lines)), (2, lines.itemsize)
    pairs = np.ndarray(shape, np.uint16, lines, strides=strides)
    masks: NDArray[np.uint64] = np.bitwise_or.reduce(_BITS_OF_PAIR.take(pairs), axis=0)
    return masks


class SymbolIndex:
    """The masks turned on their side, so that a question reads only the symbols that it names.

    words   cat cot dog
    c        1   1   0
    o        0   1   1
    """

    def __init__(self, lines: Lines) -> None:
        self._rows = np.zeros((len(SYMBOLS), -(-len(lines) // 64) * 8), np.uint8)
        for block in blocks(lines, shrink=8):
            masks = masks_of(lines[block]).astype("<u8", copy=False)
            eighths = masks.view(np.uint8).reshape(-1, 8).T.copy()
            bits = np.packbits(eighths[:, None] & _BITS_OF_BYTE, axis=-1).reshape(len(SYMBOLS), -1)
            self._rows[:, block.start // 8 :][:, : bits.shape[1]] = bits
        self._last_answer: tuple[bytes, Bits] = b"", np.zeros_like(self._rows[0])

    def having_any(self, symbols: bytes) -> Bits:
        """A game's absent symbols only grow, so the last answer is usually most of this one."""
        known, bits = self._last_answer
        if not symbols.startswith(known):
            known, bits = b"", np.zeros_like(bits)
        for symbol in symbols[len(known) :]:
            bits = bits | self._rows[_NUMBER[symbol]]
        self._last_answer = symbols, bits
        return bits

    def passing(self, present: Iterable[int], absent: bytes) -> Bits:
        bits = ~self.having_any(absent)
        for symbol in present:
            bits &= self._rows[_NUMBER[symbol]]
        return bits

"""Many words as one sorted array, with no Python object for any of them."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from puzzlegen.wordle.wordcheck.clues import Clues, Flags, Matrix, symbol_masks

# Each word keeps its newline, so that input and output are these very bytes.
Lines = NDArray[np.bytes_]

BLOCK_BYTES = 1 << 18  # worked on at a time, so that temporary arrays stay small and in the cache
_KEY_BYTES = 8
_KEYS_PER_SEARCH = 100  # can be made in the time of one search among strings


class Run:
    """Different words in ASCII order."""

    def __init__(self, lines: Lines) -> None:
        self.lines = lines
        self.size = len(lines)
        self._masks = np.empty(self.size, np.uint64)
        for block in blocks(lines, shrink=self._masks.itemsize):
            self._masks[block] = symbol_masks(_matrix(lines[block]))

    def has(self, line: bytes) -> bool:
        place = self.lines.searchsorted(line)
        return bool(place < self.size and self.lines[place] == line)

    def lacks(self, lines: Lines) -> Flags:
        flags: Flags = self.lines.take(_places(self.lines, lines), mode="clip") != lines
        return flags

    def fitting(self, clues: Clues) -> Flags:
        matrix = _matrix(self.lines)
        return np.concatenate(
            [clues.fit_many(matrix[b], self._masks[b]) for b in blocks(self.lines)]
        )


def merged(lines: Lines, others: Lines) -> Lines:
    """Two sorted arrays, with no word in common, as one."""
    if len(lines) < len(others):
        lines, others = others, lines
    return np.insert(lines, _places(lines, others), others) if len(others) else lines


def blocks(lines: Lines, shrink: int = 1) -> Iterator[slice]:
    step = max(1, BLOCK_BYTES // shrink // lines.itemsize)
    return (slice(start, start + step) for start in range(0, len(lines), step))


def sorted_lines(text: bytearray, length: int) -> Lines:
    """The different lines of a text whose words all have this length. The text is overwritten."""
    lines = np.frombuffer(text, f"S{length + 1}")
    keys = _keys(lines)
    if length <= _KEY_BYTES:
        keys.sort()
        is_new = keys[1:] != keys[:-1]
        _starts(lines, length)[:] = _starts(_big_endian(keys), length)
    else:
        lines[:] = lines.take(keys.argsort())
        lines.sort(kind="stable")  # Timsort, which is quick when only ties are left to settle
        is_new = lines[1:] != lines[:-1]
    del keys
    return lines if is_new.all() else lines[np.append(True, is_new)]


def _places(lines: Lines, sought: Lines) -> NDArray[np.intp]:
    """Where each sought line is, or would go, among the sorted lines."""
    if len(sought) * _KEYS_PER_SEARCH <= len(lines):
        return lines.searchsorted(sought)
    keys, sought_keys = _keys(lines), _keys(sought)
    places = keys.searchsorted(sought_keys)
    tied = keys.take(places, mode="clip") == sought_keys
    places[tied] = lines.searchsorted(sought[tied])
    return places


def _keys(lines: Lines) -> NDArray[np.uint64]:
    """The start of each word as a number: these sort like the words, and many times faster."""
    size = min(lines.itemsize - 1, _KEY_BYTES)
    keys = np.zeros(len(lines), np.uint64)
    _starts(keys, size)[:] = _starts(lines, size)
    return _big_endian(keys)


def _big_endian(keys: NDArray[np.uint64]) -> NDArray[np.uint64]:
    """Turn bytes in reading order into numbers, or back again, in place."""
    return keys.byteswap(inplace=True) if np.little_endian else keys


def _starts(items: NDArray[np.generic], size: int) -> NDArray[np.void]:
    """A view of the first bytes of each item."""
    return np.ndarray(len(items), f"V{size}", items, strides=items.strides)


def _matrix(lines: Lines) -> Matrix:
    return lines.view(np.uint8).reshape(len(lines), lines.itemsize)

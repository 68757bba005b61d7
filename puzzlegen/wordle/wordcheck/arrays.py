"""Sorting and merging many words as one array, with no Python object for any of them."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

# Each word keeps its newline, so that input and output are these very bytes.
Lines = NDArray[np.bytes_]
Flags = NDArray[np.bool_]

# The most that is worked on at a time, so that temporary arrays stay small and in the cache.
BLOCK_WORDS, _BLOCK_BYTES = 1 << 15, 1 << 20
_KEY_BYTES = 8
_KEYS_PER_SEARCH = 50  # can be made in the time of one search among strings


def as_lines(text: bytes | bytearray, length: int) -> Lines:
    return np.frombuffer(text, f"S{length + 1}")


def as_matrix(lines: Lines) -> NDArray[np.uint8]:
    """A row of bytes for each word."""
    return lines.view(np.uint8).reshape(len(lines), lines.itemsize)


def blocks(lines: Lines, shrink: int = 1) -> Iterator[slice]:
    """Each begins at a multiple of 8, and so at a whole byte of a row of bits."""
    step = 8 * max(1, min(BLOCK_WORDS, _BLOCK_BYTES // lines.itemsize) // shrink // 8)
    return (slice(start, start + step) for start in range(0, len(lines), step))


def sorted_lines(text: bytearray, length: int) -> Lines:
    """The different lines of a text whose words all have this length. The text is overwritten."""
    lines = as_lines(text, length)
    keys = _keys(lines)
    if length <= _KEY_BYTES:
        keys.sort()
        _starts(lines, length)[:] = _starts(_big_endian(keys), length)
    else:
        order = keys.argsort()
        lines, keys = lines.take(order), keys.take(order)
    # Block by block, as this is where memory peaks.
    ties = [b.start + np.flatnonzero(keys[1:][b] == keys[:-1][b]) for b in blocks(lines)]
    del keys
    return _untied(lines, np.concatenate(ties))


def _untied(lines: Lines, ties: NDArray[np.intp]) -> Lines:
    """Sorted in full and without repeats, given the lines whose key equals the next one's."""
    if not len(ties):
        return lines
    is_tied = np.zeros(len(lines), np.bool_)
    is_tied[ties] = is_tied[ties + 1] = True
    lines[is_tied] = np.sort(lines[is_tied], kind="stable")
    repeats = ties[lines[ties] == lines[ties + 1]]
    return np.delete(lines, repeats) if len(repeats) else lines


def without(lines: Lines, others: Lines) -> Lines:
    """Those of some sorted lines that are not among the sorted others."""
    kept: Lines = lines[others.take(_places(others, lines), mode="clip") != lines]
    return kept


def union(lines: Lines, others: Lines) -> Lines:
    """Two sorted arrays as one."""
    if len(lines) < len(others):
        lines, others = others, lines
    if not len(others):
        return lines
    places = _places(lines, others)
    is_new = lines.take(places, mode="clip") != others
    places = places[is_new]
    places += np.arange(len(places))
    both = np.empty(len(lines) + len(places), lines.dtype)
    is_ours = np.ones(len(both), np.bool_)
    is_ours[places] = False
    both[is_ours], both[places] = lines, others[is_new]
    return both


def _places(lines: Lines, sought: Lines) -> NDArray[np.intp]:
    """Where each sought line is, or would go, among the sorted lines."""
    if len(sought) * _KEYS_PER_SEARCH <= max(len(lines), _KEYS_PER_SEARCH**2):
        return lines.searchsorted(sought)
    keys, sought_keys = _keys(lines), _keys(sought)
    places = keys.searchsorted(sought_keys)
    tied = keys.take(places, mode="clip") == sought_keys
    places[tied] = lines.searchsorted(sought[tied])
    return places


def _keys(lines: Lines) -> NDArray[np.uint64]:
    """The start of each line as a number: these sort like the words, and many times faster."""
    if lines.itemsize >= _KEY_BYTES:
        return _starts(lines, _KEY_BYTES).view(">u8").astype(np.uint64)
    keys = np.zeros(len(lines), np.uint64)
    _starts(keys, lines.itemsize)[:] = _starts(lines, lines.itemsize)
    return _big_endian(keys)


def _big_endian(keys: NDArray[np.uint64]) -> NDArray[np.uint64]:
    """Turn bytes in reading order into numbers, or back again, in place."""
    return keys.byteswap(inplace=True) if np.little_endian else keys


def _starts(items: NDArray[np.generic], size: int) -> NDArray[np.void]:
    """A view of the first bytes of each item."""
    return np.ndarray(len(items), f"V{size}", items, strides=items.strides)

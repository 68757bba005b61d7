"""Thousands of boards at once, as bit masks.

A board is one row of an array. Each item of it is a line of the board: first the rows, then the
columns, with an empty line before each group. So Across and Down are one code path, and a word
always runs along the bits of a line.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from puzzlegen.crossword.model import Direction

Masks = NDArray[Any]  # unsigned, as wide as the board needs; the last axis is a board's lines
Numbers = NDArray[np.int64]


class Room(NamedTuple):
    """Where a word that runs along each line may put its letters."""

    filled: Masks
    free: Masks  # empty, with no letter at either side
    anchors: Masks  # letters of other words that can be crossed


class Slots(NamedTuple):
    crossing_one: Masks
    crossing_more: Masks


class Geometry:
    """The lines of a board of one size."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.side = max(width, height)
        self.dtype = np.min_scalar_type(2 ** max(self.side, 16) - 1)
        self.first_row, self.first_column = 1, height + 2
        self.lines = -(-(width + height + 2) // 4) * 4  # whole 64-bit words count faster
        self.inside: Masks = np.zeros(self.lines, self.dtype)
        self.inside[self.first_row :][:height] = 2**width - 1
        self.inside[self.first_column :][:width] = 2**height - 1

        line = np.arange(self.lines)
        is_row = line < self.first_column
        self.first_crossing_line = np.where(is_row, self.first_column, self.first_row)
        place = np.where(is_row, line - self.first_row, line - self.first_column)
        self.bit_of_line: Masks = 1 << place.clip(0, self.side - 1).astype(self.dtype)
        self._runs: Masks = np.array([2**n - 1 for n in range(self.side + 1)], self.dtype)
        after = line - line[:, None]
        lengths = np.arange(self.side + 1)[:, None, None]
        self._spans = ((after >= 0) & (after < lengths)).astype(self.dtype).reshape(-1, self.lines)

    def locate(self, line: int, offset: int) -> tuple[int, int, Direction]:
        """The column, row and direction of a word that starts `offset` cells along a line."""
        if line < self.first_column:
            return offset, line - self.first_row, Direction.ACROSS
        return line - self.first_column, offset, Direction.DOWN

    def line_and_offset(self, column: int, row: int, direction: Direction) -> tuple[int, int]:
        if direction == Direction.ACROSS:
            return self.first_row + row, column
        return self.first_column + column, row

    def run(self, offset: Numbers, length: Numbers) -> Masks:
        """Each word's cells within its own line."""
        cells: Masks = self._runs[length] << offset.astype(self.dtype)
        return cells

    def stamp(self, line: Numbers, offset: Numbers, length: Numbers) -> Masks:
        """For each word, a board with its cells alone."""
        first_crossed = self.first_crossing_line[line] + offset
        boards = self._spans.take(length * self.lines + first_crossed, axis=0)
        boards *= self.bit_of_line[line, None]
        boards.reshape(-1)[np.arange(len(line)) * self.lines + line] = self.run(offset, length)
        return boards

    def room(self, filled: Masks) -> Room:
        flat = filled.reshape(-1)
        crowded = flat.copy()
        crowded[1:] |= flat[:-1]
        crowded[:-1] |= flat[1:]
        free = ~crowded.reshape(filled.shape) & self.inside
        return Room(filled, free, filled & ~(filled << 1 | filled >> 1))

    def extent(self, filled: Masks) -> tuple[Numbers, Numbers]:
        """The width and height of each board's letters, which are all connected."""
        used = filled != 0
        return used[:, self.first_column :].sum(axis=1), used[:, : self.first_column].sum(axis=1)


def slots(room: Room, lengths: set[int]) -> dict[int, Slots]:
    """For each length, the first cells of the places that cross a word and touch no other."""
    usable = room.free | room.anchors
    starts = ~(room.filled << 1)
    once, twice = np.zeros_like(starts), np.zeros_like(starts)
    found = {}
    for length in range(1, max(lengths) + 1):
        anchors = room.anchors >> (length - 1)
        starts &= usable >> (length - 1)
        twice |= once & anchors
        once |= anchors
        if length in lengths:
            legal = starts & once & ~(room.filled >> length)
            found[length] = Slots(legal & ~twice, legal & twice)
    return found


def stretches(cells: Masks, length: int, known: int = 1) -> Masks:
    """The first cells of the unbroken runs of this length, from those of a `known` length."""
    while known < length:
        step = min(known, length - known)
        cells = cells & cells >> step
        known += step
    return cells


def count_cells(masks: Masks) -> Numbers:
    """The number of bits on each board."""
    # Turned on its side, as NumPy adds a few long rows far faster than many short ones.
    bits = np.bitwise_count(masks.view(np.uint64).T, order="C")
    counts: Numbers = np.add.reduce(bits, dtype=np.uint16).T.astype(np.int64)
    return counts


def each_cell(masks: Masks) -> tuple[Numbers, Numbers]:
    """For every bit, the flat index of its line and its offset along that line."""
    index = np.flatnonzero(masks != 0)
    left = masks.reshape(-1)[index]
    indexes, offsets = [index[:0]], [index[:0]]
    while len(index):
        below = left - 1
        indexes.append(index)
        offsets.append(np.bitwise_count(below & ~left))
        left &= below
        more = np.flatnonzero(left != 0)
        index, left = index[more], left[more]
    return np.concatenate(indexes), np.concatenate(offsets)

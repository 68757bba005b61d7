"""Many words as one sorted array, and the quickest way to those that fit."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np

from puzzlegen.wordle.wordcheck.arrays import Lines, blocks
from puzzlegen.wordle.wordcheck.clues import Clues
from puzzlegen.wordle.wordcheck.symbols import SymbolIndex


class Run:
    """Different words in ASCII order."""

    def __init__(self, lines: Lines) -> None:
        self.lines = lines
        self.size = len(lines)

    def has(self, line: bytes) -> bool:
        place = int(self.lines.searchsorted(line))
        return place < self.size and self.lines.item(place) == line

    def count_without(self, symbols: bytes) -> int:
        failing = self._index.having_any(symbols)
        return self.size - int(np.bitwise_count(failing.view(np.uint64)).sum())

    def fitting(self, clues: Clues) -> Iterator[Lines]:
        """A block at a time."""
        # With no symbol present most words fit, and smaller blocks keep their copies small.
        parts = blocks(self.lines, shrink=1 if clues.present else 3)
        if not (clues.present or clues.absent):
            return (self.lines[block] for block in parts)
        if clues.placed:  # a single column rules out most words, with no need to build the index
            return (clues.sift(self.lines[block]) for block in parts)
        return self._looked_up(clues, parts)

    def _looked_up(self, clues: Clues, parts: Iterator[slice]) -> Iterator[Lines]:
        passing = self._index.passing(clues.present, clues.absent)
        for block in parts:
            lines = self.lines[block]
            flags = np.unpackbits(passing[block.start // 8 :], count=len(lines)).view(np.bool_)
            yield clues.sift_by_places(lines.compress(flags))

    @cached_property
    def _index(self) -> SymbolIndex:
        return SymbolIndex(self.lines)

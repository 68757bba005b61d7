"""Many words as sorted NumPy arrays, and the quickest way to those that fit."""

from collections.abc import Iterator
from functools import cached_property, reduce

import numpy as np

from puzzlegen.wordle.wordcheck.arrays import Lines, as_lines, blocks, sorted_lines, union, without
from puzzlegen.wordle.wordcheck.clues import Clues
from puzzlegen.wordle.wordcheck.sifting import sift, sift_by_places
from puzzlegen.wordle.wordcheck.symbols import SymbolIndex

SMALL_RUN = 1024  # up to here, merging a run is quicker than visiting it
_RUN_RATIO = 4
# Survivors are copied out once they take this little memory, or are one word in this many.
COPIED_BYTES, _WORTH_COPYING = 1 << 17, 64


class Runs:
    """Each is far smaller than the one before it, so a word is merged only a few times."""

    def __init__(self, length: int) -> None:
        self._length = length
        self._runs: list[Run] = []

    def of_sorted(self, text: bytearray) -> "Runs":
        """Another store, of lines that `sifted` gave."""
        other = Runs(self._length)
        other._runs.append(Run(as_lines(text, self._length)))
        return other

    def add(self, text: bytearray) -> None:
        lines = sorted_lines(text, self._length)
        del text
        size, smaller = len(lines), []
        while self._runs and self._runs[-1].size <= max(SMALL_RUN, _RUN_RATIO * size):
            smaller.append(self._runs.pop().lines)
            size += len(smaller[-1])
        lines = reduce(without, (run.lines for run in self._runs), lines)
        if len(lines := reduce(union, smaller, lines)):
            self._runs.append(Run(lines))

    def has(self, line: bytes) -> bool:
        return any(run.has(line) for run in self._runs)

    def sifted(self, clues: Clues, few: int) -> tuple[int, bytearray | None]:
        """How many words fit, and their lines if they are so few, or else worth copying."""
        if not clues.present:
            count = sum(run.count_without(clues.absent) for run in self._runs)
            if count > few:
                return count, None
        most = max(COPIED_BYTES // (self._length + 1), self._runs[0].size // _WORTH_COPYING)
        count, text = 0, bytearray()
        for lines in self._fitting(clues):
            if (count := count + len(lines)) <= most:
                text += lines.data
        return count, text if count <= most else None

    def listing(self, clues: Clues) -> Iterator[bytes]:
        return (lines.tobytes() for lines in self._fitting(clues))

    def _fitting(self, clues: Clues) -> Iterator[Lines]:
        largest, *others = self._runs
        rest = largest.lines[:0]
        for run in reversed(others):
            rest = union(np.concatenate([*run.fitting(clues)]), rest)
        for lines in filter(len, largest.fitting(clues)):
            due = rest.searchsorted(lines[-1]) if len(rest) else 0
            yield union(lines, rest[:due])
            rest = rest[due:]
        yield rest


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
            return (sift(self.lines[block], clues) for block in parts)
        return self._looked_up(clues, parts)

    def _looked_up(self, clues: Clues, parts: Iterator[slice]) -> Iterator[Lines]:
        passing = self._index.passing(clues.present, clues.absent)
        for block in parts:
            lines = self.lines[block]
            flags = np.unpackbits(passing[block.start // 8 :], count=len(lines)).view(np.bool_)
            yield sift_by_places(lines.compress(flags), clues)

    @cached_property
    def _index(self) -> SymbolIndex:
        return SymbolIndex(self.lines)

"""A set of words that takes millions at once, or a few at a time, without slowing down."""

from collections.abc import Iterator
from functools import reduce

import numpy as np

from puzzlegen.wordle.wordcheck.arrays import Lines, as_lines, sorted_lines, union, without
from puzzlegen.wordle.wordcheck.clues import Clues
from puzzlegen.wordle.wordcheck.runs import Run

FEW_WORDS = 64  # up to here, plain Python is quicker than calls to NumPy
RECENT_BYTES = 4096  # up to here, scanning the recent words is quicker than sorting them
SMALL_RUN = 1024  # up to here, merging a run is quicker than visiting it
_RUN_RATIO = 4
# Survivors are copied out once they take this little memory, or are one word in this many.
COPIED_BYTES, _WORTH_COPYING = 1 << 17, 64


class WordSet:
    """Sorted runs, each far smaller than the one before it, and the recent words, unsorted.

    A word is merged into a larger run only a logarithmic number of times.
    """

    def __init__(self, length: int, lines: bytes = b"") -> None:
        self._length = length
        self._runs: list[Run] = []
        self._recent = bytearray(lines)
        self._few_bytes = FEW_WORDS * (length + 1)

    def add(self, lines: bytes) -> None:
        """Add words of the right length, each with its newline. Repeats are fine."""
        self._recent += lines

    def add_fitting(self, lines: bytes, clues: Clues) -> None:
        if len(lines) <= self._few_bytes:
            fitting = filter(clues.fit_one, lines.splitlines(keepends=True))
            self._recent += b"".join(fitting)
        else:
            self._recent += clues.sift(as_lines(lines, self._length)).data

    def __contains__(self, word: bytes) -> bool:
        if len(word) != self._length:
            return False
        if len(self._recent) > RECENT_BYTES:
            self._settle()
        line = word + b"\n"
        return any(run.has(line) for run in self._runs) or line in self._recent

    def is_one_word(self) -> bool:
        return not self._runs and len(self._recent) == self._length + 1

    def narrowed(self, clues: Clues) -> tuple[int, "WordSet | None"]:
        """How many words fit; and a set of them, unless they are too many to be worth copying."""
        if self._is_few():
            few = self._few_fitting(clues)
            return len(few), WordSet(self._length, b"".join(few))
        self._settle()
        if not clues.present:
            count = sum(run.count_without(clues.absent) for run in self._runs)
            if count > FEW_WORDS:
                return count, None
        most = max(COPIED_BYTES // (self._length + 1), self._runs[0].size // _WORTH_COPYING)
        count, text = 0, bytearray()
        for lines in self._fitting(clues):
            if (count := count + len(lines)) <= most:
                text += lines.data
        if count > most:
            return count, None
        survivors = WordSet(self._length)
        if count <= FEW_WORDS:
            survivors._recent = text
        else:
            survivors._runs.append(Run(as_lines(text, self._length)))
        return count, survivors

    def listing(self, clues: Clues) -> Iterator[bytes]:
        """The lines of the words that fit, in ASCII order, a block at a time."""
        if self._is_few():
            return iter([b"".join(sorted(self._few_fitting(clues)))])
        self._settle()
        return (lines.tobytes() for lines in self._fitting(clues))

    def _is_few(self) -> bool:
        return not self._runs and len(self._recent) <= self._few_bytes

    def _few_fitting(self, clues: Clues) -> list[bytes]:
        return list(filter(clues.fit_one, set(bytes(self._recent).splitlines(keepends=True))))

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

    def _settle(self) -> None:
        """Turn the recent words into a run."""
        if not self._recent:
            return
        lines, self._recent = sorted_lines(self._recent, self._length), bytearray()
        size, smaller = len(lines), []
        while self._runs and self._runs[-1].size <= max(SMALL_RUN, _RUN_RATIO * size):
            smaller.append(self._runs.pop().lines)
            size += len(smaller[-1])
        lines = reduce(without, (run.lines for run in self._runs), lines)
        if len(lines := reduce(union, smaller, lines)):
            self._runs.append(Run(lines))

"""A set of words that takes millions at once, or a few at a time, without slowing down."""

from collections.abc import Iterator
from functools import reduce

import numpy as np

from puzzlegen.wordle.wordcheck.clues import Clues
from puzzlegen.wordle.wordcheck.runs import Lines, Run, blocks, merged, sorted_lines

FEW_WORDS = 48  # up to here, plain Python is quicker than calls to NumPy
RECENT_BYTES = 4096  # up to here, scanning the recent words is quicker than sorting them
SMALL_RUN = 1024  # up to here, merging a run is quicker than visiting it
_RUN_RATIO = 4
_WORTH_COPYING = 4  # survivors are copied out once they are one word in this many


class WordSet:
    """Sorted runs, each far smaller than the one before it, and the recent words, unsorted.

    A word is merged into a larger run only a logarithmic number of times.
    """

    def __init__(self, length: int, lines: bytes = b"") -> None:
        self._length = length
        self._runs: list[Run] = []
        self._recent = bytearray(lines)

    def add(self, lines: bytes) -> None:
        """Add words of the right length, each with its newline. Repeats are fine."""
        self._recent += lines

    def __contains__(self, word: bytes) -> bool:
        if len(word) != self._length:
            return False
        if len(self._recent) > RECENT_BYTES:
            self._settle()
        line = word + b"\n"
        return any(run.has(line) for run in self._runs) or line in self._recent

    def narrowed(self, clues: Clues) -> tuple[int, "WordSet"]:
        """How many words fit, and a set with all of them: this one, while most of it fits."""
        if self._is_few():
            few = self._few_fitting(clues)
            return len(few), WordSet(self._length, b"".join(few))
        self._settle()
        choices = [(run, run.fitting(clues)) for run in self._runs]
        count = sum(int(np.count_nonzero(flags)) for _, flags in choices)
        if count * _WORTH_COPYING > sum(run.size for run in self._runs):
            return count, self
        lines = reduce(merged, (run.lines.compress(flags) for run, flags in reversed(choices)))
        survivors = WordSet(self._length)
        if count <= FEW_WORDS:
            survivors.add(lines.tobytes())
        else:
            survivors._push(lines)
        return count, survivors

    def listing(self, clues: Clues) -> Iterator[bytes]:
        """The lines of the words that fit, in ASCII order, a block at a time."""
        if self._is_few():
            yield b"".join(sorted(self._few_fitting(clues)))
            return
        self._settle()
        largest, *others = self._runs
        rest = largest.lines[:0]
        for run in reversed(others):
            rest = merged(run.lines.compress(run.fitting(clues)), rest)
        flags = largest.fitting(clues)
        for block in blocks(largest.lines):
            lines = largest.lines[block]
            due = rest.searchsorted(lines[-1])
            yield merged(lines.compress(flags[block]), rest[:due]).tobytes()
            rest = rest[due:]
        yield rest.tobytes()

    def _is_few(self) -> bool:
        return not self._runs and len(self._recent) <= FEW_WORDS * (self._length + 1)

    def _few_fitting(self, clues: Clues) -> list[bytes]:
        return list(filter(clues.fit_one, set(bytes(self._recent).splitlines(keepends=True))))

    def _settle(self) -> None:
        """Turn the recent words into a run."""
        if self._recent:
            lines = sorted_lines(self._recent, self._length)
            self._recent = bytearray()
            if self._runs:
                lines = lines[np.logical_and.reduce([run.lacks(lines) for run in self._runs])]
            self._push(lines)

    def _push(self, lines: Lines) -> None:
        if len(lines):
            while self._runs and self._runs[-1].size <= max(SMALL_RUN, _RUN_RATIO * len(lines)):
                lines = merged(self._runs.pop().lines, lines)
            self._runs.append(Run(lines))

"""One pass of beam search: lay a word on every kept board, keep the most promising, repeat.

All of it is whole-number arithmetic, so a seed gives the same boards on any machine.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from puzzlegen.crossword.bitboards import Geometry, Masks, Numbers, count_cells, stretches
from puzzlegen.crossword.layout import Layout, Placement, Rules, Size
from puzzlegen.crossword.moves import Boards, Moves, Referee
from puzzlegen.crossword.tastes import Taste
from puzzlegen.progress import Progress

_BATCH_BYTES = 2**17  # boards are handled in batches that stay in the processor's cache
_SHORT_WORD = 3


class _Totals(NamedTuple):
    """For each board, sums over the moves that made it."""

    letters: Numbers
    favour: Numbers  # what chance and the guide have added to the score
    fingerprint: NDArray[np.uint64]  # the same for any order of the same moves


class BeamSearch:
    def __init__(
        self,
        words: Sequence[str],
        size: Size,
        rules: Rules,
        taste: Taste,
        seed: int,
        guide: Sequence[Placement] = (),
    ) -> None:
        self._size, self._taste, self._seed = size, taste, seed
        self._geometry = Geometry(*size)
        self._referee = Referee(words, self._geometry, rules)
        self._batch = max(1, _BATCH_BYTES // self._geometry.inside.nbytes)
        self._familiar = np.zeros((len(words), self._geometry.lines, max(size)), np.int64)
        for word, column, row, direction in guide:
            line, offset = self._geometry.line_and_offset(column, row, direction)
            self._familiar[self._referee.words.index(word), line, offset] = taste.familiar_place

    def run(self, width: int, progress: Progress) -> Iterator[Layout]:
        """The boards that took the most words, the best first."""
        boards, zero = self._referee.empty_board(), np.zeros(1, np.int64)
        totals = _Totals(zero, zero, zero.astype(np.uint64))
        history: list[Moves] = []
        for depth in range(len(self._referee.words)):
            moves = _best_moves(self._keyed_moves(boards, totals, depth), width)
            if not len(moves.board):
                break
            history.append(moves)
            boards, totals = self._referee.after(boards, moves), self._totals_after(totals, moves)
            progress(len(history) / len(self._referee.words))
        return (self._trace(history, board) for board in self._ranking(boards.filled, totals))

    def _keyed_moves(
        self, boards: Boards, totals: _Totals, depth: int
    ) -> Iterator[tuple[Moves, Numbers]]:
        """In batches. A key is the score of the move's board, then a fingerprint to break ties."""
        for moves, prospects in self._moves(boards, depth):
            keys = np.zeros_like(moves.board)
            for first in range(0, len(keys), self._batch):
                part = slice(first, first + self._batch)
                after = self._totals_after(totals, moves.at(part))
                filled = self._referee.filled_after(boards, moves.at(part))
                score = self._score(filled, after, depth) + prospects[part]
                keys[part] = score << 32 | (after.fingerprint >> 32).astype(np.int64)
            yield moves, keys

    def _moves(self, boards: Boards, depth: int) -> Iterator[tuple[Moves, Numbers]]:
        """In batches, with a score for the places that each move's board has for waiting words."""
        if depth == 0:
            moves = self._referee.openings(in_centre=self._taste.opens_in_centre)
            yield moves, np.zeros_like(moves.board)
            return
        values = np.array(self._taste.word_with_places)
        for first in range(0, len(boards.filled), self._batch):
            moves, counts = self._referee.legal_moves(boards.at(slice(first, first + self._batch)))
            prospects = values[np.minimum(counts, len(values) - 1)].sum(axis=0)
            yield moves._replace(board=first + moves.board), prospects[moves.board]

    def _score(self, filled: Masks, totals: _Totals, depth: int) -> Numbers:
        taste, lengths = self._taste, self._referee.lengths
        _, free, anchors = self._geometry.room(filled)
        typical = int(lengths[(depth + len(lengths)) // 2])
        score: Numbers = (
            taste.free_cell * count_cells(free)
            + taste.short_stretch * count_cells(stretches(free | anchors, _SHORT_WORD))
            + taste.long_stretch * count_cells(stretches(free | anchors, typical))
            + taste.loose_anchor * count_cells(anchors & (free << 1 | free >> 1))
            + taste.letter * totals.letters
            + totals.favour
        )
        if taste.crossing:
            score += taste.crossing * _crossings(filled, totals.letters)
        if taste.area:
            score += taste.area * np.multiply(*self._geometry.extent(filled))
        return score

    def _totals_after(self, totals: _Totals, moves: Moves) -> _Totals:
        board, word, line, offset = moves
        chance = _scatter((word << 16 | line << 8 | offset) + (self._seed % 2**32 << 24))
        whim = (chance & 255).astype(np.int64) * self._taste.whim >> 8
        return _Totals(
            totals.letters[board] + self._referee.lengths[word],
            totals.favour[board] + whim + self._familiar[word, line, offset],
            totals.fingerprint[board] + chance,
        )

    def _ranking(self, filled: Masks, totals: _Totals) -> Numbers:
        """As `Layout.merit` would rank the boards."""
        area = np.multiply(*self._geometry.extent(filled))
        crossings = _crossings(filled, totals.letters)
        return np.lexsort((totals.fingerprint, area, -totals.letters, -crossings))

    def _trace(self, history: list[Moves], board: int) -> Layout:
        placements = []
        for moves in reversed(history):
            board, word, line, offset = (int(field[board]) for field in moves)
            place = self._geometry.locate(line, offset)
            placements.append(Placement(self._referee.words[word], *place))
        return Layout(self._size, tuple(reversed(placements)))


def _crossings(filled: Masks, letter_count: Numbers) -> Numbers:
    return letter_count - count_cells(filled) // 2  # each cell is in a row and in a column


def _best_moves(batches: Iterator[tuple[Moves, Numbers]], width: int) -> Moves:
    kept, kept_keys = [], []
    floor = np.iinfo(np.int64).min
    for moves, keys in batches:
        best = _largest_distinct(keys, width, floor)
        if len(best) == width:
            floor = keys[best[-1]]
        kept.append(moves.at(best))
        kept_keys.append(keys[best])
    joined = Moves(*map(np.concatenate, zip(*kept, strict=True)))
    return joined.at(_largest_distinct(np.concatenate(kept_keys), width, floor))


def _largest_distinct(keys: Numbers, count: int, floor: int) -> Numbers:
    """The indexes of the largest keys over `floor`, the largest first, and one for each key."""
    enough = 3 * count  # allows for repeats
    if len(keys) > enough:
        floor = max(floor, np.partition(keys, -enough)[-enough] - 1)
    index = np.flatnonzero(keys >= floor)
    _, first = np.unique(keys[index], return_index=True)
    return index[first[::-1][:count]]


def _scatter(numbers: Numbers) -> NDArray[np.uint64]:
    """A hash that stands in for a random stream, which NumPy may change between versions."""
    mixed = numbers.astype(np.uint64)
    for multiplier in (0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9):
        mixed *= np.uint64(multiplier)
        mixed ^= mixed >> 32
    return mixed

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
from puzzlegen.crossword.weights import Weights
from puzzlegen.progress import Progress

_BATCH_BYTES = 2**17  # boards are handled in batches that stay in the processor's cache
_SHORT_WORD = 3
_ORDERS = 3  # about how many orders of the same moves reach a good board
_LOW_HALF = 2**32 - 1


class _Totals(NamedTuple):
    """For each board, sums over the moves that made it."""

    letters: Numbers
    favour: Numbers  # what its words, chance and the guide have added to the score
    fingerprint: Numbers  # the same for any order of the same moves


class BeamSearch:
    def __init__(
        self,
        words: Sequence[str],
        size: Size,
        rules: Rules,
        weights: Weights,
        seed: int,
        guide: Sequence[Placement] = (),
    ) -> None:
        self._size, self._weights, self._is_guided = size, weights, bool(guide)
        self._geometry = geometry = Geometry(*size)
        self._referee = Referee(words, geometry, rules)
        self._batch = max(1, _BATCH_BYTES // geometry.inside.nbytes)
        words = self._referee.words
        self._prospects = np.array([weights.prospects(word) for word in words])

        # By word, line and offset.
        self._marks = _scatter(seed, (len(words), geometry.lines, geometry.side))
        self._favour = (self._marks & 255) * weights.noise >> 8
        self._favour += np.array(weights.worth(words))[:, None, None]
        for word, column, row, direction in guide:
            line, offset = geometry.line_and_offset(column, row, direction)
            self._favour[words.index(word), line, offset] += weights.familiar_place

    def run(self, width: int, progress: Progress) -> Iterator[Layout]:
        """The boards that took the most words, the best first."""
        boards, totals = self._referee.empty_board(), _Totals(*np.zeros((3, 1), np.int64))
        history: list[Moves] = []
        for depth in range(len(self._referee.words)):
            count = width * self._part_way(self._weights.width, depth) // 100
            moves = self._best_moves(boards, totals, depth, count)
            if not len(moves.board):
                break
            history.append(moves)
            boards, totals = self._referee.after(boards, moves), self._totals_after(totals, moves)
            progress(len(history) / len(self._referee.words))
        return (self._trace(history, board) for board in self._ranking(boards, totals))

    def _best_moves(self, boards: Boards, totals: _Totals, depth: int, count: int) -> Moves:
        """The moves to the best boards, and only one move to each."""
        kept, kept_scores = [], []
        for moves, scores in self._moves(boards, depth):
            for first in range(0, len(scores), self._batch):
                part = slice(first, first + self._batch)
                scores[part] += self._score(boards, totals, moves.at(part), depth)
            if len(scores) > _ORDERS * count:
                best = _highest(scores, _ORDERS * count)
                moves, scores = moves.at(best), scores[best]
            kept.append(moves)
            kept_scores.append(scores)
        moves = Moves(*map(np.concatenate, zip(*kept, strict=True)))
        moves = moves.at(_highest(np.concatenate(kept_scores), _ORDERS * count))
        fingerprints = totals.fingerprint[moves.board] + _look_up(self._marks, moves)
        return moves.at(_first_of_each(fingerprints)[:count])

    def _moves(self, boards: Boards, depth: int) -> Iterator[tuple[Moves, Numbers]]:
        """In batches, with a score for the places that each move's board has for waiting words."""
        if depth == 0:
            moves = self._referee.openings(
                self._weights.opens_in_centre, either_way=self._is_guided
            )
            yield moves, np.zeros_like(moves.board)
            return
        most = self._prospects.shape[1] - 1
        rows = np.arange(0, self._prospects.size, most + 1)[:, None]
        for first in range(0, len(boards.filled), self._batch):
            moves, counts = self._referee.legal_moves(boards.at(slice(first, first + self._batch)))
            prospects = self._prospects.take(rows + np.minimum(counts, most)).sum(axis=0)
            yield moves._replace(board=first + moves.board), prospects[moves.board]

    def _score(self, boards: Boards, totals: _Totals, moves: Moves, depth: int) -> Numbers:
        weights, lengths = self._weights, self._referee.lengths
        filled = self._referee.filled_after(boards, moves)
        _, free, anchors = self._geometry.room(filled)
        typical = int(lengths[(depth + len(lengths)) // 2])
        short = stretches(free | anchors, min(typical, _SHORT_WORD))
        score: Numbers = totals.favour[moves.board] + _look_up(self._favour, moves)
        score += weights.short_stretch * count_cells(short)
        score += weights.long_stretch * count_cells(stretches(short, typical, known=_SHORT_WORD))
        score += weights.loose_anchor * count_cells(anchors & (free << 1 | free >> 1))
        if weights.free_cell:
            score += weights.free_cell * count_cells(free)
        if crossing := self._part_way(weights.crossing, depth):
            letters = totals.letters[moves.board] + lengths[moves.word]
            score += crossing * _crossings(filled, letters)
        if weights.area:
            score += weights.area * np.multiply(*self._geometry.extent(filled))
        return score

    def _part_way(self, ends: tuple[int, int], depth: int) -> int:
        first, last = ends
        return first + (last - first) * depth // max(1, len(self._referee.words) - 1)

    def _totals_after(self, totals: _Totals, moves: Moves) -> _Totals:
        return _Totals(
            totals.letters[moves.board] + self._referee.lengths[moves.word],
            totals.favour[moves.board] + _look_up(self._favour, moves),
            totals.fingerprint[moves.board] + _look_up(self._marks, moves),
        )

    def _ranking(self, boards: Boards, totals: _Totals) -> Numbers:
        """As `Layout.merit` would; then the words that fit in the most ways, for class sets."""
        area = np.multiply(*self._geometry.extent(boards.filled))
        crossings = _crossings(boards.filled, totals.letters)
        left_out = self._marks[:, 0, 0] @ boards.waiting  # a fingerprint of those words
        _, choice, ways = np.unique(left_out, return_inverse=True, return_counts=True)
        chance = totals.fingerprint & _LOW_HALF
        return np.lexsort((chance, -ways[choice], area, -totals.letters, -crossings))

    def _trace(self, history: list[Moves], board: int) -> Layout:
        placements = []
        for moves in reversed(history):
            board, word, line, offset = (int(field[board]) for field in moves)
            place = self._geometry.locate(line, offset)
            placements.append(Placement(self._referee.words[word], *place))
        return Layout(self._size, tuple(reversed(placements)))


def _crossings(filled: Masks, letter_count: Numbers) -> Numbers:
    return letter_count - count_cells(filled) // 2  # each cell is in a row and in a column


def _look_up(table: Numbers, moves: Moves) -> Numbers:
    _, lines, side = table.shape
    values: Numbers = table.take((moves.word * lines + moves.line) * side + moves.offset)
    return values


# In these two, each number carries its index in its low half. That leaves no ties, which NumPy's
# quickest sort would settle differently from one processor to another.
def _highest(scores: Numbers, count: int) -> Numbers:
    """The indexes of the highest scores, the highest first."""
    keys = -scores.astype(np.int64) << 32 | np.arange(len(scores))
    if len(keys) > count:
        keys = np.partition(keys, count)[:count]
    return np.sort(keys) & _LOW_HALF


def _first_of_each(fingerprints: Numbers) -> Numbers:
    """The indexes where a fingerprint first appears, in order."""
    keys = np.sort(fingerprints.astype(np.int64) << 32 | np.arange(len(fingerprints)))
    is_first = np.ones(len(keys), np.bool_)
    is_first[1:] = (keys[1:] ^ keys[:-1]) >> 32 != 0
    return np.sort(keys[is_first] & _LOW_HALF)


def _scatter(seed: int, shape: tuple[int, int, int]) -> Numbers:
    """32-bit hashes that stand in for a random stream, which NumPy may change between versions."""
    mixed: NDArray[np.uint64] = np.arange(np.prod(shape), dtype=np.uint64) + (seed % 2**32 << 24)
    for multiplier in (0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9):
        mixed *= np.uint64(multiplier)
        mixed ^= mixed >> 32
    return (mixed >> 32).astype(np.int64).reshape(shape)

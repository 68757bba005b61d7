"""One pass of beam search: lay a word on every kept board, keep the most promising, repeat.

All of it is whole-number arithmetic, so a seed gives the same boards on any machine.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from puzzlegen.crossword.bitboards import (
    Geometry,
    Masks,
    Numbers,
    count_cells,
    each_cell,
    slots,
    stretches,
)
from puzzlegen.crossword.layout import Layout, Placement, Rules, Size
from puzzlegen.crossword.tastes import Taste
from puzzlegen.progress import Progress

_BATCH_BYTES = 2**17  # boards are handled in batches that stay in the processor's cache
_LEADING_WORDS = 8  # how many of the longest words that have a place may come next
_SHORT_WORD = 3


class _Moves(NamedTuple):
    """Each move lays one word on one board of the beam."""

    board: Numbers
    word: Numbers
    line: Numbers
    offset: Numbers

    def at(self, index: Numbers | slice) -> "_Moves":
        return _Moves(*(field[index] for field in self))


class _Beam(NamedTuple):
    filled: Masks  # by board
    letters: Masks  # by letter, then board; only in the lines that cross the letter's word
    waiting: NDArray[np.bool_]  # by word, then board
    letter_count: Numbers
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
        self._words = sorted(words, key=len, reverse=True)
        self._size, self._rules, self._taste, self._seed = size, rules, taste, seed
        self._geometry = Geometry(*size)
        self._batch = max(1, _BATCH_BYTES // self._geometry.inside.nbytes)
        self._lengths = np.array([len(word) for word in self._words])
        self._alphabet = sorted(set("".join(words)))
        self._codes = np.zeros((len(words), self._lengths[0]), np.int64)
        for codes, word in zip(self._codes, self._words, strict=True):
            codes[: len(word)] = [self._alphabet.index(letter) for letter in word]
        self._familiar = np.zeros((len(words), self._geometry.lines, max(size)), np.int64)
        for word, column, row, direction in guide:
            line, offset = self._geometry.line_and_offset(column, row, direction)
            self._familiar[self._words.index(word), line, offset] = taste.familiar_place

    def run(self, width: int, progress: Progress) -> Iterator[Layout]:
        """The boards that took the most words, the best first."""
        beam = self._empty_beam()
        history: list[_Moves] = []
        for depth in range(len(self._words)):
            batches = self._legal_moves(beam) if depth else self._first_moves()
            moves = self._best_moves(beam, batches, depth, width)
            if not len(moves.board):
                break
            history.append(moves)
            beam = self._lay(beam, moves)
            progress(len(history) / len(self._words))
        return (self._trace(history, board) for board in self._ranking(beam))

    def _empty_beam(self) -> _Beam:
        filled = np.zeros((1, self._geometry.lines), self._geometry.dtype)
        letters = np.stack([filled] * len(self._alphabet))
        waiting = np.ones((len(self._words), 1), np.bool_)
        zero = np.zeros(1, np.int64)
        return _Beam(filled, letters, waiting, zero, zero, zero.astype(np.uint64))

    def _first_moves(self) -> Iterator[tuple[_Moves, Numbers]]:
        geometry = self._geometry
        if self._rules == "classic" or (
            self._taste.opens_in_centre and self._lengths[0] <= geometry.width
        ):
            word = np.flatnonzero((self._lengths == self._lengths[0]) | (self._rules == "dense"))
            line = np.full_like(word, geometry.first_row + geometry.height // 2)
            offset = (geometry.width - self._lengths[word]) // 2
        else:
            starts = [stretches(geometry.inside, length) for length in self._lengths[:2].tolist()]
            index, offset = each_cell(np.stack(starts))
            word, line = np.divmod(index, geometry.lines)
        yield _Moves(np.zeros_like(word), word, line, offset), np.zeros(1, np.int64)

    def _legal_moves(self, beam: _Beam) -> Iterator[tuple[_Moves, Numbers]]:
        """In batches, with a score for how many places each board has for the waiting words."""
        prospects = np.zeros(len(beam.filled), np.int64)
        for first in range(0, len(beam.filled), self._batch):
            boards = slice(first, first + self._batch)
            words = np.flatnonzero(beam.waiting[:, boards].any(axis=1))
            places, crossing_more = self._places(beam, boards, words)
            counts = count_cells(places) * beam.waiting[words, boards]
            values = np.array(self._taste.word_with_places)
            prospects[boards] = values[np.minimum(counts, len(values) - 1)].sum(axis=0)

            may_follow = counts > 0
            leads = may_follow.cumsum(axis=0) <= _LEADING_WORDS
            if self._rules == "classic":
                lengths = self._lengths[words, None] * may_follow
                may_follow &= leads & (lengths == lengths.max(axis=0))
            else:
                # A chance to cross twice is rare, so any word may take it.
                np.bitwise_and(places, crossing_more, out=places, where=~leads[..., None])
            word, board = np.nonzero(may_follow)
            index, offset = each_cell(places[word, board])
            pair, line = np.divmod(index, self._geometry.lines)
            yield _Moves(first + board[pair], words[word[pair]], line, offset), prospects

    def _places(self, beam: _Beam, boards: slice, words: Numbers) -> tuple[Masks, Masks]:
        """By word and board: where it may start, and where it would cross more than once."""
        filled = beam.filled[boards]
        other_letters = beam.letters[:, boards] ^ filled
        slots_of = slots(self._geometry.room(filled), set(self._lengths[words].tolist()))
        places = np.zeros((len(words), *filled.shape), filled.dtype)
        crossing_more = np.zeros_like(places)
        for row, word in enumerate(words.tolist()):
            length = len(self._words[word])
            clashes = places[row]
            for letter in self._codes[word, length - 1 :: -1].tolist():
                clashes >>= 1
                clashes |= other_letters[letter]
            starts, more = slots_of[length]
            if self._rules == "dense":
                starts, crossing_more[row] = starts | more, more
            places[row] = starts & ~clashes
        return places, crossing_more

    def _best_moves(
        self, beam: _Beam, batches: Iterator[tuple[_Moves, Numbers]], depth: int, width: int
    ) -> _Moves:
        kept, keys = [], []
        floor = np.iinfo(np.int64).min
        for moves, prospects in batches:
            key = np.zeros_like(moves.board)
            for first in range(0, len(key), self._batch):
                part = slice(first, first + self._batch)
                key[part] = self._sort_key(beam, moves.at(part), prospects, depth)
            best = _largest_distinct(key, width, floor)
            if len(best) == width:
                floor = key[best[-1]]
            kept.append(moves.at(best))
            keys.append(key[best])
        joined = _Moves(*map(np.concatenate, zip(*kept, strict=True)))
        return joined.at(_largest_distinct(np.concatenate(keys), width, floor))

    def _sort_key(self, beam: _Beam, moves: _Moves, prospects: Numbers, depth: int) -> Numbers:
        """The score of the board that each move makes, then its fingerprint to break ties."""
        taste = self._taste
        filled, letter_count, favour, fingerprint = self._after(beam, moves)
        _, free, anchors = self._geometry.room(filled)
        typical = int(self._lengths[(depth + len(self._words)) // 2])
        score: Numbers = (
            taste.free_cell * count_cells(free)
            + taste.short_stretch * count_cells(stretches(free | anchors, _SHORT_WORD))
            + taste.long_stretch * count_cells(stretches(free | anchors, typical))
            + taste.loose_anchor * count_cells(anchors & (free << 1 | free >> 1))
            + taste.letter * letter_count
            + prospects[moves.board]
            + favour
        )
        if taste.crossing:
            score += taste.crossing * _crossings(filled, letter_count)
        if taste.area:
            score += taste.area * np.multiply(*self._geometry.extent(filled))
        key: Numbers = score << 32 | (fingerprint >> 32).astype(np.int64)
        return key

    def _after(
        self, beam: _Beam, moves: _Moves
    ) -> tuple[Masks, Numbers, Numbers, NDArray[np.uint64]]:
        board, word, line, offset = moves
        filled = self._geometry.stamp(line, offset, self._lengths[word])
        filled |= beam.filled.take(board, axis=0)
        chance = _scatter((word << 16 | line << 8 | offset) + (self._seed % 2**32 << 24))
        whim = (chance & 255).astype(np.int64) * self._taste.whim >> 8
        return (
            filled,
            beam.letter_count[board] + self._lengths[word],
            beam.favour[board] + whim + self._familiar[word, line, offset],
            beam.fingerprint[board] + chance,
        )

    def _lay(self, beam: _Beam, moves: _Moves) -> _Beam:
        board, word, line, offset = moves
        waiting = beam.waiting.take(board, axis=1)
        waiting[word, np.arange(len(word))] = False
        letters = beam.letters.take(board, axis=1)
        move, index = np.nonzero(np.arange(self._lengths[0]) < self._lengths[word, None])
        crossing_line = (self._geometry.first_crossing_line[line] + offset)[move] + index
        bit = self._geometry.bit_of_line[line][move]
        letters[self._codes[word[move], index], move, crossing_line] |= bit
        filled, letter_count, favour, fingerprint = self._after(beam, moves)
        return _Beam(filled, letters, waiting, letter_count, favour, fingerprint)

    def _ranking(self, beam: _Beam) -> list[int]:
        """As `Layout.merit` would rank the boards."""
        area = np.multiply(*self._geometry.extent(beam.filled))
        crossings = _crossings(beam.filled, beam.letter_count)
        order: list[int] = np.lexsort(
            (beam.fingerprint, area, -beam.letter_count, -crossings)
        ).tolist()
        return order

    def _trace(self, history: list[_Moves], board: int) -> Layout:
        placements = []
        for moves in reversed(history):
            board, word, line, offset = (int(field[board]) for field in moves)
            placements.append(Placement(self._words[word], *self._geometry.locate(line, offset)))
        return Layout(self._size, tuple(reversed(placements)))


def _crossings(filled: Masks, letter_count: Numbers) -> Numbers:
    return letter_count - count_cells(filled) // 2  # each cell is in a row and in a column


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

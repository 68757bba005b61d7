"""Where words may be laid next, on many boards at once. The layouts' rules live here."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from puzzlegen.crossword.bitboards import (
    Geometry,
    Masks,
    Numbers,
    Slots,
    count_cells,
    each_cell,
    slots,
    stretches,
)
from puzzlegen.crossword.layout import Rules

_OPENING_WORDS = 2  # how many of the longest words may open a dense layout anywhere
_LEADING_WORDS = 8  # how many of the longest words that have a place may come next


class Moves(NamedTuple):
    """Each move lays one word on one board."""

    board: Numbers
    word: Numbers
    line: Numbers
    offset: Numbers

    def at(self, index: Numbers | slice) -> "Moves":
        return Moves(*(field[index] for field in self))


class Boards(NamedTuple):
    filled: Masks  # by board
    letters: Masks  # by letter, then board; only in the lines that cross the letter's word
    waiting: NDArray[np.bool_]  # by word, then board

    def at(self, some: slice) -> "Boards":
        return Boards(self.filled[some], self.letters[:, some], self.waiting[:, some])


class Referee:
    """Knows the legal moves for one list. Words are numbered from the longest."""

    def __init__(self, words: Sequence[str], geometry: Geometry, rules: Rules) -> None:
        self.words = sorted(words, key=len, reverse=True)
        self.lengths = np.array([len(word) for word in self.words])
        self._geometry, self._rules = geometry, rules
        self._alphabet = sorted(set("".join(words)))
        self._codes = np.zeros((len(words), self.lengths[0]), np.int64)
        for codes, word in zip(self._codes, self.words, strict=True):
            codes[: len(word)] = [self._alphabet.index(letter) for letter in word]

    def empty_board(self) -> Boards:
        filled = np.zeros((1, self._geometry.lines), self._geometry.dtype)
        letters = np.stack([filled] * len(self._alphabet))
        return Boards(filled, letters, np.ones((len(self.words), 1), np.bool_))

    def openings(self, in_centre: bool, *, either_way: bool) -> Moves:
        """On a square board, opening Down only mirrors opening Across."""
        geometry, lengths = self._geometry, self.lengths
        if self._rules == "classic":
            return self._centred(np.flatnonzero(lengths == lengths[0]))
        if in_centre and lengths[0] <= geometry.width:
            return self._centred(np.arange(len(lengths)))
        starts = np.stack([stretches(geometry.inside, int(n)) for n in lengths[:_OPENING_WORDS]])
        if geometry.width == geometry.height and not either_way:
            starts[:, geometry.first_column :] = 0
        index, offset = each_cell(starts)
        return Moves(np.zeros_like(index), *np.divmod(index, geometry.lines), offset)

    def legal_moves(self, boards: Boards) -> tuple[Moves, Numbers]:
        """The moves worth trying; and, by word and board, the places that a waiting word has."""
        words = np.flatnonzero(boards.waiting.any(axis=1))
        slots_of = slots(self._geometry.room(boards.filled), set(self.lengths[words].tolist()))
        places = self._places(boards, words, slots_of)
        counts = np.zeros(boards.waiting.shape, np.int64)
        counts[words] = count_cells(places) * boards.waiting[words]
        may_follow = counts[words] > 0
        leads = may_follow.cumsum(axis=0, dtype=np.uint8) <= _LEADING_WORDS
        if self._rules == "classic":
            lengths = self.lengths[words, None] * may_follow
            may_follow &= leads & (lengths == lengths.max(axis=0))
        else:
            # A chance to cross twice is rare, so any word may take it.
            for row in np.flatnonzero(~leads.all(axis=1)):
                others = np.flatnonzero(~leads[row])
                crossing_more = slots_of[len(self.words[words[row]])].crossing_more
                places[row, others] = (places[row] & crossing_more).take(others, axis=0)
        pairs = np.flatnonzero(may_follow)
        index, offset = each_cell(places.reshape(-1, self._geometry.lines).take(pairs, axis=0))
        pair = index // self._geometry.lines
        word, board = np.divmod(pairs, len(boards.filled))
        line = index - pair * self._geometry.lines
        return Moves(board[pair], words[word][pair], line, offset), counts

    def filled_after(self, boards: Boards, moves: Moves) -> Masks:
        filled = self._geometry.stamp(moves.line, moves.offset, self.lengths[moves.word])
        filled |= boards.filled.take(moves.board, axis=0)
        return filled

    def after(self, boards: Boards, moves: Moves) -> Boards:
        """A board for each move."""
        board, word, line, offset = moves
        waiting = boards.waiting.take(board, axis=1)
        waiting[word, np.arange(len(word))] = False
        letters = boards.letters.take(board, axis=1)
        geometry, lengths = self._geometry, self.lengths[word]
        first = np.arange(len(word)) * geometry.lines + geometry.first_crossing_line[line] + offset
        index = np.arange(self.lengths[0])
        by_word = self._codes * letters[0].size + index
        cells = (by_word.take(word, axis=0) + first[:, None])[index < lengths[:, None]]
        letters.reshape(-1)[cells] |= geometry.bit_of_line[line].repeat(lengths)
        return Boards(self.filled_after(boards, moves), letters, waiting)

    def _centred(self, words: Numbers) -> Moves:
        geometry = self._geometry
        line = np.full_like(words, geometry.first_row + geometry.height // 2)
        return Moves(np.zeros_like(words), words, line, (geometry.width - self.lengths[words]) // 2)

    def _places(self, boards: Boards, words: Numbers, slots_of: dict[int, Slots]) -> Masks:
        """By word and board: where it may start.

        A classic slot holds one letter, so a single match will do. A dense one must have no clash.
        """
        is_dense = self._rules == "dense"
        sought = list(boards.letters ^ boards.filled if is_dense else boards.letters)
        places = np.empty((len(words), *boards.filled.shape), boards.filled.dtype)
        one = np.ones((), places.dtype)  # spares NumPy from converting it for every letter
        for found, word in zip(places, words.tolist(), strict=True):
            length = len(self.words[word])
            last, *others = self._codes[word, length - 1 :: -1].tolist()
            found[:] = sought[last]
            for letter in others:
                found >>= one
                found |= sought[letter]
            crossing_one, crossing_more = slots_of[length]
            found[:] = (crossing_one | crossing_more) & ~found if is_dense else crossing_one & found
        return places

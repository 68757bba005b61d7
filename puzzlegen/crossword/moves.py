"""Where words may be laid next, on many boards at once. The layouts' rules live here."""

from collections.abc import Sequence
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

    def openings(self, *, in_centre: bool) -> Moves:
        geometry, lengths = self._geometry, self.lengths
        if self._rules == "classic":
            return self._centred(np.flatnonzero(lengths == lengths[0]))
        if in_centre and lengths[0] <= geometry.width:
            return self._centred(np.arange(len(lengths)))
        starts = [stretches(geometry.inside, n) for n in lengths[:_OPENING_WORDS].tolist()]
        index, offset = each_cell(np.stack(starts))
        return Moves(np.zeros_like(index), *np.divmod(index, geometry.lines), offset)

    def legal_moves(self, boards: Boards) -> tuple[Moves, Numbers]:
        """The moves worth trying; and, by waiting word and board, its number of places."""
        words = np.flatnonzero(boards.waiting.any(axis=1))
        places, crossing_more = self._places(boards, words)
        counts = count_cells(places) * boards.waiting[words]
        may_follow = counts > 0
        leads = may_follow.cumsum(axis=0) <= _LEADING_WORDS
        if self._rules == "classic":
            lengths = self.lengths[words, None] * may_follow
            may_follow &= leads & (lengths == lengths.max(axis=0))
        else:
            # A chance to cross twice is rare, so any word may take it.
            np.bitwise_and(places, crossing_more, out=places, where=~leads[..., None])
        word, board = np.nonzero(may_follow)
        index, offset = each_cell(places[word, board])
        pair, line = np.divmod(index, self._geometry.lines)
        return Moves(board[pair], words[word[pair]], line, offset), counts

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
        move, index = np.nonzero(np.arange(self.lengths[0]) < self.lengths[word, None])
        crossing_line = (self._geometry.first_crossing_line[line] + offset)[move] + index
        bit = self._geometry.bit_of_line[line][move]
        letters[self._codes[word[move], index], move, crossing_line] |= bit
        return Boards(self.filled_after(boards, moves), letters, waiting)

    def _centred(self, words: Numbers) -> Moves:
        geometry = self._geometry
        line = np.full_like(words, geometry.first_row + geometry.height // 2)
        return Moves(np.zeros_like(words), words, line, (geometry.width - self.lengths[words]) // 2)

    def _places(self, boards: Boards, words: Numbers) -> tuple[Masks, Masks]:
        """By word and board: where it may start, and where it would cross more than once."""
        other_letters = boards.letters ^ boards.filled
        slots_of = slots(self._geometry.room(boards.filled), set(self.lengths[words].tolist()))
        places = np.zeros((len(words), *boards.filled.shape), boards.filled.dtype)
        crossing_more = np.zeros_like(places)
        for row, word in enumerate(words.tolist()):
            length = len(self.words[word])
            clashes = places[row]
            for letter in self._codes[word, length - 1 :: -1].tolist():
                clashes >>= 1
                clashes |= other_letters[letter]
            starts, more = slots_of[length]
            if self._rules == "dense":
                starts, crossing_more[row] = starts | more, more
            places[row] = starts & ~clashes
        return places, crossing_more

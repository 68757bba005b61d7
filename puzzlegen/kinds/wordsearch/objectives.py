"""What a search is after: room for more words, or a grid that is good to solve."""

from math import ceil
from random import Random
from typing import Protocol

from puzzlegen.kinds.wordsearch.board import Board, any_spot, fair_spot
from puzzlegen.kinds.wordsearch.model import AXES, COMPASS, Direction

# What each flaw of a tidy grid costs. A crossing takes 1 off.
_LONELY_WORD, _BARE_PATCH, _WRONG_DIRECTION = 3, 1, 4
_SIDE_BY_SIDE, _SLANTED_SIDE_BY_SIDE = 0.25, 0.75  # a cell: their outlines blur in a key
_SPARE_CELL, _STRAY_IN_MESSAGE, _MISSING_WORD = 12, 60, 1_000
_SPARE_SHARE = 0.14  # of the words: what an axis may have beyond an even share
_CROSSING_SHARE = 0.7  # of the moves: the others are free to go to an empty corner


class Objective(Protocol):
    def choose(self, board: Board, word: str, spots: int, rng: Random) -> int:
        """One of the spots."""

    def loss(self, word: str) -> float:
        """What it costs to leave the word out."""

    def cost(self, board: Board) -> float:
        """What is wrong with the words that are in."""

    def least_cost(self, board: Board) -> float:
        """A quick bound, which holds however many more words go in."""


class Tight:
    """As few cells as can be. To leave a word out costs just more than to give it its own."""

    def choose(self, board: Board, word: str, spots: int, rng: Random) -> int:
        return any_spot(board.most_crossed(word, spots), rng)

    def loss(self, word: str) -> float:
        return len(word) + 1

    def cost(self, board: Board) -> float:
        return -board.room

    least_cost = cost


class Restless(Tight):
    """As tight, but no word may be left out."""

    def loss(self, word: str) -> float:
        return _MISSING_WORD


class Exact:
    """Just so many crossings that all the words would leave `leftovers` cells.

    Rows alone are the easiest way to that, and the dullest to solve.
    """

    def __init__(self, leftovers: int) -> None:
        self._leftovers = leftovers

    def choose(self, board: Board, word: str, spots: int, rng: Random) -> int:
        is_over = self._surplus(board) >= 0
        return any_spot((board.least_crossed if is_over else board.most_crossed)(word, spots), rng)

    def loss(self, word: str) -> float:
        return len(word) / 2

    def cost(self, board: Board) -> float:
        return abs(self._surplus(board)) + lopsidedness(board)

    def least_cost(self, board: Board) -> float:
        return max(0, self._surplus(board))

    def _surplus(self, board: Board) -> int:
        return board.room - sum(map(len, board.waiting)) - self._leftovers


class Tidy:
    """Words that cross, reach every part of the grid, and use each direction about equally.

    The leftovers must be able to spell `message`, and if `is_exact`, should be no more than that.
    """

    def __init__(self, board: Board, rng: Random, message: str, is_exact: bool) -> None:
        self._message, self._is_exact = message, is_exact
        self._letters = sum(map(len, board.words))
        # Lots are drawn for the odd words, or they would always go to the roomiest directions.
        ways = rng.sample(board.tape.directions, len(board.tape.directions))
        self._none_placed = {way: -len(board.words[n :: len(ways)]) for n, way in enumerate(ways)}

    def choose(self, board: Board, word: str, spots: int, rng: Random) -> int:
        if self._is_exact and board.room - sum(map(len, board.waiting)) >= len(self._message):
            return fair_spot(
                board.least_crossed(word, spots), rng
            )  # too much is left over as it is
        excess, stretches = self._excess(board), board.tape.stretches
        possible = (way for way in excess if spots & stretches[way])
        # Diagonals have the least room, so they get the first offer.
        spots &= stretches[
            min(possible, key=lambda x: excess[x] - x.is_diagonal + 2 * rng.random())
        ]
        if rng.random() < _CROSSING_SHARE:
            spots = board.most_crossed(word, spots)
        return fair_spot(spots, rng)

    def loss(self, word: str) -> float:
        return _MISSING_WORD

    def cost(self, board: Board) -> float:
        used = crossed = 0
        areas = dict.fromkeys(COMPASS, 0)
        for run in board.runs.values():
            crossed |= used & run.area
            used |= run.area
            areas[run.direction] |= run.area
        stride, bare = board.tape.stride, board.tape.plan & ~used
        bare &= bare >> 1
        bare &= bare >> stride  # the top left cell of each blank square of four
        across, down, *slanted = (areas[axis] | areas[axis.opposite] for axis in AXES)
        return (
            _LONELY_WORD * sum(not run.area & crossed for run in board.runs.values())
            + _BARE_PATCH * bare.bit_count()
            + _SIDE_BY_SIDE * (across & across >> stride | down & down >> 1).bit_count()
            + _SLANTED_SIDE_BY_SIDE * sum((area & area >> 1).bit_count() for area in slanted)
            + _WRONG_DIRECTION * sum(excess**2 for excess in self._excess(board).values())
            + _SPARE_CELL * self._is_exact * (board.room - len(self._message))
            + _STRAY_IN_MESSAGE * len(strays_with(self._message, board))
            - crossed.bit_count()
        )

    def least_cost(self, board: Board) -> float:
        return -self._letters

    def _excess(self, board: Board) -> dict[Direction, int]:
        excess = self._none_placed.copy()
        for run in board.runs.values():
            excess[run.direction] += 1
        return excess


class Intruding(Tidy):
    """Its words go among the message's letters, to break up what those spell by chance."""

    def choose(self, board: Board, word: str, spots: int, rng: Random) -> int:
        cell = rng.choice(board.blanks[: len(self._message)])
        among = spots & board.covering([cell], len(word))
        return super().choose(board, word, among if among and rng.random() < 0.5 else spots, rng)


def lopsidedness(board: Board) -> int:
    """How many words lie along an axis that has far more than its share."""
    counts = dict.fromkeys((way.axis for way in board.tape.directions), 0)
    for run in board.runs.values():
        counts[run.direction.axis] += 1
    most = ceil(len(board.words) * (1 / len(counts) + _SPARE_SHARE))
    return sum(max(0, count - most) for count in counts.values())


def strays_with(message: str, board: Board) -> list[str]:
    """The words that would be spelled by chance, if the first leftovers held the message."""
    if not message:
        return []
    trial, cells = board.copy(), board.blanks[: len(message)]
    trial.write(cells, message)
    return list(trial.strays(cells))

"""How hard to search on one grid: for a tidy layout first, and a tight one if words are left."""

from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from math import sqrt
from operator import itemgetter
from random import Random

from puzzlegen.errors import PuzzlegenError
from puzzlegen.kinds.wordsearch.annealing import Annealing
from puzzlegen.kinds.wordsearch.board import Board
from puzzlegen.kinds.wordsearch.model import Cell, Direction, Placement, Size
from puzzlegen.kinds.wordsearch.objectives import (
    Exact,
    Intruding,
    Restless,
    Tidy,
    Tight,
    lopsidedness,
    strays_with,
)
from puzzlegen.kinds.wordsearch.scanner import Scanner
from puzzlegen.kinds.wordsearch.shapes import Mask
from puzzlegen.kinds.wordsearch.tape import Tape
from puzzlegen.progress import Progress, silent
from puzzlegen.seeds import random_stream

# Steps of each round of packing, for 20 words. Most lists need only the first.
QUICK = (300, 2_000)
THOROUGH = (*QUICK, 8_000, 30_000)
STUBBORN = (*THOROUGH, 40_000)
_WITHIN_REACH = (6, 3, 1, 1, 0)  # words left over after each round: more are hardly ever placed
_USUAL_WORDS, _USUAL_CELLS = 20, 150
_TIDYING_STEPS_A_WORD, _LEAST_TIDYING, _MOST_TIDYING = 12, 100, 1_500
_MESSAGE_WORK = 750_000  # steps times cells, for a message to come out right
_STIRRING_STEPS = 1_500
_TIGHT_HEAT, _TIDY_HEAT, _EXACT_HEAT, _STRAY_HEAT = 1.5, 1.0, 1.1, 12.0
_TOO_FULL_TO_BE_TIDY = 0.95  # letters of words for each cell

# Both learn as they are used, and a class's grids can share them.
_tape, _scanner = lru_cache(4)(Tape), lru_cache(2)(Scanner)


@dataclass(frozen=True)
class Rules:
    """What holds whatever the size. `message` has only the letters that get cells."""

    directions: Sequence[Direction]
    shape: Mask | None = None
    message: str = ""
    lang: str | None = None


@dataclass(frozen=True)
class Search:
    """One list on one grid."""

    words: Sequence[str]
    size: Size
    rules: Rules
    seed: int
    tidying: int = _TIDYING_STEPS_A_WORD

    @cached_property
    def tape(self) -> Tape:
        if not (cells := cells_of(self.size, self.rules.shape)):
            raise PuzzlegenError(f"the shape is too thin for a {self.size} grid.")
        return _tape(tuple(cells), tuple(self.rules.directions))

    @cached_property
    def fitting(self) -> list[str]:
        """The words that are short enough."""
        return [word for word in self.words if len(word) <= self.tape.longest]

    def best(self, rounds: Sequence[int], progress: Progress = silent) -> Board:
        return self._without_packing() or self.polish(self.pack(rounds, progress))

    def complete(self, rounds: Sequence[int], progress: Progress = silent) -> Board | None:
        """A board with every word, from a search that gives up once that looks hopeless."""
        if len(self.fitting) < len(self.words):
            return None
        if board := self._without_packing():
            return board
        board = self.pack(rounds, progress, all_or_nothing=True)
        return None if board.waiting else self.polish(board)

    def exact(self) -> Board | None:
        """A board whose leftovers spell the message, and nothing else."""
        board = self._without_packing()
        return board if board and self._is_exact(board) else None

    def tidy(self) -> Board:
        return self._tidied(self.board(self.fitting, (), is_tight=False))

    def polish(self, board: Board) -> Board:
        """The same words, as tidy as there is room for."""
        placed = [word for word in board.words if word in board.runs]
        return self._tidied(self.board(placed, board.placements, is_tight=board.is_tight))

    def pack(
        self, rounds: Sequence[int], progress: Progress = silent, *, all_or_nothing: bool = False
    ) -> Board:
        """The most words that can be crammed in."""
        annealing = Annealing(Tight(), self._rng("pack"), len(self.rules.message))
        best = board = annealing.start(self.board(self.fitting, (), is_tight=True))
        scale = max(1, len(self.fitting) / _USUAL_WORDS)  # a long list's steps are dearer
        for number, steps in enumerate(rounds):
            progress(sum(rounds[:number]) / sum(rounds))
            for _, board in annealing.walk(board, int(steps / sqrt(scale)), _TIGHT_HEAT):  # noqa: B020
                if len(board.runs) > len(best.runs):
                    best = board
                if len(best.runs) == len(self.fitting):
                    return best
            if all_or_nothing and len(best.waiting) > _WITHIN_REACH[number] * scale:
                break
        return best

    def stir(self, board: Board) -> Board:
        """A tight board's words, moved about for a while with none ever left out."""
        annealing = Annealing(Restless(), self._rng("stir"), len(self.rules.message))
        (last,) = deque(annealing.walk(board, _STIRRING_STEPS, _TIGHT_HEAT), maxlen=1)
        return last[1]

    def board(self, words: Sequence[str], placed: Iterable[Placement], *, is_tight: bool) -> Board:
        board = Board(self.tape, words, _scanner(tuple(words), self.rules.lang), is_tight)
        for placement in placed:
            board.put(placement.answer, self.tape.spot(placement))
        return board

    def _without_packing(self) -> Board | None:
        """A board with all the words that fit, if that is easy, or if the message needs it."""
        tidy = None
        if sum(map(len, self.fitting)) <= _TOO_FULL_TO_BE_TIDY * len(self.tape.cells):
            tidy = None if (board := self.tidy()).waiting else board
        if not self._could_be_exact(self.fitting) or (tidy and self._is_exact(tidy)):
            return tidy
        leftovers = len(self.rules.message)
        annealing = Annealing(Exact(leftovers), self._rng("exact"), leftovers)
        start = annealing.start(self.board(self.fitting, (), is_tight=True))
        exact: list[Board] = []
        for _, board in annealing.walk(start, self._message_steps, _EXACT_HEAT):
            if self._is_exact(board):
                exact = [min([*exact, board], key=lopsidedness)]
                if not lopsidedness(board):
                    break
        exact = [*filter(self._is_exact, map(self.polish, exact)), *exact]
        return min(exact, key=lopsidedness, default=tidy)

    def _tidied(self, board: Board) -> Board:
        rng, message = self._rng("tidy"), self.rules.message
        is_exact = self._could_be_exact(board.words)
        annealing = Annealing(Tidy(board, rng, message, is_exact), rng, len(message))
        steps = min(max(self.tidying * len(board.words), _LEAST_TIDYING), _MOST_TIDYING)
        _, board = min(annealing.walk(annealing.start(board), steps, _TIDY_HEAT), key=itemgetter(0))
        if board.waiting or not strays_with(message, board):
            return board
        annealing = replace(annealing, objective=Intruding(board, rng, message, is_exact))
        wandering = (each for _, each in annealing.walk(board, self._message_steps, _STRAY_HEAT))
        return next((each for each in wandering if not strays_with(message, each)), board)

    def _could_be_exact(self, words: Sequence[str]) -> bool:
        """Whether the words have letters enough to leave just the message over."""
        message = self.rules.message
        return bool(message) and sum(map(len, words)) + len(message) >= len(self.tape.cells)

    def _is_exact(self, board: Board) -> bool:
        message = self.rules.message
        return board.room == len(message) and not board.waiting and not strays_with(message, board)

    @property
    def _message_steps(self) -> int:
        return _MESSAGE_WORK // max(len(self.tape.cells), _USUAL_CELLS)

    def _rng(self, purpose: str) -> Random:
        return random_stream(self.seed, purpose, *self.size)


def cells_of(size: Size, shape: Mask | None) -> list[Cell]:
    every = (Cell(column, row) for row in range(size.height) for column in range(size.width))
    return shape.cells(size) if shape else list(every)

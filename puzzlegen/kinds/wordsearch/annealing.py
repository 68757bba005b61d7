"""Take a few words out, put them back elsewhere, and keep the change unless it is much worse."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from puzzlegen.kinds.wordsearch.board import Board, any_spot
from puzzlegen.kinds.wordsearch.objectives import Objective

_FIRST_TRIES = 6  # spots for a word on the first board, where each may spell a stray
_AIMED_SHARE = 0.3  # of the moves: they clear a place for a word that is waiting
_CLASHES = (1, 1, 2, 3)  # letters in the way of an aimed move: one of these, or more if need be
_MOST_TAKEN = 4
_MOST_WAITING = 6  # words that a move tries to add
_ORDER_NOISE = 6  # letters: long words go back first, but not always
_COOLING = 0.6  # the share of the heat that is gone by the last step


@dataclass(frozen=True)
class Annealing:
    """No board that it gives has a stray word, or fewer than `kept_blank` blank cells."""

    objective: Objective
    rng: Random
    kept_blank: int

    def start(self, board: Board) -> Board:
        """The board with as many of its waiting words as go straight in."""
        for word in sorted(board.waiting, key=self._precedence):
            spots = board.spots(word)
            for _ in range(min(_FIRST_TRIES, spots.bit_count())):
                trial, spot = board.copy(), self.objective.choose(board, word, spots, self.rng)
                trial.put(word, spot)
                if trial.room >= self.kept_blank and not any(trial.strays(trial.runs[word].cells)):
                    board = trial
                    break
                spots ^= 1 << spot
        return board

    def walk(self, board: Board, steps: int, heat: float) -> Iterator[tuple[float, Board]]:
        """Each board that is moved to, with its cost, from this one on.

        One with more words than any before is taken whatever it costs.
        """
        cost = sum(map(self.objective.loss, board.waiting)) + self.objective.cost(board)
        record = len(board.runs)
        yield cost, board
        for step in range(steps):
            limit = cost + heat * (1 - _COOLING * step / steps) * self.rng.expovariate(1)
            trial = board.copy()
            moving, loss_so_far = self._take_some(trial)
            loss = self._put_back(trial, moving, loss_so_far, limit, record)
            if loss is None or trial.runs == board.runs:
                continue
            if (trial_cost := loss + self.objective.cost(trial)) > limit and len(
                trial.runs
            ) <= record:
                continue
            # Strays are sought last, because that is the dearest test and few moves reach it.
            if not any(trial.strays(_touched(board, trial, moving))):
                cost, board, record = trial_cost, trial, max(record, len(trial.runs))
                yield cost, board

    def _take_some(self, board: Board) -> tuple[list[str], float]:
        """The words to put back, in order, and the loss of the waiting words that sit this out."""
        rng, waiting, loss = self.rng, board.waiting, 0.0
        if len(waiting) > _MOST_WAITING:
            waiting.sort(key=self._precedence, reverse=True)
            loss = sum(map(self.objective.loss, waiting[_MOST_WAITING:]))
            del waiting[_MOST_WAITING:]
        first, taken = [], []
        if waiting and rng.random() < _AIMED_SHARE:
            first = [waiting.pop(int(rng.random() * len(waiting)))]
            taken = self._in_the_way(board, *first)
        if not taken:
            count = min(len(board.runs), 1 + int(rng.random() * _MOST_TAKEN))
            taken = rng.sample(list(board.runs), count)
        for word in taken:
            board.take(word)
        return first + sorted(waiting + taken, key=self._precedence), loss

    def _in_the_way(self, board: Board, word: str) -> list[str]:
        for spots in board.near_spots(word)[self.rng.choice(_CLASHES) - 1 :]:
            if spots:
                return board.in_the_way(word, any_spot(spots, self.rng))
        return []

    def _put_back(
        self, board: Board, words: list[str], loss: float, limit: float, record: int
    ) -> float | None:
        """The loss in all, or None as soon as the board is sure to be turned down."""
        objective, most = self.objective, len(board.runs) + len(words)
        for word in words:
            if spots := board.spots(word):
                board.put(word, objective.choose(board, word, spots, self.rng))
                if board.room >= self.kept_blank:
                    continue
                board.take(word)
            loss, most = loss + objective.loss(word), most - 1
            if most <= record and loss + objective.least_cost(board) > limit:
                return None
        return loss

    def _precedence(self, word: str) -> float:
        return -len(word) - _ORDER_NOISE * self.rng.random()


def _touched(before: Board, after: Board, words: list[str]) -> list[int]:
    """Cells whose lines hold any new stray: those with a new letter, and one of each place that
    a word has left, since the words that crossed CATFISH may still spell its CAT.
    """
    cells: list[int] = []
    for word in words:
        if (old := before.runs.get(word)) != (new := after.runs.get(word)):
            cells += [c for c in new.cells if before.letters[c] != after.letters[c]] if new else ()
            cells += old.cells[:1] if old else ()
    return cells

"""Looking ahead, for the guess that finds every secret in the fewest guesses in all.

A set's cost is the total of the guesses over all its secrets. With n secrets it is at least 2n - 1:
one is found at once, and the others with the next guess.
"""

from collections import defaultdict

import numpy as np

from puzzlegen.wordle.solver_scores import UNIT, Scores, estimates, group_counts
from puzzlegen.wordle.word_table import Numbers, Replies

Secrets = tuple[int, ...]  # rows of the grid

_SHORTLIST = 80  # guesses with the most groups, of which
_WIDTH = 16  # those with the best estimates are played out
_STEPS = 1_000_000_000  # a step is one comparison of two replies
_STEPS_A_VISIT = 1_000_000  # what the rest of a visit to a set takes, in the same unit
_SMALL_SET = 16  # one of these often holds a guess that can't be bettered


class _OutOfStepsError(Exception):
    pass


def ranked(grid: Replies, could_win: Numbers) -> Numbers:
    """The most promising columns of a grid, best first. Of equals, the earlier column leads."""
    return _ranked(grid, could_win, _least_costs(grid, could_win))


class Lookahead:
    """A branch-and-bound search of a grid in which secret n is also guess `own_columns[n]`.

    In hard mode the later guesses are possible secrets, as those always respect the hints.
    """

    def __init__(self, grid: Replies, own_columns: Numbers, *, hard: bool) -> None:
        self._among_secrets: list[list[int]] = grid[:, own_columns].T.tolist()
        self._grid, self._own_columns, self._hard = grid, own_columns, hard
        self._steps = _STEPS
        self._costs: dict[Secrets, int] = {}
        self._floors: dict[Secrets, int] = {}

    def best(self, columns: Numbers) -> int:
        """The cheapest of these guesses, or of as many as the steps allow."""
        secrets = tuple(range(len(self._grid)))
        best, limit = columns[0], len(secrets) ** 2 + 2
        try:
            for column in columns:
                wins = column in self._own_columns
                cost = self._cost_after(secrets, self._grid[:, column].tolist(), wins, limit)
                if cost < limit:
                    best, limit = column, cost
        except _OutOfStepsError:
            pass
        return int(best)

    def _cost_after(self, secrets: Secrets, replies: list[int], wins: bool, limit: int) -> int:
        """The cost if a guess with these replies is next. Past the limit it may be understated."""
        groups = defaultdict(list)
        for secret, reply in zip(secrets, replies, strict=True):
            groups[reply].append(secret)
        if len(groups) == 1 and not wins:
            return limit
        cost = 3 * len(secrets) - len(groups) - wins
        for group in sorted(groups.values(), key=len, reverse=True):
            if cost >= limit or len(group) <= 2:
                break
            cost -= 2 * len(group) - 1
            cost += self._cost(tuple(group), limit - cost)
        return cost

    def _cost(self, secrets: Secrets, limit: int) -> int:
        if secrets in self._costs:
            return self._costs[secrets]
        size = len(secrets)
        if size <= _SMALL_SET and secrets not in self._floors:
            rows = (self._among_secrets[guess] for guess in secrets)
            groups = max(len({row[secret] for secret in secrets}) for row in rows)
            if groups >= size - 1:
                self._costs[secrets] = 3 * size - groups - 1
                return self._costs[secrets]
            self._floors[secrets] = 2 * size
        if self._floors.get(secrets, 0) >= limit:
            return limit
        cost = self._search(secrets, limit)
        (self._costs if cost < limit else self._floors)[secrets] = cost
        return cost

    def _search(self, secrets: Secrets, limit: int) -> int:
        grid, could_win = self._grid.take(secrets, axis=0), self._own_columns.take(secrets)
        if self._hard:
            grid, could_win = grid[:, could_win], np.arange(len(secrets))
        self._steps -= _STEPS_A_VISIT + grid.nbytes * min(len(secrets), 64) // 2
        if self._steps < 0:
            raise _OutOfStepsError
        floors = _least_costs(grid, could_win)
        lowest = int(floors.min())
        if lowest >= limit or lowest <= 2 * len(secrets):  # no group then has over two secrets
            return lowest
        for column in _ranked(grid, could_win, floors):
            if floors[column] < limit:
                replies = grid[:, column].tolist()
                limit = min(limit, self._cost_after(secrets, replies, column in could_win, limit))
        return limit


def _least_costs(grid: Replies, could_win: Numbers) -> Scores:
    """For each guess, the cost if every group that it leaves is then solved perfectly."""
    costs = 3 * len(grid) - group_counts(grid)
    costs[could_win] -= 1
    return costs


def _ranked(grid: Replies, could_win: Numbers, floors: Scores) -> Numbers:
    keys = floors * len(floors) + np.arange(len(floors))  # no ties, so any sort gives one order
    keys.partition(min(_SHORTLIST, len(keys) - 1))
    columns: Numbers = np.sort(keys[:_SHORTLIST] % len(floors))
    scores = estimates(grid[:, columns]) - UNIT * (columns[:, None] == could_win).any(axis=1)
    return columns.take(np.argsort(scores, kind="stable")[:_WIDTH])

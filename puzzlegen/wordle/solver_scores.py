"""How well guesses split a set of secrets. Whole numbers only, so every machine ranks alike."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from puzzlegen.wordle.word_table import Numbers, Replies, WordTable

Scores = NDArray[np.int64]

UNIT = 1000  # estimates are in thousandths of a guess
_PAIRS_AT_ONCE = 150_000  # what stays in the processor's cache
_FEW_SECRETS = 64  # up to here, comparing every pair is quicker than sorting


def reply_grid(table: WordTable, guesses: Numbers, secrets: Numbers) -> Replies:
    """A row for each secret and a column for each guess."""
    grid = np.empty((len(secrets), len(guesses)), table.reply_type)
    step = max(1, _PAIRS_AT_ONCE // len(secrets))
    for start in range(0, len(guesses), step):
        grid[:, start : start + step] = table.replies(guesses[start : start + step], secrets).T
    return grid


def letter_scores(table: WordTable, guesses: Numbers, secrets: Numbers) -> Scores:
    """A rough, cheap score: letters that about half of the secrets have, or have in that place."""

    def evenness(counts: NDArray[np.intp]) -> Scores:
        return counts.astype(np.int64) * (len(secrets) - counts)

    anywhere = evenness(np.count_nonzero(table.copies[:, secrets], axis=1))
    scores: Scores = anywhere @ (table.copies[:, guesses] > 0)
    for column in table.letters:
        scores += evenness(np.bincount(column[secrets], minlength=len(anywhere)))[column[guesses]]
    return scores


def group_counts(grid: Replies) -> Scores:
    """How many different replies each guess can get."""
    if len(grid) > _FEW_SECRETS:
        return np.asarray(_group_starts(grid).sum(axis=1), np.int64)
    counts = np.ones(grid.shape[1], np.uint8)
    for row in range(1, len(grid)):
        counts += (grid[:row] != grid[row]).all(axis=0)
    return counts.astype(np.int64)


def estimates(grid: Replies) -> Scores:
    """For each guess, about how many more guesses its groups will take in all."""
    secrets, guesses = grid.shape
    starts = np.flatnonzero(_group_starts(grid))
    sizes = np.diff(starts, append=grid.size)
    costs = _group_costs(1 << secrets.bit_length())[sizes]
    return np.add.reduceat(costs, starts.searchsorted(np.arange(guesses) * secrets))


def _group_starts(grid: Replies) -> NDArray[np.bool_]:
    """A row for each guess, flagging where each new reply starts among its sorted replies."""
    ordered = grid.T.astype(np.uint32, order="C")  # the width that most processors sort best
    ordered.sort(axis=1)
    starts = np.ones(ordered.shape, np.bool_)
    starts[:, 1:] = ordered[:, 1:] != ordered[:, :-1]
    return starts


@cache
def _group_costs(count: int) -> Scores:
    """By size. Past two words, the guesses for each grow with the logarithm: 1.48 + log2(n) / 6."""
    costs = [n * (1480 + UNIT * (n**16).bit_length() // (16 * 6)) for n in range(3, count)]
    return np.array([0, UNIT, 3 * UNIT, *costs], np.int64)

"""Which words remain, and what to guess next."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from puzzlegen.errors import PuzzlegenError
from puzzlegen.wordle.marks import Row, fits
from puzzlegen.wordle.solver_rows import Hints, check_rows
from puzzlegen.wordle.solver_scores import letter_scores, reply_grid
from puzzlegen.wordle.solver_search import Lookahead, ranked
from puzzlegen.wordle.word_table import Numbers, WordTable
from puzzlegen.words import Dictionary, Level, Screen, is_rude

_SUGGESTIONS = 5
_MOST_SECRETS = 2_500  # of more, an even sample is scored
_MOST_LOOKED_AHEAD = 300  # secrets
_GRID_STEPS = 250_000_000  # a step is one operation on one letter


@dataclass(frozen=True)
class Suggestion:
    """A guess, how many different replies it can get, and the most words that one leaves."""

    guess: str
    groups: int
    largest_group: int
    could_win: bool


@dataclass(frozen=True)
class Advice:
    """`widened` says that no answer fits, so `remaining` is drawn from all valid words."""

    remaining: tuple[str, ...]
    suggestions: tuple[Suggestion, ...]
    widened: bool = False


class Solver:
    """Advises on games whose secret is one of `answers`: words of one length.

    Any word of `dictionary` may be suggested, unless the screen rejects it. `answers` are taken
    as they are. With `hard`, suggestions respect the hints so far.
    """

    def __init__(
        self,
        answers: Iterable[str],
        dictionary: Dictionary,
        *,
        hard: bool = False,
        screen: Screen = is_rude,
    ) -> None:
        self._answers = sorted(set(map(str.upper, answers)))
        if len({len(answer) for answer in self._answers}) != 1:
            raise PuzzlegenError("the solver needs answers that all have the same length.")
        self.length = len(self._answers[0])
        self._hard = hard
        valid = (word for word in dictionary.words(self.length) if not screen(word))
        self._table = table = WordTable([*valid, *self._answers], self.length)
        # Of equally good guesses the earlier is suggested, so familiar words go first.
        familiar = np.zeros(len(table.words), np.bool_)
        common = dictionary.words(self.length, Level.COMMON)
        familiar[table.numbers(table.number.keys() & {*common, *self._answers})] = True
        self._guesses = np.argsort(~familiar, kind="stable")

    def advise(self, rows: Sequence[Row] = ()) -> Advice:
        """Depends on the rows alone. Marks that contradict each other raise PuzzlegenError."""
        rows = [Row(guess.upper(), marks) for guess, marks in rows]
        check_rows(rows, self.length)
        remaining = tuple(word for word in self._answers if fits(word, rows))
        if widened := not remaining:
            remaining = tuple(word for word in self._table.words if fits(word, rows))
        guesses = remaining if len(remaining) <= 2 else self._best_guesses(remaining, rows)
        return Advice(remaining, tuple(self._described(g, remaining) for g in guesses), widened)

    def _best_guesses(self, remaining: Sequence[str], rows: Sequence[Row]) -> list[str]:
        table = self._table
        secrets = table.numbers(remaining[:: -(-len(remaining) // _MOST_SECRETS)])
        looks_ahead = len(remaining) <= _MOST_LOOKED_AHEAD
        guesses = self._affordable(self._allowed(rows), secrets, keep_secrets=looks_ahead)
        grid = reply_grid(table, guesses, secrets)
        column_of = np.full(len(table.words), -1)
        column_of[guesses] = np.arange(len(guesses))
        own_columns = column_of[secrets]

        columns = ranked(grid, own_columns[own_columns >= 0])
        best = columns[0]
        if looks_ahead:
            best = Lookahead(grid, own_columns, hard=self._hard).best(columns)
        others = [c for c in columns if c != best and (grid[:, c] != grid[0, c]).any()]
        return [table.words[guesses[column]] for column in [best, *others][:_SUGGESTIONS]]

    def _allowed(self, rows: Sequence[Row]) -> Numbers:
        """In hard mode, letters in place must stay, and letters found elsewhere must be used."""
        if not self._hard:
            return self._guesses
        hints = Hints(rows)
        return self._guesses[[hints.used_by(self._table.words[n]) for n in self._guesses]]

    def _affordable(self, guesses: Numbers, secrets: Numbers, *, keep_secrets: bool) -> Numbers:
        """As many guesses as the steps allow, picked by their letters."""
        room = _GRID_STEPS // (len(secrets) * self.length * (self.length + 5))
        if len(guesses) <= room:
            return guesses
        kept = np.isin(guesses, secrets) & keep_secrets
        kept[np.argsort(-letter_scores(self._table, guesses, secrets), kind="stable")[:room]] = True
        return guesses[kept]

    def _described(self, guess: str, remaining: Sequence[str]) -> Suggestion:
        replies = self._table.replies(self._table.numbers([guess]), self._table.numbers(remaining))
        sizes = Counter(replies[0].tolist())
        return Suggestion(guess, len(sizes), max(sizes.values()), guess in remaining)

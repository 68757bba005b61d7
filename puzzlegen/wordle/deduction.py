"""Choosing rows that leave exactly one word, at a stated difficulty."""

import random
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from puzzlegen.document import Difficulty
from puzzlegen.errors import PuzzlegenError
from puzzlegen.seeds import random_stream
from puzzlegen.wordle.marks import ELSEWHERE, RIGHT, Row, feedback
from puzzlegen.wordle.pool import uninflected
from puzzlegen.wordle.puzzle import (
    MOST_ROWS,
    Deduction,
    Thresholds,
    checked_difficulty,
    thresholds,
)
from puzzlegen.wordle.word_table import Numbers, WordTable
from puzzlegen.words import Dictionary, Level, Screen, english
from puzzlegen.words.school import is_easy, school_words

_PLAIN_TRIES = 12  # with plain, everyday words alone, before any word of the list will do
_FULL_TRIES = 60
_HAND = 4  # words weighed for a row
_LAST_HAND = 120  # and for the last row, which has the most to satisfy


class _Stock(NamedTuple):
    """The valid words of one length, and those that may be rows."""

    table: WordTable
    plain_easy: Numbers
    easy: Numbers
    plain_everyday: Numbers
    common: Numbers


class _Draft(NamedTuple):
    """The rows so far, the other words that fit them, and the words that each alone rules out."""

    picks: list[int]
    rivals: Numbers
    witnesses: list[Numbers]


class DeductionMaker:
    """Makes puzzles whose answer is the only word of `dictionary` and `answers` that fits.

    The rows are words that a teacher would write on the board, or the common ones that pass a
    `screen`, if one is given.
    """

    def __init__(
        self, dictionary: Dictionary, answers: Iterable[str] = (), screen: Screen | None = None
    ) -> None:
        self._dictionary = dictionary
        self._answers = tuple(map(str.upper, answers))
        self._screen = screen
        self._stocks: dict[int, _Stock] = {}

    def make(
        self, answer: str, difficulty: Difficulty, seed: int, *, harder_words: bool = True
    ) -> Deduction | None:
        """A puzzle for the answer, or None if the search finds no rows for it.

        An easy one has words that a child reads, and `harder_words` only where those fail.
        """
        answer, difficulty = answer.upper(), checked_difficulty(difficulty)
        if not (length := len(answer)):
            raise PuzzlegenError("the answer is empty.")
        if length not in self._stocks:
            self._stocks[length] = self._stock(length)
        stock = self._stocks[length]
        if answer not in stock.table.number:
            stock = self._stock(length, answer)

        limits = thresholds(difficulty, length)
        stream = random_stream(seed, "deduction", answer, difficulty)
        stages = [(stock.plain_everyday, _PLAIN_TRIES), (stock.common, _FULL_TRIES)]
        if difficulty == "easy" and len(stock.easy):
            easy = [(stock.plain_easy, _PLAIN_TRIES), (stock.easy, _FULL_TRIES)]
            stages = easy + stages if harder_words else easy
        for pool, tries in stages:
            search = _RowSearch(stock.table, pool, answer, limits, stream)
            for _ in range(tries):
                if guesses := search.attempt():
                    rows = (Row(guess, feedback(answer, guess)) for guess in guesses)
                    return Deduction(answer, rows=tuple(sorted(rows, key=_warmth)))
        return None

    def _stock(self, length: int, *extra: str) -> _Stock:
        dictionary, screen = self._dictionary, self._screen
        table = WordTable([*dictionary.words(length), *self._answers, *extra], length)
        common = school_words(dictionary, length, screen)
        easy = list(filter(is_easy, common)) if dictionary is english() else []
        everyday = (word for word in common if dictionary.has(word, Level.EVERYDAY))
        pools = uninflected(easy, dictionary), easy, uninflected(everyday, dictionary), common
        return _Stock(table, *map(table.numbers, pools))


def _warmth(row: Row) -> int:
    """Rows in this order read like a game that closes in on its word."""
    return 2 * row.marks.count(RIGHT) + row.marks.count(ELSEWHERE)


class _RowSearch:
    """Random attempts at one answer. A pick is a word's position in `pool`."""

    def __init__(
        self,
        table: WordTable,
        pool: Numbers,
        answer: str,
        limits: Thresholds,
        stream: random.Random,
    ) -> None:
        self.table, self.limits, self.stream = table, limits, stream
        self.answer = table.number[answer]
        self.pool = pool[pool != self.answer]
        spelling = table.letters[:, self.answer]
        self.letter_count = len(set(answer))
        # What each word would show, as bit sets: the cells in place, and the answer's letters.
        self.places = _bit_sets(table.letters[:, self.pool] == spelling[:, None])
        self.letters = _bit_sets(table.copies[sorted(set(spelling))][:, self.pool] > 0)

    def attempt(self) -> list[str]:
        """Add rows, aiming at a random number of them. Empty at a dead end."""
        # A long word gives so much away that few rows can all be needed.
        roomy = self.limits.helper_rows or self.table.length <= 6
        aim = self.stream.choice((3, 3, 4) if roomy else (2, 3))
        draft = _Draft([], np.delete(self.table.everything, self.answer), [])
        while len(draft.picks) < MOST_ROWS:
            rows_left = aim - len(draft.picks)
            allowed, shortfall = self._prospects(draft.picks)
            if rows_left <= 1 and (done := self._close(draft, allowed & (shortfall == 0))):
                return [self.table.words[word] for word in self.pool[done.picks]]
            if not allowed.any():
                break
            # Each row makes up its share of what the thresholds still ask for.
            pace = max(
                shortfall.max() * (rows_left - 1) // max(rows_left, 1), shortfall[allowed].min()
            )
            hand = self._deal(allowed & (shortfall <= pace), _HAND)
            if not (options := self._extend(draft, hand)):
                break
            draft = min(options, key=lambda option: len(option.rivals) or len(draft.rivals) + 1)
            if not len(draft.rivals) and not self.limits.helper_rows:
                break
        return []

    def _prospects(self, picks: list[int]) -> tuple[NDArray[np.bool_], NDArray[np.int16]]:
        """Which words, as the next row, give away no more than they may; how short each falls."""
        placed = _union_sizes(self.places, picks)
        unseen = self.letter_count - _union_sizes(self.letters, picks)
        limits = self.limits
        allowed = (placed <= limits.placed[-1]) & (unseen >= limits.unseen[0])
        allowed[picks] = False
        too_few_placed = np.maximum(limits.placed[0] - placed, 0)
        return allowed, too_few_placed + np.maximum(unseen - limits.unseen[-1], 0)

    def _close(self, draft: _Draft, suitable: NDArray[np.bool_]) -> _Draft | None:
        """The draft with a last row that rules out every rival."""
        hand = self._deal(suitable, _LAST_HAND)
        hand = hand[~self._spares(hand, draft.rivals).any(axis=1)]
        return next(iter(self._extend(draft, hand[:_HAND])), None)

    def _extend(self, draft: _Draft, hand: Numbers) -> list[_Draft]:
        """The draft with each pick as its next row, unless that leaves a row with no purpose."""
        if not len(hand):
            return []
        spared_rivals = self._spares(hand, draft.rivals)
        spared_witnesses = [self._spares(hand, words) for words in draft.witnesses]
        options = []
        for n, pick in enumerate(hand):
            witnesses = []
            if not self.limits.helper_rows:
                pairs = zip(draft.witnesses, spared_witnesses, strict=True)
                witnesses = [words[spared[n]] for words, spared in pairs]
                witnesses.append(draft.rivals[~spared_rivals[n]])
            if all(map(len, witnesses)):
                rivals = draft.rivals[spared_rivals[n]]
                options.append(_Draft([*draft.picks, pick], rivals, witnesses))
        return options

    def _deal(self, eligible: NDArray[np.bool_], size: int) -> Numbers:
        picks = np.flatnonzero(eligible)
        return picks[self.stream.sample(range(len(picks)), min(size, len(picks)))]

    def _spares(self, hand: Numbers, words: Numbers) -> NDArray[np.bool_]:
        """For each pick, which of the words fit its row."""
        replies = self.table.replies(self.pool[hand], np.append(words, self.answer))
        return np.asarray(replies[:, :-1] == replies[:, -1:])


def _bit_sets(flags: NDArray[np.bool_]) -> NDArray[np.int64]:
    """Each column as one number."""
    return np.asarray((1 << np.arange(len(flags))) @ flags)


def _union_sizes(bit_sets: NDArray[np.int64], picks: list[int]) -> NDArray[np.int16]:
    """The size of each set, once joined with those that are already picked."""
    unions = bit_sets | np.bitwise_or.reduce(bit_sets[picks])
    return np.asarray(np.bitwise_count(unions), np.int16)

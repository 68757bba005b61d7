"""Word deduction puzzles in number: a run with no repeated answer, and copies for a class."""

from collections.abc import Collection, Sequence
from functools import partial
from itertools import chain, count, islice
from typing import TYPE_CHECKING

from puzzlegen.batches import batched
from puzzlegen.context import Context
from puzzlegen.document import Difficulty
from puzzlegen.errors import PuzzlegenError
from puzzlegen.seeds import derive_seed, random_stream, shuffles
from puzzlegen.wordle.game_words import GameWords
from puzzlegen.wordle.puzzle import Deduction

if TYPE_CHECKING:
    from puzzlegen.wordle.deduction import DeductionMaker

_TASK_SIZE = 50  # puzzles: enough to be worth a process's start
_TRIES_FOR_NEW_ROWS = 4
_MOST_NAMED = 20

Wanted = tuple[str, int]  # an answer, and the seed for its rows


class Deductions:
    def __init__(self, words: GameWords, difficulty: Difficulty) -> None:
        from puzzlegen.wordle.deduction import DeductionMaker  # it loads NumPy

        self._words, self._difficulty = words, difficulty
        self._maker = DeductionMaker(words.dictionary, words.answers)

    def run(
        self, wanted: int, seed: int, context: Context, taken: Collection[str] = ()
    ) -> list[Deduction]:
        """Fewer than were wanted, if the answers run out."""
        pool = [word for word in self._words.answers if word not in taken]
        answers = iter(random_stream(seed, "answers").sample(pool, len(pool)))
        puzzles: list[Deduction] = []
        failed = []
        while orders := [(answer, seed) for answer in islice(answers, wanted - len(puzzles))]:
            made = self._make(orders, context.during(len(puzzles) / wanted, 1))
            puzzles += filter(None, made)
            failed += [answer for (answer, _), each in zip(orders, made, strict=True) if not each]
        if failed:
            more = f" and {len(failed) - _MOST_NAMED:,} more" if failed[_MOST_NAMED:] else ""
            context.notify(
                f"skipped {', '.join(failed[:_MOST_NAMED])}{more}: found no {self._difficulty} "
                "rows that leave only that word."
            )
        if pool and not puzzles:
            raise PuzzlegenError(
                "no answer could be made unique. Try another difficulty, "
                "or a --dictionary in the answers' language."
            )
        return puzzles

    def copies(
        self, first: Sequence[Deduction], copies: int, seed: int, context: Context
    ) -> list[list[Deduction]]:
        """The same answers, with other rows and in another order."""
        versions = {puzzle.answer: [puzzle] for puzzle in first}
        seeds = (derive_seed(seed, "copy", number) for number in count())
        for attempt in range(_TRIES_FOR_NEW_ROWS):
            orders = [
                (a, next(seeds)) for a, have in versions.items() for _ in range(copies - len(have))
            ]
            for puzzle in filter(None, self._make(orders, context.during(bool(attempt), 1))):
                if all(set(puzzle.rows) != set(other.rows) for other in versions[puzzle.answer]):
                    versions[puzzle.answer].append(puzzle)
        if short := [answer for answer, have in versions.items() if len(have) < copies]:
            context.notify(f"Some sheets have the same rows for {', '.join(short[:_MOST_NAMED])}.")
        return [
            [versions[answer][number % len(versions[answer])] for answer in order]
            for number, order in enumerate(shuffles(list(versions), copies, seed))
        ]

    def _make(self, orders: Sequence[Wanted], context: Context) -> list[Deduction | None]:
        batches = batched(orders, _TASK_SIZE)
        tasks = [partial(_make_batch, self._maker, self._difficulty, batch) for batch in batches]
        return list(chain.from_iterable(context.run(tasks, context.progress)))


def _make_batch(
    maker: "DeductionMaker", difficulty: Difficulty, orders: Sequence[Wanted]
) -> list[Deduction | None]:
    return [maker.make(answer, difficulty, seed) for answer, seed in orders]

"""Word deduction puzzles in number: a run with no repeated answer, and copies for a class."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, count, islice
from typing import TYPE_CHECKING, NamedTuple

from puzzlegen.batches import batched
from puzzlegen.context import Context
from puzzlegen.document import Difficulty
from puzzlegen.errors import PuzzlegenError
from puzzlegen.notices import Notice, Notify
from puzzlegen.seeds import derive_seed, random_stream, shuffles
from puzzlegen.wordle.game_words import GameWords
from puzzlegen.wordle.puzzle import Deduction
from puzzlegen.words import english
from puzzlegen.words.school import is_easy

if TYPE_CHECKING:
    from puzzlegen.wordle.deduction import DeductionMaker

_TASK_SIZE = 150  # puzzles: enough to be worth a process's start
_TRIES_FOR_NEW_ROWS = 4
_MOST_NAMED = 20
_NEAREST: dict[Difficulty, tuple[Difficulty, ...]] = {
    "easy": ("medium", "hard"),
    "medium": ("easy", "hard"),
    "hard": ("medium", "easy"),
}


class _Wanted(NamedTuple):
    answer: str
    seed: int  # for its rows
    harder_words: bool


class Deductions:
    """`own_answers` says that the user chose them, so they are neither graded nor screened.

    With `any_level`, an answer that has no rows of this difficulty gets those of the nearest.
    """

    def __init__(
        self,
        words: GameWords,
        difficulty: Difficulty,
        *,
        own_answers: bool,
        bank: bool,
        any_level: bool = False,
    ) -> None:
        from puzzlegen.wordle.deduction import DeductionMaker  # it loads NumPy

        self._words = words
        self._levels = (difficulty, *_NEAREST[difficulty]) if any_level else (difficulty,)
        self._maker = DeductionMaker(words.plain_dictionary, words.answers)
        self._own_answers, self._bank = own_answers, bank
        self._for_children = difficulty == "easy" and words.plain_dictionary is english()

    def run(
        self, wanted: int, seed: int, context: Context, taken: Collection[str] = ()
    ) -> list[Deduction]:
        """Fewer than were wanted, if the answers run out."""
        pool = [word for word in self._words.answers if word not in taken]
        answers = random_stream(seed, "answers").sample(pool, len(pool))
        puzzles: list[Deduction] = []

        def try_in_turn(words: Iterable[str], *, harder_words: bool) -> list[str]:
            """Adds puzzles until there are enough, and gives the answers that failed."""
            queue, failed = (_Wanted(word, seed, harder_words) for word in words), []
            while orders := list(islice(queue, wanted - len(puzzles))):
                made = self._make(orders, context.during(len(puzzles) / wanted, 1))
                puzzles.extend(filter(None, made))
                failed += [x.answer for x, each in zip(orders, made, strict=True) if not each]
            return failed

        if self._for_children and not self._own_answers:
            left_over = try_in_turn(filter(is_easy, answers), harder_words=False)
            answers = left_over + [word for word in answers if not is_easy(word)]
        failed = try_in_turn(answers, harder_words=True)
        if failed and self._own_answers:  # of ours, another is simply drawn
            failed.sort()
            rows = "rows" if self._levels[1:] else f"{self._levels[0]} rows"
            more = f" and {len(failed) - _MOST_NAMED:,} more" if failed[_MOST_NAMED:] else ""
            message = "skipped {words}{more}: found no {rows} that leave only that word."
            context.notify(
                Notice("skipped", message, words=failed[:_MOST_NAMED], more=more, rows=rows)
            )
        if pool and not puzzles:
            message = (
                "no answer could be made unique. Try another difficulty, "
                "or a {--dictionary} in the answers' language."
            )
            raise PuzzlegenError(Notice("no-puzzle", message))
        return puzzles

    def copies(
        self, first: Sequence[Deduction], copies: int, seed: int, context: Context
    ) -> list[list[Deduction]]:
        """The same answers, with other rows and in another order."""
        versions = {puzzle.answer: [puzzle] for puzzle in first}
        seeds = (derive_seed(seed, "copy", number) for number in count())
        for attempt in range(_TRIES_FOR_NEW_ROWS):
            is_last = attempt == _TRIES_FOR_NEW_ROWS - 1
            orders = [
                _Wanted(answer, next(seeds), is_last or self._has_harder_words(have[0]))
                for answer, have in versions.items()
                for _ in range(copies - len(have))
            ]
            for puzzle in filter(None, self._make(orders, context.during(bool(attempt), 1))):
                if all(set(puzzle.rows) != set(other.rows) for other in versions[puzzle.answer]):
                    versions[puzzle.answer].append(puzzle)
        if short := [answer for answer, have in versions.items() if len(have) < copies]:
            message = "Some sheets have the same rows for {words}."
            context.notify(Notice("same-rows", message, words=short[:_MOST_NAMED]))
        return [
            [versions[answer][number % len(versions[answer])] for answer in order]
            for number, order in enumerate(shuffles(list(versions), copies, seed))
        ]

    def tell_of_harder_words(self, puzzles: Iterable[Deduction], notify: Notify) -> None:
        lengths = sorted({len(each.answer) for each in puzzles if self._has_harder_words(each)})
        if lengths:
            message = (
                "There are too few easy words of {lengths} letters, "
                "so some puzzles have harder ones."
            )
            notify(Notice("harder-words", message, lengths=" or ".join(map(str, lengths))))

    def _has_harder_words(self, puzzle: Deduction) -> bool:
        chosen = [row.guess for row in puzzle.rows] + ([] if self._own_answers else [puzzle.answer])
        return self._for_children and not all(map(is_easy, chosen))

    def _make(self, orders: Sequence[_Wanted], context: Context) -> list[Deduction | None]:
        batches = batched(orders, _TASK_SIZE)
        tasks = [partial(_make_batch, self._maker, self._levels, batch) for batch in batches]
        made = chain.from_iterable(context.run(tasks, context.progress))
        return [puzzle and replace(puzzle, in_bank=self._bank) for puzzle in made]


def _make_batch(
    maker: "DeductionMaker", levels: Sequence[Difficulty], orders: Sequence[_Wanted]
) -> list[Deduction | None]:
    def make(order: _Wanted) -> Deduction | None:
        answer, seed, harder_words = order
        tries = (maker.make(answer, level, seed, harder_words=harder_words) for level in levels)
        return next(filter(None, tries), None)

    return list(map(make, orders))

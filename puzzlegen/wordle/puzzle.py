"""A Wordle for pencil and paper, and the two measures that grade it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple, get_args

from puzzlegen.document import Difficulty
from puzzlegen.errors import PuzzlegenError
from puzzlegen.text import quoted
from puzzlegen.wordle.marks import RIGHT, Row
from puzzlegen.words.word import Word

FEWEST_ROWS, MOST_ROWS = 2, 5


def checked_difficulty(name: str) -> Difficulty:
    """The difficulty of that name, in either case."""
    difficulties: tuple[Difficulty, ...] = get_args(Difficulty)
    for difficulty in difficulties:
        if difficulty == str(name).strip().lower():
            return difficulty
    raise PuzzlegenError(f"the difficulty is easy, medium or hard, not {quoted(str(name))}.")


@dataclass(frozen=True)
class Deduction:
    """Guesses with their marks, and the one word that fits them, which a word bank may list."""

    answer: str
    rows: tuple[Row, ...]
    in_bank: bool = False
    written: str = field(default="", compare=False)  # the answer as the user's list has it

    def printed(self, lowercase: bool = False) -> str:
        return Word(self.answer, written=self.written).printed(lowercase)

    @property
    def placed(self) -> int:
        """How many of the answer's cells some row shows in place."""
        columns = zip(*(row.marks for row in self.rows), strict=True)
        return sum(RIGHT in column for column in columns)

    @property
    def unseen(self) -> int:
        """How many different letters of the answer no row has: they are left to elimination."""
        return len(set(self.answer).difference(*(row.guess for row in self.rows)))


def bank_of(puzzles: Iterable[Deduction]) -> list[Word]:
    """Each word once, though a long section may repeat an answer."""
    return list(
        {x.answer: Word(x.answer, written=x.written) for x in puzzles if x.in_bank}.values()
    )


class Thresholds(NamedTuple):
    """The values that each measure may take, and whether a row may be there only to help."""

    placed: range
    unseen: range
    helper_rows: bool


def thresholds(difficulty: Difficulty, length: int) -> Thresholds:
    """What a difficulty means. The three ranges of `placed` never overlap."""
    quarter, half = length // 4, length // 2
    return {
        "easy": Thresholds(range(half + 1, length), range(1), helper_rows=True),
        "medium": Thresholds(range(quarter + 1, half + 1), range(quarter + 1), helper_rows=False),
        "hard": Thresholds(range(quarter + 1), range(1, quarter + 2), helper_rows=False),
    }[difficulty]

"""A Wordle for pencil and paper, and the two measures that grade it."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self, get_args

from puzzlegen.document import Difficulty
from puzzlegen.errors import PuzzlegenError
from puzzlegen.notices import Notify
from puzzlegen.text import quoted
from puzzlegen.wordle.marks import RIGHT, Row, feedback
from puzzlegen.words.word import SPARSE, Word

FEWEST_ROWS, MOST_ROWS = 2, 5
_LONGEST = 20


def checked_difficulty(name: str) -> Difficulty:
    """The difficulty of that name, in either case."""
    difficulties: tuple[Difficulty, ...] = get_args(Difficulty)
    for difficulty in difficulties:
        if difficulty == str(name).strip().lower():
            return difficulty
    raise PuzzlegenError(f"the difficulty is easy, medium or hard, not {quoted(str(name))}.")


@dataclass(frozen=True)
class Deduction(Word):
    """Guesses with their marks, and the one word that fits them, which a word bank may list."""

    clue: str = field(default="", kw_only=True, metadata=SPARSE)
    phrase: str = field(default="", kw_only=True, metadata=SPARSE)
    rows: tuple[Row, ...] = ()
    in_bank: bool = field(default=False, metadata=SPARSE | {"alias": "bank"})

    def checked(self, notify: Notify) -> Self:
        rows = tuple(Row(guess.replace("ß", "ẞ").upper(), marks) for guess, marks in self.rows)
        if not (1 <= len(rows) <= MOST_ROWS and len(self.answer) <= _LONGEST):
            raise ValueError(f"it should have 1 to {MOST_ROWS} rows, of up to {_LONGEST} letters")
        for guess, marks in rows:
            if guess == self.answer:
                raise ValueError(f"the answer {self.answer} is one of the rows")
            if len(guess) != len(self.answer) or not guess.isalnum():
                raise ValueError(f"{quoted(guess)} is not as long as the answer {self.answer}")
            if marks != (right := feedback(self.answer, guess)):
                raise ValueError(f"the marks for {guess} are {right}, not {quoted(marks)}")
        return replace(self, rows=rows)

    @property
    def placed(self) -> int:
        """How many of the answer's cells some row shows in place."""
        columns = zip(*(row.marks for row in self.rows), strict=True)
        return sum(RIGHT in column for column in columns)

    @property
    def unseen(self) -> int:
        """How many different letters of the answer no row has: they are left to elimination."""
        return len(set(self.answer).difference(*(row.guess for row in self.rows)))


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

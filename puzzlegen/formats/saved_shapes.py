"""Format 1 of a saved file, and the checks that each puzzle in it must pass."""

from typing import Annotated, Generic, Literal, Self, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

from puzzlegen.crossword import Cell, Crossword, Direction, Entry, Skipped
from puzzlegen.crossword.model import ClueStyle
from puzzlegen.crossword.options import LARGEST_SIDE, MOST_WORDS
from puzzlegen.crossword.validity import first_fault
from puzzlegen.limits import LONGEST_NAME, LONGEST_TITLE
from puzzlegen.match import MatchPuzzle
from puzzlegen.text import quoted, tidy
from puzzlegen.wordle import Deduction, Row, feedback
from puzzlegen.wordle.puzzle import MOST_ROWS, Difficulty

_LONGEST_CLUE = 100_000
_LONGEST_GUESS = 20
_MOST_EXAMPLES = 16


def _letters(text: str) -> str:
    if not (letters := tidy(text).upper()).isalpha():
        raise ValueError(f"{quoted(text)} should be letters only")
    return letters


Text = Annotated[str, AfterValidator(tidy)]
Letters = Annotated[str, Field(min_length=2, max_length=LARGEST_SIDE), AfterValidator(_letters)]
Guess = Annotated[Letters, Field(max_length=_LONGEST_GUESS)]
Side = Annotated[int, Field(ge=1, le=LARGEST_SIDE)]


class _Shape(BaseModel):
    model_config = ConfigDict(strict=True)


class _OnSheet(_Shape):
    """Neighbouring puzzles with one code are one sheet of a class set."""

    code: Annotated[Text, Field(max_length=12)] = ""
    name: Annotated[Text, Field(max_length=LONGEST_NAME)] = ""


class SavedEntry(_Shape):
    answer: Letters
    clue: Annotated[Text, Field(max_length=_LONGEST_CLUE)]
    column: int
    row: int
    direction: Annotated[Literal["across", "down"], BeforeValidator(lambda x: str(x).lower())]
    style: ClueStyle | None = None
    phrase: Text = ""

    def restore(self) -> Entry:
        if self.phrase and "".join(filter(str.isalpha, self.phrase.upper())) != self.answer:
            raise ValueError(f"the phrase {quoted(self.phrase)} does not spell {self.answer}")
        if not self.clue and self.style not in (None, "bank"):
            raise ValueError(f"{self.answer} has no clue")
        # The clue decides the style, so that an anagram can be rewritten by hand.
        style: ClueStyle = "written" if self.clue else "bank"
        if self.style != "written" and sorted(self.clue) == sorted(self.answer):
            style = "anagram"
        direction = Direction(self.direction)
        return Entry(self.answer, self.clue, self.column, self.row, direction, style, self.phrase)


class SavedSkip(_Shape):
    word: Annotated[Text, Field(max_length=4 * LARGEST_SIDE)]
    reason: Annotated[Text, Field(max_length=LONGEST_TITLE)] = "it was not placed"


class SavedHint(_Shape):
    column: int
    row: int


class SavedCrossword(_OnSheet):
    width: Side
    height: Side
    entries: Annotated[list[SavedEntry], Field(min_length=1, max_length=MOST_WORDS)]
    skipped: list[
        Annotated[SavedSkip, BeforeValidator(lambda x: {"word": x} if isinstance(x, str) else x)]
    ] = []
    hints: list[SavedHint] = []

    @classmethod
    def of(cls, puzzle: Crossword) -> Self:
        return cls(
            width=puzzle.width,
            height=puzzle.height,
            entries=[SavedEntry(**vars(entry)) for entry in puzzle.entries],
            skipped=[SavedSkip(**vars(word)) for word in puzzle.skipped],
            hints=[SavedHint(**cell._asdict()) for cell in puzzle.hints],
        )

    def restore(self) -> Crossword:
        puzzle = Crossword(
            self.width,
            self.height,
            tuple(entry.restore() for entry in self.entries),
            tuple(Skipped(each.word, each.reason) for each in self.skipped),
            tuple(dict.fromkeys(Cell(hint.column, hint.row) for hint in self.hints)),
        )
        if fault := first_fault(puzzle):
            raise ValueError(fault)
        return puzzle


class SavedRow(_Shape):
    guess: Guess
    marks: str


class SavedDeduction(_OnSheet):
    answer: Guess
    rows: Annotated[list[SavedRow], Field(min_length=1, max_length=MOST_ROWS)]

    @classmethod
    def of(cls, puzzle: Deduction) -> Self:
        return cls(answer=puzzle.answer, rows=[SavedRow(**row._asdict()) for row in puzzle.rows])

    def restore(self) -> Deduction:
        for row in self.rows:
            if row.guess == self.answer:
                raise ValueError(f"the answer {self.answer} is one of the rows")
            if len(row.guess) != len(self.answer):
                raise ValueError(f"{row.guess} is not as long as the answer {self.answer}")
            if row.marks != (marks := feedback(self.answer, row.guess)):
                raise ValueError(f"the marks for {row.guess} are {marks}, not {quoted(row.marks)}")
        return Deduction(self.answer, tuple(Row(row.guess, row.marks) for row in self.rows))


class SavedMatch(_OnSheet):
    pattern: Annotated[Letters, Field(min_length=3, max_length=3)]
    examples: Annotated[list[Guess], Field(min_length=1, max_length=_MOST_EXAMPLES)]
    words: Annotated[list[Letters], Field(min_length=1)]
    targets: Annotated[list[Annotated[int, Field(ge=0, le=999)]], Field(min_length=3, max_length=3)]

    @classmethod
    def of(cls, puzzle: MatchPuzzle) -> Self:
        return cls(
            pattern=puzzle.pattern,
            examples=list(puzzle.examples),
            words=list(puzzle.words),
            targets=list(puzzle.targets),
        )

    def restore(self) -> MatchPuzzle:
        for word in self.examples + self.words:
            if self.pattern not in word:
                raise ValueError(f"{word} does not contain {self.pattern}")
        good, great, expert = self.targets
        examples, words = tuple(self.examples), tuple(self.words)
        return MatchPuzzle(self.pattern, examples, words, (good, great, expert))


SavedPuzzle = SavedCrossword | SavedDeduction | SavedMatch
S = TypeVar("S", bound=SavedPuzzle)


class SavedFile(_Shape, Generic[S]):
    format: int
    kind: str
    title: Annotated[Text, Field(max_length=LONGEST_TITLE)] | None = None
    lang: str | None = None
    seed: int | None = None
    difficulty: Difficulty | None = None
    puzzles: Annotated[list[S], Field(min_length=1)]

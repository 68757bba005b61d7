"""The rules of one game of Wordle."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace

from puzzlegen.errors import PuzzlegenError
from puzzlegen.text import counted, quoted
from puzzlegen.wordle.marks import ABSENT, ELSEWHERE, RIGHT, Row, feedback
from puzzlegen.words import Dictionary

DEFAULT_ATTEMPTS = 6
MOST_ATTEMPTS = 100


class GuessError(PuzzlegenError):
    """A guess that the rules refuse. It costs no attempt."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


@dataclass(frozen=True)
class Game:
    """A game so far. Words are kept in upper case, and `guess` gives the game that follows."""

    secret: str
    attempts: int = DEFAULT_ATTEMPTS
    hard: bool = False
    guesses: tuple[str, ...] = ()
    resigned: bool = False

    def __post_init__(self) -> None:
        object.__setattr__(self, "secret", self.secret.upper())
        object.__setattr__(self, "guesses", tuple(map(str.upper, self.guesses)))

    @property
    def rows(self) -> tuple[Row, ...]:
        return tuple(Row(guess, feedback(self.secret, guess)) for guess in self.guesses)

    @property
    def won(self) -> bool:
        return self.secret in self.guesses

    @property
    def over(self) -> bool:
        return self.won or self.resigned or len(self.guesses) >= self.attempts

    @property
    def won_in(self) -> int | None:
        """The number of guesses that the win took."""
        return len(self.guesses) if self.won else None

    @property
    def points(self) -> int:
        """Summed over games, this is wins x (attempts allowed + 1 - mean attempts in wins)."""
        return self.attempts + 1 - len(self.guesses) if self.won else 0

    def guess(self, word: str, dictionary: Dictionary) -> "Game":
        word = word.upper()
        if self.over:
            raise GuessError("game_over", "This game is over.")
        if len(word) != len(self.secret):
            raise GuessError(
                "wrong_length",
                f"Wrong length: the word has {len(self.secret)} letters, "
                f"and {quoted(word)} has {len(word)}.",
            )
        if word != self.secret and word not in dictionary:
            raise GuessError("unknown_word", f"Unknown word: {quoted(word)} is not in the list.")
        if self.hard and (hint := _ignored_hint(word, self.rows)):
            raise GuessError("ignored_hint", f"Hard mode: {hint}.")
        return replace(self, guesses=(*self.guesses, word))

    def resign(self) -> "Game":
        return self if self.over else replace(self, resigned=True)


def letter_marks(rows: Iterable[Row]) -> dict[str, str]:
    """The best mark that each guessed letter has earned."""
    marked = [pair for row in rows for pair in zip(row.guess, row.marks, strict=True)]
    return dict(sorted(marked, key=lambda pair: (ABSENT, ELSEWHERE, RIGHT).index(pair[1])))


def _ignored_hint(word: str, rows: Iterable[Row]) -> str | None:
    """Letters found in place must stay there, and letters found elsewhere must be used."""
    needed: Counter[str] = Counter()
    for guess, marks in rows:
        for place, (letter, mark) in enumerate(zip(guess, marks, strict=True)):
            if mark == RIGHT and word[place] != letter:
                return f"letter {place + 1} must be {letter}"
        needed |= Counter(g for g, mark in zip(guess, marks, strict=True) if mark != ABSENT)
    for letter in needed - Counter(word):
        times = f" {counted(needed[letter], 'time')}" if needed[letter] > 1 else ""
        return f"the guess must contain {letter}{times}"
    return None

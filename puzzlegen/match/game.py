"""The rules, for one player or several."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import lru_cache

from puzzlegen.errors import PuzzlegenError
from puzzlegen.text import quoted, tidy
from puzzlegen.words import Dictionary, Screen, is_rude

PATTERN_LENGTH = 3

_REMEMBERED_PATTERNS = 256


def checked_pattern(text: str) -> str:
    """The text as an upper-case pattern, or an error that says why it is not one."""
    pattern = tidy(text).upper()
    if len(pattern) != PATTERN_LENGTH or not pattern.isalpha():
        fault = f", not {quoted(text)}" if pattern else ""
        raise PuzzlegenError(f"A pattern is exactly three letters, such as ATE{fault}.")
    return pattern


class Verdict(StrEnum):
    """What came of a submitted word."""

    FOUND = "found"
    EMPTY = "empty"
    REPEATED = "repeated"
    TAKEN = "taken"
    LACKS_PATTERN = "lacks_pattern"
    UNKNOWN = "unknown"

    @property
    def points(self) -> int:
        return {Verdict.FOUND: 1, Verdict.LACKS_PATTERN: -1, Verdict.UNKNOWN: -1}.get(self, 0)


@dataclass(frozen=True)
class MatchGame:
    """Players are numbered from 0. `finders` says who found each word first."""

    pattern: str
    scores: tuple[int, ...] = (0,)
    finders: Mapping[str, int] = field(default_factory=dict)

    def __post_init__(self) -> None:
        object.__setattr__(self, "pattern", self.pattern.upper())

    def with_new_player(self) -> "MatchGame":
        return replace(self, scores=(*self.scores, 0))

    def found_by(self, player: int = 0) -> list[str]:
        return [word for word, finder in self.finders.items() if finder == player]

    def submit(
        self, word: str, dictionary: Dictionary, *, player: int = 0
    ) -> tuple["MatchGame", Verdict]:
        if not -len(self.scores) <= player < len(self.scores):
            raise PuzzlegenError(f"this game has no player {player}.")
        word = word.upper()
        verdict = self._judge(word, dictionary, player)
        scores = list(self.scores)
        scores[player] += verdict.points
        finders = {**self.finders, word: player} if verdict is Verdict.FOUND else self.finders
        return replace(self, scores=tuple(scores), finders=finders), verdict

    def _judge(self, word: str, dictionary: Dictionary, player: int) -> Verdict:
        if not word:
            return Verdict.EMPTY
        if word in self.finders:
            return Verdict.REPEATED if self.finders[word] == player else Verdict.TAKEN
        if self.pattern not in word:
            return Verdict.LACKS_PATTERN
        return Verdict.FOUND if word in dictionary else Verdict.UNKNOWN


class WordFinder:
    """Starts games on a dictionary, and lists the words that they could find."""

    def __init__(self, dictionary: Dictionary, *, screen: Screen = is_rude) -> None:
        self.dictionary = dictionary
        self._words = dictionary.words()
        self._screen = screen
        self._remembered = lru_cache(_REMEMBERED_PATTERNS)(self._search)

    def start(self, pattern: str) -> MatchGame:
        pattern = checked_pattern(pattern)
        if not self.matches(pattern):
            raise PuzzlegenError(f"No word contains {pattern}. Choose another pattern.")
        return MatchGame(pattern)

    def matches(self, pattern: str) -> tuple[str, ...]:
        """The valid words with the pattern, screened and in alphabetical order."""
        return self._remembered(pattern.upper())

    def _search(self, pattern: str) -> tuple[str, ...]:
        return tuple([word for word in self._words if pattern in word and not self._screen(word)])

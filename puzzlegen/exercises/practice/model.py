"""A sheet for learning to spell a list."""

from dataclasses import dataclass
from typing import Literal

from puzzlegen.exercises.levels import Difficulty
from puzzlegen.words import Word

Start = Literal["trace", "copy", "write"]

# What a pupil does first with each word. To "write" is to write it from memory.
STARTS: dict[Difficulty, Start] = {"easy": "trace", "medium": "copy", "hard": "write"}


@dataclass(frozen=True)
class Practice:
    """The words keep the list's order, which often groups them by their spelling."""

    words: tuple[Word, ...]
    start: Start = "copy"
    first_letters: bool = False

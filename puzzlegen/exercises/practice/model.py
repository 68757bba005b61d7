"""A sheet for learning to spell a list."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from puzzlegen.document import Difficulty
from puzzlegen.words import Word

Start = Literal["trace", "copy", "write"]


class Help(NamedTuple):
    start: Start  # what a pupil does first with each word. To "write" is to write from memory.
    first_letters: bool


LEVELS: dict[Difficulty, Help] = {
    "easy": Help("trace", first_letters=True),
    "medium": Help("copy", first_letters=False),
    "hard": Help("write", first_letters=False),
}


@dataclass(frozen=True)
class Practice:
    """The words keep the list's order, which often groups them by their spelling."""

    words: tuple[Word, ...]
    start: Start = "copy"
    first_letters: bool = False

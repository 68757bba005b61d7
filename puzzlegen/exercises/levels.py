"""The three levels. What each one changes is in its kind's maker, and in docs/exercises.md."""

from typing import Literal

Difficulty = Literal["easy", "medium", "hard"]


def chosen(choice: bool | None, by_level: bool) -> bool:
    """A user's own choice of help comes before the level's."""
    return by_level if choice is None else choice

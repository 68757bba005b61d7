"""The word of the day."""

from collections.abc import Iterable
from datetime import date

from puzzlegen.errors import PuzzlegenError
from puzzlegen.seeds import derive_seed


def daily_word(answers: Iterable[str], day: date) -> str:
    """The same word for everyone with these answers, in whatever order they are listed.

    The days walk round one fixed shuffle, so no word returns before all others have been used.
    """
    cycle = sorted(set(answers), key=lambda word: (derive_seed(0, "daily", word), word))
    if not cycle:
        raise PuzzlegenError("there is no word to choose from.")
    return cycle[day.toordinal() % len(cycle)]

"""The one feedback rule that every Wordle feature uses."""

from collections.abc import Iterable
from typing import NamedTuple

RIGHT, ELSEWHERE, ABSENT = "+|/"


class Row(NamedTuple):
    """A guess and the marks that it earned."""

    guess: str
    marks: str


def feedback(secret: str, guess: str) -> str:
    """The marks for a guess: "+" in place, "|" elsewhere, "/" absent.

    Each letter of the secret earns one mark at most: those in place first, then from the left.

    >>> feedback("THOSE", "GEESE"), feedback("DREAD", "ADDED"), feedback("FLOAT", "BALSA")
    ('///++', '||/|+', '/||//')
    """
    unmatched = [s for s, g in zip(secret, guess, strict=True) if s != g]
    marks = []
    for s, g in zip(secret, guess, strict=True):
        if s == g:
            marks.append(RIGHT)
        elif g in unmatched:
            unmatched.remove(g)
            marks.append(ELSEWHERE)
        else:
            marks.append(ABSENT)
    return "".join(marks)


def fits(word: str, rows: Iterable[Row]) -> bool:
    """Whether the word, as the secret, would have given these marks."""
    return all(feedback(word, guess) == marks for guess, marks in rows)

"""The one feedback rule that every Wordle feature uses."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from puzzlegen.errors import PuzzlegenError
from puzzlegen.text import counted, quoted

RIGHT, ELSEWHERE, ABSENT = "+|/"


class Row(NamedTuple):
    """A guess and the marks that it earned."""

    guess: str
    marks: str


def feedback(secret: str, guess: str) -> str:
    """The marks for a guess: "+" in place, "|" elsewhere, "/" absent.

    Each letter of the secret earns one mark at most: those in place first, then from the left.
    Words may be in either case. Codes such as wordcheck's aB_3 or aBc are taken exactly.

    >>> feedback("THOSE", "GEESE"), feedback("DREAD", "ADDED"), feedback("FLOAT", "BALSA")
    ('///++', '||/|+', '/||//')
    """
    if len(guess) != len(secret):
        letters = counted(len(guess), "letter")
        raise PuzzlegenError(f"{quoted(guess)} has {letters}, but the word has {len(secret)}.")
    if (secret + guess).isupper() or not (_is_a_word(secret) and _is_a_word(guess)):
        return exact_feedback(secret, guess)
    # Letter by letter, as ß in capitals would take two places.
    return exact_feedback([*map(str.upper, secret)], [*map(str.upper, guess)])


def exact_feedback(secret: Sequence[str], guess: Sequence[str]) -> str:
    """The rule itself, for two words of one length, in which a and A are different letters."""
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
    for guess, marks in rows:
        check_marks(guess, marks)
        if len(word) != len(guess) or feedback(word, guess) != marks:
            return False
    return True


def check_marks(guess: str, marks: str) -> None:
    if len(marks) != len(guess) or marks.strip(RIGHT + ELSEWHERE + ABSENT):
        raise PuzzlegenError(f"{quoted(guess)} needs one mark, +, | or /, for each letter.")


def _is_a_word(text: str) -> bool:
    is_cased_as_one = text.isupper() or text.islower() or text.istitle()
    return text.isalpha() and (is_cased_as_one or not text.isascii())

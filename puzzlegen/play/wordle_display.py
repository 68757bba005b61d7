"""Wordle as text. Colour is only ever added to marks that are there without it."""

from collections.abc import Sequence
from itertools import dropwhile
from typing import NamedTuple

from rich.text import Text

from puzzlegen.text import counted
from puzzlegen.wordle.game import letter_marks
from puzzlegen.wordle.marks import ABSENT, ELSEWHERE, RIGHT, Row
from puzzlegen.wordle.statistics import Statistics


class _Look(NamedTuple):
    sign: str
    style: str
    square: str


_LOOKS = {
    RIGHT: _Look("+", "black on green", "🟩"),
    ELSEWHERE: _Look("?", "black on yellow", "🟨"),
    ABSENT: _Look("X", "bright_white on bright_black", "⬛"),
}
_MARKS = {look.sign: mark for mark, look in _LOOKS.items()}
_LONGEST_BAR = 30

LEGEND = "+ right place   ? elsewhere   X absent"


def to_signs(marks: str) -> str:
    """The rules' "+|/" as the "+?X" that players see."""
    return "".join(_LOOKS[mark].sign for mark in marks)


def from_signs(signs: str) -> str:
    return "".join(_MARKS[sign] for sign in signs)


def squares(marks: str) -> str:
    return "".join(_LOOKS[mark].square for mark in marks)


def challenge(length: int, attempts: int) -> str:
    return f"Guess the word: {length} letters, {counted(attempts, 'attempt')}.\n{LEGEND}"


def tiles(row: Row, number: int, attempts: int) -> Text:
    line = Text(f"{number:>{len(str(attempts))}}/{attempts}  ")
    for letter, mark in zip(row.guess, row.marks, strict=True):
        line.append(f" {letter} ", _LOOKS[mark].style)
    return line.append(f"  {to_signs(row.marks)}")


def letter_board(rows: Sequence[Row], alphabet: str) -> Text:
    """The alphabet, with the best mark so far below each letter that has been tried."""
    best = letter_marks(rows)
    letters, signs = Text(), Text()
    for letter in [*alphabet, *sorted(best.keys() - set(alphabet))]:
        look = _LOOKS[best[letter]] if letter in best else _Look(" ", "", "")
        letters.append(letter, look.style).append(" ")
        signs.append(f"{look.sign} ")
    letters.rstrip()
    signs.rstrip()
    return Text("\n").join([letters, signs])


def progress(rows: Sequence[Row], attempts: int, *, seen: int, alphabet: str | None) -> Text:
    """The rows after the first `seen`, and the letter board if there is an alphabet."""
    lines = [tiles(row, number, attempts) for number, row in enumerate(rows, 1)][seen:]
    if alphabet is not None:
        lines += [Text(), letter_board(rows, alphabet), Text()]
    return Text("\n").join(lines)


def outcome(secret: str, won_in: int | None) -> str:
    if won_in is None:
        return f"You lost. The word was {secret}."
    return f"You won in {counted(won_in, 'guess', 'guesses')}! The word was {secret}."


def statistics_chart(statistics: Statistics, attempts: int) -> str:
    counts = [*statistics.distribution, *[0] * (attempts - len(statistics.distribution))]
    scale = min(1.0, _LONGEST_BAR / max(*counts, 1))
    lines = [
        f"Played: {statistics.played}",
        f"Won: {statistics.percent_won}%",
        f"Current streak: {statistics.current_streak}",
        f"Longest streak: {statistics.longest_streak}",
        "Guess distribution:",
    ]
    for guesses, wins in enumerate(counts, 1):
        bar = "█" * max(1, round(wins * scale)) + " " if wins else ""
        lines.append(f"{guesses:>3} | {bar}{wins}")
    return "\n".join(lines)


def tally(won_in: int | None, attempts: int) -> str:
    return f"{won_in or 'X'}/{attempts}"


def next_word(seconds: int) -> str:
    if not seconds:
        return "A new word is ready. Type: play"
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    days, hours = divmod(hours, 24)
    parts = [(days, "d"), (hours, "h"), (minutes, "m"), (seconds, "s")]
    largest = list(dropwhile(lambda part: not part[0], parts))[:2]
    return f"The next word comes in {' '.join(f'{n}{unit}' for n, unit in largest if n)}."

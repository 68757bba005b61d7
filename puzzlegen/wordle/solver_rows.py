"""Rows as people type them, and why some can't all be true."""

from collections import Counter
from collections.abc import Iterable, Sequence

from puzzlegen.errors import PuzzlegenError
from puzzlegen.text import counted, quoted
from puzzlegen.wordle.marks import ABSENT, ELSEWHERE, RIGHT, Row, check_marks

_TYPED_MARKS = {
    **dict.fromkeys("gG+", RIGHT),
    **dict.fromkeys("yY?|", ELSEWHERE),
    **dict.fromkeys("xX/", ABSENT),
}
_AS_TYPED = str.maketrans(RIGHT + ELSEWHERE + ABSENT, "gyx")

MARKS_HELP = "g or + for the right place, y or ? for elsewhere, x for absent"


def is_marks(text: str) -> bool:
    return bool(text) and all(mark in _TYPED_MARKS for mark in text)


def typed_row(guess: str, marks: str) -> Row:
    """The row for an upper-case guess and its marks in either notation."""
    if not guess.isalpha():
        raise PuzzlegenError(f"the guess {quoted(guess)} is not a word. Use letters only.")
    if not is_marks(marks):
        raise PuzzlegenError(f"can't read the marks {quoted(marks)}. Use {MARKS_HELP}.")
    if len(marks) != len(guess):
        raise PuzzlegenError(
            f"{quoted(guess)} has {counted(len(guess), 'letter')} but "
            f"{counted(len(marks), 'mark')}. Give one mark for each letter."
        )
    return Row(guess, "".join(_TYPED_MARKS[mark] for mark in marks))


def row_text(row: Row) -> str:
    return f"{row.guess}={row.marks.translate(_AS_TYPED)}"


def check_rows(rows: Sequence[Row], length: int) -> None:
    """Refuse rows that no run of letters could fit, naming as few of them as show it."""
    for guess, marks in rows:
        check_marks(guess, marks)
        if len(guess) != length:
            letters = counted(len(guess), "letter")
            raise PuzzlegenError(f"{quoted(guess)} has {letters}, but the word has {length}.")
    culprits = list(dict.fromkeys(rows))
    if not Hints(culprits).contradiction(length):
        return
    for row in reversed(culprits.copy()):
        others = [other for other in culprits if other != row]
        if Hints(others).contradiction(length):
            culprits = others
    *first, last = map(row_text, culprits)
    clash = f"{', '.join(first)} and {last} contradict each other" if first else ""
    reason = Hints(culprits).contradiction(length)
    raise PuzzlegenError(f"{clash or last + ' contradicts itself'}: {reason}. Check the marks.")


class Hints:
    """What some rows say about the secret. Places count from 1."""

    def __init__(self, rows: Iterable[Row]) -> None:
        self._placed: set[tuple[int, str]] = set()
        self._barred: set[tuple[int, str]] = set()
        self._least: Counter[str] = Counter()
        self._most: dict[str, int] = {}
        self._out_of_order: list[str] = []
        for guess, marks in rows:
            pairs = list(zip(guess, marks, strict=True))
            earned = Counter(letter for letter, mark in pairs if mark != ABSENT)
            self._least |= earned
            for place, (letter, mark) in enumerate(pairs, 1):
                (self._placed if mark == RIGHT else self._barred).add((place, letter))
                if mark == ABSENT:
                    self._most[letter] = min(earned[letter], self._most.get(letter, len(guess)))
                    if (letter, ELSEWHERE) in pairs[place:]:
                        self._out_of_order.append(letter)

    def used_by(self, word: str) -> bool:
        """Whether hard mode allows the word: it keeps the letters in place, and uses the others."""
        for place, letter in self._placed:
            if word[place - 1] != letter:
                return False
        return all(word.count(letter) >= copies for letter, copies in self._least.items())

    def contradiction(self, length: int) -> str | None:
        """Why no run of letters fits, or None if one does."""
        for letter in self._out_of_order:
            return f"an earlier {letter} is marked absent, and a later one elsewhere"
        fixed: dict[int, str] = {}
        for place, letter in sorted(self._placed):
            if fixed.setdefault(place, letter) != letter:
                return f"letter {place} can't be both {fixed[place]} and {letter}"
            if (place, letter) in self._barred:
                return f"{letter} is marked both right and wrong as letter {place}"

        in_place = Counter(fixed.values())
        needed = self._least | in_place
        for letter, most in self._most.items():
            if needed[letter] > most == 0:
                return f"{letter} is marked both present and absent"
            if needed[letter] > most:
                return f"{letter} is there at least {needed[letter]} times, but at most {most}"
        if needed.total() > length:
            return f"{needed.total()} letters are marked present, and the word has {length}"
        free = [place for place in range(1, length + 1) if place not in fixed]
        seats: dict[int, str] = {}
        for letter in (needed - in_place).elements():
            if not self._seat(letter, set(free), seats):
                return f"{letter} is marked elsewhere, but no place is left for it"
        return None

    def _seat(self, letter: str, untried: set[int], seats: dict[int, str]) -> bool:
        """Find the letter a place, moving those already seated if need be."""
        for place in sorted(untried):
            if place in untried and (place, letter) not in self._barred:
                untried.remove(place)
                if place not in seats or self._seat(seats[place], untried, seats):
                    seats[place] = letter
                    return True
        return False

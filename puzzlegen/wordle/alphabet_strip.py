"""The alphabet under a deduction puzzle, for crossing letters out."""

from collections.abc import Sequence
from math import ceil

from puzzlegen.batches import batched
from puzzlegen.printing.page import Box, Page
from puzzlegen.printing.style import Style
from puzzlegen.wordle.puzzle import Deduction
from puzzlegen.words import language
from puzzlegen.words.languages import language_codes

STRIP_LEADING = 1.5


def strip_of(puzzles: list[Deduction], width: float, style: Style) -> list[Sequence[str]]:
    """The alphabet, in lines of even length."""
    letters = style.letters(alphabet_of(puzzles, style.lang))
    lines = max(2, ceil(len(letters) / (width // (style.small_size * 1.2))))
    return batched(letters, ceil(len(letters) / lines))


def alphabet_of(puzzles: list[Deduction], lang: str | None) -> str:
    """The alphabet that is nearest to the puzzles' letters, with any that it lacks."""
    used = set("".join(p.answer + "".join(row.guess for row in p.rows) for p in puzzles))
    codes = [lang] if lang else ["en"] if "".join(used).isascii() else ["en", *language_codes()]
    nearest = min((language(code).alphabet for code in codes), key=lambda x: len(used - set(x)))
    return (nearest if used & set(nearest) else "") + "".join(sorted(used - set(nearest)))


def draw_strip(page: Page, box: Box, strip: Sequence[Sequence[str]], style: Style) -> Box:
    size = style.small_size
    step = min(size * 1.7, box.width / (len(strip[0]) + 1))
    for line in strip:
        first = box.centre[0] - step * (len(line) - 1) / 2
        for index, letter in enumerate(line):
            page.text(first + index * step, box.top, letter, size, align="centre")
        box = box.below(size * STRIP_LEADING)
    return box

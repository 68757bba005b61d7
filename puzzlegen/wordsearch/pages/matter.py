"""What stands round the grid: the arrows and notes above it, and the message's blanks below."""

import textwrap
from functools import partial

from puzzlegen.printing.flow import Tile
from puzzlegen.printing.page import LEADING, Box, Page
from puzzlegen.printing.style import Style
from puzzlegen.printing.typeface import Typeface
from puzzlegen.wordsearch import wording
from puzzlegen.wordsearch.model import WordSearch
from puzzlegen.wordsearch.pages.grid import THINNEST

# In type sizes.
_ARROW, _ARROW_STEP = 1.35, 1.55
_BLANK, _BLANK_ROW = 2.0, 2.5
_LARGE_PRINT_BLANKS = 0.8  # they are large enough already

NOTHING = Tile(0, lambda page, box: None)


def legend(puzzle: WordSearch, width: float, style: Style) -> Tile:
    face, size, arrows = style.face, style.body_size, wording.arrows(puzzle)
    label = f"{style.say('directions')}:"
    label_width = face.width(label, size) + size / 2
    step = min(_ARROW_STEP * size, (width - label_width) / len(arrows))
    notes = face.wrap_evenly("  ".join(wording.notes(puzzle, style)), width, size)

    def draw(page: Page, box: Box) -> None:
        left = box.centre[0] - (label_width + step * len(arrows)) / 2
        line = Box(left, box.top, label_width - size / 2, size)
        page.centred(line, label, size)
        ours = Page(Typeface(), marks=page.marks)  # a font of the user's may have no arrows
        for number, arrow in enumerate(arrows):
            place = line._replace(left=left + label_width + number * step, width=step)
            ours.centred(place.below(-size / 8), arrow, _ARROW * size, bold=True)
        page.lines(box.below(size * 1.7), notes, size, align="centre")

    return Tile(size * (2.2 + len(notes) * LEADING), draw)


def message_blanks(puzzle: WordSearch, width: float, style: Style, *, solved: bool) -> Tile:
    if not puzzle.message:
        return NOTHING
    size = style.body_size
    scale = size * (_LARGE_PRINT_BLANKS if style.large_print else 1)
    step, row_height = _BLANK * scale, _BLANK_ROW * scale
    lines = style.face.wrap_evenly(wording.message_instructions(puzzle, style), width, size)
    rows = _rows(puzzle.message, int(width // step))

    def draw(page: Page, box: Box) -> None:
        box = page.lines(box.below(size), lines, size, align="centre")
        for row in rows:
            y = box.top + row_height - scale / 2
            for number, character in enumerate(row):
                left = box.centre[0] + (number - len(row) / 2) * step
                if character.isalnum():
                    page.rule(left + step * 0.15, left + step * 0.85, y, THINNEST)
                if solved or not character.isalnum():
                    shown = style.letters(character).strip()
                    page.text(left + step / 2, y - 1.3 * scale, shown, 1.3 * scale, align="centre")
            box = box.below(row_height)

    return Tile(size * (1 + len(lines) * LEADING) + len(rows) * row_height, draw)


def _rows(message: str, longest: int) -> list[str]:
    """As few rows as can be, and even ones."""
    wrap = partial(textwrap.wrap, message)
    fewest = len(wrap(longest))
    least = min(longest, max(map(len, message.split())))
    return next(rows for n in range(least, longest + 1) if len(rows := wrap(n)) == fewest)

"""The parts that grow to fill whatever room a page leaves them: grids, and boards of cards."""

from typing import NamedTuple

from puzzlegen.printing.blocks import Block
from puzzlegen.printing.page import Page
from puzzlegen.printing.parts import boxes, cards, letters
from puzzlegen.printing.style import Style
from puzzlegen.view import Cards, Grid

Elastic = Grid | Cards


class Sides(NamedTuple):
    """Of a cell, in points."""

    least: float
    largest: float


def extent(part: Elastic) -> tuple[float, float]:
    """The width and height, in cells."""
    if isinstance(part, Cards):
        return cards.extent(part)
    if part.look == "letters":
        return letters.bounds(part)[2:]
    return len(part.rows[0]), len(part.rows)


def sides(part: Elastic, style: Style) -> Sides:
    """28 points is a centimetre, enough for a child's hand; 16 is a newspaper's."""
    if isinstance(part, Cards):
        return Sides(30, 200)
    if part.look == "letters":
        letter = max(style.least_letter, (style.letter_size or 0) * (not part.is_solved))
        return Sides(least := letter / letters.TIGHTEST_LETTER, max(least, 56))
    is_code = all(x.link for x in part.squares().values() if x.face == "box")
    return Sides(
        (21 if part.is_solved else 28) if style.large_print else max(16, style.least_number / 0.55),
        34 if is_code else 48 if style.large_print else 44,  # a code's strip must share its page
    )


def block(part: Elastic, side: float, style: Style) -> Block:
    def draw(page: Page, x: float, y: float) -> None:
        if isinstance(part, Cards):
            cards.draw(page, (x, y), part, side, style)
        else:
            (letters if part.look == "letters" else boxes).draw(page, (x, y), part, side, style)

    width, height = extent(part)
    return Block(width * side, height * side, draw)

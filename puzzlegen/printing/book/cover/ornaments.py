"""What a look adds to a cover. `unit` is a hundredth of the cover's width."""

from collections.abc import Sequence
from itertools import cycle, product

from puzzlegen.printing.book.cover.palette import Palette, mixed
from puzzlegen.printing.book.rules import THINNEST_LINE
from puzzlegen.printing.figures import capsule, rounded
from puzzlegen.printing.page import WHITE, Box, Page

_BRIGHTS = (
    (1.0, 0.62, 0.68),
    (0.62, 0.9, 0.5),
    (1.0, 0.72, 0.3),
    (0.82, 0.72, 1.0),
    (0.6, 0.92, 0.95),
)
# Round a card, clear of the badge: shares of the room's width and height, and a radius in units.
_BUBBLES = (0, 0, 10.5), (1, 0.04, 9), (0, 0.52, 8), (1, 0.45, 7.5), (0.04, 1, 10.5)


def border(page: Page, box: Box, unit: float, palette: Palette) -> None:
    """A heavy rule and a light one, with a square in each corner."""
    inner = box.inset(1.4 * unit)
    page.draw(rounded(box, 0, 0.55 * unit, ink=palette.accent))
    page.draw(rounded(inner, 0, THINNEST_LINE, ink=palette.accent))
    for x, y in product((inner.left, inner.right - 2 * unit), (inner.top, inner.bottom - 2 * unit)):
        page.draw(rounded(Box(x, y, 2 * unit, 2 * unit), 0, 0, fill=palette.accent))


def dots(page: Page, panel: Box, unit: float, palette: Palette) -> None:
    """They stop short of the folds, which can shift."""
    room, ink = panel.inset(5 * unit), mixed(palette.ground, WHITE, 0.12)
    columns, rows = 12, 2 * round(6 * room.height / room.width)
    for column, row in product(range(columns + 1), range(rows + 1)):
        if (column + row) % 2 == 0:
            centre = room.left + room.width * column / columns, room.top + room.height * row / rows
            page.draw(capsule(centre, centre, 2.2 * unit, 0, fill=ink))


def bubbles(page: Page, room: Box, pictures: Sequence[str], unit: float) -> None:
    for (across, down, units), picture, fill in zip(_BUBBLES, cycle(pictures), cycle(_BRIGHTS)):
        side = 2 * units * unit
        left, top = room.left + across * (room.width - side), room.top + down * (room.height - side)
        box = Box(left, top, side, side)
        page.draw(rounded(box, side / 2, 0.9 * unit, ink=WHITE, fill=fill))
        page.picture(picture, box.inset(side * 0.18))

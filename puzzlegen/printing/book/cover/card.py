"""One of the book's own puzzles on a white card, as a picture."""

from dataclasses import replace
from math import cos, radians, sin
from typing import Any

from puzzlegen.errors import PuzzlegenError
from puzzlegen.printing.book.cover.palette import Palette
from puzzlegen.printing.book.model import Chapter
from puzzlegen.printing.book.rules import THINNEST_LINE
from puzzlegen.printing.figures import rounded
from puzzlegen.printing.flow import Flow
from puzzlegen.printing.layouts import Captioned, FullPage
from puzzlegen.printing.page import WHITE, Box, Ink, Layer, Page

_PADDING, _CORNER, _SHADOW = 0.04, 0.035, 0.02  # of the card's width


def card(chapter: Chapter, puzzle: Any, room: Box, tilt: float, palette: Palette) -> list[Layer]:
    """The largest square that the room allows, turned by `tilt` degrees; and what is on it."""
    side = min(room.width, room.height) / (cos(radians(tilt)) + abs(sin(radians(tilt))) + _SHADOW)
    blank, box = Page(chapter.style.face), Box(-side / 2, -side / 2, side, side)
    try:
        drawn = _drawn(chapter, puzzle, box.inset(side * _PADDING), palette.tint)
    except PuzzlegenError:  # not even a part of it fits
        return []
    shadow = box._replace(left=box.left + side * _SHADOW, top=box.top + side * _SHADOW)
    blank.draw(rounded(shadow, side * _CORNER, 0, fill=palette.shade))
    blank.draw(rounded(box, side * _CORNER, THINNEST_LINE, ink=palette.shade, fill=WHITE))
    return [Layer(blank, room.centre, tilt), Layer(drawn, room.centre, tilt)]


def _drawn(chapter: Chapter, puzzle: Any, box: Box, tint: Ink) -> Page:
    """A kind with no picture of its own shows as much of its page as fits."""
    style, layout = replace(chapter.style, large_print=False), chapter.pages.layout
    flow = Flow(style.face, box)
    flow.new_page()
    if chapter.pages.picture:
        chapter.pages.picture(flow.page, box, puzzle, style, tint)
    elif isinstance(layout, FullPage):
        layout.draw(flow, puzzle, style)
    else:
        layout.draw(flow, [Captioned("", puzzle)], style, False)
    return max(flow.pages[:2], key=lambda page: len(page.marks))

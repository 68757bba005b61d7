"""One of the book's own puzzles on a white card, as a picture."""

from dataclasses import replace
from math import cos, radians, sin
from typing import Any

from puzzlegen.printing.book.cover.palette import Palette
from puzzlegen.printing.book.model import Chapter
from puzzlegen.printing.figures import rounded
from puzzlegen.printing.flow import Flow
from puzzlegen.printing.layouts import Captioned, FullPage
from puzzlegen.printing.page import WHITE, Box, Layer, Page

_SMALL_PAGE = Box(0, 0, 340, 420)  # for a kind with no picture of its own
_PADDING, _CORNER, _SHADOW = 0.035, 0.035, 0.02  # of the card's width


def card(chapter: Chapter, puzzle: Any, room: Box, tilt: float, palette: Palette) -> list[Layer]:
    """As large as the room allows, turned by `tilt` degrees about its middle."""
    style = replace(chapter.style, large_print=False)
    turned = cos(radians(tilt)) + abs(sin(radians(tilt))) + _SHADOW
    drawn, scale = Page(style.face), 1.0
    if picture := chapter.pages.picture:
        width = height = min(room.width, room.height) / turned
        picture(
            drawn, _about_origin(width, height).inset(width * _PADDING), puzzle, style, palette.tint
        )
        corner = room.centre
        angle = tilt
    else:
        page = _SMALL_PAGE.inset(-_SMALL_PAGE.width * _PADDING * 2)
        scale = min(room.width / page.width, room.height / page.height) / (1 + _SHADOW)
        width, height, angle = page.width * scale, page.height * scale, 0
        flow = Flow(style.face, _about_origin(_SMALL_PAGE.width, _SMALL_PAGE.height))
        flow.new_page()
        if isinstance(layout := chapter.pages.layout, FullPage):
            layout.draw(flow, puzzle, style)
        else:
            layout.draw(flow, [Captioned("", puzzle)], style, False)
        drawn, corner = flow.pages[0], room.centre
    blank, box = Page(style.face), _about_origin(width, height)
    shadow = box._replace(left=box.left + width * _SHADOW, top=box.top + width * _SHADOW)
    blank.draw(rounded(shadow, width * _CORNER, 0, fill=palette.shade))
    blank.draw(rounded(box, width * _CORNER, 0, fill=WHITE))
    return [Layer(blank, corner, angle), Layer(drawn, corner, angle, scale)]


def _about_origin(width: float, height: float) -> Box:
    return Box(-width / 2, -height / 2, width, height)

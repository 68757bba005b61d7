"""A puzzle as one piece that is as tall as it needs, to be placed in someone else's page."""

from collections.abc import Sequence
from math import inf

from puzzlegen.printing.blocks import NOTHING, Block, Size, centred, stack, text
from puzzlegen.printing.listing import Listing
from puzzlegen.printing.page import Box, Page, Point
from puzzlegen.printing.parts import grids, legend, ways
from puzzlegen.printing.style import Style
from puzzlegen.view import Cards, Grid, Part, View

_EDGE = 1.5  # room for half of a heavy outline
_USUAL_WIDTH, _WIDEST = 340, 510  # 120 and 180 mm
_USUAL_CELL, _LARGEST_CELL, _NARROWEST = 26, 44, 200
_SIZES = [Size(20, 9), Size(17, 8.5), Size(14, 8), Size(11.5, 7.5), Size(9, 7)]
_LARGE = [Size(30, 16), Size(24, 16), Size(20, 16)]
_EASIEST_COLUMN = 16  # type sizes: a narrower one has too few words to a line


def clipping(view: View, width: float | None, style: Style) -> tuple[Page, Point]:
    """The drawing and its size. With no width, a grid has cells of a newspaper's size."""
    width = width or _own_width(view.parts, style)
    inner = width - 2 * _EDGE
    for size in _LARGE if style.large_print else _SIZES[inner < _NARROWEST :]:
        title = text(view.title, size.text * 1.5, style, inner, bold=True)
        whole = stack(
            title,
            text(view.instructions, size.text, style, inner),
            legend(view.legend, inner, style) if view.legend else NOTHING,
            *(_set(part, size, inner, style) for part in view.parts),
            gap=size.text * 0.8,
        )
        if not whole.is_broken:
            break
    page = Page(style.face)
    whole.draw(page, _EDGE, _EDGE)
    return page, (width, whole.height + 2 * _EDGE)


def _own_width(parts: Sequence[Part], style: Style) -> float:
    grid = next((part for part in parts if isinstance(part, Grid)), None)
    if not grid:
        is_large = style.large_print or any(isinstance(part, Cards) for part in parts)
        return _WIDEST if is_large else _USUAL_WIDTH
    columns, least = grids.extent(grid)[0], grids.sides(grid, style).least
    width = max(min(columns * _USUAL_CELL, _WIDEST), columns * least)
    return max(width, _NARROWEST * (len(parts) > 1)) + 2 * _EDGE


def _set(part: Part, size: Size, width: float, style: Style) -> Block:
    if isinstance(part, Grid | Cards):
        side = min(width / grids.extent(part)[0], _LARGEST_CELL if isinstance(part, Grid) else inf)
        return centred(grids.block(part, side, style), width)

    def cost(listing: Listing) -> tuple[bool, bool, int]:
        is_cramped = listing.columns > max(2, width / (size.text * _EASIEST_COLUMN))
        return listing.is_broken, is_cramped, round(listing.height + listing.handicap)

    listings = filter(None, (way(size, Box(0, 0, width, 0), style) for way in ways(part)))
    return min(listings, key=cost).as_block(width)

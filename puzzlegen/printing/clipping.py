"""A puzzle as one piece that is as tall as it needs, to be placed in someone else's page."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import inf

from puzzlegen.batches import batched
from puzzlegen.printing.blocks import NOTHING, Block, Size, centred, stack, text
from puzzlegen.printing.listing import Listing
from puzzlegen.printing.page import Art, Box, Figure, Page, Point, Writing
from puzzlegen.printing.parts import grids, legend, ways
from puzzlegen.printing.style import Style
from puzzlegen.printing.typeface import described
from puzzlegen.view import Cards, Deck, Grid, Part, View

_EDGE = 1.5  # room for half of a heavy outline
_USUAL_WIDTH, _WIDEST = 340, 510  # 120 and 180 mm
_A_PAGE = 700  # for the parts that are cut to a page's height
_USUAL_CELL, _LARGEST_CELL, _NARROWEST = 26, 44, 200
_SIZES = [Size(20, 9), Size(17, 8.5), Size(14, 8), Size(11.5, 7.5), Size(9, 7)]
_LARGE = [Size(30, 16), Size(24, 16), Size(20, 16)]
_EASIEST_COLUMN = 16  # type sizes: a narrower one has too few words to a line


def clipping(view: View, width: float | None, style: Style) -> tuple[Page, Point]:
    """The drawing and its size. With no width, a grid has cells of a newspaper's size."""
    inner = width - 2 * _EDGE if width else _own_width(view.parts, style)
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
    trial, page = Page(style.face), Page(style.face)
    whole.draw(trial, 0, 0)
    across, down = zip(*_corners(trial), strict=True)
    left = 0 if width else min(across)
    whole.draw(page, _EDGE - left, _EDGE - min(down))
    return page, (width or max(across) - left + 2 * _EDGE, max(down) - min(down) + 2 * _EDGE)


def _corners(page: Page) -> Iterator[Sequence[float]]:
    """Points between which all the ink lies."""
    boxes = [Box(*box) for boxes in page.outlines.values() for box in batched(boxes, 4)]
    for mark in page.marks:
        match mark:
            case Writing(x, baseline, words, font, size):
                length = described(font)[2](words, size)
                boxes.append(Box(x, baseline - size * 0.9, length, size * 1.1))
            case Art():
                boxes.append(mark.box)
            case Figure():
                yield from mark.points()
    yield from (end for ends in page.segments.values() for end in batched(ends, 2))
    yield from (corner for box in boxes for corner in (box[:2], (box.right, box.bottom)))


def _own_width(parts: Sequence[Part], style: Style) -> float:
    grid = next((part for part in parts if isinstance(part, Grid)), None)
    if not grid:
        is_large = style.large_print or any(isinstance(part, Cards | Deck) for part in parts)
        return _WIDEST if is_large else _USUAL_WIDTH
    columns, least = grids.extent(grid)[0], grids.sides(grid, style).least
    width = max(min(columns * _USUAL_CELL, _WIDEST), columns * least)
    return max(width, _NARROWEST * (len(parts) > 1))


def _set(part: Part, size: Size, width: float, style: Style) -> Block:
    if isinstance(part, Grid | Cards):
        side = min(width / grids.extent(part)[0], _LARGEST_CELL if isinstance(part, Grid) else inf)
        return centred(grids.block(part, side, style), width)

    if isinstance(part, Deck) and part.look == "flash":  # a clipping has no back
        part = replace(part, look="fold")

    def cost(listing: Listing) -> tuple[bool, bool, int]:
        is_cramped = listing.columns > max(2, width / (size.text * _EASIEST_COLUMN))
        return listing.is_broken, is_cramped, round(listing.height + listing.handicap)

    listings = filter(None, (way(size, Box(0, 0, width, _A_PAGE), style) for way in ways(part)))
    return min(listings, key=cost).as_block(width)

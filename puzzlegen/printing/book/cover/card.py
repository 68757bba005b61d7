"""One of the book's own puzzles on a white card, as a picture."""

from dataclasses import replace
from math import cos, radians, sin

from puzzlegen.errors import PuzzlegenError
from puzzlegen.printing import fitting
from puzzlegen.printing.blocks import stack
from puzzlegen.printing.book.cover.palette import Palette
from puzzlegen.printing.book.model import BookPuzzle
from puzzlegen.printing.book.rules import THINNEST_LINE
from puzzlegen.printing.figures import capsule, rounded
from puzzlegen.printing.flow import Flow
from puzzlegen.printing.page import BLACK, WHITE, Box, Ink, Layer, Page
from puzzlegen.printing.parts.strips import strip
from puzzlegen.printing.style import SMALLEST_TYPE
from puzzlegen.view import Cell, Grid, Place, Strip, View

_PADDING, _CORNER, _SHADOW = 0.04, 0.035, 0.02  # of the card's width
_SOLVED_SHARE, _MOST_SOLVED = 0.3, 5  # of a grid's words
_UNDER_THE_ROUNDEL = 0.65  # of a grid, both ways


def card(puzzle: BookPuzzle, room: Box, tilt: float, palette: Palette) -> list[Layer]:
    """The largest square that the room allows, turned by `tilt` degrees; and what is on it."""
    side = min(room.width, room.height) / (cos(radians(tilt)) + abs(sin(radians(tilt))) + _SHADOW)
    blank, box = Page(puzzle.setting.style.face), Box(-side / 2, -side / 2, side, side)
    try:
        drawn = _drawn(puzzle, box.inset(side * _PADDING), palette.tint)
    except PuzzlegenError:  # not even a part of it fits
        return []
    corner = side * _CORNER * puzzle.setting.style.looks.frame_corner
    shadow = box._replace(left=box.left + side * _SHADOW, top=box.top + side * _SHADOW)
    blank.draw(rounded(shadow, corner, 0, fill=palette.shade))
    blank.draw(rounded(box, corner, THINNEST_LINE, ink=palette.shade, fill=WHITE))
    return [Layer(blank, room.centre, tilt), Layer(drawn, room.centre, tilt)]


def _drawn(puzzle: BookPuzzle, box: Box, tint: Ink) -> Page:
    """A grid is partly solved. Any other puzzle shows as much of its page as fits."""
    style = replace(puzzle.setting.style, large_print=False, color=True)
    view, flow = puzzle.viewed(style), Flow(style.face, box)
    flow.new_page()
    if view.grid:
        _draw_grid(flow.page, box, view.grid, _found(view, view.grid), tint)
    elif view.is_small:
        strips = [part for part in view.parts if isinstance(part, Strip)]
        longest = max(len(each.squares) for each in strips)
        side = min(
            box.width / (min(longest, 10) * 1.1), box.height / (len(strips) * 1.15 + longest // 8)
        )
        drawn = stack(*(strip(x, side, box.width, style) for x in strips), gap=side / 10)
        drawn.draw(flow.page, box.centre[0] - drawn.width / 2, box.centre[1] - drawn.height / 2)
    else:
        fitting.draw(flow, view.parts, style)
    return max(flow.pages[:2], key=lambda page: len(page.marks))


def _found(view: View, grid: Grid) -> list[tuple[Cell, ...]]:
    """A few of the longest words, clear of the corner that a roundel covers."""
    width, height = len(grid.rows[0]), len(grid.rows)
    rows = (row for rows in view.lists() for row in rows.rows)
    words = [part.cells for row in rows for part in row.parts if isinstance(part, Place)]
    seen = [x for x in words if all(min(a / width, b / height) < _UNDER_THE_ROUNDEL for a, b in x)]
    return sorted(seen, key=len, reverse=True)[
        : min(_MOST_SOLVED, 1 + int(len(seen) * _SOLVED_SHARE))
    ]


def _draw_grid(page: Page, box: Box, grid: Grid, found: list[tuple[Cell, ...]], tint: Ink) -> None:
    width, height = len(grid.rows[0]), len(grid.rows)
    side = box.width / max(width, height, 5)
    left, top = box.centre[0] - width * side / 2, box.centre[1] - height * side / 2
    is_search, solved = grid.look == "letters", {cell for word in found for cell in word}

    def room(cell: Cell) -> Box:
        return Box(left + cell[0] * side, top + cell[1] * side, side, side)

    for word in found if is_search else ():
        page.draw(capsule(room(word[0]).centre, room(word[-1]).centre, side * 0.4, 0, fill=tint))
    for cell, square in grid.squares().items():
        if not is_search and square.face != "hole":
            fill = BLACK if square.face == "block" else tint if cell in solved else WHITE
            page.rectangle(room(cell), side / 18, fill)
        if square.link and not is_search and side > 20:
            page.text(room(cell).left + 2, room(cell).top + 2, square.label, SMALLEST_TYPE)
        if is_search or cell in solved or square.is_given:
            page.centred(room(cell), square.text, side * 0.64, bold=True)

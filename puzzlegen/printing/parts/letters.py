"""A grid of letters to search: plain for the sheet, and with a loop round each word for the key."""

from collections.abc import Callable, Iterator
from itertools import product

from puzzlegen.errors import PuzzlegenError
from puzzlegen.notices import Notice
from puzzlegen.printing.blocks import LINE, TINT
from puzzlegen.printing.figures import capsule, polyline
from puzzlegen.printing.headings import draw_frame
from puzzlegen.printing.page import BLACK, WHITE, Box, Page, Point
from puzzlegen.printing.style import Style
from puzzlegen.view import Grid

TIGHTEST_LETTER = 0.78  # of a cell

_GREY = (0.5, 0.5, 0.5)  # light enough to recede, and dark enough to survive a photocopier
# In cells.
_PADDING, _CORNER = 0.3, 0.45  # of a rectangle's frame
_REACH = 0.75  # from the outermost letters to a shape's frame
_RADII = 0.4, 0.35  # of a loop, and of a slanted one: those lie closer together
_LETTER, _LARGE_LETTER, _KEY_LETTER = 0.62, 0.72, 0.5
_SMALL_LETTERS_RISE = 0.1  # of the type size: most of them are shorter than capitals


def bounds(grid: Grid) -> Box:
    """The frame's box, in cells from the grid's top left corner."""
    if _is_rectangle(grid):
        return Box(0, 0, len(grid.rows[0]), len(grid.rows)).inset(-_PADDING)
    xs, ys = zip(*((x + 0.5, y + 0.5) for x, y in grid.squares()), *grid.outline, strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inset(-_REACH)


def letter_size(side: float, style: Style, *, is_solved: bool = False) -> float:
    share = (_LARGE_LETTER if style.large_print else _LETTER) * style.looks.letter_scale
    usual = style.letter_size or side * share
    size = max(side * _KEY_LETTER if is_solved else usual, style.least_letter)
    return min(size, side * TIGHTEST_LETTER)


def draw(page: Page, corner: Point, grid: Grid, side: float, style: Style) -> None:
    frame = bounds(grid)

    def at(x: float, y: float) -> Point:
        return corner[0] + (x - frame.left) * side, corner[1] + (y - frame.top) * side

    size = letter_size(side, style, is_solved=grid.is_solved)
    if style.large_print and not grid.is_solved and size < style.least_letter - 0.01:
        message = (
            "a {width}x{height} grid is too large for {least} pt letters on this page. "
            "Use fewer words or a smaller {--size}, or do without {--large-print}."
        )
        shape = {"width": len(grid.rows[0]), "height": len(grid.rows), "least": style.least_letter}
        raise PuzzlegenError(Notice("grid-too-large", message, **shape))
    _draw_frame(page, Box(*corner, frame.width * side, frame.height * side), grid, side, at, style)
    loops = grid.loops if grid.is_solved else ()
    strokes = [
        (at(a + 0.5, b + 0.5), at(c + 0.5, d + 0.5), side * _RADII[a != c and b != d])
        for (a, b), *_, (c, d) in loops
    ]
    for start, end, radius in strokes:  # first, so that no tint hides another word's loop
        page.draw(polyline([start, end], 2 * radius, ink=TINT))
    for stroke in strokes:
        page.draw(capsule(*stroke, max(LINE, side / 32)))
    found = {cell for loop in loops for cell in loop}
    rise = size * _SMALL_LETTERS_RISE * style.lowercase
    for (column, row), square in grid.squares().items():
        (x, y), is_found = at(column + 0.5, row + 0.5), (column, row) in found
        ink = _GREY if loops and not is_found else BLACK
        # In a key, a large bold letter would touch its loop.
        is_bold = is_found and size < side * _LETTER if loops else style.bold
        page.centred(Box(x, y - rise, 0, 0), square.text, size, bold=is_bold, ink=ink)


def _draw_frame(
    page: Page, box: Box, grid: Grid, side: float, at: Callable[[float, float], Point], style: Style
) -> None:
    weight = max(LINE, side / 28)
    if _is_rectangle(grid):
        draw_frame(page, box, _CORNER * side, weight, style)
        return
    weight, grey = weight * style.looks.frame_weight, (style.looks.frame_shade,) * 3
    # A broad grey stroke under a white one leaves a line at an even distance from any path.
    paths, breadth = [[at(*x) for x in path] for path in _skeleton(grid)], 2 * _REACH * side
    for (ink, width), path in product(((grey, breadth), (WHITE, breadth - 2 * weight)), paths):
        page.draw(polyline(path, width, ink=ink, fill=ink, is_closed=True))


def _skeleton(grid: Grid) -> Iterator[list[Point]]:
    """Closed paths that pass through, or round, every letter."""
    if grid.outline:
        yield list(grid.outline)
        return
    cells = grid.squares()
    for (x, y), (dx, dy) in product(cells, ((1, 0), (0, 1), (1, 1), (1, -1))):
        if (x - dx, y - dy) not in cells:
            steps = 0
            while (x + dx * (steps + 1), y + dy * (steps + 1)) in cells:
                steps += 1
            yield [(x + 0.5, y + 0.5), (x + dx * steps + 0.5, y + dy * steps + 0.5)]


def _is_rectangle(grid: Grid) -> bool:
    return all(map(all, grid.rows))

"""A grid of boxes, as in a crossword: blank or solved."""

from puzzlegen.printing.blocks import TINT
from puzzlegen.printing.page import BLACK, CAP_HEIGHT, HAIRLINE, Box, Page, Point
from puzzlegen.printing.parts.strips import number_size
from puzzlegen.printing.style import Style
from puzzlegen.view import Bar, Grid, Square

_HATCH_PITCH = 11
# Of a cell's side.
_OUTLINE, _BAR, _DASH_REACH, _INSET = 0.045, 0.11, 0.125, 0.07
_LETTER, _LONE_LETTER = 0.54, 0.7  # the second where no number is in the way
_LEAST_NUMBERED_KEY = 21  # points


def draw(page: Page, corner: Point, grid: Grid, side: float, style: Style) -> None:
    squares = {
        (x, y): (square, Box(corner[0] + x * side, corner[1] + y * side, side, side))
        for (x, y), square in grid.squares().items()
    }
    # In a small key the letters matter more, and the puzzle's page has the numbers.
    has_numbers = not grid.is_solved or side >= max(_LEAST_NUMBERED_KEY, style.least_letter * 2)
    for square, box in squares.values():
        if square.face == "hole":
            _hatch(page, box)
            continue
        fill = BLACK if square.face == "block" else TINT if square.is_shaded else None
        page.rectangle(box, HAIRLINE, fill)
        if square.face != "block":
            _fill_in(page, box, square, grid.is_solved, has_numbers, style)
    for (x, y), (square, box) in squares.items():
        edges = {
            (x, y - 1): (box[:2], (box.right, box.top)),
            (x, y + 1): ((box.left, box.bottom), (box.right, box.bottom)),
            (x - 1, y): (box[:2], (box.left, box.bottom)),
            (x + 1, y): ((box.right, box.top), (box.right, box.bottom)),
        }
        # A heavier line round the words tells their cells from the gaps between them.
        for cell, edge in edges.items() if square.face != "hole" else ():
            if cell not in squares or squares[cell][0].face == "hole":
                page.line(*edge, weight=max(HAIRLINE, side * _OUTLINE))
    for bar in grid.bars:
        _draw_bar(page, squares[bar.cell][1], bar)


def _fill_in(
    page: Page, box: Box, square: Square, is_solved: bool, has_numbers: bool, style: Style
) -> None:
    side, small = box.width, number_size(box.width, style)
    room, size = box, side * _LONE_LETTER
    if has_numbers:
        page.text(box.left + side * _INSET, box.top + side * _INSET, square.label, small)
        clear = side * _INSET + small * CAP_HEIGHT  # low in the cell, clear of its number
        room = box.below(clear * (1 if square.label and side < 34 else 0.6))
        wanted = (not is_solved and style.letter_size) or max(side * _LETTER, style.least_letter)
        size = min(wanted, max(room.height - 2, 1) / CAP_HEIGHT)
    if is_solved or square.is_given:
        page.centred(room, square.text, size, bold=has_numbers and (square.is_given or style.bold))


def _draw_bar(page: Page, box: Box, bar: Bar) -> None:
    """On the cell's leading edge, or for a hyphen a dash over that edge."""
    ends = ((-_DASH_REACH, 0.5), (_DASH_REACH, 0.5)) if bar.is_hyphen else ((0, 0), (0, 1))
    turned = (end if bar.is_across else end[::-1] for end in ends)
    start, end = ((box.left + x * box.width, box.top + y * box.width) for x, y in turned)
    page.line(start, end, box.width * (_OUTLINE if bar.is_hyphen else _BAR))


def _hatch(page: Page, box: Box) -> None:
    """Lines, because a copier may lose a grey."""
    lines = max(2, round(box.width / _HATCH_PITCH))
    for step in range(1, lines + 1):
        reach = box.width * step / lines
        page.line((box.left, box.top + reach), (box.left + reach, box.top))
        if step < lines:
            page.line((box.right, box.bottom - reach), (box.right - reach, box.bottom))

"""A crossword's grid, blank or solved: only the used cells, cropped and centred."""

from puzzlegen.crossword.breaks import breaks
from puzzlegen.crossword.model import Cell, Crossword, neighbours
from puzzlegen.printing.page import HAIRLINE, Box, Page
from puzzlegen.printing.style import SMALLEST_TYPE, Style

_HATCH_PITCH = 11
_LARGE_PRINT_NUMBER = 10
_OUTLINE_SHARE = 0.045  # of a cell's side
_BAR_SHARE = 0.11
_INSET = 0.08  # of a number
_CAPITAL = 0.73  # its height, in type sizes
_LETTER_SHARE = 0.54
_SMALL_LETTER_SHARE = 0.7  # with no numbers in the way


def grid_shape(puzzle: Crossword) -> tuple[int, int]:
    columns, rows = puzzle.used_area
    return len(columns), len(rows)


def cell_side(puzzle: Crossword, width: float, height: float, largest: float) -> float:
    columns, rows = grid_shape(puzzle)
    return min(width / columns, height / rows, largest)


def draw_grid(
    page: Page,
    box: Box,
    puzzle: Crossword,
    side: float,
    style: Style,
    *,
    solved: bool,
    numbered: bool = True,
) -> Box:
    """Draw at the top of the box, and return what is left of it."""
    columns, rows = puzzle.used_area
    left = box.left + (box.width - side * len(columns)) / 2

    def square(cell: Cell) -> Box:
        x, y = cell.column - columns.start, cell.row - rows.start
        return Box(left + x * side, box.top + y * side, side, side)

    for cell in puzzle.letters:
        page.rectangle(square(cell), weight=HAIRLINE)
        _outline(page, square(cell), cell, puzzle)
    for cell in puzzle.holes:
        _hatch(page, square(cell))
    for each in breaks(puzzle, solved=solved):
        corner = square(each.cell)
        start, end = ((corner.left + x * side, corner.top + y * side) for x, y in each.stroke)
        page.line(start, end, side * (_OUTLINE_SHARE if each.is_hyphen else _BAR_SHARE))
    # No clue of a fill-in has a number to refer to.
    numbered = numbered and (solved or puzzle.clue_style != "bank")
    number_size = _number_size(side, style)
    clear = side * _INSET + number_size * _CAPITAL  # from the top of a cell
    if solved and style.large_print and side - clear < style.small_size * _CAPITAL + 1:
        numbered = False  # the letters matter more, and the puzzle's page has the numbers
    if numbered:
        for cell, number in puzzle.numbers.items():
            corner = square(cell).inset(side * _INSET)
            page.text(corner.left, corner.top, str(number), number_size)
    for cell in puzzle.letters if solved else puzzle.hints:
        letter = style.letters(puzzle.letters[cell])
        if numbered:
            # Low in the cell, clear of its number.
            room, size = square(cell).below(side * 0.2), side * _LETTER_SHARE
            if style.large_print:
                size = max(size, min(style.small_size, side * _SMALL_LETTER_SHARE))
                if solved or cell in puzzle.numbers:
                    room = square(cell).below(clear)
                    size = min(size, max(room.height - 1, 1) / _CAPITAL)
        else:
            room, size = square(cell), side * _SMALL_LETTER_SHARE
        page.centred(room, letter, size, bold=cell in puzzle.hints)
    return box.below(side * len(rows))


def _outline(page: Page, box: Box, cell: Cell, puzzle: Crossword) -> None:
    """A heavier line round the words tells their cells from the gaps between them."""
    edges = (
        ((box.left, box.top), (box.right, box.top)),
        ((box.left, box.bottom), (box.right, box.bottom)),
        ((box.left, box.top), (box.left, box.bottom)),
        ((box.right, box.top), (box.right, box.bottom)),
    )
    for neighbour, edge in zip(neighbours(cell), edges, strict=True):
        if neighbour not in puzzle.letters:
            page.line(*edge, weight=max(HAIRLINE, box.width * _OUTLINE_SHARE))


def _hatch(page: Page, box: Box) -> None:
    """Lines, because a copier may lose a grey."""
    lines = max(2, round(box.width / _HATCH_PITCH))
    for step in range(1, lines + 1):
        reach = box.width * step / lines
        page.line((box.left, box.top + reach), (box.left + reach, box.top))
        if step < lines:
            page.line((box.right, box.bottom - reach), (box.right - reach, box.bottom))


def _number_size(side: float, style: Style) -> float:
    if style.large_print:
        return min(max(_LARGE_PRINT_NUMBER, side * 0.3), side * 0.65)
    return min(max(SMALLEST_TYPE, side * 0.26), side * 0.45)

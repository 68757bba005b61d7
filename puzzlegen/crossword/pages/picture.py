"""A crossword on a book's cover, with its longest words filled in."""

from puzzlegen.crossword.model import Cell, Crossword
from puzzlegen.crossword.pages.grid import cell_side, grid_shape
from puzzlegen.printing.page import WHITE, Box, Ink, Page
from puzzlegen.printing.style import Style

_SOLVED_SHARE = 0.3  # of the words


def draw_picture(page: Page, box: Box, puzzle: Crossword, style: Style, tint: Ink) -> None:
    side = cell_side(puzzle, box.width, box.height, box.width / 5)
    (columns, rows), (width, height) = puzzle.used_area, grid_shape(puzzle)
    left, top = box.centre[0] - width * side / 2, box.centre[1] - height * side / 2

    def square(cell: Cell) -> Box:
        x, y = cell.column - columns.start, cell.row - rows.start
        return Box(left + x * side, top + y * side, side, side)

    corner = box.inset(box.width * 0.3)  # a roundel covers what lies below it and to its right
    seen = (
        x
        for x in puzzle.entries
        if all(square(c).left < corner.right or square(c).top < corner.bottom for c in x.cells)
    )
    longest = sorted(seen, key=lambda entry: -len(entry.answer))
    solved = {cell for x in longest[: 1 + int(len(longest) * _SOLVED_SHARE)] for cell in x.cells}
    for cell, letter in puzzle.letters.items():
        page.rectangle(square(cell), side / 18, fill=tint if cell in solved else WHITE)
        if cell in solved:
            page.centred(square(cell), style.letters(letter), side * 0.66, bold=True)

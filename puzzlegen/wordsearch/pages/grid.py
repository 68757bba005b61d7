"""The grid on paper: plain for the sheet, and with an outline round each word for the key."""

from collections.abc import Iterator
from itertools import product

from puzzlegen.printing.figures import capsule, polyline, rounded
from puzzlegen.printing.page import BLACK, WHITE, Box, Ink, Page, Point
from puzzlegen.printing.style import SMALLEST_TYPE, Style
from puzzlegen.wordsearch.model import AXES, Cell, WordSearch
from puzzlegen.wordsearch.shapes import OUTLINES

THINNEST = 0.75  # what print-on-demand services ask for
GREY = (0.5, 0.5, 0.5)  # light enough to recede, and dark enough to survive a photocopier
TIGHTEST_LETTER = 0.78  # of a cell

_TINT = (0.9, 0.9, 0.9)  # a help, which the outlines can do without
_FOUND_ON_A_COVER = 4

# In cells.
_PADDING = 0.25  # from the grid's edge to its frame
_CORNER = 0.45
_REACH = 0.75  # from the outermost letters to a shape's frame
_RADII = 0.4, 0.35  # of a word's outline, and of a slanted one's: those lie closer together
_LETTER, _LARGE_LETTER, _KEY_LETTER = 0.62, 0.72, 0.5
_SMALL_LETTERS_RISE = 0.1  # of the type size: most of them are shorter than capitals


def least_letter(style: Style, *, is_key: bool = False) -> float:
    return (14 if is_key else 16) if style.large_print else SMALLEST_TYPE


def letter_size(side: float, style: Style) -> float:
    usual = side * (_LARGE_LETTER if style.large_print else _LETTER)
    return min(max(usual, least_letter(style)), side * TIGHTEST_LETTER)


def extent(puzzle: WordSearch) -> tuple[float, float]:
    """The width and height that the grid takes with its frame, in cells."""
    bounds = _bounds(puzzle)
    return bounds.width, bounds.height


def draw_grid(
    page: Page, box: Box, puzzle: WordSearch, side: float, size: float, style: Style
) -> None:
    """Centred at the top of the box, with cells of this side and letters of this size."""
    grid = _Grid(page, box, puzzle, side, style)
    grid.frame()
    for cell in puzzle.letters:
        grid.letter(cell, size)


def draw_key(page: Page, box: Box, puzzle: WordSearch, side: float, style: Style) -> None:
    grid = _Grid(page, box, puzzle, side, style)
    grid.frame()
    strokes = [
        (grid.centre(x.start), grid.centre(x.placement.end), side * _RADII[x.direction.is_diagonal])
        for x in puzzle.entries
    ]
    for start, end, radius in strokes:  # first, so that no tint hides another word's outline
        page.draw(polyline([start, end], 2 * radius, ink=_TINT))
    for stroke in strokes:
        page.draw(capsule(*stroke, max(THINNEST, side / 32)))
    size = min(max(side * _KEY_LETTER, least_letter(style, is_key=True)), side * TIGHTEST_LETTER)
    leftovers = set(puzzle.leftovers)
    for cell in puzzle.leftovers:
        grid.letter(cell, size, ink=GREY)
    for cell in puzzle.letters:
        if cell not in leftovers:
            grid.letter(cell, size, bold=size < side * _LETTER)  # or it would touch its outline


def draw_picture(page: Page, box: Box, puzzle: WordSearch, style: Style, tint: Ink) -> None:
    """For a cover: a few long words are found, clear of the corner that a roundel covers."""
    width, height = extent(puzzle)
    side = min(box.width / width, box.height / height)
    grid = _Grid(page, box.below((box.height - height * side) / 2), puzzle, side, style)
    if not _is_rectangle(puzzle):
        grid.frame()
    seen = (
        x
        for x in puzzle.entries
        if all(min(c.column / width, c.row / height) < 0.65 for c in x.cells)
    )
    by_length = sorted(seen, key=lambda entry: len(entry.answer))
    longest = {entry.direction: entry for entry in by_length}  # in each direction
    found = dict.fromkeys([*longest.values(), *reversed(by_length)])
    for entry in list(found)[: min(_FOUND_ON_A_COVER, len(found) // 2)]:
        ends = grid.centre(entry.start), grid.centre(entry.placement.end)
        page.draw(capsule(*ends, side * 0.4, 0, fill=tint))
    for cell in puzzle.letters:
        grid.letter(cell, side * _LETTER, bold=True)


class _Grid:
    def __init__(self, page: Page, box: Box, puzzle: WordSearch, side: float, style: Style) -> None:
        self._page, self._puzzle, self._side, self._style = page, puzzle, side, style
        self._bounds = bounds = _bounds(puzzle)
        self._left = box.centre[0] - bounds.centre[0] * side
        self._top = box.top - bounds.top * side

    def centre(self, cell: Cell) -> Point:
        return self._at(cell.column + 0.5, cell.row + 0.5)

    def letter(self, cell: Cell, size: float, *, bold: bool = False, ink: Ink = BLACK) -> None:
        x, y = self.centre(cell)
        y -= size * _SMALL_LETTERS_RISE * self._style.lowercase
        letter = self._style.letters(self._puzzle.letters[cell])
        self._page.centred(Box(x, y, 0, 0), letter, size, bold=bold, ink=ink)

    def frame(self) -> None:
        side, bounds, weight = self._side, self._bounds, max(THINNEST, self._side / 28)
        if _is_rectangle(self._puzzle):
            box = Box(*self._at(bounds.left, bounds.top), bounds.width * side, bounds.height * side)
            self._page.draw(rounded(box.inset(weight / 2), _CORNER * side, weight, ink=GREY))
            return
        # A broad grey stroke under a white one leaves a line at an even distance from any path.
        paths, breadth = list(self._skeleton()), 2 * _REACH * side
        for ink, width in ((GREY, breadth), (WHITE, breadth - 2 * weight)):
            for path in paths:
                self._page.draw(polyline(path, width, ink=ink, fill=ink, is_closed=True))

    def _skeleton(self) -> Iterator[list[Point]]:
        """Closed paths that pass through, or round, every letter."""
        puzzle, cells = self._puzzle, self._puzzle.letters
        if _has_outline(puzzle):
            yield [self._at(*point) for point in OUTLINES[puzzle.shape].points(puzzle.size)]
            return
        for cell, axis in product(cells, AXES):
            if cell.moved(axis, -1) not in cells:
                end = cell
                while end.moved(axis) in cells:
                    end = end.moved(axis)
                yield [self.centre(cell), self.centre(end)]

    def _at(self, column: float, row: float) -> Point:
        return self._left + column * self._side, self._top + row * self._side


def _is_rectangle(puzzle: WordSearch) -> bool:
    return len(puzzle.letters) == puzzle.size.width * puzzle.size.height


def _has_outline(puzzle: WordSearch) -> bool:
    """A saved grid may have been edited, and no longer be the shape that it names."""
    outline = OUTLINES.get(puzzle.shape)
    return outline is not None and outline.cells(puzzle.size) == list(puzzle.letters)


def _bounds(puzzle: WordSearch) -> Box:
    """The frame's box, in cells from the grid's top left corner."""
    if _is_rectangle(puzzle):
        return Box(0, 0, *puzzle.size).inset(-_PADDING)
    points = [(column + 0.5, row + 0.5) for column, row in puzzle.letters]
    points += OUTLINES[puzzle.shape].points(puzzle.size) if _has_outline(puzzle) else []
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inset(-_REACH)

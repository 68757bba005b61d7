"""The ways to share one page between a grid and its lists, and the choice among them."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from puzzlegen.crossword.model import Crossword
from puzzlegen.crossword.pages.grid import cell_side, grid_shape
from puzzlegen.printing.columns import GAP, Columns, Listing, settings
from puzzlegen.printing.flow import Flow
from puzzlegen.printing.page import Box
from puzzlegen.printing.stream import Stream
from puzzlegen.printing.style import Style

# A cell's side in points. 28 is a centimetre, enough for a child's hand; 16 is a newspaper's.
LARGEST_CELL, GOOD_CELL, FAIR_CELL, LEAST_CELL = 44, 28, 21, 16
UNDER_GRID = 18

_NARROWEST = 12  # type sizes: a column that running text can still be read in
_STREAM_HANDICAP = 1.5  # points of type: Across beside Down is the easier to read
_HALVINGS = 8

DrawGrid = Callable[[Box, float], object]  # at the top of a box, with cells of this side


class Arrangement(NamedTuple):
    """`draw` takes the top of the flow's room, and no more of it than it was planned for."""

    side: float
    merit: float
    breaks_words: bool
    draw: Callable[[Flow, DrawGrid], None]


def on_one_page(
    puzzle: Crossword,
    listings: Sequence[Listing],
    room: Box,
    sizes: Sequence[float],
    least_cell: float,
    style: Style,
) -> Arrangement | None:
    """The largest type that leaves good cells; failing that, fair ones; failing that, the least."""
    page = _Page(puzzle, listings, room, style)
    nearly_unhindered = 0.95 * cell_side(puzzle, room.width, room.height, LARGEST_CELL)
    steps = [x for x in (GOOD_CELL, (GOOD_CELL + FAIR_CELL) / 2, FAIR_CELL) if x > least_cell]
    ways = [(size, page.side_by_side) for size in sizes] + [(size, page.streamed) for size in sizes]
    ways.sort(key=lambda way: _STREAM_HANDICAP * (way[1] == page.streamed) - way[0])

    @cache
    def ranked(size: float, way: Callable[[float], Iterator[Arrangement]]) -> list[Arrangement]:
        return sorted(way(size), key=lambda each: -each.merit)

    for wanted in (*steps, least_cell):
        enough = min(wanted, max(nearly_unhindered, least_cell * style.large_print))
        for size, way in ways:
            is_smallest = size == sizes[-1]
            if is_smallest or wanted > least_cell or not steps:
                for each in ranked(size, way):
                    if each.side >= enough and (is_smallest or not each.breaks_words):
                        return each
    return None


def under_the_grid(rows: int, side: float, columns: Columns, height: float) -> Arrangement:
    """The lists side by side, and on further pages if they must be. `height` is the room."""

    def draw(flow: Flow, draw_grid: DrawGrid) -> None:
        air = min(max(height - side * rows - UNDER_GRID - columns.height, 0) / 4, 2 * UNDER_GRID)
        draw_grid(flow.room.below(air), side)
        flow.skip(side * rows + UNDER_GRID + 2 * air)
        columns.pour(flow)

    # Fewer columns are easier to read, so more must earn a visibly larger grid.
    return Arrangement(side, side - columns.spread / 2, columns.breaks_words, draw)


class _Page:
    def __init__(
        self, puzzle: Crossword, listings: Sequence[Listing], room: Box, style: Style
    ) -> None:
        self._puzzle, self._listings, self._room, self._style = puzzle, listings, room, style
        self._rows = grid_shape(puzzle)[1]

    def side_by_side(self, size: float) -> Iterator[Arrangement]:
        room = self._room
        for columns in settings(self._listings, room.width, size, self._style):
            height = room.height - columns.height - UNDER_GRID
            side = cell_side(self._puzzle, room.width, height, LARGEST_CELL)
            yield under_the_grid(self._rows, side, columns, room.height)

    def streamed(self, size: float) -> Iterator[Arrangement]:
        for count in (2, 3, 4):
            if (width := self._room.columns(count, GAP)[0].width) >= _NARROWEST * size:
                stream = Stream.of(self._listings, width, size, self._style)
                if not stream.breaks_words:
                    yield from (
                        self._around_the_grid(stream, count, x) for x in {count, max(count - 1, 2)}
                    )

    def _around_the_grid(self, stream: Stream, count: int, covered: int) -> Arrangement:
        """The grid stands over the first `covered` columns, and the last may run up beside it."""

        def columns(room: Box, side: float) -> list[Box]:
            boxes = room.columns(count, GAP)
            under = [box.below(side * self._rows + UNDER_GRID) for box in boxes[:covered]]
            return under + boxes[covered:]

        width = self._room.columns(count, GAP)[covered - 1].right - self._room.left
        largest = cell_side(self._puzzle, width, self._room.height, LARGEST_CELL)
        side = _most(largest, lambda side: stream.fits(columns(self._room, side)))

        def draw(flow: Flow, draw_grid: DrawGrid) -> None:
            room = flow.room._replace(height=self._room.height)
            spare = _most(room.height, lambda cut: stream.fits(columns(room.above(cut), side)))
            draw_grid(room._replace(width=width), side)
            stream.draw(flow.page, columns(room.above(spare), side))
            flow.skip(max(room.height - spare, side * self._rows))

        return Arrangement(side, side - count / 2, False, draw)


def _most(limit: float, holds: Callable[[float], bool]) -> float:
    """Nearly the largest length up to the limit for which something holds, or 0."""
    if holds(limit):
        return limit
    low, high = 0.0, limit
    for _ in range(_HALVINGS):
        middle = (low + high) / 2
        low, high = (middle, high) if holds(middle) else (low, middle)
    return low

"""A book's crosswords: one page plan, one size of cell and one size of type for the section."""

from collections.abc import Iterator, Sequence
from functools import partial

from puzzlegen.crossword.model import Crossword
from puzzlegen.crossword.pages.grid import cell_side, draw_grid, grid_shape
from puzzlegen.crossword.pages.listings import clue_listings
from puzzlegen.printing.columns import Columns, Listing, settings
from puzzlegen.printing.flow import Flow
from puzzlegen.printing.layouts import Draw
from puzzlegen.printing.page import Box
from puzzlegen.printing.style import Style

# A cell's side in points. 16 is a newspaper's, and 28 leaves room for a number of 10 pt.
_LARGEST_CELL, _GOOD_CELL, _LEAST_CELL, _LEAST_LARGE_PRINT_CELL = 36, 26, 16, 24
_GAP = 16
_SHORTEST_MEASURE = 32  # type sizes across the page: on a small page, large type looks crude
_TWO_COLUMN_MEASURE = 24  # and on a narrower one, Down goes under Across

_Way = list[Columns]  # a puzzle's clues, as blocks one under another


def plan_section(puzzles: Sequence[Crossword], room: Box, style: Style) -> Draw[Crossword]:
    """A page for each puzzle if that leaves all of them fair cells, or else a spread for each."""
    sizes = [x for x in style.clue_sizes if x * _SHORTEST_MEASURE <= room.width]
    sizes = list(style.clue_sizes) if style.large_print else sizes or [style.clue_sizes[-1]]
    unhindered = min(cell_side(x, room.width, room.height, _LARGEST_CELL) for x in puzzles)

    def side_above_clues(puzzle: Crossword, size: float) -> float:
        clues = _height(_shortest_way(puzzle, room.width, size, style))
        return cell_side(puzzle, room.width, room.height - clues - _GAP, _LARGEST_CELL)

    least = _LEAST_LARGE_PRINT_CELL if style.large_print else _LEAST_CELL
    for size in sizes:
        side = min(side_above_clues(puzzle, size) for puzzle in puzzles)
        if side >= min(least if size == sizes[-1] else _GOOD_CELL, 0.95 * unhindered):
            return partial(_draw_on_one_page, side=side, size=size)

    def fits_a_page(size: float) -> bool:
        ways = (_shortest_way(puzzle, room.width, size, style) for puzzle in puzzles)
        return all(_height(way) <= room.height for way in ways)

    size = next(filter(fits_a_page, sizes), sizes[-1])
    return partial(_draw_on_a_spread, side=unhindered, size=size)


def _draw_on_one_page(
    flow: Flow, puzzle: Crossword, style: Style, *, side: float, size: float
) -> None:
    room = flow.room.height - side * grid_shape(puzzle)[1] - _GAP
    way = _plainest_way(puzzle, flow.room._replace(height=room), size, style)
    air = min(max(room - _height(way), 0) / 4, 2 * _GAP)
    flow.room = draw_grid(flow.page, flow.room.below(air), puzzle, side, style, solved=False)
    flow.skip(_GAP + air)
    _pour(way, flow)


def _draw_on_a_spread(
    flow: Flow, puzzle: Crossword, style: Style, *, side: float, size: float
) -> None:
    """The clues have the second page to themselves, or if need be begin under the grid."""
    room, way = flow.room, _plainest_way(puzzle, flow.frame, size, style)
    if _height(way) <= flow.frame.height:
        spare = room.height - side * grid_shape(puzzle)[1]
        draw_grid(flow.page, room.below(spare / 3), puzzle, side, style, solved=False)
        flow.new_page()
    else:
        flow.room = draw_grid(flow.page, room, puzzle, side, style, solved=False).below(_GAP)
    _pour(way, flow)


def _ways(puzzle: Crossword, width: float, size: float, style: Style) -> Iterator[_Way]:
    """From the easiest to read: few columns before many, and side by side before stacked."""

    def unbroken(listings: Sequence[Listing]) -> list[Columns]:
        return [x for x in settings(listings, width, size, style) if not x.breaks_words]

    listings = clue_listings(puzzle, style)
    if width >= size * _TWO_COLUMN_MEASURE or puzzle.clue_style != "written":
        yield from ([columns] for columns in unbroken(listings))
    yield [min(settings([x], width, size, style), key=lambda x: x.height) for x in listings]


def _shortest_way(puzzle: Crossword, width: float, size: float, style: Style) -> _Way:
    return min(_ways(puzzle, width, size, style), key=_height)


def _plainest_way(puzzle: Crossword, room: Box, size: float, style: Style) -> _Way:
    fitting = (x for x in _ways(puzzle, room.width, size, style) if _height(x) <= room.height)
    return next(fitting, None) or _shortest_way(puzzle, room.width, size, style)


def _height(way: _Way) -> float:
    first, *rest = way
    return first.height + (first.size + _height(rest) if rest else 0)


def _pour(way: _Way, flow: Flow) -> None:
    for columns in way:
        columns.pour(flow)
        flow.skip(columns.size)

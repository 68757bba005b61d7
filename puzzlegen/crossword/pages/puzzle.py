"""A crossword on the page: the grid as large as its clues allow."""

from collections.abc import Sequence
from typing import NamedTuple

from puzzlegen.crossword.model import Crossword
from puzzlegen.crossword.pages.grid import cell_side, draw_grid, grid_shape
from puzzlegen.crossword.pages.listings import answer_listings, clue_listings
from puzzlegen.printing.columns import Columns, Listing, settings
from puzzlegen.printing.flow import Flow
from puzzlegen.printing.page import LEADING, Box
from puzzlegen.printing.style import Style

# A cell's side in points. 28 is a centimetre, enough for a child's hand; 16 is a newspaper's.
_LARGEST_CELL, _GOOD_CELL, _FAIR_CELL, _LEAST_CELL = 44, 28, 21, 16
_GAP = 18
_SHORTEST_MEASURE = 32  # type sizes across the page: on a small page, large type looks crude
_TWO_COLUMN_MEASURE = 24  # and on a narrower one, Down goes under Across


class _Fit(NamedTuple):
    side: float
    columns: Columns


def draw_puzzle(flow: Flow, puzzle: Crossword, style: Style, *, in_book: bool = False) -> None:
    """Clues shrink to a legible floor, and then run on; in a book, they get a page of their own."""
    listings = clue_listings(puzzle, style)
    sizes = [x for x in style.clue_sizes if x * _SHORTEST_MEASURE <= flow.room.width]
    sizes = list(style.clue_sizes) if style.large_print else sizes or [style.clue_sizes[-1]]
    if style.large_print:
        least = _GOOD_CELL if puzzle.clue_style == "written" else _FAIR_CELL
    else:
        least = _FAIR_CELL if puzzle.clue_style == "written" and not in_book else _LEAST_CELL
    if fit := _one_page(flow.room, puzzle, listings, sizes, least, style):
        _draw(flow, puzzle, fit, style, solved=False)
    elif in_book:
        _draw_on_two_pages(flow, puzzle, listings, sizes, style)
    else:
        _draw(
            flow,
            puzzle,
            _running_on(flow.room, puzzle, listings, sizes, style),
            style,
            solved=False,
        )


def draw_solution(flow: Flow, puzzle: Crossword, style: Style, notes: Sequence[str]) -> None:
    size = style.small_size
    lines = sum(len(style.face.wrap(note, flow.room.width, size)) for note in notes)
    room = flow.room.above(min((lines + 1) * size * LEADING, flow.room.height / 3))
    listings = answer_listings(puzzle, style)
    sizes = (16, 14, 12) if style.large_print else (10.5, 9.5, 8.5, 7.5)
    fit = _one_page(room, puzzle, listings, sizes, _LEAST_CELL, style)
    fit = fit or _running_on(room, puzzle, listings, sizes, style)
    _draw(flow, puzzle, fit, style, solved=True, kept_free=flow.room.height - room.height)
    flow.skip(size)
    for note in notes:
        flow.paragraph(note, size)


def _one_page(
    room: Box,
    puzzle: Crossword,
    listings: list[Listing],
    sizes: Sequence[float],
    least_cell: float,
    style: Style,
) -> _Fit | None:
    """The largest type that leaves good cells; failing that, fair ones; failing that, the least."""

    def best_at(size: float) -> _Fit:
        fits = (
            _Fit(cell_side(puzzle, room.width, room.height - x.height - _GAP, _LARGEST_CELL), x)
            for x in settings(listings, room.width, size, style)
        )
        # Fewer columns are easier to read, so more must earn a visibly larger grid.
        return max(fits, key=lambda fit: fit.side - fit.columns.spread / 2)

    fits = [best_at(size) for size in sizes]
    fits = [fit for fit in fits if not fit.columns.breaks_words] or fits[-1:]
    nearly_unhindered = 0.95 * cell_side(puzzle, room.width, room.height, _LARGEST_CELL)
    for wanted in (_GOOD_CELL, (_GOOD_CELL + _FAIR_CELL) / 2, _FAIR_CELL, least_cell):
        for fit in fits if wanted > least_cell else fits[-1:]:
            if fit.side >= min(max(wanted, least_cell), nearly_unhindered):
                return fit
    return None


def _running_on(
    room: Box, puzzle: Crossword, listings: list[Listing], sizes: Sequence[float], style: Style
) -> _Fit:
    side = cell_side(
        puzzle, room.width, room.height, _GOOD_CELL * (1.2 if style.large_print else 1)
    )
    return _Fit(side, _shortest(listings, room.width, sizes[-1], style))


def _shortest(listings: list[Listing], width: float, size: float, style: Style) -> Columns:
    return min(settings(listings, width, size, style), key=lambda columns: columns.height)


def _draw(
    flow: Flow, puzzle: Crossword, fit: _Fit, style: Style, *, solved: bool, kept_free: float = 0
) -> None:
    used = fit.side * grid_shape(puzzle)[1] + _GAP + fit.columns.height + kept_free
    air = min(max(flow.room.height - used, 0) / 4, 2 * _GAP)
    flow.room = draw_grid(flow.page, flow.room.below(air), puzzle, fit.side, style, solved=solved)
    flow.skip(_GAP + air)
    fit.columns.pour(flow)


def _draw_on_two_pages(
    flow: Flow, puzzle: Crossword, listings: list[Listing], sizes: Sequence[float], style: Style
) -> None:
    """The clues have the second page to themselves, or if need be begin under the grid."""
    room = flow.room
    side = cell_side(puzzle, room.width, room.height, _LARGEST_CELL)
    spare = room.height - side * grid_shape(puzzle)[1]
    ways = []
    for size in (*sizes, style.small_size):  # smaller type is better than clues overleaf
        side_by_side = _shortest(listings, room.width, size, style)
        is_cramped = side_by_side.breaks_words or room.width < size * _TWO_COLUMN_MEASURE
        ways += [] if is_cramped else [[side_by_side]]
        ways.append([_shortest([listing], room.width, size, style) for listing in listings])

    def pour(way: list[Columns], target: Flow) -> int:
        for columns in way:
            columns.pour(target)
            target.skip(columns.size)
        return len(target.pages)

    alone = (way for way in ways if pour(way, flow.rehearsal(flow.frame.height)) == 1)
    if way := next(alone, None):
        draw_grid(flow.page, room.below(spare / 3), puzzle, side, style, solved=False)
        flow.new_page()
    else:
        way = min(ways, key=lambda each: pour(each, flow.rehearsal(spare - _GAP)))
        flow.room = draw_grid(flow.page, room, puzzle, side, style, solved=False).below(_GAP)
    pour(way, flow)

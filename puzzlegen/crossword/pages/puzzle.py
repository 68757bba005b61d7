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


class _Fit(NamedTuple):
    side: float
    columns: Columns


def draw_puzzle(flow: Flow, puzzle: Crossword, style: Style) -> None:
    """Clues shrink to a legible floor, and then run on."""
    listings = clue_listings(puzzle, style)
    sizes = [x for x in style.clue_sizes if x * _SHORTEST_MEASURE <= flow.room.width]
    sizes = list(style.clue_sizes) if style.large_print else sizes or [style.clue_sizes[-1]]
    if style.large_print:
        least = _GOOD_CELL if puzzle.clue_style == "written" else _FAIR_CELL
    else:
        least = _FAIR_CELL if puzzle.clue_style == "written" else _LEAST_CELL
    fit = _one_page(flow.room, puzzle, listings, sizes, least, style)
    fit = fit or _running_on(flow.room, puzzle, listings, sizes, style)
    _draw(flow, puzzle, fit, style, solved=False)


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

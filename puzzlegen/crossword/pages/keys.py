"""Crosswords' keys, several to a page."""

from collections.abc import Sequence
from functools import partial

from puzzlegen.crossword.model import Crossword
from puzzlegen.crossword.pages.grid import draw_grid, grid_shape
from puzzlegen.crossword.pages.listings import marking_list
from puzzlegen.document import Sheet
from puzzlegen.printing.columns import settings
from puzzlegen.printing.flow import Flow
from puzzlegen.printing.keys import draw_grid_keys, sheet_keys
from puzzlegen.printing.style import Style

draw_keys = partial(
    draw_grid_keys, shape=grid_shape, draw=partial(draw_grid, solved=True, numbered=False)
)


def draw_class_keys(flow: Flow, sheets: Sequence[Sheet[Crossword]], style: Style) -> None:
    """Every sheet has the same words, so they are listed once, after the grids."""
    draw_keys(flow, sheet_keys(sheets, style), style, "")
    listing = marking_list([puzzle for sheet in sheets for puzzle in sheet.puzzles], style)
    ways = settings([listing], flow.frame.width, style.small_size, style)
    columns = min(ways, key=lambda each: (each.breaks_words, each.height))
    flow.need(min(columns.height, flow.frame.height / 3))
    columns.pour(flow)

"""A book's crosswords: one page plan, one size of cell and one size of type for the section."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from heapq import nlargest
from itertools import islice, product
from math import fsum
from typing import NamedTuple

from puzzlegen.crossword.model import Crossword
from puzzlegen.crossword.pages.arrangements import FAIR_CELL, GOOD_CELL, LEAST_CELL, UNDER_GRID
from puzzlegen.crossword.pages.grid import cell_side, draw_grid, grid_shape
from puzzlegen.crossword.pages.listings import clue_listings
from puzzlegen.printing.bank import bank
from puzzlegen.printing.columns import Columns, settings
from puzzlegen.printing.flow import Flow, Tile
from puzzlegen.printing.layouts import Draw
from puzzlegen.printing.page import Box
from puzzlegen.printing.style import Style

_LARGEST_LARGE_PRINT_CELL = 36
_SHORTEST_MEASURE = 32  # type sizes across the page: under a small grid, large type looks crude
_TWO_COLUMN_MEASURE = 28  # and on a narrower page, sentences need its whole width
_MOST_COLUMNS = 4  # for one list
_HARD_CASES = 4  # of each sort, on which the settings are tried


class _Setting(NamedTuple):
    """Down stands beside Across or under it, each in up to `spread` columns."""

    size: float
    is_stacked: bool
    spread: int


class _Clues(NamedTuple):
    bank: list[Tile]
    lists: list[Columns]

    @property
    def height(self) -> float:
        lists = fsum(each.height + each.size for each in self.lists) - self.lists[0].size
        return fsum(tile.height for tile in self.bank) + lists

    def pour(self, flow: Flow, *, keeps_lists_whole: bool = False) -> None:
        for tile in self.bank:
            flow.place(tile, 0)
        for columns in self.lists:
            if keeps_lists_whole and columns.height <= flow.next_room.height:
                flow.need(columns.height)
            columns.pour(flow)
            flow.skip(columns.size)


def plan_section(puzzles: Sequence[Crossword], room: Box, style: Style) -> Draw[Crossword]:
    """A page for each puzzle if that leaves all of them fair cells, or else a spread for each."""
    largest = _LARGEST_LARGE_PRINT_CELL if style.large_print else GOOD_CELL
    unhindered = min(cell_side(x, room.width, room.height, largest) for x in puzzles)
    hard = _hardest(puzzles)

    def side_left(setting: _Setting, some: Sequence[Crossword] = hard) -> float:
        heights = (room.height - _clues(x, room.width, setting, style).height for x in some)
        rows = (grid_shape(puzzle)[1] for puzzle in some)
        return min(unhindered, *((x - UNDER_GRID) / n for x, n in zip(heights, rows, strict=True)))

    sizes = [x for x in style.clue_sizes if x * _SHORTEST_MEASURE <= room.width]
    for size in (sizes := sizes or [style.clue_sizes[-1]]):
        # Fewer columns are easier to read, so more must earn a visibly larger grid.
        setting = max(
            _settings(hard, room.width, size, style),
            key=lambda each: side_left(each) - (each.spread + each.is_stacked) / 4,
        )
        # Large print never has smaller cells than ordinary print would.
        fair = GOOD_CELL if style.large_print else LEAST_CELL if size == sizes[-1] else FAIR_CELL
        least = min(fair, unhindered)
        if side_left(setting) >= least and (side := side_left(setting, puzzles)) >= least:
            return partial(_draw_on_one_page, side=side, setting=setting)
    return partial(_draw_on_a_spread, side=unhindered, setting=_facing(puzzles, room, style))


def _facing(puzzles: Sequence[Crossword], room: Box, style: Style) -> _Setting:
    """The largest type and the fewest columns in which each puzzle's clues fit a page."""
    hard, sizes = _hardest(puzzles), (style.clue_sizes[0] + 2, *style.clue_sizes)

    def height(setting: _Setting, some: Sequence[Crossword] = hard) -> float:
        return max(_clues(puzzle, room.width, setting, style).height for puzzle in some)

    ways = (each for size in sizes for each in _settings(hard, room.width, size, style))
    fitting = (x for x in ways if height(x) <= room.height and height(x, puzzles) <= room.height)
    return next(fitting, None) or min(_settings(hard, room.width, sizes[-1], style), key=height)


def _hardest(puzzles: Sequence[Crossword]) -> list[Crossword]:
    measures: list[Callable[[Crossword], float]] = [
        lambda x: grid_shape(x)[1] + len(x.entries) / 4,
        lambda x: sum(len(entry.clue) + len(entry.answer) * x.has_bank for entry in x.entries),
        lambda x: max(len(entry.answer) for entry in x.entries),
    ]
    return list(
        {id(x): x for key in measures for x in nlargest(_HARD_CASES, puzzles, key)}.values()
    )


def _settings(
    puzzles: Sequence[Crossword], width: float, size: float, style: Style
) -> Iterator[_Setting]:
    """Those that break no word, from the easiest to read."""
    has_sentences = any(puzzle.clue_style == "written" for puzzle in puzzles)
    is_narrow = has_sentences and width < size * _TWO_COLUMN_MEASURE
    for spread, is_stacked in product(range(1, _MOST_COLUMNS + 1), (False, True)):
        setting = _Setting(size, is_stacked, spread)
        lists = (x for puzzle in puzzles for x in _clues(puzzle, width, setting, style).lists)
        is_plainest = is_stacked and spread == 1
        if is_plainest or not (
            is_narrow or any(x.breaks_words or x.spread < spread for x in lists)
        ):
            yield setting


def _clues(puzzle: Crossword, width: float, setting: _Setting, style: Style) -> _Clues:
    size, is_stacked, spread = setting
    listings = clue_listings(puzzle, style)
    groups = [[each] for each in listings] if is_stacked else [listings]
    words = [entry.word for entry in puzzle.entries] if puzzle.has_bank else []
    return _Clues(
        bank(words, style.say("word_bank"), size, width, style),
        [list(islice(settings(group, width, size, style), spread))[-1] for group in groups],
    )


def _draw_on_one_page(
    flow: Flow, puzzle: Crossword, style: Style, *, side: float, setting: _Setting
) -> None:
    clues = _clues(puzzle, flow.room.width, setting, style)
    spare = flow.room.height - side * grid_shape(puzzle)[1] - UNDER_GRID - clues.height
    air = min(max(spare, 0) / 4, 2 * UNDER_GRID)
    flow.room = draw_grid(flow.page, flow.room.below(air), puzzle, side, style, solved=False)
    flow.skip(UNDER_GRID + air)
    clues.pour(flow)


def _draw_on_a_spread(
    flow: Flow, puzzle: Crossword, style: Style, *, side: float, setting: _Setting
) -> None:
    """The clues have the second page to themselves, or if need be begin under the grid."""
    room, clues = flow.room, _clues(puzzle, flow.room.width, setting, style)
    spare = room.height - side * grid_shape(puzzle)[1]

    def fits_from_under_the_grid() -> bool:
        clues.pour(trial := flow.rehearsal(spare - UNDER_GRID))
        return len(trial.pages) <= 2

    if clues.height > flow.next_room.height and fits_from_under_the_grid():
        flow.room = draw_grid(flow.page, room, puzzle, side, style, solved=False).below(UNDER_GRID)
        clues.pour(flow)
    else:
        draw_grid(flow.page, room.below(spare / 3), puzzle, side, style, solved=False)
        flow.new_page()
        clues.pour(flow, keeps_lists_whole=True)

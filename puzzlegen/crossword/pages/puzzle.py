"""A crossword on a loose sheet: the grid as large as its clues allow."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from math import fsum
from typing import NamedTuple

from puzzlegen.crossword.model import Crossword
from puzzlegen.crossword.pages.arrangements import (
    FAIR_CELL,
    GOOD_CELL,
    LARGEST_CELL,
    LEAST_CELL,
    Arrangement,
    on_one_page,
    under_the_grid,
)
from puzzlegen.crossword.pages.grid import cell_side, draw_grid, grid_shape
from puzzlegen.crossword.pages.listings import answer_listings, clue_listings
from puzzlegen.printing.bank import bank
from puzzlegen.printing.columns import Listing, settings
from puzzlegen.printing.flow import Flow, Tile
from puzzlegen.printing.page import LEADING, Box
from puzzlegen.printing.style import Style

_GENEROUS_SIZES, _GENEROUS_CELL = (16, 14), 34  # a short list is likely to be for young children
_KEY_SIZES = (10.5, 9.5, 8.5, 7.5)
_SHORT_LIST = 12
_UNDER_BANK = 6
_LARGE_PRINT_HEADINGS = 70  # how much taller they may be than ordinary ones


class _Bank(NamedTuple):
    """The frames of a word bank: above the grid, or after the clues if they would cramp it."""

    above: list[Tile]
    after: list[Tile]


def draw_puzzle(flow: Flow, puzzle: Crossword, style: Style) -> None:
    """Clues shrink to a legible floor, and then run on. Large print never has smaller cells."""
    least = 0.0
    if style.large_print:
        ordinary = replace(style, large_print=False)
        room = flow.ordinary_room or flow.room
        room = room.below(_height(_bank(puzzle, room, ordinary).above))
        least = max(GOOD_CELL, _arranged(puzzle, room, 0, ordinary).side)
    frames = _bank(puzzle, flow.room, style)
    if least * grid_shape(puzzle)[1] > flow.room.height - _height(frames.above):
        frames = _Bank([], frames.above + frames.after)
    for frame in frames.above:
        flow.place(frame, _UNDER_BANK)
    grid = partial(draw_grid, flow.page, puzzle=puzzle, style=style, solved=False)
    _arranged(puzzle, flow.room, least, style).draw(flow, lambda box, side: grid(box, side=side))
    flow.skip(_UNDER_BANK)
    for frame in frames.after:
        flow.place(frame, 0)


def draw_solution(flow: Flow, puzzle: Crossword, style: Style, notes: Sequence[str]) -> None:
    size = style.small_size
    lines = sum(len(style.face.wrap(note, flow.room.width, size)) for note in notes)
    room = flow.room.above(min((lines + 1) * size * LEADING, flow.room.height / 3))
    listings = answer_listings(puzzle, style)
    sizes, least = ((16, 14), FAIR_CELL) if style.large_print else (_KEY_SIZES, LEAST_CELL)
    arrangement = on_one_page(puzzle, listings, room, sizes, least, style)
    arrangement = arrangement or _running_on(puzzle, listings, room, sizes[-1], GOOD_CELL, style)
    grid = partial(draw_grid, flow.page, puzzle=puzzle, style=style, solved=True)
    arrangement.draw(flow, lambda box, side: grid(box, side=side))
    flow.skip(size)
    for note in notes:
        flow.paragraph(note, size)


def _bank(puzzle: Crossword, room: Box, style: Style) -> _Bank:
    words = [entry.word for entry in puzzle.entries if puzzle.has_bank]
    size = style.body_size if style.large_print else 12 if len(words) <= _SHORT_LIST else 10
    frames = bank(words, style.say("word_bank"), size, room.width, style)
    return _Bank(frames, []) if _height(frames) < room.height / 4 else _Bank([], frames)


def _height(frames: list[Tile]) -> float:
    return fsum(frame.height + _UNDER_BANK for frame in frames)


def _arranged(puzzle: Crossword, room: Box, least: float, style: Style) -> Arrangement:
    listings, sizes = clue_listings(puzzle, style), style.clue_sizes
    least = min(least, cell_side(puzzle, room.width, room.height, least))
    if not style.large_print and (
        found := on_one_page(puzzle, listings, room, _GENEROUS_SIZES, _GENEROUS_CELL, style)
    ):
        return found
    if found := on_one_page(puzzle, listings, room, sizes, least or LEAST_CELL, style):
        return found
    if style.large_print:
        return _running_on(puzzle, listings, room, sizes[-1], LARGEST_CELL, style)
    # With a second page there is room for larger type, and for the same grid in large print.
    return _running_on(puzzle, listings, room.above(_LARGE_PRINT_HEADINGS), 11, GOOD_CELL, style)


def _running_on(
    puzzle: Crossword, listings: list[Listing], room: Box, size: float, cell: float, style: Style
) -> Arrangement:
    side = cell_side(puzzle, room.width, room.height, cell)
    ways = settings(listings, room.width, size, style)
    shortest = min(ways, key=lambda columns: (columns.breaks_words, columns.height))
    return under_the_grid(grid_shape(puzzle)[1], side, shortest, room.height)

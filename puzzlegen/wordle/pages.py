"""Word deduction puzzles, up to six to a page, each with an alphabet to cross out."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import accumulate
from math import ceil, fsum
from typing import NamedTuple

from puzzlegen.batches import batched
from puzzlegen.printing.bank import bank
from puzzlegen.printing.flow import Flow, Tile
from puzzlegen.printing.layouts import Captioned
from puzzlegen.printing.page import LEADING, Box, Page
from puzzlegen.printing.style import Style
from puzzlegen.wordle.alphabet_strip import STRIP_LEADING, draw_strip, strip_of
from puzzlegen.wordle.drawn_marks import draw_row
from puzzlegen.wordle.puzzle import Deduction, bank_of

_GAP, _ROW_GAP, _UNDER_THE_BOXES = 18, 10, 7
# Sides, the best first. Large print starts where the ordinary size stops.
_CELLS, _LARGE_PRINT_CELLS = range(28, 19, -1), range(40, 27, -1)
_MOST_ROWS = 3  # of puzzles on a page

_Row = Sequence[Captioned[Deduction]]


class _Measures(NamedTuple):
    """One way to set the puzzles. `trimmings` is the height of all that is not a cell.

    Every puzzle gets the room of at least `guesses` rows.
    """

    columns: int
    side: float
    strip: list[Sequence[str]]
    trimmings: float
    guesses: int
    has_strip_beside: bool = False

    def height(self, row: _Row) -> float:
        guesses = max(self.guesses, *(len(puzzle.rows) for _, puzzle in row))
        return (guesses + 1) * self.side + self.trimmings

    def rows_within(self, height: float, rows: Sequence[_Row]) -> int:
        """How many of these rows of puzzles, from the first, go on a page with this much room."""
        ends = accumulate(self.height(row) + _ROW_GAP for row in rows[:_MOST_ROWS])
        return sum(end <= height + _ROW_GAP for end in ends)


def draw_puzzles(
    flow: Flow, puzzles: Sequence[Captioned[Deduction]], style: Style, in_book: bool
) -> list[tuple[Page, Box]]:
    """Returns where each puzzle ends. A book has a line there, and one plan for all its pages."""
    opening_room = flow.room.height
    words = bank_of(puzzle for _, puzzle in puzzles)
    size = style.body_size if style.large_print else style.heading_size
    for frame in bank(words, style.say("word_bank"), size, flow.frame.width, style):
        flow.place(frame, size / 2)
    if in_book:
        first_room = later_room = opening_room
    else:
        first_room, later_room = flow.room.height, flow.next_room.height
    way = _best_way(puzzles, flow.frame.width, first_room, later_room, style, in_book)
    ends: list[tuple[Page, Box]] = []

    def draw(item: Captioned[Deduction], page: Page, box: Box) -> None:
        left, right = box.columns(2, _GAP) if way.has_strip_beside else (box, None)
        rest = _draw_puzzle(page, left, item, way.side, style).below(_UNDER_THE_BOXES)
        if right:
            draw_strip(page, right.below(style.heading_size * 1.5), way.strip, style)
        ends.append((page, rest if right else draw_strip(page, rest, way.strip, style)))

    rows = batched(puzzles, way.columns)
    while rows:
        flow.need(way.height(rows[0]))
        room = min(flow.room.height, opening_room) if in_book else flow.room.height
        count = max(1, way.rows_within(room, rows))
        spare = max(0, room - fsum(map(way.height, rows[:count])))
        gap = min(spare / max(count - 1, 1), 4 * _ROW_GAP)
        for row in rows[:count]:
            tiles = [Tile(way.height(row), partial(draw, item)) for item in row]
            flow.tiles(tiles, way.columns, _GAP, gap)
        if rows := rows[count:]:
            flow.new_page()
    return ends


def _best_way(
    puzzles: _Row, width: float, first_room: float, later_room: float, style: Style, in_book: bool
) -> _Measures:
    """One size of cell throughout: the largest that takes the fewest pages."""

    def page_count(way: _Measures) -> int:
        rows = batched(puzzles, way.columns)
        pages, done = 1, way.rows_within(first_room, rows)
        while done < len(rows):
            done += max(1, way.rows_within(later_room, rows[done : done + _MOST_ROWS]))
            pages += 1
        return pages

    ways = list(_ways([puzzle for _, puzzle in puzzles], width, style, in_book))
    fitting = [way for way in ways if way.height(puzzles) <= later_room] or ways[-1:]
    return min(
        fitting, key=lambda way: (page_count(way), -way.has_strip_beside, -way.side, -way.columns)
    )


def _ways(
    puzzles: list[Deduction], page_width: float, style: Style, in_book: bool
) -> Iterator[_Measures]:
    sides = _LARGE_PRINT_CELLS if style.large_print else _CELLS
    longest = max(len(puzzle.answer) for puzzle in puzzles)
    guesses = max(len(puzzle.rows) for puzzle in puzzles) if in_book else 0
    half = (page_width - _GAP) / 2
    forms = [(1, page_width, False)]
    if half >= longest * sides[-1]:
        # A large alphabet is tall, so it may do better beside its puzzle than under it.
        forms += [(2, half, False), (1, half, True)] if style.large_print else [(2, half, False)]
    lettering = style.heading_size * 1.4 + _UNDER_THE_BOXES
    lettering += style.note_size * LEADING * in_book
    for columns, width, is_beside in forms:
        strip = strip_of(puzzles, width, style)
        strip_height = style.small_size * len(strip) * STRIP_LEADING
        for side in (min(side, width / longest) for side in sides):
            if is_beside:
                least = max(guesses, ceil(strip_height / side) - 1)
                yield _Measures(columns, side, strip, lettering, least, is_beside)
            else:
                yield _Measures(columns, side, strip, lettering + strip_height, guesses)


def _draw_puzzle(
    page: Page, box: Box, item: Captioned[Deduction], side: float, style: Style
) -> Box:
    length = len(item.puzzle.answer)
    left = box.centre[0] - side * length / 2
    size = page.face.shrink(item.caption, box.width, style.body_size, bold=True)
    page.text(box.centre[0], box.top, item.caption, size, bold=True, align="centre")
    box = box.below(style.heading_size * 1.1)
    for row in item.puzzle.rows:
        draw_row(page, left, box.top, row, side, style)
        box = box.below(side)
    box = box.below(style.heading_size * 0.3)
    for index in range(length):
        page.rectangle(Box(left + index * side, box.top, side, side), weight=0.9)
    return box.below(side)

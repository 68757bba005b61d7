"""Word deduction puzzles, up to six to a page, each with an alphabet to cross out."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import ceil, fsum
from typing import NamedTuple

from puzzlegen.batches import batched
from puzzlegen.printing.flow import Flow, Tile
from puzzlegen.printing.layouts import Captioned
from puzzlegen.printing.page import LEADING, Box, Page
from puzzlegen.printing.style import Style
from puzzlegen.wordle.drawn_marks import draw_row
from puzzlegen.wordle.puzzle import Deduction
from puzzlegen.words import language
from puzzlegen.words.languages import language_codes

_GAP, _ROW_GAP = 18, 10
_CELLS, _LARGE_PRINT_CELLS = range(32, 19, -1), range(40, 27, -1)  # sides, the best first
_MOST_ROWS = 3  # of puzzles on a page
_STRIP_LEADING = 1.5


class _Measures(NamedTuple):
    """One way to set the puzzles. `trimmings` is the height of all that is not a cell."""

    columns: int
    side: float
    strip: list[Sequence[str]]
    trimmings: float

    def height(self, row: Sequence[Captioned[Deduction]]) -> float:
        return max(len(puzzle.rows) + 1 for _, puzzle in row) * self.side + self.trimmings


def draw_puzzles(
    flow: Flow, puzzles: Sequence[Captioned[Deduction]], style: Style, with_notes: bool
) -> list[tuple[Page, Box]]:
    """Returns where each puzzle ends. `with_notes` leaves room for a line there."""
    # One size of cell throughout: the largest that takes the fewest pages.
    ways = list(_ways([puzzle for _, puzzle in puzzles], flow.frame, style, with_notes))
    fitting = [way for way in ways if way.height(puzzles) <= flow.frame.height] or ways[-1:]
    way = min(fitting, key=lambda x: (len(_paginate(puzzles, x, flow)), -x.side, -x.columns))
    ends: list[tuple[Page, Box]] = []

    def draw(item: Captioned[Deduction], page: Page, box: Box) -> None:
        box = _draw_puzzle(page, box, item, way.side, style).below(style.small_size * 0.8)
        ends.append((page, _draw_strip(page, box, way.strip, style)))

    for index, rows in enumerate(_paginate(puzzles, way, flow)):
        if index:
            flow.new_page()
        spare = flow.room.height - fsum(map(way.height, rows))
        gap = min(spare / max(len(rows) - 1, 1), 4 * _ROW_GAP)
        for row in rows:
            tiles = [Tile(way.height(row), partial(draw, item)) for item in row]
            flow.tiles(tiles, way.columns, _GAP, gap)
    return ends


def _ways(
    puzzles: list[Deduction], frame: Box, style: Style, with_notes: bool
) -> Iterator[_Measures]:
    sides = _LARGE_PRINT_CELLS if style.large_print else _CELLS
    longest = max(len(puzzle.answer) for puzzle in puzzles)
    for columns in (1, 2):
        width = frame.columns(columns, _GAP)[0].width
        if columns == 1 or width >= longest * sides[-1]:
            strip = _strip(puzzles, width, style)
            trimmings = (
                style.heading_size * 1.4
                + style.small_size * (len(strip) * _STRIP_LEADING + 0.8)
                + style.note_size * LEADING * with_notes
            )
            yield from (
                _Measures(columns, min(x, width / longest), strip, trimmings) for x in sides
            )


def _paginate(
    puzzles: Sequence[Captioned[Deduction]], way: _Measures, flow: Flow
) -> list[list[Sequence[Captioned[Deduction]]]]:
    """For each page, its rows of puzzles."""
    pages: list[list[Sequence[Captioned[Deduction]]]] = [[]]
    room = flow.room.height
    for row in batched(puzzles, way.columns):
        if way.height(row) > room or len(pages[-1]) == _MOST_ROWS:
            pages.append([])
            room = flow.frame.height
        pages[-1].append(row)
        room -= way.height(row) + _ROW_GAP
    return pages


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


def _strip(puzzles: list[Deduction], width: float, style: Style) -> list[Sequence[str]]:
    """The alphabet, in lines of even length."""
    letters = style.letters(_alphabet(puzzles, style.lang))
    lines = max(2, ceil(len(letters) / (width // (style.small_size * 1.35))))
    return batched(letters, ceil(len(letters) / lines))


def _alphabet(puzzles: list[Deduction], lang: str | None) -> str:
    """The alphabet that is nearest to the puzzles' letters, with any that it lacks."""
    used = set("".join(p.answer + "".join(row.guess for row in p.rows) for p in puzzles))
    codes = [lang] if lang else ["en"] if "".join(used).isascii() else ["en", *language_codes()]
    nearest = min((language(code).alphabet for code in codes), key=lambda x: len(used - set(x)))
    return (nearest if used & set(nearest) else "") + "".join(sorted(used - set(nearest)))


def _draw_strip(page: Page, box: Box, strip: Sequence[Sequence[str]], style: Style) -> Box:
    size = style.small_size
    step = min(size * 1.7, box.width / (len(strip[0]) + 1))
    for line in strip:
        first = box.centre[0] - step * (len(line) - 1) / 2
        for index, letter in enumerate(line):
            page.text(first + index * step, box.top, letter, size, align="centre")
        box = box.below(size * _STRIP_LEADING)
    return box

"""Word deduction puzzles, up to six to a page, each with an alphabet to cross out."""

from collections.abc import Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

from puzzlegen.batches import batched
from puzzlegen.printing.flow import Flow, Tile
from puzzlegen.printing.marks import draw_row
from puzzlegen.printing.page import LEADING, Box, Page
from puzzlegen.printing.style import Style
from puzzlegen.wordle import Deduction
from puzzlegen.words import language
from puzzlegen.words.languages import language_codes

_GAP, _ROW_GAP = 18, 10
_CELLS, _LARGE_PRINT_CELLS = range(32, 19, -1), range(40, 29, -1)  # sides, the best first
_MOST_ROWS = 3  # of puzzles on a page
_STRIP_LEADING = 1.5


class Captioned(NamedTuple):
    caption: str
    puzzle: Deduction


def draw_puzzles(
    flow: Flow, puzzles: Sequence[Captioned], style: Style, *, with_notes: bool = False
) -> list[tuple[Page, Box]]:
    """Returns where each puzzle ends. `with_notes` leaves room for a line there."""
    sides = _LARGE_PRINT_CELLS if style.large_print else _CELLS
    longest = max(len(puzzle.answer) for _, puzzle in puzzles)
    columns = 2 if (flow.frame.width - _GAP) / 2 >= max(longest, 5) * sides[-1] else 1
    width = flow.frame.columns(columns, _GAP)[0].width
    strip = _strip([puzzle for _, puzzle in puzzles], width, style)
    trimmings = style.heading_size * 1.4 + (len(strip) * _STRIP_LEADING + 0.8) * style.small_size
    trimmings += with_notes * style.note_size * LEADING
    ends: list[tuple[Page, Box]] = []

    def draw(item: Captioned, side: float, page: Page, box: Box) -> None:
        box = _draw_puzzle(page, box, item, side, style)
        ends.append((page, _draw_strip(page, box.below(style.small_size * 0.8), strip, style)))

    def paginated(side: float) -> list[list[list[Tile]]]:
        tiles = [
            Tile((len(item.puzzle.rows) + 1) * side + trimmings, partial(draw, item, side))
            for item in puzzles
        ]
        return _paginate(batched(tiles, columns), flow.room.height, flow.frame.height)

    # One size of cell throughout: the largest that costs no more pages than the smallest.
    pages = min((paginated(min(side, width / longest)) for side in sides), key=len)
    for index, rows in enumerate(pages):
        if index:
            flow.new_page()
        spare = flow.room.height - sum(map(_height, rows))
        gap = min(spare / max(len(rows) - 1, 1), 4 * _ROW_GAP)
        for row in rows:
            flow.tiles(row, columns, _GAP, gap)
    return ends


def _height(row: Sequence[Tile]) -> float:
    return max(tile.height for tile in row)


def _paginate(rows: list[Sequence[Tile]], room: float, full: float) -> list[list[list[Tile]]]:
    pages: list[list[list[Tile]]] = [[]]
    for row in rows:
        if _height(row) > room or len(pages[-1]) == _MOST_ROWS:
            pages.append([])
            room = full
        pages[-1].append(list(row))
        room -= _height(row) + _ROW_GAP
    return pages


def _draw_puzzle(page: Page, box: Box, item: Captioned, side: float, style: Style) -> Box:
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

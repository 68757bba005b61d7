"""Solutions set small, several to a page."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from puzzlegen.document import Sheet
from puzzlegen.printing.flow import Flow, Tile
from puzzlegen.printing.page import LEADING, Box, Page
from puzzlegen.printing.style import Style

P = TypeVar("P")

GAP = 20.0  # between keys that stand side by side

_ROW_GAP = 12.0
_LEAST_CELL, _LARGEST_CELL = 10, 18  # 10 gives letters of 7 pt
_LARGE_PRINT_SCALE = 2  # and 14 pt
_FRESH_SHARE = 0.8
_MOST_COLUMNS, _MOST_ROWS = 2, 3


class Key(NamedTuple, Generic[P]):
    """`number` is the puzzle's, for a key that has no room for its caption."""

    number: int
    caption: str
    note: str
    puzzle: P


def sheet_code(sheet: Sheet[P], style: Style) -> str:
    return f"{style.say('sheet')} {sheet.code}" if sheet.code else ""


def sheet_label(sheet: Sheet[P], style: Style) -> str:
    return " · ".join(filter(None, [sheet_code(sheet, style), sheet.name]))


def sheet_keys(sheets: Sequence[Sheet[P]], style: Style) -> list[Key[P]]:
    """A key for each puzzle, under its sheet's code and its pupil's name."""
    keys = []
    for sheet in sheets:
        for number, puzzle in enumerate(sheet.puzzles, 1):
            own = f"{style.say('puzzle')} {number}" if len(sheet.puzzles) > 1 else ""
            keys.append(Key(number, sheet_code(sheet, style) or own, sheet.name, puzzle))
    return keys


def draw_heading(flow: Flow, heading: str, style: Style, followed_by: float) -> None:
    """Nothing for an empty heading; otherwise on a page that has room for what follows it."""
    size = style.body_size
    if lines := style.face.wrap(heading, flow.frame.width, size, bold=True):
        flow.need(min((len(lines) * LEADING + 0.6) * size + followed_by, flow.frame.height))
        flow.paragraph(heading, size, bold=True)
        flow.page.rule(flow.room.left, flow.room.right, flow.room.top - size * 0.15)
        flow.skip(size * 0.6)


def draw_tiles(
    flow: Flow, tiles: Sequence[Tile], columns: int, row_gap: float, heading: str, style: Style
) -> list[Page]:
    draw_heading(flow, heading, style, followed_by=max(tile.height for tile in tiles[:columns]))
    pages = flow.tiles(tiles, columns, GAP, row_gap)
    flow.skip(style.body_size)
    return pages


def draw_grid_keys(
    flow: Flow,
    keys: Sequence[Key[P]],
    style: Style,
    heading: str,
    *,
    shape: Callable[[P], tuple[float, float]],
    draw: Callable[[Page, Box, P, float, Style], object],
) -> list[Page]:
    """Solved grids, up to six to a page.

    `shape` gives a grid's columns and rows. `draw` centres it at the top of a box, with cells of
    the given side.
    """
    frame, shapes = _usual_page(flow, style), [shape(key.puzzle) for key in keys]
    scale = _LARGE_PRINT_SCALE if style.large_print else 1
    least, size = _LEAST_CELL * scale, style.small_size
    widest, tallest = map(max, zip(*shapes, strict=True))
    columns = max(1, min(int((frame.width + GAP) // (widest * least + GAP)), _MOST_COLUMNS))
    width = frame.columns(columns, GAP)[0].width
    captions = [style.face.wrap(key.caption, width, size, bold=True) for key in keys]
    notes = [style.face.wrap(key.note, width, style.note_size) for key in keys]
    lettering = (max(map(len, captions)) * size + max(map(len, notes)) * style.note_size) * LEADING

    # As many rows to a page as keep the letters legible.
    rows = max(
        1, min(int(frame.height // (tallest * least + lettering + _ROW_GAP + 2)), _MOST_ROWS)
    )
    height = frame.height / rows - lettering - _ROW_GAP - 2
    side = min(width / widest, height / tallest, _LARGEST_CELL * scale)

    def draw_key(caption: list[str], note: list[str], puzzle: P, page: Page, box: Box) -> None:
        box = page.lines(box, caption, size, bold=True, align="centre")
        box = page.lines(box, note, style.note_size, align="centre").below(2)
        draw(page, box, puzzle, side, style)

    tiles = [
        Tile(lettering + 2 + side * grid_rows, partial(draw_key, caption, note, key.puzzle))
        for caption, note, key, (_, grid_rows) in zip(captions, notes, keys, shapes, strict=True)
    ]
    return draw_tiles(flow, tiles, columns, _ROW_GAP, heading, style)


def _usual_page(flow: Flow, style: Style) -> Box:
    """A page under a heading. If this one has only its title so far, it sets the measure."""
    is_fresh = flow.room.height > _FRESH_SHARE * flow.frame.height
    return (flow.room if is_fresh else flow.frame).below(style.body_size * 2)

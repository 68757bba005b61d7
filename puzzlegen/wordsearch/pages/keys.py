"""Solutions set small, several to a page."""

from collections.abc import Sequence

from puzzlegen.document import Sheet
from puzzlegen.printing.flow import Flow, Tile
from puzzlegen.printing.keys import GAP, Key, draw_grid_keys, draw_tiles, sheet_keys
from puzzlegen.printing.page import LEADING, Box, Page
from puzzlegen.printing.style import Style
from puzzlegen.wordsearch import wording
from puzzlegen.wordsearch.model import WordSearch
from puzzlegen.wordsearch.pages.grid import TIGHTEST_LETTER, draw_key, extent, least_letter

_CAPTION_WIDTH = 10  # type sizes, beside a grid
_ROW_GAP = 14.0
_ROOMY_CELL = 20  # for large print: smaller ones are worth it only to save paper

Keys = Sequence[Key[WordSearch]]


def draw_keys(flow: Flow, keys: Keys, style: Style, heading: str) -> list[Page]:
    def with_message(key: Key[WordSearch]) -> Key[WordSearch]:
        notes = filter(None, [key.note, wording.message_answer(key.puzzle, style)])
        return key._replace(note=" · ".join(notes))

    return _draw_grids(flow, list(map(with_message, keys)), style, heading)


def draw_class_keys(flow: Flow, sheets: Sequence[Sheet[WordSearch]], style: Style) -> None:
    """The answers and the message are the same for all, and stand once."""
    puzzles = [puzzle for sheet in sheets for puzzle in sheet.puzzles]
    says = wording.numbered_answers, wording.message_answer
    for line in filter(None, dict.fromkeys(say(x, style) for say in says for x in puzzles)):
        flow.paragraph(line, style.small_size)
        flow.skip(style.small_size / 2)
    _draw_grids(flow, sheet_keys(sheets, style), style, "")


def _draw_grids(flow: Flow, keys: Keys, style: Style, heading: str) -> list[Page]:
    """In large print, two grids go on a page only if their captions stand beside them."""
    widest, tallest = map(max, zip(*(extent(key.puzzle) for key in keys), strict=True))
    frame = flow.next_room.below(2 * style.body_size * bool(heading))
    beside = _CAPTION_WIDTH * style.small_size
    side = min((frame.width - beside - GAP) / widest, (frame.height / 2 - _ROW_GAP) / tallest)
    fit_abreast = 2 * widest * _ROOMY_CELL + GAP <= frame.width
    is_legible = side * TIGHTEST_LETTER >= least_letter(style, is_key=True)
    if not style.large_print or fit_abreast or not is_legible:
        return draw_grid_keys(flow, keys, style, heading, shape=extent, draw=draw_key)
    tiles = [_beside_its_caption(key, side, widest * side, frame.width, style) for key in keys]
    return draw_tiles(flow, tiles, 1, _ROW_GAP, heading, style)


def _beside_its_caption(
    key: Key[WordSearch], side: float, grid_width: float, width: float, style: Style
) -> Tile:
    size, measure = style.small_size, width - grid_width - GAP
    parts = key.caption.split(" · ", 1)
    caption = [line for part in parts for line in style.face.wrap(part, measure, size, bold=True)]
    note = style.face.wrap(key.note, measure, size)

    def draw(page: Page, box: Box) -> None:
        page.lines(page.lines(box.below(size / 2), caption, size, bold=True), note, size)
        grid = box._replace(left=box.right - grid_width, width=grid_width)
        draw_key(page, grid, key.puzzle, side, style)

    lettering = (len(caption) + len(note) + 1) * size * LEADING
    return Tile(max(extent(key.puzzle)[1] * side, lettering), draw)

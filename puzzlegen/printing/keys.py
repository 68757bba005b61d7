"""Solutions set small, several to a page."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from puzzlegen.crossword import Crossword
from puzzlegen.match import MatchPuzzle
from puzzlegen.pack import Puzzle, only
from puzzlegen.printing.flow import Flow, Tile
from puzzlegen.printing.grid import cell_side, draw_grid, grid_shape
from puzzlegen.printing.page import LEADING, Box, Page
from puzzlegen.printing.style import Style
from puzzlegen.wordle import Deduction

_GAP, _ROW_GAP = 20.0, 12.0
_LEAST_CELL, _LARGEST_CELL = 10, 18  # 10 gives letters of 7 pt
_LARGE_PRINT_SCALE = 1.6
_FRESH_SHARE = 0.8
_MOST_COLUMNS, _MOST_ROWS = 2, 3


class Key(NamedTuple):
    caption: str
    note: str
    puzzle: Puzzle


def draw_keys(flow: Flow, keys: Sequence[Key], style: Style, heading: str = "") -> list[Page]:
    """For puzzles of one kind. Returns the page that each key starts on."""
    puzzles = [key.puzzle for key in keys]
    if matches := only(MatchPuzzle, puzzles):
        _draw_heading(flow, heading, style, followed_by=style.small_size * 14)
        return [_draw_match_key(flow, *pair, style) for pair in zip(keys, matches, strict=True)]
    if crosswords := only(Crossword, puzzles):
        columns, tiles = _grid_tiles(_usual_page(flow, style), keys, crosswords, style)
        row_gap = _ROW_GAP
    else:
        columns, tiles = _answer_tiles(flow.frame, keys, only(Deduction, puzzles), style)
        row_gap = style.body_size * 0.6
    _draw_heading(flow, heading, style, followed_by=max(tile.height for tile in tiles[:columns]))
    pages = flow.tiles(tiles, columns, _GAP, row_gap)
    flow.skip(style.body_size)
    return pages


def _draw_heading(flow: Flow, heading: str, style: Style, followed_by: float) -> None:
    size = style.body_size
    if lines := style.face.wrap(heading, flow.frame.width, size, bold=True):
        flow.need(min((len(lines) * LEADING + 0.6) * size + followed_by, flow.frame.height))
        flow.paragraph(heading, size, bold=True)
        flow.page.rule(flow.room.left, flow.room.right, flow.room.top - size * 0.15)
        flow.skip(size * 0.6)


def _usual_page(flow: Flow, style: Style) -> Box:
    """A page under a heading. If this one has only its title so far, it sets the measure."""
    is_fresh = flow.room.height > _FRESH_SHARE * flow.frame.height
    return (flow.room if is_fresh else flow.frame).below(style.body_size * 2)


def _grid_tiles(
    frame: Box, keys: Sequence[Key], puzzles: list[Crossword], style: Style
) -> tuple[int, list[Tile]]:
    scale = _LARGE_PRINT_SCALE if style.large_print else 1
    least, size = _LEAST_CELL * scale, style.small_size
    widest, tallest = map(max, zip(*map(grid_shape, puzzles), strict=True))
    columns = max(1, min(int((frame.width + _GAP) // (widest * least + _GAP)), _MOST_COLUMNS))
    width = frame.columns(columns, _GAP)[0].width
    captions = [style.face.wrap(key.caption, width, size, bold=True) for key in keys]
    notes = [style.face.wrap(key.note, width, style.note_size) for key in keys]
    lettering = (max(map(len, captions)) * size + max(map(len, notes)) * style.note_size) * LEADING

    # As many rows to a page as keep the letters legible.
    rows = max(
        1, min(int(frame.height // (tallest * least + lettering + _ROW_GAP + 2)), _MOST_ROWS)
    )
    height = frame.height / rows - lettering - _ROW_GAP - 2
    side = min(cell_side(puzzle, width, height, _LARGEST_CELL * scale) for puzzle in puzzles)

    def draw(caption: list[str], note: list[str], puzzle: Crossword, page: Page, box: Box) -> None:
        box = page.lines(box, caption, size, bold=True, align="centre")
        box = page.lines(box, note, style.note_size, align="centre").below(2)
        draw_grid(page, box, puzzle, side, style, solved=True, numbered=False)

    return columns, [
        Tile(lettering + 2 + side * grid_shape(puzzle)[1], partial(draw, caption, note, puzzle))
        for caption, note, puzzle in zip(captions, notes, puzzles, strict=True)
    ]


def _answer_tiles(
    frame: Box, keys: Sequence[Key], puzzles: list[Deduction], style: Style
) -> tuple[int, list[Tile]]:
    face, size = style.face, style.body_size
    answers = [style.words(puzzle.answer) for puzzle in puzzles]
    label = max(face.width(key.caption, size) for key in keys)
    word = max(face.width(answer, size, bold=True) for answer in answers)
    note = max(face.width(key.note, style.note_size) for key in keys)
    columns = max(1, int((frame.width + _GAP) // (label + size / 2 + max(word, note) + _GAP)))

    def draw(key: Key, answer: str, page: Page, box: Box) -> None:
        page.text(box.left + label, box.top, key.caption, size, align="right")
        page.text(box.left + label + size / 2, box.top, answer, size, bold=True)
        page.text(box.left + label + size / 2, box.top + size * 1.1, key.note, style.note_size)

    height = size * 1.1 + (style.note_size if note else 0)
    return columns, [Tile(height, partial(draw, *pair)) for pair in zip(keys, answers, strict=True)]


def _draw_match_key(flow: Flow, key: Key, puzzle: MatchPuzzle, style: Style) -> Page:
    """A word for each row of boxes, and then all the common words."""
    size = style.small_size
    flow.need(size * 10)
    page = flow.page
    caption = ": ".join(filter(None, [key.caption, style.letters(puzzle.pattern)]))
    flow.paragraph(caption, style.body_size, bold=True)
    flow.paragraph(key.note, style.note_size)
    examples = [f"{n}. {style.words(word)}" for n, word in enumerate(puzzle.examples, 1)]
    for heading, words in (
        ("example", examples),
        ("all_words", list(map(style.words, puzzle.words))),
    ):
        if not words:
            continue
        flow.skip(size / 2)
        flow.need(size * 4)
        flow.paragraph(style.say(heading), size, bold=True)
        flow.word_columns(words, size)
    flow.skip(size * 2)
    return page

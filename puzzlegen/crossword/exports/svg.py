"""A crossword's grid as a picture for a word processor or a slide."""

from puzzlegen.crossword.model import Crossword
from puzzlegen.crossword.view import grid_of
from puzzlegen.kind import Export
from puzzlegen.printing.blocks import NOTHING, Size, stack
from puzzlegen.printing.page import Box, Page
from puzzlegen.printing.parts import grids, shortest
from puzzlegen.printing.svg import to_svg
from puzzlegen.view import bank_of
from puzzlegen.view.keys import solved

_SIZE, _MARGIN, _NARROWEST_BANK = Size(32, 11), 3, 300


def write(puzzle: Crossword, export: Export) -> bytes:
    """The used cells, and any word bank underneath."""
    style, grid = export.style, grid_of(puzzle, export.style)
    drawn, listed = (
        grids.block(solved(grid) if export.solution else grid, _SIZE.side, style),
        NOTHING,
    )
    words = puzzle.entries if puzzle.bank and not export.solution else ()
    if bank := bank_of(words, style.say("word_bank"), style.lowercase):
        width = max(drawn.width, _NARROWEST_BANK)
        listed = shortest(bank, _SIZE, Box(0, 0, width, 0), style).as_block(width)
    whole, page = stack(drawn, listed, gap=_SIZE.text, is_centred=True), Page(style.face)
    whole.draw(page, 0, 0)
    size = whole.width + 2 * _MARGIN, whole.height + 2 * _MARGIN
    return to_svg(page, size, (_MARGIN, _MARGIN), style.title or "")

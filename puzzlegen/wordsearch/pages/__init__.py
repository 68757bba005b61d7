"""A word search on paper."""

from collections.abc import Sequence

from puzzlegen.document import Sheet
from puzzlegen.printing.flow import Flow
from puzzlegen.printing.keys import Key, draw_grid_keys, sheet_keys
from puzzlegen.printing.layouts import FullPage, Pages
from puzzlegen.printing.page import Page
from puzzlegen.printing.style import Style
from puzzlegen.wordsearch import wording
from puzzlegen.wordsearch.model import WordSearch
from puzzlegen.wordsearch.pages.grid import draw_key, extent
from puzzlegen.wordsearch.pages.sheet import draw_puzzle, draw_solution, for_section


def _grids(flow: Flow, keys: Sequence[Key[WordSearch]], style: Style, heading: str) -> list[Page]:
    return draw_grid_keys(flow, keys, style, heading, shape=extent, draw=draw_key)


def _keys(flow: Flow, keys: Sequence[Key[WordSearch]], style: Style, heading: str) -> list[Page]:
    def with_message(key: Key[WordSearch]) -> Key[WordSearch]:
        notes = filter(None, [key.note, wording.message_answer(key.puzzle, style)])
        return key._replace(note=" · ".join(notes))

    return _grids(flow, list(map(with_message, keys)), style, heading)


def _class_keys(flow: Flow, sheets: Sequence[Sheet[WordSearch]], style: Style) -> None:
    """The answers and the message are the same for all, and stand once."""
    puzzles = [puzzle for sheet in sheets for puzzle in sheet.puzzles]
    says = wording.numbered_answers, wording.message_answer
    for line in filter(None, dict.fromkeys(say(x, style) for say in says for x in puzzles)):
        flow.paragraph(line, style.small_size)
        flow.skip(style.small_size / 2)
    _grids(flow, sheet_keys(sheets, style), style, "")


PAGES = Pages[WordSearch](
    layout=FullPage(draw_puzzle, for_section),
    keys=_keys,
    class_keys=_class_keys,
    full_key=draw_solution,
    key_notes=wording.not_placed,
    instructions=wording.instructions,
    how_to=wording.how_to,
)

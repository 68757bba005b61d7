"""The quick crossword, as a kind."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from puzzlegen.context import Context
from puzzlegen.crossword.kind import KIND as CROSSWORD
from puzzlegen.crossword.model import Crossword
from puzzlegen.kind import Kind, Order
from puzzlegen.kinds.quick.maker import Quicks
from puzzlegen.kinds.quick.options import QuickOptions
from puzzlegen.kinds.runs import series_from, sheets_from
from puzzlegen.printing.style import Style
from puzzlegen.view import View


def _make(order: Order[QuickOptions], context: Context) -> Sequence[Sequence[Crossword]]:
    return sheets_from(partial(Quicks, listed=order.words, is_for_sheets=True))(order, context)


def _view(puzzle: Crossword, style: Style) -> View:
    """The words that a theme lost are the editor's business, and stay off the solution."""
    return replace(CROSSWORD.view(puzzle, style), title=style.say("quick_title"), key=())


KIND = Kind[QuickOptions, Crossword](
    folder=CROSSWORD.folder,
    options=QuickOptions,
    puzzle=Crossword,
    make=_make,
    faults=CROSSWORD.faults,
    view=_view,
    has_clue_numbers=True,
    example="quick.pdf --theme list:garden",
    series=series_from(Quicks, seconds=0.05),
    follows_on=True,
    exports=CROSSWORD.exports,
)

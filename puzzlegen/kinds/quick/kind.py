"""The quick crossword, as a kind."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from puzzlegen.context import Context
from puzzlegen.crossword.kind import KIND as CROSSWORD
from puzzlegen.crossword.model import Crossword
from puzzlegen.kind import Kind, Order, Plan, Series
from puzzlegen.kinds.quick.maker import Quicks
from puzzlegen.kinds.quick.options import QuickOptions
from puzzlegen.kinds.quick.stock import read
from puzzlegen.kinds.runs import series_from, sheets_from
from puzzlegen.notices import Notify, unheard
from puzzlegen.printing.style import Style
from puzzlegen.view import View


def _make(order: Order[QuickOptions], context: Context) -> Sequence[Sequence[Crossword]]:
    return sheets_from(partial(Quicks, listed=order.words, is_for_sheets=True))(order, context)


def _view(puzzle: Crossword, style: Style) -> View:
    """The words that a theme lost are the editor's business, and stay off the solution."""
    return replace(CROSSWORD.view(puzzle, style), title=style.say("quick_title"), key=())


def _series(series: Series[QuickOptions, Crossword], notify: Notify) -> Plan[Crossword]:
    return series_from(partial(Quicks, used=series.used))(series, notify)


KIND = Kind[QuickOptions, Crossword](
    folder=CROSSWORD.folder,
    options=QuickOptions,
    puzzle=Crossword,
    make=_make,
    faults=CROSSWORD.faults,
    view=_view,
    has_clue_numbers=True,
    example="quick.pdf --theme list:garden",
    series=_series,
    stock=lambda x: [
        word for file in (x.theme, x.answers) if file for word in read(file, x, unheard)
    ],
    exports=CROSSWORD.exports,
)

"""Missing letters, as a kind."""

from functools import partial

from puzzlegen.context import Context
from puzzlegen.exercises import options as shared
from puzzlegen.exercises.answers import as_text, class_lists
from puzzlegen.exercises.missing.maker import LEVELS, Maker
from puzzlegen.exercises.missing.model import Missing
from puzzlegen.exercises.missing.pages import LAYOUT
from puzzlegen.exercises.missing.playable import PLAYABLE
from puzzlegen.exercises.missing.proof import faults
from puzzlegen.exercises.missing.saved import SavedMissing
from puzzlegen.exercises.missing.text import answers, sheet_text
from puzzlegen.exercises.pages.keys import book_keys, class_keys
from puzzlegen.formats.text import Texts
from puzzlegen.kind import Kind, Order
from puzzlegen.printing.layouts import Pages


def _make(order: Order[shared.HelpOptions], context: Context) -> list[list[Missing]]:
    options, words = order.options, shared.words_for(order, context)
    own = options.chosen_help(words, context.notify)
    helps = [LEVELS[level]._replace(**own) for level in shared.levels(order)]
    maker = Maker(words, options.known_words(), options.lang or "en")
    return shared.one_to_a_sheet(maker.sheets(helps, order.seed), order, context)


_lists = partial(class_lists, answers)

KIND = Kind[shared.HelpOptions, Missing](
    folder="exercises/missing",
    options=shared.HelpOptions,
    saved=SavedMissing,
    make=_make,
    answers=lambda puzzle: (word.answer for word in puzzle.words),
    faults=lambda puzzles, known: (x for puzzle in puzzles for x in faults(puzzle, known)),
    texts=Texts(sheet=sheet_text, keys=lambda sheets, style: as_text(_lists(sheets, style), style)),
    pages=Pages(layout=LAYOUT, keys=book_keys(answers), class_keys=class_keys(_lists)),
    for_teachers=shared.FOR_TEACHERS,
    playable=PLAYABLE,
)

"""Missing letters, as a kind."""

from functools import partial

from puzzlegen.context import Context
from puzzlegen.exercises import options as shared
from puzzlegen.exercises.answers import as_text, class_lists
from puzzlegen.exercises.missing.maker import LEVELS, Maker
from puzzlegen.exercises.missing.model import Missing
from puzzlegen.exercises.missing.pages import LAYOUT
from puzzlegen.exercises.missing.proof import faults
from puzzlegen.exercises.missing.saved import SavedMissing
from puzzlegen.exercises.missing.text import answers, sheet_text
from puzzlegen.exercises.pages.keys import book_keys, class_keys
from puzzlegen.formats.text import Texts
from puzzlegen.kind import Kind, Order
from puzzlegen.printing.layouts import Pages


class MissingOptions(shared.ExerciseOptions):
    bank: bool | None = shared.bank_option()
    first_letters: bool | None = shared.first_letters_option()
    clues: shared.Clues | None = shared.clues_option()


def _make(order: Order[MissingOptions], context: Context) -> list[list[Missing]]:
    options, words = order.options, shared.words_for(order, context)
    own = shared.chosen(
        bank=options.bank,
        first_letters=options.first_letters,
        clues=shared.wants_clues(options.clues),
    )
    helps = [LEVELS[level]._replace(**own) for level in shared.levels(order)]
    maker = Maker(words, shared.proof_words(options, context), options.lang or "en")
    return shared.one_to_a_sheet(maker.sheets(helps, order.seed), order, context)


_lists = partial(class_lists, answers)

KIND = Kind[MissingOptions, Missing](
    folder="exercises/missing",
    options=MissingOptions,
    saved=SavedMissing,
    make=_make,
    answers=lambda puzzle: (word.answer for word in puzzle.words),
    faults=lambda puzzles, known: (x for puzzle in puzzles for x in faults(puzzle, known)),
    texts=Texts(sheet=sheet_text, keys=lambda sheets, style: as_text(_lists(sheets, style), style)),
    pages=Pages(layout=LAYOUT, keys=book_keys(answers), class_keys=class_keys(_lists)),
)

"""Word scrambles, as a kind."""

from functools import partial

from puzzlegen.context import Context
from puzzlegen.errors import OptionError
from puzzlegen.exercises import options as shared
from puzzlegen.exercises.answers import as_text, class_lists
from puzzlegen.exercises.pages.keys import book_keys, class_keys
from puzzlegen.exercises.scramble.maker import LEVELS, Maker
from puzzlegen.exercises.scramble.message import LONGEST_MESSAGE
from puzzlegen.exercises.scramble.model import Scramble
from puzzlegen.exercises.scramble.pages import LAYOUT
from puzzlegen.exercises.scramble.playable import PLAYABLE
from puzzlegen.exercises.scramble.proof import faults
from puzzlegen.exercises.scramble.saved import SavedScramble
from puzzlegen.exercises.scramble.text import answers, instructions, sheet_text
from puzzlegen.formats.text import Texts
from puzzlegen.kind import Kind, Order
from puzzlegen.options.declaring import option
from puzzlegen.options.shared import Line
from puzzlegen.printing.layouts import Pages
from puzzlegen.words import Word, language


class ScrambleOptions(shared.HelpOptions):
    message: Line = option(
        None, "Secret message", "Numbered boxes spell this phrase.", metavar="TEXT", is_main=True
    )


def _make(order: Order[ScrambleOptions], context: Context) -> list[list[Scramble]]:
    options, words = order.options, shared.words_for(order, context)
    message = language(options.lang or "en").spell(
        options.message or "", keep_accents=options.keep_accents
    )
    if len(options.message or "") > LONGEST_MESSAGE:
        raise OptionError(f"--message should have at most {LONGEST_MESSAGE} characters.")
    if message and all(set(word.answer).isdisjoint(message) for word in words):
        raise OptionError("none of the letters of --message is in the list's words.")
    secret = Word(message, written=options.message) if options.message else None
    own = options.chosen_help(words, context.notify)
    helps = [LEVELS[level]._replace(**own) for level in shared.levels(order)]
    maker = Maker(words, options.known_words(), secret)
    return shared.one_to_a_sheet(maker.sheets(helps, order.seed), order, context)


_lists = partial(class_lists, answers)

KIND = Kind[ScrambleOptions, Scramble](
    folder="exercises/scramble",
    options=ScrambleOptions,
    saved=SavedScramble,
    make=_make,
    answers=lambda puzzle: (word.answer for word in puzzle.words),
    faults=lambda puzzles, known: (x for puzzle in puzzles for x in faults(puzzle, known)),
    texts=Texts(sheet=sheet_text, keys=lambda sheets, style: as_text(_lists(sheets, style), style)),
    pages=Pages(
        layout=LAYOUT,
        keys=book_keys(answers),
        class_keys=class_keys(_lists),
        instructions=instructions,
    ),
    for_teachers=shared.FOR_TEACHERS,
    playable=PLAYABLE,
)

"""Word scrambles, as a kind."""

from puzzlegen.context import Context
from puzzlegen.kind import Kind, Order, each_alone
from puzzlegen.kinds.scramble.maker import LEVELS, Maker
from puzzlegen.kinds.scramble.puzzle import Scramble, faults
from puzzlegen.kinds.scramble.view import view
from puzzlegen.options.declaring import option
from puzzlegen.options.exercise import FOR_TEACHERS, HelpOptions
from puzzlegen.options.shared import Line
from puzzlegen.words import language
from puzzlegen.words.message import check_message


class ScrambleOptions(HelpOptions):
    message: Line = option(
        None, "Secret message", "Numbered boxes spell this phrase.", metavar="TEXT", is_main=True
    )


def _make(order: Order[ScrambleOptions], context: Context) -> list[list[Scramble]]:
    options, words = order.options, order.hand(order.options.pick, context.notify)
    written = options.message or ""
    message = language(options.lang or "en").spell(written, keep_accents=options.keep_accents)
    check_message(message, words)
    own = options.chosen_help(words, context.notify)
    helps = [LEVELS[level]._replace(**own) for level in order.each_level()]
    maker = Maker(words, options.known_words(), message, written)
    return order.one_to_a_sheet(maker.sheets(helps, order.seed), context)


KIND = Kind[ScrambleOptions, Scramble](
    folder="kinds/scramble",
    options=ScrambleOptions,
    puzzle=Scramble,
    make=_make,
    faults=each_alone(faults),
    view=view,
    for_teachers=FOR_TEACHERS,
)

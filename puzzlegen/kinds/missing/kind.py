"""Missing letters, as a kind."""

from puzzlegen.context import Context
from puzzlegen.kind import Kind, Order, each_alone
from puzzlegen.kinds.missing.maker import LEVELS, Maker
from puzzlegen.kinds.missing.puzzle import Missing, faults
from puzzlegen.kinds.missing.view import view
from puzzlegen.options.exercise import FOR_TEACHERS, HelpOptions


def _make(order: Order[HelpOptions], context: Context) -> list[list[Missing]]:
    options, words = order.options, order.hand(order.options.pick, context.notify)
    own = options.chosen_help(words, context.notify)
    helps = [LEVELS[level]._replace(**own) for level in order.each_level()]
    maker = Maker(words, options.known_words(), options.lang or "en")
    return order.one_to_a_sheet(maker.sheets(helps, order.seed), context)


KIND = Kind[HelpOptions, Missing](
    folder="kinds/missing",
    options=HelpOptions,
    puzzle=Missing,
    make=_make,
    faults=each_alone(faults),
    view=view,
    for_teachers=FOR_TEACHERS,
)

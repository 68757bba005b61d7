"""Word bingo, as a kind."""

from puzzlegen.context import Context
from puzzlegen.kind import Kind, Order
from puzzlegen.kinds.bingo.maker import LEVELS, game
from puzzlegen.kinds.bingo.puzzle import LARGEST, SMALLEST, Bingo, faults
from puzzlegen.kinds.bingo.view import callers_sheet, view
from puzzlegen.notices import Notice
from puzzlegen.options import exercise as shared
from puzzlegen.options.declaring import option, with_default
from puzzlegen.text import tidy


class BingoOptions(shared.ExerciseOptions):
    suggest: bool | None = with_default(shared.ExerciseOptions, "suggest", True)
    size: int | None = option(
        None,
        "Squares along a side",
        f"A card's side, from {SMALLEST} to {LARGEST}, if not what the list and the level give.",
        metavar="N",
        is_main=True,
        ge=SMALLEST,
        le=LARGEST,
    )
    first_letters: bool | None = shared.first_letters_option(
        "Underline each word's first letter, whatever the level."
    )
    clues: shared.Clues | None = shared.clues_option(
        "Call the list's clues, or its words, whatever the level."
    )
    free: str = option(
        "",
        "Free square",
        "The free square's text, in place of a star.",
        metavar="TEXT",
        max_length=50,
    )


def _make(order: Order[BingoOptions], context: Context) -> list[list[Bingo]]:
    options, words = order.options, order.hand(order.options.pick, context.notify)
    own = shared.chosen(
        first_letters=options.first_letters,
        by_clue=shared.wants_clues(options.clues),
        free_square=bool(options.free) or None,
    )
    helps = [LEVELS[level]._replace(**own) for level in order.each_level()]
    cards = order.one_to_a_sheet(
        game(words, helps, order.seed, options.size, tidy(options.free)), context
    )
    if order.copies == 1:
        context.report(Notice("one-card", "This is one card. For one each, add {--copies}."))
    return cards


KIND = Kind[BingoOptions, Bingo](
    folder="kinds/bingo",
    options=BingoOptions,
    puzzle=Bingo,
    make=_make,
    faults=lambda cards, known: faults(cards),
    view=view,
    playable=False,
    varies_for_all=True,
    class_key=callers_sheet,
    example="mywords.txt bingo.pdf --copies 28",
    shows_words=True,
)

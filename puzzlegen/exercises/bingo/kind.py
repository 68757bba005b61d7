"""Word bingo, as a kind."""

from puzzlegen.context import Context
from puzzlegen.exercises import options as shared
from puzzlegen.exercises.answers import as_text
from puzzlegen.exercises.bingo.maker import LARGEST, LEVELS, SMALLEST, game
from puzzlegen.exercises.bingo.model import Bingo, faults
from puzzlegen.exercises.bingo.pages import draw_card
from puzzlegen.exercises.bingo.saved import SavedBingo
from puzzlegen.exercises.bingo.text import callers_sheet, calls, instructions, sheet_text
from puzzlegen.exercises.pages.keys import book_keys, class_keys
from puzzlegen.formats.text import Texts
from puzzlegen.kind import Kind, Order
from puzzlegen.options.declaring import option
from puzzlegen.printing.layouts import FullPage, Pages


class BingoOptions(shared.ExerciseOptions):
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


def _make(order: Order[BingoOptions], context: Context) -> list[list[Bingo]]:
    options, words = order.options, shared.words_for(order, context)
    own = shared.chosen(
        first_letters=options.first_letters, by_clue=shared.wants_clues(options.clues)
    )
    helps = [LEVELS[level]._replace(**own) for level in shared.levels(order)]
    cards = shared.one_to_a_sheet(game(words, helps, order.seed, options.size), order, context)
    if order.copies == 1:
        context.report("This is one card. For a card for each player, add --copies N.")
    return cards


KIND = Kind[BingoOptions, Bingo](
    folder="exercises/bingo",
    options=BingoOptions,
    saved=SavedBingo,
    make=_make,
    answers=lambda puzzle: (word.answer for word in puzzle.calls),
    faults=lambda cards, known: faults(cards),
    texts=Texts(
        sheet=sheet_text, keys=lambda sheets, style: as_text(callers_sheet(sheets, style), style)
    ),
    pages=Pages(
        layout=FullPage(draw_card),
        keys=book_keys(calls, wants_notes=lambda card: card.by_clue),
        class_keys=class_keys(callers_sheet),
        instructions=instructions,
    ),
    example="mywords.txt bingo.pdf --copies 28",
    shows_words=True,
)

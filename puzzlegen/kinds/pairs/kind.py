"""Matching pairs, as a kind."""

from puzzlegen.context import Context
from puzzlegen.kind import Kind, Order, each_alone
from puzzlegen.kinds.pairs.maker import sheets
from puzzlegen.kinds.pairs.puzzle import Pairs, faults
from puzzlegen.kinds.pairs.view import view
from puzzlegen.notices import Notice
from puzzlegen.options.declaring import with_default
from puzzlegen.options.exercise import ExerciseOptions
from puzzlegen.text import quoted
from puzzlegen.words.clues import has_meaning


class PairsOptions(ExerciseOptions):
    suggest: bool | None = with_default(ExerciseOptions, "suggest", True)


def _make(order: Order[PairsOptions], context: Context) -> list[list[Pairs]]:
    words = order.hand(order.options.pick, context.notify)
    made = order.one_to_a_sheet(sheets(words, order.each_level(), order.seed), context)
    if bare := [quoted(word.printed(lowercase=True)) for word in words if not has_meaning(word)]:
        message = "A word with no clue is paired with its scrambled letters: {words}."
        context.notify(Notice("anagrams-for-clues", message, words=bare))
    return made


KIND = Kind[PairsOptions, Pairs](
    folder="kinds/pairs",
    options=PairsOptions,
    puzzle=Pairs,
    make=_make,
    faults=each_alone(faults),
    view=view,
    example="clues.txt pairs.pdf",
    shows_words=True,
)

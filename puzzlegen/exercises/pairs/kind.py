"""Matching pairs, as a kind."""

from puzzlegen.context import Context
from puzzlegen.exercises import options as shared
from puzzlegen.exercises.pages.keys import book_keys
from puzzlegen.exercises.pairs.keys import draw_class_keys
from puzzlegen.exercises.pairs.maker import sheets
from puzzlegen.exercises.pairs.model import Pairs, faults
from puzzlegen.exercises.pairs.pages import LAYOUT
from puzzlegen.exercises.pairs.playable import PLAYABLE
from puzzlegen.exercises.pairs.saved import SavedPairs
from puzzlegen.exercises.pairs.text import answers, keys_text, sheet_text
from puzzlegen.formats.text import Texts
from puzzlegen.kind import Kind, Order
from puzzlegen.printing.layouts import Pages
from puzzlegen.text import quoted


def _make(order: Order[shared.ExerciseOptions], context: Context) -> list[list[Pairs]]:
    words = shared.words_for(order, context)
    made = shared.one_to_a_sheet(sheets(words, shared.levels(order), order.seed), order, context)
    if bare := ", ".join(quoted(x.printed(lowercase=True)) for x in words if not x.clue):
        context.notify(f"A word with no clue is paired with its scrambled letters: {bare}.")
    return made


KIND = Kind[shared.ExerciseOptions, Pairs](
    folder="exercises/pairs",
    options=shared.ExerciseOptions,
    saved=SavedPairs,
    make=_make,
    answers=lambda puzzle: (word.answer for word in puzzle.words),
    faults=lambda puzzles, known: (x for puzzle in puzzles for x in faults(puzzle)),
    texts=Texts(sheet=sheet_text, keys=keys_text),
    pages=Pages(layout=LAYOUT, keys=book_keys(answers), class_keys=draw_class_keys),
    example="clues.txt pairs.pdf",
    shows_words=True,
    playable=PLAYABLE,
)

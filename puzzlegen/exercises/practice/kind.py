"""Spelling practice, as a kind."""

from functools import partial

from puzzlegen.context import Context
from puzzlegen.exercises import options as shared
from puzzlegen.exercises.answers import as_text, class_lists
from puzzlegen.exercises.pages.keys import book_keys, class_keys
from puzzlegen.exercises.practice.model import LEVELS, Practice
from puzzlegen.exercises.practice.pages import LAYOUT
from puzzlegen.exercises.practice.saved import SavedPractice
from puzzlegen.exercises.practice.text import answers, sheet_text
from puzzlegen.formats.text import Texts
from puzzlegen.kind import Kind, Order
from puzzlegen.printing.layouts import Pages


class PracticeOptions(shared.ExerciseOptions):
    first_letters: bool | None = shared.first_letters_option()


def _make(order: Order[PracticeOptions], context: Context) -> list[list[Practice]]:
    words = tuple(shared.words_for(order, context))
    own = shared.chosen(first_letters=order.options.first_letters)
    return [[Practice(words, *LEVELS[level]._replace(**own))] for level in shared.levels(order)]


_lists = partial(class_lists, answers)

KIND = Kind[PracticeOptions, Practice](
    folder="exercises/practice",
    options=PracticeOptions,
    saved=SavedPractice,
    make=_make,
    answers=lambda puzzle: (word.answer for word in puzzle.words),
    faults=lambda puzzles, known: (),  # it shows its answers, so there is nothing to prove
    texts=Texts(sheet=sheet_text, keys=lambda sheets, style: as_text(_lists(sheets, style), style)),
    pages=Pages(layout=LAYOUT, keys=book_keys(answers), class_keys=class_keys(_lists)),
    shows_words=True,
)

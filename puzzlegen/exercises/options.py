"""The options that the five kinds share."""

from collections.abc import Iterable
from typing import Any, Literal, TypeVar

from puzzlegen.context import Context
from puzzlegen.document import Difficulty
from puzzlegen.kind import Order
from puzzlegen.options.declaring import option
from puzzlegen.options.shared import ListOptions
from puzzlegen.words import Dictionary, Word
from puzzlegen.words.sources import is_foreign

Clues = Literal["written", "none"]


class ExerciseOptions(ListOptions):
    difficulty: Difficulty = option(
        "medium", "Level", "How much help the sheet gives.", is_main=True
    )


E = TypeVar("E", bound=ExerciseOptions)
P = TypeVar("P")


def bank_option() -> Any:
    return option(None, "Word bank", "List the answers in a box, whatever the level.", is_main=True)


def first_letters_option(help: str = "Give each word's first letter, whatever the level.") -> Any:
    return option(None, "First letters", help, is_main=True)


def clues_option(help: str = "Print the list's clues, or not, whatever the level.") -> Any:
    return option(None, "Clues", help)


def wants_clues(clues: Clues | None) -> bool | None:
    return None if clues is None else clues == "written"


def chosen(**choices: bool | None) -> dict[str, Any]:
    """The help that the user asked for or refused, which comes before the level's."""
    return {name: choice for name, choice in choices.items() if choice is not None}


def levels(order: Order[E]) -> list[Difficulty]:
    """One for each sheet."""
    return list(order.levels) or [order.options.difficulty] * order.copies


def words_for(order: Order[E], context: Context) -> list[Word]:
    return order.hand(order.options.pick, context.notify)


def proof_words(options: ExerciseOptions, context: Context) -> Dictionary:
    """The dictionary to prove one answer against, with a notice if there is none."""
    if is_foreign(options.lang) and not options.dictionary:
        context.notify(
            "Each answer is the only one among the list's words. To check against all words of "
            "the language, add --dictionary FILE."
        )
    return options.known_words()


def one_to_a_sheet(puzzles: Iterable[P], order: Order[E], context: Context) -> list[list[P]]:
    sheets = []
    for puzzle in puzzles:
        sheets.append([puzzle])
        context.progress(len(sheets) / order.copies)
    return sheets

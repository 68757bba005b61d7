"""The options that the five kinds share."""

from collections.abc import Iterable, Sequence
from typing import Any, Literal, TypeVar

from puzzlegen.context import Context
from puzzlegen.document import Difficulty
from puzzlegen.exercises.clues import told_by_clue
from puzzlegen.kind import Order
from puzzlegen.notices import Notify
from puzzlegen.options.declaring import option
from puzzlegen.options.puzzle import ListOptions
from puzzlegen.words import Word
from puzzlegen.words.sources import is_foreign

Clues = Literal["written", "none"]

# In an exercise on spelling, the accent is part of the lesson and the article is not.
FOR_TEACHERS = {"keep_accents": True, "drop_articles": True}


class ExerciseOptions(ListOptions):
    difficulty: Difficulty = option(
        "medium", "Level", "How much help the sheet gives.", is_main=True
    )


E = TypeVar("E", bound=ExerciseOptions)
P = TypeVar("P")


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


class HelpOptions(ExerciseOptions):
    """For a kind whose words are worked out, and so need a proof that each has one answer."""

    bank: bool | None = option(
        None, "Word bank", "List the answers in a box, whatever the level.", is_main=True
    )
    first_letters: bool | None = first_letters_option()
    clues: Clues | None = clues_option()

    def chosen_help(self, words: Sequence[Word], notify: Notify) -> dict[str, Any]:
        """With no dictionary to rule other words out, clues do it at every level."""
        clues = wants_clues(self.clues)
        if is_foreign(self.lang) and not self.dictionary:
            clues = clues is not False
            if not (self.bank or (clues and len(told_by_clue(words)) == len(words))):
                notify(
                    "each answer is the only one among the list's words. To rule out the "
                    "language's other words too, add --dictionary FILE or --bank."
                )
        return chosen(bank=self.bank, first_letters=self.first_letters, clues=clues)


def one_to_a_sheet(puzzles: Iterable[P], order: Order[E], context: Context) -> list[list[P]]:
    sheets = []
    for puzzle in puzzles:
        sheets.append([puzzle])
        context.progress(len(sheets) / order.copies)
    return sheets

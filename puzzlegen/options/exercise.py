"""The options that the small worksheets share."""

from collections.abc import Sequence
from typing import Any, Literal

from puzzlegen.document import Difficulty
from puzzlegen.notices import Notice, Notify
from puzzlegen.options.declaring import option
from puzzlegen.options.puzzle import ListOptions
from puzzlegen.words import Word
from puzzlegen.words.clues import told_by_clue
from puzzlegen.words.sources import is_foreign

Clues = Literal["written", "none"]

# In an exercise on spelling, the accent is part of the lesson and the article is not.
FOR_TEACHERS = {"keep_accents": True, "drop_articles": True}


class ExerciseOptions(ListOptions):
    difficulty: Difficulty = option(
        "medium", "Level", "How much help the sheet gives.", is_main=True
    )


def first_letters_option(help: str = "Give each word's first letter, whatever the level.") -> Any:
    return option(None, "First letters", help, is_main=True)


def clues_option(help: str = "Print the list's clues, or not, whatever the level.") -> Any:
    return option(None, "Clues", help)


def wants_clues(clues: Clues | None) -> bool | None:
    return None if clues is None else clues == "written"


def chosen(**choices: bool | None) -> dict[str, Any]:
    """The help that the user asked for or refused, which comes before the level's."""
    return {name: choice for name, choice in choices.items() if choice is not None}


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
                message = (
                    "each answer is the only one among the list's words. To rule out the "
                    "language's other words too, add {--dictionary} or {--bank=true}."
                )
                notify(Notice("no-dictionary", message))
        bank = self.bank if len(words) > 1 else False  # a bank of one word is its answer
        return chosen(bank=bank, first_letters=self.first_letters, clues=clues)

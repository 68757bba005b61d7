"""The options of a sheet of deduction puzzles."""

from puzzlegen.document import Difficulty
from puzzlegen.options import WORDS
from puzzlegen.options.declaring import option
from puzzlegen.options.puzzle import PuzzleOptions
from puzzlegen.options.shared import count_option
from puzzlegen.source import Source


class DeductionOptions(PuzzleOptions):
    count: int | None = count_option("How many puzzles: six, unless you say.")
    difficulty: Difficulty = option(
        "medium", "Difficulty", "How little the rows give away.", is_main=True
    )
    length: int | None = option(
        None,
        "Letters in a word",
        "Letters in the word: 5, or the length of each of your own answers.",
        metavar="N",
        ge=4,
        le=12,
    )
    answers: Source | None = option(
        None,
        "File of answers",
        "Draw the secret words from this list.",
        group=WORDS,
    )
    bank: bool = option(False, "Word bank", "Print the puzzles' answers as a word bank.")

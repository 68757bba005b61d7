"""The options of a quick crossword."""

from typing import Annotated, Literal

from pydantic import AfterValidator

from puzzlegen.document import Difficulty
from puzzlegen.filling.patterns import LARGEST, MINI, odd_size
from puzzlegen.options import WORDS
from puzzlegen.options.declaring import option, with_default
from puzzlegen.options.puzzle import ListOptions, PuzzleOptions
from puzzlegen.options.shared import NameOrNumber, count_option
from puzzlegen.source import Source


class QuickOptions(PuzzleOptions):
    """The options for reading a file apply to both `theme` and `answers`."""

    size: Annotated[int, AfterValidator(odd_size)] = option(
        13,
        "Grid size",
        "An odd number of squares a side. 5 is a mini, with every letter crossed.",
        metavar="N",
        is_main=True,
        ge=MINI,
        le=LARGEST,
    )
    count: int | None = count_option("How many puzzles: one, unless you say.")
    difficulty: Difficulty = option(
        "medium", "Difficulty", "How common the words are.", is_main=True
    )
    theme: Source | None = option(
        None,
        "Theme words",
        "Build the grid round as many of these words as will fit.",
        metavar="WORDS",
        is_main=True,
    )
    answers: Source | None = option(
        None, "File of answers", "Fill the grid from these words and clues alone.", group=WORDS
    )
    read: Literal["list", "words", "table", "clues"] | None = with_default(
        ListOptions, "read", None
    )
    answer_column: NameOrNumber | None = with_default(ListOptions, "answer_column", None)
    clue_column: NameOrNumber | None = with_default(ListOptions, "clue_column", None)
    sheet: NameOrNumber | None = with_default(ListOptions, "sheet", None)
    header: bool | None = with_default(ListOptions, "header", None)
    keep_accents: bool = with_default(ListOptions, "keep_accents", False)
    drop_articles: bool = with_default(ListOptions, "drop_articles", False)

"""The options of a Three Letter Match sheet."""

from puzzlegen.options.declaring import option
from puzzlegen.options.puzzle import PuzzleOptions
from puzzlegen.options.shared import count_option


class MatchOptions(PuzzleOptions):
    pattern: list[str] = option(
        [],
        "Three letters",
        "The three letters. Repeat it for more puzzles.",
        metavar="ABC",
        is_main=True,
    )
    count: int | None = count_option("How many puzzles. Further patterns are drawn.")

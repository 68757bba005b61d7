"""The stated limits on word files, sheets, class sets and books."""

from puzzlegen.errors import PuzzlegenError

LONGEST_LINE = 200_000  # of a word file
LONGEST_CLUE = 10_000
LONGEST_TITLE = 500
LONGEST_NAME = 100
MOST_COPIES = 500
MOST_PUZZLES = 5_000  # in one file
MOST_WORDS = 200  # in one puzzle
LONGEST_WORD = 50
LONGEST_PROSE = 20_000  # of a book's introduction, and the like
MOST_COVER_PIXELS = 50_000_000
COVER_IMAGE_LIMIT = 100_000_000
SAVED_FILE_LIMIT = 50_000_000
FONT_FILE_LIMIT = 100_000_000


def check_puzzle_count(count: int) -> None:
    if count > MOST_PUZZLES:
        raise PuzzlegenError(f"that is {count:,} puzzles. The limit is {MOST_PUZZLES:,}.")

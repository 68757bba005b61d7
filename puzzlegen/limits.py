"""The stated limits on word files, sheets, class sets and books."""

LONGEST_LINE = 200_000  # of a word file
LONGEST_CLUE = 10_000
LONGEST_TITLE = 500
LONGEST_NAME = 100
MOST_COPIES = 500
MOST_PUZZLES = 5_000  # in one file

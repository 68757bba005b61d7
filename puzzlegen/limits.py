"""The stated limits on sheets, class sets and books."""

LONGEST_TITLE = 500
LONGEST_NAME = 100
MOST_COPIES = 500
MOST_PUZZLES = 5_000  # in one file

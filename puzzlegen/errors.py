"""The one kind of error that users see."""


class PuzzlegenError(Exception):
    """Bad input or a failed job. The message says what is wrong, where, and what to do."""


class OptionError(PuzzlegenError):
    """An option that is unknown, or has a value that it can't take."""

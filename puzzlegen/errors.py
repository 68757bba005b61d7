"""The one kind of error that users see."""


class PuzzlegenError(Exception):
    """Bad input or a failed job. The message says what is wrong, where, and what to do.

    A message that mentions an option is a `Notice`, so that each front end can word it.
    """

    notices: tuple[str, ...] | list[str] = ()  # from the API: all that was said before the error

    @property
    def message(self) -> str:
        return self.args[0] if self.args and isinstance(self.args[0], str) else str(self)


class CancelledError(PuzzlegenError):
    """The program that asked for a job no longer wants it."""


class OptionError(PuzzlegenError):
    """An option that is unknown, or has a value that it can't take."""

"""Printable word games, and an exact, fast Wordle engine."""

from typing import TYPE_CHECKING

from puzzlegen.errors import CancelledError, PuzzlegenError

if TYPE_CHECKING:
    from puzzlegen.api import Printout, load, make, parse

__all__ = ["CancelledError", "Printout", "PuzzlegenError", "__version__", "load", "make", "parse"]

__version__ = "0.1.0"

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """The API loads on first use: wordcheck is judged on its start-up time."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from puzzlegen import api

        return getattr(api, name)

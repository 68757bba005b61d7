"""Printable word games, and an exact, fast Wordle engine."""

from puzzlegen.errors import PuzzlegenError

__all__ = ["PuzzlegenError", "__version__"]

__version__ = "0.1.0"

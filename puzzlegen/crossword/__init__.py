"""Crosswords: layout, clues and the one-answer proof."""

from puzzlegen.crossword.maker import generate
from puzzlegen.crossword.model import Cell, Crossword, Direction, Entry, Skipped
from puzzlegen.crossword.options import Options
from puzzlegen.crossword.text import to_text

__all__ = ["Cell", "Crossword", "Direction", "Entry", "Options", "Skipped", "generate", "to_text"]

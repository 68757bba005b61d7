"""Crosswords: layout, clues and the one-answer proof."""

from puzzlegen.crossword.model import Cell, Crossword, Direction, Entry, Skipped

__all__ = ["Cell", "Crossword", "Direction", "Entry", "Skipped"]

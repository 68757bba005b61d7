"""Crosswords: layout, clues and the one-answer proof."""

from puzzlegen.crossword.maker import generate
from puzzlegen.crossword.model import Cell, Crossword, Direction, Entry
from puzzlegen.crossword.options import Options
from puzzlegen.crossword.text import to_text
from puzzlegen.words.word import Skipped

__all__ = ["Cell", "Crossword", "Direction", "Entry", "Options", "Skipped", "generate", "to_text"]

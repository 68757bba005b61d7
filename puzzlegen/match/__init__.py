"""Three Letter Match: find the words that contain three given letters in a row."""

from puzzlegen.match.game import MatchGame, Verdict, WordFinder
from puzzlegen.match.sheet import MatchPuzzle, make_sheet, sheet_patterns

__all__ = ["MatchGame", "MatchPuzzle", "Verdict", "WordFinder", "make_sheet", "sheet_patterns"]

"""Wordle: the feedback rule, the game, the solver, paper puzzles and the wordcheck engine."""

from puzzlegen.wordle.marks import Row, feedback, fits

__all__ = ["Row", "feedback", "fits"]

"""Wordle: the feedback rule, the game, the solver, paper puzzles and the wordcheck engine."""

from importlib import import_module
from typing import TYPE_CHECKING

from puzzlegen.wordle.marks import Row, feedback, fits

if TYPE_CHECKING:
    from puzzlegen.wordle.deduction import DeductionMaker
    from puzzlegen.wordle.game import Game, GuessError
    from puzzlegen.wordle.pool import answer_pool
    from puzzlegen.wordle.puzzle import Deduction
    from puzzlegen.wordle.solver import Advice, Solver, Suggestion
    from puzzlegen.wordle.wordcheck import check_stream

__all__ = [
    "Advice",
    "Deduction",
    "DeductionMaker",
    "Game",
    "GuessError",
    "Row",
    "Solver",
    "Suggestion",
    "answer_pool",
    "check_stream",
    "feedback",
    "fits",
]

# Loaded on first use: most need NumPy, and wordcheck is judged on its start-up time.
_MODULE_OF = {
    "Advice": "solver",
    "Deduction": "puzzle",
    "DeductionMaker": "deduction",
    "Game": "game",
    "GuessError": "game",
    "Solver": "solver",
    "Suggestion": "solver",
    "answer_pool": "pool",
    "check_stream": "wordcheck",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _MODULE_OF:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_MODULE_OF[name]}"), name)

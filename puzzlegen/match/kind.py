"""Three Letter Match on paper, as a kind."""

from collections.abc import Iterator, Sequence

from puzzlegen.kind import Kind
from puzzlegen.match import runs
from puzzlegen.match.options import MatchOptions
from puzzlegen.match.sheet import MatchPuzzle
from puzzlegen.match.view import view
from puzzlegen.words import Dictionary


def _faults(puzzles: Sequence[MatchPuzzle], dictionary: Dictionary) -> Iterator[str]:
    """Many words fit a row, so the sheet is fair if each row has one of its own."""
    for puzzle in puzzles:
        if len(set(puzzle.examples)) < len(puzzle.examples):
            yield f"two rows for {puzzle.pattern} have the same word"


KIND = Kind[MatchOptions, MatchPuzzle](
    folder="match",
    options=MatchOptions,
    puzzle=MatchPuzzle,
    make=runs.make,
    answers=lambda puzzle: puzzle.examples,
    faults=_faults,
    view=view,
    playable=False,
    example="match.pdf --pattern ate",
    series=runs.plan,
    is_in_order=lambda options: bool(options.pattern),
)

"""Three Letter Match on paper, as a kind."""

from collections.abc import Iterator, Sequence

from puzzlegen.kind import Kind
from puzzlegen.match import runs
from puzzlegen.match.keys import draw_class_keys, draw_keys
from puzzlegen.match.options import MatchOptions
from puzzlegen.match.pages import draw_match, for_section
from puzzlegen.match.saved import SavedMatch
from puzzlegen.match.sheet import MatchPuzzle
from puzzlegen.match.text import TEXTS
from puzzlegen.printing.layouts import FullPage, Pages, saying
from puzzlegen.words import Dictionary


def _faults(puzzles: Sequence[MatchPuzzle], dictionary: Dictionary) -> Iterator[str]:
    """Many words fit a row, so the sheet is fair if each row has one of its own."""
    for puzzle in puzzles:
        if len(set(puzzle.examples)) < len(puzzle.examples):
            yield f"two rows for {puzzle.pattern} have the same word"


KIND = Kind[MatchOptions, MatchPuzzle](
    folder="match",
    options=MatchOptions,
    saved=SavedMatch,
    make=runs.make,
    answers=lambda puzzle: puzzle.examples,
    faults=_faults,
    texts=TEXTS,
    pages=Pages(
        layout=FullPage(draw_match, for_section),
        keys=draw_keys,
        class_keys=draw_class_keys,
        title=saying("match_title"),
        instructions=lambda puzzle, style: "",  # they are part of the puzzle, in a book too
        how_to=saying("how_to_match"),
    ),
    example="match.pdf --pattern ate",
    series=runs.plan,
)

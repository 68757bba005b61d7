"""The crossword, as a kind."""

from collections.abc import Iterator, Sequence

from puzzlegen.crossword import section, sheets
from puzzlegen.crossword.choices import CrosswordOptions
from puzzlegen.crossword.exports import EXPORTS
from puzzlegen.crossword.hints import has_one_answer
from puzzlegen.crossword.model import Crossword
from puzzlegen.crossword.text import blocks
from puzzlegen.crossword.view import view
from puzzlegen.kind import Kind
from puzzlegen.words import Dictionary
from puzzlegen.words.message import spelt_by


def _faults(puzzles: Sequence[Crossword], dictionary: Dictionary) -> Iterator[str]:
    for number, puzzle in enumerate(puzzles, 1):
        if not has_one_answer(puzzle, dictionary):
            yield f"the starter letters of crossword {number} leave a second answer"
        if (
            found := spelt_by(puzzle.message, puzzle.message_boxes, puzzle.entries)
        ) != puzzle.message:
            yield f"the shaded squares spell {found}, not {puzzle.message}"


KIND = Kind[CrosswordOptions, Crossword](
    folder="crossword",
    options=CrosswordOptions,
    puzzle=Crossword,
    make=sheets.make,
    faults=_faults,
    view=view,
    text=blocks,
    has_clue_numbers=True,
    example='mywords.txt worksheet.pdf --title "Week 12"',
    series=section.plan,
    levels={
        "easy": {"bank": True, "first_letters": True},
        "medium": {"first_letters": True},
        "hard": {},
    },
    mend=section.mend,
    exports=EXPORTS,
    for_teachers={"every_word": True},
)

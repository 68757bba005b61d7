"""The word search, as a kind."""

from collections.abc import Iterator, Sequence

from puzzlegen.kind import Kind
from puzzlegen.kinds.wordsearch import proof, sheets
from puzzlegen.kinds.wordsearch.choices import WordSearchOptions
from puzzlegen.kinds.wordsearch.model import WordSearch
from puzzlegen.kinds.wordsearch.view import view
from puzzlegen.words import Dictionary


def _faults(puzzles: Sequence[WordSearch], dictionary: Dictionary) -> Iterator[str]:
    for number, puzzle in enumerate(puzzles, 1):
        yield from (f"word search {number} is unfair: {fault}" for fault in proof.faults(puzzle))


KIND = Kind[WordSearchOptions, WordSearch](
    folder="kinds/wordsearch",
    options=WordSearchOptions,
    puzzle=WordSearch,
    make=sheets.make,
    faults=_faults,
    view=view,
    shows_words=True,
    longest=lambda options: options.maker(()).longest,
    example='week.txt week.pdf --difficulty easy --shape heart --message "Well done"',
)

"""The word search, as a kind."""

from collections.abc import Iterator, Sequence

from puzzlegen.kind import Kind
from puzzlegen.words import Dictionary
from puzzlegen.wordsearch import proof, sheets
from puzzlegen.wordsearch.choices import WordSearchOptions
from puzzlegen.wordsearch.model import WordSearch
from puzzlegen.wordsearch.pages import PAGES
from puzzlegen.wordsearch.playable import PLAYABLE
from puzzlegen.wordsearch.saved import SavedWordSearch
from puzzlegen.wordsearch.text import TEXTS


def _faults(puzzles: Sequence[WordSearch], dictionary: Dictionary) -> Iterator[str]:
    for number, puzzle in enumerate(puzzles, 1):
        yield from (f"word search {number} is unfair: {fault}" for fault in proof.faults(puzzle))


KIND = Kind[WordSearchOptions, WordSearch](
    folder="wordsearch",
    options=WordSearchOptions,
    saved=SavedWordSearch,
    make=sheets.make,
    answers=lambda puzzle: [entry.answer for entry in puzzle.entries],
    faults=_faults,
    texts=TEXTS,
    pages=PAGES,
    shows_words=True,
    example='week.txt week.pdf --difficulty easy --shape heart --message "Well done"',
    playable=PLAYABLE,
)

"""What the solver is told of each word: the word itself, its clue, or its scramble."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from puzzlegen.kinds.wordsearch.model import COMPASS, Cell, ClueStyle, Hidden, Placement, WordSearch
from puzzlegen.seeds import random_stream
from puzzlegen.words import Dictionary, hides_rude
from puzzlegen.words.clues import has_meaning
from puzzlegen.words.scramble import scramble


def clued(puzzle: WordSearch, style: ClueStyle, known: Dictionary, seed: int) -> WordSearch:
    """A word that needs a clue and has none gets a scramble."""
    listed = Dictionary(entry.answer for entry in puzzle.words)

    def with_clue(entry: Hidden) -> Hidden:
        if style in ("bank", "none") or (style == "written" and has_meaning(entry)):
            return replace(entry, scramble="", begins="")
        if entry.scramble:
            return entry
        rng = random_stream(seed, "scramble", entry.answer)
        mixed = scramble(entry.answer, listed=listed, known=known, screen=hides_rude, rng=rng)
        rivals = [x for x in known.anagrams(entry.answer) if x not in listed]
        return replace(entry, scramble=mixed, begins=_beginning(entry, rivals, puzzle))

    return replace(puzzle, clues=style, words=tuple(map(with_clue, puzzle.words)))


def _beginning(entry: Hidden, rivals: list[str], puzzle: WordSearch) -> str:
    """As much of the word as tells it from other words of its letters that are in the grid."""
    own = set(entry.cells)
    seen = [word for word in rivals if any(set(x) != own for x in _places(word, puzzle))]
    starts = (entry.answer[:length] for length in count())
    return next(start for start in starts if not any(word.startswith(start) for word in seen))


def _places(word: str, puzzle: WordSearch) -> Iterator[list[Cell]]:
    for start in (cell for cell, letter in puzzle.letters.items() if letter == word[0]):
        for direction in COMPASS:
            cells = Placement(word, start, direction).cells
            if list(map(puzzle.letters.get, cells)) == list(word):
                yield cells

"""Why a finished word search is unfair, if it is. It reads the grid, and trusts no search."""

from collections import Counter
from collections.abc import Iterator

from puzzlegen.kinds.wordsearch.model import COMPASS, Cell, WordSearch, letters_of
from puzzlegen.kinds.wordsearch.scanner import Scanner
from puzzlegen.kinds.wordsearch.tape import Tape
from puzzlegen.text import quoted


def misplaced(puzzle: WordSearch) -> Iterator[str]:
    """What would make its key wrong."""
    for answer, times in Counter(entry.answer for entry in puzzle.words).items():
        if times > 1:
            yield f"{answer} is listed twice"
    for entry in puzzle.words:
        if list(map(puzzle.letters.get, entry.cells)) != list(entry.answer):
            yield f"{entry.answer} is not where the key says"


def faults(puzzle: WordSearch) -> Iterator[str]:
    yield from misplaced(puzzle)
    letters = puzzle.letters
    places = {entry.answer: frozenset(entry.cells) for entry in puzzle.words}
    for entry in puzzle.words:
        answer = entry.answer
        if entry.direction not in puzzle.directions:
            yield f"{answer} runs in a direction that the arrows don't show"
        if holders := [x for x, cells in places.items() if x != answer and places[answer] <= cells]:
            yield f"{answer} has no place of its own: it lies in {holders[0]}"
    for word, cells in _sightings(puzzle):
        if not any(place.issuperset(cells) for place in places.values()):
            what = f"{word} can be read a second time" if word in places else _rude(word)
            yield f"{what}, near row {cells[0].row + 1}, column {cells[0].column + 1}"
    if "".join(letters[cell] for cell in puzzle.message_cells) != letters_of(puzzle.message):
        yield f"the unused letters don't spell the message {quoted(puzzle.message)}"


def _sightings(puzzle: WordSearch) -> Iterator[tuple[str, list[Cell]]]:
    tape = Tape(list(puzzle.letters), COMPASS[:1])
    scanner = Scanner((entry.answer for entry in puzzle.words), puzzle.lang)
    letters = list(puzzle.letters.values())
    for line in tape.lines:
        for first, last, word in scanner.sightings(letters, line):
            yield word, [tape.cells[number] for number in line[first : last + 1]]


def _rude(word: str) -> str:
    return f"the rude word {word} can be read"

"""A word search as plain text."""

from collections.abc import Container, Iterator, Sequence

from puzzlegen.batches import batched
from puzzlegen.document import Sheet
from puzzlegen.formats.text import Block, Texts, heading, label, underlined, wrapped
from puzzlegen.printing.style import Style
from puzzlegen.text import printable
from puzzlegen.wordsearch import wording
from puzzlegen.wordsearch.clues import answers, prompts
from puzzlegen.wordsearch.model import OUTSIDE, Cell, WordSearch

_WIDTH = 80


def _sheet(sheet: Sheet[WordSearch], style: Style) -> Iterator[Block]:
    for puzzle in sheet.puzzles:
        yield from heading(style.say("title"), wording.instructions(puzzle, style), style)
        arrows = " ".join(wording.arrows(puzzle))
        yield [f"{style.say('directions')}: {arrows}", *wording.notes(puzzle, style)]
        yield _grid(puzzle, (), style)
        yield _list(puzzle, style)
        if puzzle.message:
            blanks = " ".join("_" if x.isalnum() else printable(x) for x in puzzle.message)
            yield [*wrapped(wording.message_instructions(puzzle, style)), blanks]


def _keys(sheets: Sequence[Sheet[WordSearch]], style: Style) -> Iterator[Block]:
    for sheet in sheets:
        yield label(sheet, style)
        for puzzle in sheet.puzzles:
            yield underlined(style.say("solution"))
            yield _grid(puzzle, set(puzzle.leftovers), style)
            yield _places(puzzle, style)
            yield wrapped(wording.message_answer(puzzle, style))
            yield [line for note in wording.not_placed(puzzle, style) for line in wrapped(note)]


def _grid(puzzle: WordSearch, hidden: Container[Cell], style: Style) -> Block:
    def shown(cell: Cell, letter: str) -> str:
        return " " if letter == OUTSIDE else "." if cell in hidden else style.letters(letter)

    return [
        " ".join(shown(Cell(column, row), letter) for column, letter in enumerate(letters)).rstrip()
        for row, letters in enumerate(puzzle.grid)
    ]


def _list(puzzle: WordSearch, style: Style) -> Block:
    listed = prompts(puzzle, style.lowercase)
    if puzzle.clues != "bank":
        return [f"{prompt.label:>3}. {printable(prompt.text)}" for prompt in listed]
    items = [f"[ ] {printable(prompt.text)}" for prompt in listed]
    width = max(map(len, items)) + 2
    rows = -(-len(items) // max(1, _WIDTH // width))
    columns = list(batched(items, rows))
    lines = ((x[row] for x in columns if row < len(x)) for row in range(rows))
    return ["".join(item.ljust(width) for item in line).rstrip() for line in lines]


def _places(puzzle: WordSearch, style: Style) -> Block:
    listed = answers(puzzle, style.lowercase)
    width = max(len(each.text) for each in listed)
    return [
        f"{number and f'{number:>3}. '}{printable(text):<{width}}  {entry.direction.arrow}  "
        + style.say("place", row=entry.start.row + 1, column=entry.start.column + 1)
        for number, text, entry in listed
    ]


TEXTS = Texts(sheet=_sheet, keys=_keys)

"""What a sheet of missing letters says, and the sheet as plain text."""

from collections.abc import Iterator

from puzzlegen.document import Sheet
from puzzlegen.exercises.answers import Answer, AnswerList
from puzzlegen.exercises.lookalikes import GAP
from puzzlegen.exercises.missing.model import Entry, Missing
from puzzlegen.exercises.pages.strips import Cell, punctuated
from puzzlegen.exercises.spelling import article, breaks, own_letters
from puzzlegen.exercises.text import bank_text, cells_text, numbered
from puzzlegen.formats.text import Block, heading
from puzzlegen.printing.style import Style


def cells(entry: Entry, style: Style) -> list[Cell]:
    """The letters that are shown have the list's accents, since this is about spelling."""
    word = entry.word
    letters = zip(entry.shown, own_letters(word, style.lowercase), strict=True)
    shown = [Cell() if mark == GAP else Cell(letter, is_box=False) for mark, letter in letters]
    return punctuated(shown, breaks(word), article(word, style.lowercase))


def clue(puzzle: Missing, entry: Entry, style: Style) -> str:
    others = ", ".join(word.printed(style.lowercase) for word in puzzle.ruled_out(entry))
    notes = [entry.word.clue] if entry.shows_clue else []
    return " ".join(notes + ([f"({style.say('ruled_out', words=others)})"] if others else []))


def bank_heading(puzzle: Missing, style: Style) -> str:
    return style.say("word_bank" if len(puzzle.bank) == len(puzzle.entries) else "some_words")


def answers(puzzle: Missing, style: Style) -> AnswerList:
    listed = [
        Answer(
            str(number),
            entry.word.printed(style.lowercase),
            "".join(cell.text or GAP for cell in cells(entry, style)),
        )
        for number, entry in enumerate(puzzle.entries, 1)
    ]
    return AnswerList("", listed)


def sheet_text(sheet: Sheet[Missing], style: Style) -> Iterator[Block]:
    for puzzle in sheet.puzzles:
        yield from heading(style.say("title"), style.say("instructions"), style)
        yield bank_text(puzzle.bank, bank_heading(puzzle, style), style)
        words = [cells_text(cells(entry, style)) for entry in puzzle.entries]
        width, rows = max(map(len, words)), zip(words, puzzle.entries, strict=True)
        yield numbered([f"{word:{width}}   {clue(puzzle, x, style)}" for word, x in rows])

"""The clues and notes that carry a puzzle to a solver in another program."""

from puzzlegen.crossword.model import Cell, Crossword, Entry
from puzzlegen.formats.text import pictured
from puzzlegen.printing.style import Style
from puzzlegen.words.message import MessageBox


def used_cells(puzzle: Crossword) -> list[list[Cell]]:
    """The rows of the board, without its empty edges."""
    columns, rows = puzzle.used_area
    return [[Cell(x, y) for x in columns] for y in rows]


def clue_text(puzzle: Crossword, entry: Entry, style: Style) -> str:
    """With its starter letters, which many programs drop from the grid.

    A slot of the word bank lists the bank's words of its length.
    """
    clue = pictured(entry.picture * (entry.style == "written"), puzzle.clue_of(entry))
    if entry.style == "bank":
        clue = f"{style.say('word_bank')}: {', '.join(puzzle.bank[len(entry.answer)])}"
    given = [
        style.say("given_letter", place=place, letter=puzzle.letters[cell])
        for place, cell in enumerate(entry.cells, 1)
        if cell in puzzle.hints
    ]
    return f"{clue} [{', '.join(given)}]" if given else clue


def bank_lines(puzzle: Crossword, style: Style) -> list[str]:
    bank = puzzle.printed_bank(style.lowercase)
    return [f"{style.say('letters', count=n)} - {', '.join(x)}" for n, x in bank.items()]


def note_lines(puzzle: Crossword, style: Style) -> list[str]:
    """How to solve the puzzle, and then its word bank if it has one."""
    lines = [style.instructions or style.say(f"{puzzle.clue_style}_instructions")]
    scrambles = ", ".join(entry.clue for entry in puzzle.entries if entry.style == "anagram")
    if scrambles and puzzle.clue_style != "anagram":
        lines.append(f"{style.say('anagram_mark').capitalize()}: {scrambles}")
    if puzzle.message:
        pairs = zip(puzzle.message, puzzle.message_boxes, strict=True)
        spelt = "".join(_whereabouts(puzzle, box, style) if box else own for own, box in pairs)
        lines.append(style.label("message", spelt))
    return lines + bank_lines(puzzle, style)


def _whereabouts(puzzle: Crossword, box: MessageBox, style: Style) -> str:
    """As in [4 Down: 2], for the second letter of that answer."""
    entry = puzzle.entries[box.word]
    return f"[{puzzle.numbers[entry.start]} {style.say(entry.direction.value)}: {box.place + 1}]"

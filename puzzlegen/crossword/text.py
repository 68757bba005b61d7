"""A crossword as plain text."""

from typing import Literal

from puzzlegen.crossword.model import Cell, Crossword, Entry
from puzzlegen.formats.text import Lines, paragraphs, pictured, underlined, wrapped
from puzzlegen.printing.style import Style
from puzzlegen.text import printable

_TITLE = "Anagram Crossword Puzzle Generator"


def to_text(puzzle: Crossword, *, title: str | None = None, solution: bool = True) -> str:
    """The solution, the blank board and the clues."""
    return paragraphs(*blocks(puzzle, Style(title=title), "all" if solution else "sheets"))


def blocks(puzzle: Crossword, style: Style, part: Literal["all", "sheets", "keys"]) -> list[Lines]:
    if part == "keys":
        return [underlined(style.title or _TITLE), _solution(puzzle), _not_placed(puzzle)]
    bank, solution = puzzle.printed_bank(style.lowercase), part == "all"
    return [
        underlined(style.title or _TITLE),
        wrapped(style.instructions or ""),
        _solution(puzzle) if solution else [],
        ["Crossword puzzle:", *_board(puzzle, dict.fromkeys(puzzle.letters, " "), "#")],
        _clue_table(puzzle),
        _section("Word bank", [printable(f"{n} letters: {', '.join(x)}") for n, x in bank.items()]),
        _section("Hints", [_hint(puzzle, cell) for cell in puzzle.hints]),
        _section("Secret message", _message(puzzle)),
        _not_placed(puzzle) if solution else [],
    ]


def _solution(puzzle: Crossword) -> list[str]:
    message = [printable(f"Secret message: {puzzle.message}")] if puzzle.message else []
    return ["Solution:", *_board(puzzle, puzzle.letters, "."), *message]


def _board(puzzle: Crossword, shown: dict[Cell, str], unused: str) -> list[str]:
    frame = "-" * (puzzle.width + 2)
    rows = (
        "".join(shown.get(Cell(column, row), unused) for column in range(puzzle.width))
        for row in range(puzzle.height)
    )
    return [frame, *(f"|{row}|" for row in rows), frame]


def _clue_table(puzzle: Crossword) -> list[str]:
    all_anagrams = all(entry.style == "anagram" for entry in puzzle.entries)
    return [
        "Clues:",
        f"Location | Direction | {'Anagram' if all_anagrams else 'Clue'}",
        *(
            f"{f'{entry.column}, {entry.row}':>8} | {entry.direction.title():>9} | "
            + _clue(puzzle, entry)
            for entry in puzzle.entries
        ),
        "Location is column, row, counted from 0 at the top left.",
    ]


def _clue(puzzle: Crossword, entry: Entry) -> str:
    return (
        f"{len(entry.answer)} letters"
        if entry.style == "bank"
        else printable(pictured(entry.picture * (entry.style == "written"), puzzle.clue_of(entry)))
    )


def _hint(puzzle: Crossword, cell: Cell) -> str:
    return f"column {cell.column}, row {cell.row} is {puzzle.letters[cell]}"


def _message(puzzle: Crossword) -> list[str]:
    """Each letter as the location that has it."""
    pairs = zip(puzzle.message, puzzle.message_cells, strict=True)
    return wrapped("".join(f"({x.column},{x.row})" if x else own for own, x in pairs))


def _not_placed(puzzle: Crossword) -> list[str]:
    return _section("Words not placed", [printable(str(word)) for word in puzzle.skipped])


def _section(heading: str, lines: list[str]) -> list[str]:
    return [f"{heading}:", *(f"  {line}" for line in lines)] if lines else []

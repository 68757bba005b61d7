"""A crossword in the open ipuz format."""

import html
import json

from puzzlegen.crossword.exports.notes import clue_text, note_lines, used_cells
from puzzlegen.crossword.model import Cell, Crossword, Direction
from puzzlegen.kind import Export

_BLOCK = "#"
_UNNUMBERED = 0


def write(puzzle: Crossword, export: Export) -> bytes:
    style, board = export.style, used_cells(puzzle)

    def clues(direction: Direction) -> list[tuple[int, str]]:
        entries = puzzle.numbered(direction)
        return [(number, _as_html(clue_text(puzzle, entry, style))) for number, entry in entries]

    document = {
        "version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/crossword#1"],
        "title": _as_html(style.title or ""),
        "intro": "<br>".join(map(_as_html, note_lines(puzzle, style))),
        "dimensions": {"width": len(board[0]), "height": len(board)},
        "block": _BLOCK,
        "empty": _UNNUMBERED,
        "puzzle": [[_square(puzzle, cell) for cell in row] for row in board],
        "solution": [[puzzle.letters.get(cell, _BLOCK) for cell in row] for row in board],
        "clues": {"Across": clues(Direction.ACROSS), "Down": clues(Direction.DOWN)},
    }
    return f"{json.dumps(document, ensure_ascii=False)}\n".encode()


def _square(puzzle: Crossword, cell: Cell) -> object:
    if cell not in puzzle.letters:
        return _BLOCK
    number = puzzle.numbers.get(cell, _UNNUMBERED)
    return {"cell": number, "value": puzzle.letters[cell]} if cell in puzzle.hints else number


def _as_html(text: str) -> str:
    """The format defines titles and clues as HTML."""
    return html.escape(text, quote=False)

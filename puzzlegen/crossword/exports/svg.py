"""A crossword's grid as a picture for a word processor or a slide.

Word and LibreOffice ignore style sheets and baseline settings, so every element is plain.
"""

import html
import textwrap

from puzzlegen.crossword.breaks import Break, breaks
from puzzlegen.crossword.exports.notes import bank_lines
from puzzlegen.crossword.model import Cell, Crossword
from puzzlegen.kind import Export
from puzzlegen.text import printable, tidy

_SIDE = 40
_MARGIN = 4
_BANK_TYPE = 14
_BANK_LEADING = 20
_BANK_LETTER_WIDTH = 11  # generous, as the reader's program picks the font
_BANK_MIN_WIDTH = 400
_FONT = "Arial, Helvetica, sans-serif"


def write(puzzle: Crossword, export: Export) -> bytes:
    """The used cells, with bars between a phrase's words, and any word bank underneath."""
    style, solution, _ = export
    columns, rows = puzzle.used_area
    width, height = len(columns) * _SIDE, len(rows) * _SIDE

    def corner(cell: Cell) -> tuple[int, int]:
        return (cell.column - columns.start) * _SIDE, (cell.row - rows.start) * _SIDE

    shapes = [_hole(*corner(cell)) for cell in puzzle.holes]
    shapes += [_square(*corner(cell)) for cell in puzzle.letters]
    shapes += [_break(*corner(each.cell), each) for each in breaks(puzzle, solved=solution)]
    for cell, letter in puzzle.letters.items():
        x, y = corner(cell)
        if cell in puzzle.numbers and (solution or puzzle.clue_style != "bank"):
            shapes.append(_text(x + 3, y + 11, str(puzzle.numbers[cell]), size=10))
        if solution or cell in puzzle.hints:
            shapes.append(
                _text(x + _SIDE // 2, y + 31, style.letters(letter), size=22, anchor="middle")
            )
    if puzzle.bank and not solution:
        width = max(width, _BANK_MIN_WIDTH)
        height += _BANK_LEADING // 2
        for line in bank_lines(puzzle, style):
            for part in textwrap.wrap(line, width // _BANK_LETTER_WIDTH):
                height += _BANK_LEADING
                shapes.append(_text(0, height - _MARGIN, part, size=_BANK_TYPE))
    return _document(style.title or "", width + 2 * _MARGIN, height + 2 * _MARGIN, shapes).encode()


def _document(title: str, width: int, height: int, shapes: list[str]) -> str:
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        f'<svg xmlns="http://www.w3.org/2000/svg" version="1.1" width="{width}" height="{height}"'
        f' viewBox="0 0 {width} {height}">',
        f"<title>{_escaped(title)}</title>",
        f'<g transform="translate({_MARGIN},{_MARGIN})">',
        *shapes,
        "</g>",
        "</svg>\n",
    ]
    return "\n".join(lines)


def _square(x: int, y: int) -> str:
    return (
        f'<rect x="{x}" y="{y}" width="{_SIDE}" height="{_SIDE}"'
        ' fill="#ffffff" stroke="#000000" stroke-width="1.2"/>'
    )


def _hole(x: int, y: int) -> str:
    return f'<path d="M{x} {y}h{_SIDE}v{_SIDE}h-{_SIDE}z" fill="#bbbbbb"/>'


def _break(x: int, y: int, mark: Break) -> str:
    (x1, y1), (x2, y2) = ((round(a * _SIDE), round(b * _SIDE)) for a, b in mark.stroke)
    return (
        f'<line x1="{x + x1}" y1="{y + y1}" x2="{x + x2}" y2="{y + y2}"'
        f' stroke="#000000" stroke-width="{2 if mark.is_hyphen else 4}"/>'
    )


def _text(x: int, y: int, text: str, *, size: int, anchor: str = "start") -> str:
    return (
        f'<text x="{x}" y="{y}" font-family="{_FONT}" font-size="{size}" text-anchor="{anchor}"'
        f' fill="#000000">{_escaped(text)}</text>'
    )


def _escaped(text: str) -> str:
    return html.escape(printable(tidy(text)), quote=False)

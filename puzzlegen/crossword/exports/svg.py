"""A crossword's grid as a picture for a word processor or a slide.

Word and LibreOffice ignore style sheets and baseline settings, so every element is plain.
"""

import html
import re
import textwrap
from collections.abc import Iterator

from puzzlegen.crossword.exports.notes import bank_lines
from puzzlegen.crossword.model import Cell, Crossword, Direction, Entry
from puzzlegen.text import printable, tidy

_SIDE = 40
_MARGIN = 4
_BANK_TYPE = 14
_BANK_LEADING = 20
_BANK_LETTER_WIDTH = 11  # generous, as the reader's program picks the font
_BANK_MIN_WIDTH = 400
_FONT = "Arial, Helvetica, sans-serif"


def to_svg(
    puzzle: Crossword,
    *,
    title: str,
    solution: bool,
    lowercase: bool = False,
    lang: str | None = None,
) -> bytes:
    """The used cells, with bars between a phrase's words, and any word bank underneath."""
    columns, rows = puzzle.used_area
    width, height = len(columns) * _SIDE, len(rows) * _SIDE

    def corner(cell: Cell) -> tuple[int, int]:
        return (cell.column - columns.start) * _SIDE, (cell.row - rows.start) * _SIDE

    def cased(text: str) -> str:
        return text.lower() if lowercase else text

    shapes = [_square(*corner(cell)) for cell in puzzle.letters]
    shapes += [_hole(*corner(cell)) for cell in puzzle.holes]
    for entry in puzzle.entries:
        if solution or entry.style != "bank":  # in a bank's slot, a break would name the word
            shapes += [
                _break(*corner(cell), entry.direction, mark) for cell, mark in _breaks(entry)
            ]
    for cell, letter in puzzle.letters.items():
        x, y = corner(cell)
        if cell in puzzle.numbers:
            shapes.append(_text(x + 3, y + 11, str(puzzle.numbers[cell]), size=10))
        if solution or cell in puzzle.hints:
            shapes.append(_text(x + _SIDE // 2, y + 31, cased(letter), size=22, anchor="middle"))
    if puzzle.bank and not solution:
        width = max(width, _BANK_MIN_WIDTH)
        height += _BANK_LEADING // 2
        for line in bank_lines(puzzle, lang or "en"):
            for part in textwrap.wrap(cased(line), width // _BANK_LETTER_WIDTH):
                height += _BANK_LEADING
                shapes.append(_text(0, height - _MARGIN, part, size=_BANK_TYPE))
    return _document(title, width + 2 * _MARGIN, height + 2 * _MARGIN, shapes).encode()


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


def _breaks(entry: Entry) -> Iterator[tuple[Cell, str]]:
    """Each cell that follows a space or a hyphen of the phrase, with that mark."""
    for mark in re.finditer("[ -]", entry.phrase):
        letters_before = sum(map(str.isalpha, entry.phrase[: mark.start()]))
        if 0 < letters_before < len(entry.answer):
            yield entry.cells[letters_before], mark[0]


def _square(x: int, y: int) -> str:
    return (
        f'<rect x="{x}" y="{y}" width="{_SIDE}" height="{_SIDE}"'
        ' fill="#ffffff" stroke="#000000" stroke-width="1.2"/>'
    )


def _hole(x: int, y: int) -> str:
    return f'<path d="M{x} {y}h{_SIDE}v{_SIDE}h-{_SIDE}z" fill="#777777" stroke="#000000"/>'


def _break(x: int, y: int, direction: Direction, mark: str) -> str:
    """A bar along the cell's leading edge for a space; a dash over that edge for a hyphen."""
    ends = [(0, 0), (0, _SIDE)] if mark == " " else [(-5, _SIDE // 2), (5, _SIDE // 2)]
    (x1, y1), (x2, y2) = ends if direction == Direction.ACROSS else [end[::-1] for end in ends]
    return (
        f'<line x1="{x + x1}" y1="{y + y1}" x2="{x + x2}" y2="{y + y2}"'
        f' stroke="#000000" stroke-width="{4 if mark == " " else 2}"/>'
    )


def _text(x: int, y: int, text: str, *, size: int, anchor: str = "start") -> str:
    return (
        f'<text x="{x}" y="{y}" font-family="{_FONT}" font-size="{size}" text-anchor="{anchor}"'
        f' fill="#000000">{_escaped(text)}</text>'
    )


def _escaped(text: str) -> str:
    return html.escape(printable(tidy(text)), quote=False)

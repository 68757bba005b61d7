"""A word as a strip of letters and boxes."""

from collections.abc import Mapping, Sequence
from math import fsum
from typing import NamedTuple

from puzzlegen.batches import batched
from puzzlegen.printing.blocks import (
    DARK,
    TINT,
    Block,
    answer_box,
    stack,
    width_at_one_point,
)
from puzzlegen.printing.page import Box, Page
from puzzlegen.printing.style import SMALLEST_TYPE, Style

_BOX_GAP, _SPACE, _TRACKING = 0.07, 0.45, 0.14  # of a box's side
_LARGE_PRINT_NUMBER = 10


class Cell(NamedTuple):
    """A box, empty or with a given letter; or bare text, such as a hyphen or an article."""

    text: str = ""
    is_box: bool = True
    number: int = 0


SPACE = Cell(" ", is_box=False)


def letter_size(side: float, style: Style) -> float:
    return max(side * 0.62, style.body_size if style.large_print else 0)


def punctuated(letters: Sequence[Cell], breaks: Mapping[int, str], article: str) -> list[Cell]:
    """With a phrase's spaces and marks among its letters, and its article in front."""
    cells = [Cell(article.strip(), is_box=False)] if article else []
    cells += [SPACE] if article.endswith(" ") else []
    for place, letter in enumerate(letters):
        cells += (Cell(mark, is_box=False) for mark in breaks.get(place, ""))
        cells += [letter] if letter.is_box or letter.text else []
    return cells


def strip(cells: Sequence[Cell], side: float, width: float, style: Style) -> Block:
    """On one line if it fits; otherwise split between words, or at worst within one."""
    size = letter_size(side, style)

    def advance(cell: Cell) -> float:
        if cell.is_box or cell == SPACE:
            return side * (1 + _BOX_GAP if cell.is_box else _SPACE)
        return size * width_at_one_point(cell.text, style) + side * _TRACKING

    def length(run: Sequence[Cell]) -> float:
        return fsum(map(advance, run))

    def line(run: Sequence[Cell]) -> Block:
        def draw(page: Page, x: float, y: float) -> None:
            for cell in run:
                box = Box(x, y, advance(cell), side)
                _draw_cell(page, box, cell, size, style)
                x = box.right

        return Block(length(run), side, draw)

    if (whole := line(cells)).width <= width:
        return whole
    lines: list[list[Cell]] = []
    is_broken = False
    for word in _words(cells):
        if lines and length(lines[-1]) + length(word) <= width:
            lines[-1] += word
        elif length([cell for cell in word if cell != SPACE]) <= width:
            lines.append(word)
        else:
            is_broken = True
            most = max(1, int(width // max(map(advance, word))))
            lines += map(list, batched(word, -(-len(word) // -(-len(word) // most))))
    return stack(*map(line, lines), gap=side / 6)._replace(is_broken=is_broken)


def _words(cells: Sequence[Cell]) -> list[list[Cell]]:
    words: list[list[Cell]] = [[]]
    for cell in cells:
        words[-1].append(cell)
        if cell.text in (" ", "-"):
            words.append([])
    return words


def _draw_cell(page: Page, box: Box, cell: Cell, size: float, style: Style) -> None:
    if cell.is_box:
        left, side = box.left + box.height * _BOX_GAP / 2, box.height
        answer_box(side, TINT if cell.number else None).draw(page, left, box.top)
        if cell.number:
            small = _LARGE_PRINT_NUMBER if style.large_print else max(SMALLEST_TYPE, side / 4)
            page.text(left + 1.3, box.top + 1.6, str(cell.number), small, ink=DARK)
            box = box.below(small * 0.75 + 1.6)  # a given letter makes way for the number
            size = max(min(size, box.height), SMALLEST_TYPE)
    if cell.text.strip():
        page.centred(box, cell.text, size)

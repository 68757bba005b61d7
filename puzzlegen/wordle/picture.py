"""A deduction puzzle on a book's cover."""

from dataclasses import replace

from puzzlegen.printing.page import Box, Ink, Page
from puzzlegen.printing.style import Style
from puzzlegen.wordle.drawn_marks import draw_row
from puzzlegen.wordle.puzzle import Deduction


def draw_picture(page: Page, box: Box, puzzle: Deduction, style: Style, tint: Ink) -> None:
    length, rows = len(puzzle.answer), len(puzzle.rows)
    side = min(box.width / (length + 0.4), box.height / (rows + 1.4))
    left, top = box.centre[0] - side * length / 2, box.centre[1] - side * (rows + 1) / 2
    for index, row in enumerate(puzzle.rows):
        draw_row(page, left, top + index * side, row, side, replace(style, color=True))
    for index in range(length):
        cell = Box(left + index * side, top + rows * side, side, side).inset(side * 0.07)
        page.rectangle(cell, side / 25)
        page.centred(cell, "?", side * 0.54, bold=True)
